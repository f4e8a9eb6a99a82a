//===- Cache.h - The verdicts of earlier runs -------------------*- C++ -*-===//

#ifndef ASCC_CHECK_CACHE_H
#define ASCC_CHECK_CACHE_H

#include "ascc/Check/CheckOptions.h"
#include "ascc/Check/Compiler.h"
#include "ascc/Check/Discovery.h"
#include "ascc/Check/Verdict.h"

namespace ascc::check {

/// A verdict is found by a digest of all that it depends on, so it never has to
/// be invalidated. Several processes and threads may share the folder.
class Cache {
public:
  /// Command has what else tells this command from others.
  static llvm::Expected<Cache> open(const CheckOptions &Options,
                                    const Compiler &With, InputsOf Inputs,
                                    llvm::ArrayRef<std::string> Command);

  /// Empty if the kernel's verdict is not to be kept.
  std::string keyOf(const std::string &File) const;
  std::optional<Verdict> find(const std::string &File,
                              llvm::StringRef Key) const;
  /// Does nothing if the kernel's files have changed since the key was made.
  void keep(const Verdict &V, llvm::StringRef Key) const;
  /// Removes what has not been used for a month, or passes the limit on size.
  void prune() const;

private:
  Cache(const CheckOptions &Options, InputsOf Inputs)
      : Options(Options), Inputs(Inputs) {}
  std::string pathOf(llvm::StringRef Key) const;

  const CheckOptions &Options;
  InputsOf Inputs;
  /// Empty if there is no cache.
  std::string Folder;
  /// The digest of ascc itself, the command and the environment.
  std::string Shared;
};

} // namespace ascc::check

#endif // ASCC_CHECK_CACHE_H

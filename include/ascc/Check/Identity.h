//===- Identity.h - What tells one finding from another ---------*- C++ -*-===//

#ifndef ASCC_CHECK_IDENTITY_H
#define ASCC_CHECK_IDENTITY_H

#include "ascc/Check/CheckOptions.h"
#include "ascc/Sarif/Sarif.h"

namespace ascc::check {

/// It has no line number, so it stays the same while other code comes and goes.
struct Identity {
  /// Relative to the root.
  std::string File;
  std::string Rule;
  /// The name of the function around the finding, and the words of its
  /// statement.
  std::string Function, Statement;

  auto operator<=>(const Identity &) const = default;
};

/// The folder that baselines and reports name files from.
class Root {
public:
  explicit Root(const CheckOptions &Options);

  std::string relative(llvm::StringRef Path) const;
  /// Kernel stands in for a finding that has no place.
  Identity identify(const sarif::Result &Finding, llvm::StringRef Kernel) const;

  std::string Folder;

private:
  std::vector<std::string> Libraries;
};

} // namespace ascc::check

#endif // ASCC_CHECK_IDENTITY_H

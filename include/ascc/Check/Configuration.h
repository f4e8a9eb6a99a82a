//===- Configuration.h - A repository's .ascc.yaml --------------*- C++ -*-===//

#ifndef ASCC_CHECK_CONFIGURATION_H
#define ASCC_CHECK_CONFIGURATION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace ascc::check {

struct Configuration {
  static llvm::Expected<Configuration> read(const std::string &Path);
  /// Takes a normalised path.
  bool excludes(llvm::StringRef Path) const;

  /// The options that say the same, as far as there are any.
  std::vector<std::string> Arguments;
  /// Where the file lies, and its patterns start.
  std::string Folder;
  std::vector<std::string> Excluded;
};

/// The file that holds for all of these paths; empty if there is none.
llvm::Expected<std::string>
findConfiguration(llvm::ArrayRef<std::string> Paths);

} // namespace ascc::check

#endif // ASCC_CHECK_CONFIGURATION_H

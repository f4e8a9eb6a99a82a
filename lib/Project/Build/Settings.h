//===- Settings.h - What a command line means to the rules ------*- C++ -*-===//

#ifndef ASCC_LIB_PROJECT_BUILD_SETTINGS_H
#define ASCC_LIB_PROJECT_BUILD_SETTINGS_H

#include "ascc/Project/Files.h"
#include "ascc/Target/Products.h"
#include "llvm/ADT/ArrayRef.h"

namespace ascc::project {

inline constexpr llvm::StringRef NoAutoSync = "--cce-auto-sync=off";

struct BuildSettings {
  /// Takes what matters of a compiler's arguments. Relative paths start at
  /// Folder. Returns what it cannot understand, as sentences.
  std::vector<std::string> take(llvm::ArrayRef<std::string> Arguments,
                                llvm::StringRef Folder);
  void addIncludeFolder(llvm::StringRef Path, llvm::StringRef Folder);

  /// The kernel file's path below 'op_kernel', if they name one.
  std::string Source;
  /// Those of the compiler's flags that matter to the rules.
  std::vector<std::string> Flags;
  std::vector<std::string> IncludeFolders;
  const Product *Chip = nullptr;
};

/// Whether a flag changes the machine that the rules assume.
bool isTargetFlag(llvm::StringRef Flag);

} // namespace ascc::project

#endif // ASCC_LIB_PROJECT_BUILD_SETTINGS_H

//===- BuildFiles.h - What a project's build files say ----------*- C++ -*-===//

#ifndef ASCC_LIB_PROJECT_BUILDFILES_H
#define ASCC_LIB_PROJECT_BUILDFILES_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace ascc::project {

struct BuildSettings {
  /// The kernel file's path below 'op_kernel', if they name one.
  std::string Source;
  /// Those of the compiler's flags that matter to the rules.
  std::vector<std::string> Flags;
};

/// For an operator, such as "AddCustom", on a product, such as "ascend910b".
BuildSettings readOperatorSettings(llvm::StringRef Folder,
                                   llvm::StringRef Operator,
                                   llvm::StringRef Soc);

/// The same flags and --npu-arch, from the CMakeLists.txt nearest to a program.
std::vector<std::string> readProgramFlags(llvm::StringRef File);

} // namespace ascc::project

#endif // ASCC_LIB_PROJECT_BUILDFILES_H

//===- DeviceCode.h - A source without its host code ------------*- C++ -*-===//

#ifndef ASCC_PROJECT_DEVICECODE_H
#define ASCC_PROJECT_DEVICECODE_H

#include "ascc/Project/Source.h"

namespace ascc::project {

/// The framework that only host code uses a header of, such as "PyTorch"; empty
/// for any other header.
llvm::StringRef frameworkOf(llvm::StringRef Header);

struct DeviceCode {
  /// For each file that changes, a text of the same length and the same lines.
  std::vector<std::pair<std::string, std::string>> Files;
  /// Macros that stand in place of host functions, and ask for the instances of
  /// the kernels that those launch.
  std::string Macros;
};

/// Blanks out the frameworks' headers, whatever names a framework, and all
/// functions for the host.
DeviceCode withoutHostCode(const IncludeClosure &Code);

} // namespace ascc::project

#endif // ASCC_PROJECT_DEVICECODE_H

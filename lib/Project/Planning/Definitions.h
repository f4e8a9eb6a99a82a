//===- Definitions.h - What op_host says of an operator ---------*- C++ -*-===//

#ifndef ASCC_LIB_PROJECT_PLANNING_DEFINITIONS_H
#define ASCC_LIB_PROJECT_PLANNING_DEFINITIONS_H

#include "ascc/Project/Project.h"

namespace ascc::project {

/// One AddConfig of an OpDef.
struct Configuration {
  /// Such as "AddCustom" and "ascend910b".
  std::string Operator, Soc;
  /// The kernel file's name without its suffix; empty if it is the operator's.
  std::string File;
  std::vector<Macros> Types;
};

std::vector<Configuration> readDefinitions(llvm::StringRef OperatorFolder,
                                           Problems &Unread);

/// Empty unless each SetTilingKey has a number, under an 'if' that names types.
KeysByType readKeysByType(llvm::StringRef OperatorFolder);

} // namespace ascc::project

#endif // ASCC_LIB_PROJECT_PLANNING_DEFINITIONS_H

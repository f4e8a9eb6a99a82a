//===- OperatorFlags.h - Flags for the files of an operator -----*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_OPERATORFLAGS_H
#define ASCC_LIB_EDITOR_OPERATORFLAGS_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace ascc::editor {

/// The driver's flags for one variant of the kernel that a file belongs to, as
/// far as Given does not choose. Nothing, unless it is an operator's Ascend C.
/// No option of Given may lack its value.
std::optional<std::vector<std::string>>
operatorFlags(llvm::StringRef File, const std::vector<std::string> &Given);

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_OPERATORFLAGS_H

//===- LaunchHelp.h - Signature help in a launch ----------------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_LAUNCHHELP_H
#define ASCC_LIB_EDITOR_LAUNCHHELP_H

#include "llvm/ADT/StringRef.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace ascc::editor {

/// The prelude's function whose arguments stand between <<< and >>>.
inline constexpr llvm::StringRef ConfigureFunction = "__ascc_configure";
/// A macro for it that is short enough to fit into <<<.
inline constexpr llvm::StringRef ConfigureMacro = "$";

/// Clang gives clangd no signature help in a launch. In a parse for completion,
/// this turns the launch around the cursor into a call of the same length.
void exposeLaunchAtCursor(clang::CompilerInstance &Compiler);

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_LAUNCHHELP_H

//===- Role.h - Which part of the work a clangd does ------------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_ROLE_H
#define ASCC_LIB_EDITOR_ROLE_H

#include "llvm/ADT/StringRef.h"

namespace ascc::editor {

enum class Role : uint8_t {
  /// It talks to no editor, as with --check, and does all the work.
  Standalone,
  /// It answers the editor's questions, and has the diagnostics of one parse.
  Main,
  /// It has only the diagnostics of the other views and of the analysis.
  Analysis,
};

/// The environment variable that gives a server its role, and its values.
inline constexpr const char *RoleVariable = "ASCC_CLANGD_ROLE";
inline constexpr llvm::StringLiteral MainRoleName = "main",
                                     AnalysisRoleName = "analysis";

/// The message of the diagnostic that the main server gives in place of those
/// of the analysis server. The editor never sees it.
inline constexpr llvm::StringRef AnalysisPlaceholder = "[ascc analysis]";

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_ROLE_H

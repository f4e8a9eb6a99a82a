//===- Launcher.h - The ascc-clangd command ---------------------*- C++ -*-===//

#ifndef ASCC_EDITOR_LAUNCHER_H
#define ASCC_EDITOR_LAUNCHER_H

#include "llvm/Support/Error.h"

namespace ascc::editor {

/// The environment variable that is set if clangd is going to talk to an
/// editor.
inline constexpr const char *ServesVariable = "ASCC_CLANGD_SERVES";

/// Turns this process into a clangd that has ascc's library, which is the file
/// of that name in 'lib'. Returns only if it fails.
llvm::Error launchClangd(std::vector<std::string> Arguments,
                         llvm::StringRef Library);

} // namespace ascc::editor

#endif // ASCC_EDITOR_LAUNCHER_H

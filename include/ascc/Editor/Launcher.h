//===- Launcher.h - The ascc-clangd command ---------------------*- C++ -*-===//

#ifndef ASCC_EDITOR_LAUNCHER_H
#define ASCC_EDITOR_LAUNCHER_H

#include "llvm/Support/Error.h"

namespace ascc::editor {

/// Runs clangd with ascc's library, which is the file of that name in 'lib',
/// and exits with its status. Returns only if it cannot be started.
llvm::Error launchClangd(std::vector<std::string> Arguments,
                         llvm::StringRef Library);

} // namespace ascc::editor

#endif // ASCC_EDITOR_LAUNCHER_H

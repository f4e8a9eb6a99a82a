//===- Hosts.h - The programs that load the plugin --------------*- C++ -*-===//

#ifndef ASCC_CLANGINTERNALS_HOSTS_H
#define ASCC_CLANGINTERNALS_HOSTS_H

#include "clang/Frontend/FrontendOptions.h"

namespace clang {
class CompilerInstance;
class PreprocessorOptions;
} // namespace clang

namespace ascc::internals {

/// The action that -E or -M asks for. A plugin has to say whether it replaces
/// that before it is shown the compiler, so this reads the process's arguments.
std::optional<clang::frontend::ActionKind> requestedPreprocessing();

/// clang-tidy looks the ID of a diagnostic up in an engine of its own, and
/// crashes on a plugin's. It does not announce itself, but sets one option.
bool takesCustomDiagnostics(const clang::CompilerInstance &Compiler);

/// Makes a copy of clangd's options read the whole file again. Nothing public
/// undoes PrecompiledPreamble::AddImplicitPreamble or clangd's patch of it.
void dropPreamble(clang::PreprocessorOptions &Options);

} // namespace ascc::internals

#endif // ASCC_CLANGINTERNALS_HOSTS_H

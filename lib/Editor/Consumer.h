//===- Consumer.h - One of clangd's parses ----------------------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_CONSUMER_H
#define ASCC_LIB_EDITOR_CONSUMER_H

#include "Role.h"
#include "ascc/Frontend/MainConsumer.h"

namespace ascc::editor {

/// FlagError, unless it is empty, is shown as an error at the file's start.
std::unique_ptr<clang::ASTConsumer>
createEditorConsumer(clang::CompilerInstance &Compiler,
                     const PluginOptions &Options, std::string FlagError,
                     Role Server);
/// For the plain C++ of an operator's host side.
std::unique_ptr<clang::ASTConsumer>
createHostConsumer(clang::CompilerInstance &Compiler,
                   const PluginOptions &Options);

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_CONSUMER_H

//===- Extension.h - Where the library enters clangd ------------*- C++ -*-===//

#ifndef ASCC_EDITOR_EXTENSION_H
#define ASCC_EDITOR_EXTENSION_H

#include "ascc/Frontend/PluginOptions.h"
#include "clang/Frontend/FrontendAction.h"

namespace ascc::editor {

/// Clang runs this in each of clangd's parses, once it is registered.
class EditorAction : public clang::PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }
  bool ParseArgs(const clang::CompilerInstance &Compiler,
                 const std::vector<std::string> &Own) override;
  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &Compiler,
                    llvm::StringRef) override;

  PluginOptions Options;
  std::string FlagError;
};

/// Takes part in how clangd reads commands, and steps between it and the
/// editor. Call this before clangd's main function starts.
void enterClangd();

} // namespace ascc::editor

#endif // ASCC_EDITOR_EXTENSION_H

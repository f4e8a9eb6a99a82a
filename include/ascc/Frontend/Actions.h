//===- Actions.h - What the plugin does in a compiler -----------*- C++ -*-===//

#ifndef ASCC_FRONTEND_ACTIONS_H
#define ASCC_FRONTEND_ACTIONS_H

#include "ascc/Frontend/PluginOptions.h"
#include "clang/Frontend/FrontendAction.h"

namespace ascc {

/// Checks and lowers an Ascend C file, beside Clang's own action.
class ParseAction : public clang::PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }
  bool ParseArgs(const clang::CompilerInstance &Compiler,
                 const std::vector<std::string> &Arguments) override;
  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &Compiler,
                    llvm::StringRef) override;

  PluginOptions Options;
};

/// Where Clang only preprocesses, it runs no plugin beside its own action. So
/// this one takes the place of that action, and then runs it.
class PreprocessAction : public clang::PluginASTAction {
  ActionType getActionType() override;
  bool usesPreprocessorOnly() const override { return true; }
  bool ParseArgs(const clang::CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &, llvm::StringRef) override {
    return nullptr;
  }
  void ExecuteAction() override;
};

} // namespace ascc

#endif // ASCC_FRONTEND_ACTIONS_H

//===- OwnCodeOnly.cpp - Keeps clang-tidy out of other people's headers ---===//
//
// Even where it reports nothing in them, clang-tidy maps the parents of all
// that Clang's and the C++ library's headers declare, which takes most of its
// time. This plugin narrows what is traversed, as clangd does.
//
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace {

class Narrower : public ASTConsumer {
  void HandleTranslationUnit(ASTContext &Context) override {
    const SourceManager &Sources = Context.getSourceManager();
    std::vector<Decl *> Own;
    for (Decl *D : Context.getTranslationUnitDecl()->decls()) {
      SourceLocation Where = Sources.getExpansionLoc(D->getLocation());
      // The headers that kernels include are system headers too.
      if (Where.isValid() &&
          (!Sources.isInSystemHeader(Where) ||
           Sources.getFilename(Where).contains("include/asc")))
        Own.push_back(D);
    }
    Context.setTraversalScope(Own);
  }
};

class Action : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<Narrower>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

} // namespace

static const FrontendPluginRegistry::Add<Action>
    Registration("own-code-only", "skip the system's headers");

//===- Overloads.cpp - Which overload a call in a template means ----------===//

#include "Overloads.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace ascc;
using namespace clang;

namespace {

/// By the place of the callee's name.
using Callees = llvm::DenseMap<SourceLocation, const Decl *>;

struct Collector : DynamicRecursiveASTVisitor {
  bool VisitDeclRefExpr(DeclRefExpr *Name) override {
    if (const auto *F = dyn_cast<FunctionDecl>(Name->getDecl())) {
      const Decl *Template = F->getPrimaryTemplate();
      Called.try_emplace(Name->getLocation(),
                         (Template ? Template : F)->getCanonicalDecl());
    }
    return true;
  }
  Callees Called;
};

struct Pruner : DynamicRecursiveASTVisitor {
  explicit Pruner(const Callees &Called) : Called(Called) {}

  bool VisitCallExpr(CallExpr *Call) override {
    auto *Name = dyn_cast<UnresolvedLookupExpr>(Call->getCallee());
    if (!Name)
      return true;
    auto IsMeant = [&](const NamedDecl *D) {
      D = D->getUnderlyingDecl();
      if (const Decl *Known = Called.lookup(Name->getNameLoc()))
        return D->getCanonicalDecl() == Known;
      const FunctionDecl *F = D->getAsFunction();
      return F && Call->getNumArgs() >= F->getMinRequiredArguments() &&
             Call->getNumArgs() <= F->getNumParams();
    };
    // The list has a fixed length, so the others become repeats.
    if (auto Meant = llvm::find_if(Name->decls(), IsMeant);
        Meant != Name->decls_end())
      for (auto Next = Name->decls_begin(); Next != Name->decls_end(); ++Next)
        if (!IsMeant(*Next))
          Next.setDecl(*Meant);
    return true;
  }
  const Callees &Called;
};

} // namespace

void editor::pruneOverloads(const UserCode &Code, ASTContext &Context) {
  auto IsInOpenFile = [&](const Decl *D) {
    return Context.getSourceManager().isInMainFile(D->getLocation());
  };
  Collector Instances;
  for (const FunctionDecl *F : Code.Functions)
    if (F->isTemplateInstantiation() && IsInOpenFile(F))
      Instances.TraverseStmt(F->getBody());
  for (Decl *D : Context.getTranslationUnitDecl()->noload_decls())
    if (IsInOpenFile(D))
      Pruner(Instances.Called).TraverseDecl(D);
}

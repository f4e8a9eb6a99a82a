//===- Candidates.cpp - Notes about the API's overloads -------------------===//

#include "Candidates.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace clang;

/// Looks into the API's namespace and classes too.
static const FunctionDecl *findAt(SourceLocation Where, DeclarationName Name,
                                  const DeclContext &Scope) {
  for (const NamedDecl *D : Scope.lookup(Name))
    if (const FunctionDecl *F = D->getUnderlyingDecl()->getAsFunction();
        F && F->getLocation() == Where && isApi(*F))
      return F;
  for (StringRef Inner : {"AscendC", "Reg", "LocalTensor", "GlobalTensor",
                          "TQueBind", "TBuf", "TPipe"}) {
    for (const NamedDecl *D :
         Scope.lookup(&Scope.getParentASTContext().Idents.get(Inner))) {
      if (const auto *Template = dyn_cast<ClassTemplateDecl>(D))
        D = Template->getTemplatedDecl();
      if (Scope.isFileContext() && isa<NamespaceDecl, CXXRecordDecl>(D))
        if (const FunctionDecl *F = findAt(Where, Name, *cast<DeclContext>(D)))
          return F;
    }
  }
  return nullptr;
}

void ascc::spellOutCandidate(BufferedDiagnostic &Note,
                             const BufferedDiagnostic &Error,
                             ASTContext &Context) {
  const FunctionDecl *F =
      findAt(Note.Where, &Context.Idents.get(Error.Arguments.subject()),
             *Context.getTranslationUnitDecl());
  if (!F)
    return;
  SmallVector<std::string> Parameters;
  for (const ParmVarDecl *P : F->parameters()) {
    llvm::raw_string_ostream Stream(Parameters.emplace_back());
    P->getType().print(Stream, Context.getPrintingPolicy(), P->getName());
  }
  Note.Text = concat(respell(concat("'", F->getName(), "(",
                                    llvm::join(Parameters, ", "), ")'")),
                     ": ", Note.Text);
  Note.Where = {};
  Note.Ranges.clear();
  Note.Fixes.clear();
}

//===- Fallbacks.cpp - Names that give way to the user's ------------------===//

#include "ascc/Language/Dialect/Fallbacks.h"
#include "Tokens.h"
#include "ascc/Api/QualifiedName.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/ExternalSemaSource.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"

using namespace ascc;
using namespace clang;

static NamespaceDecl *namespaceIn(const DeclContext *Scope, StringRef Name) {
  return Scope ? Scope->lookup(&Scope->getParentASTContext().Idents.get(Name))
                     .find_first<NamespaceDecl>()
               : nullptr;
}

static bool declares(const NamespaceDecl *Scope, DeclarationName Name) {
  return Scope && !Scope->lookup(Name).empty();
}

namespace {

class FallbackLookup : public ExternalSemaSource {
public:
  bool LookupUnqualified(LookupResult &Result, Scope *From) override;

private:
  NamespaceDecl *OfApi = nullptr, *Global = nullptr;
};

} // namespace

bool FallbackLookup::LookupUnqualified(LookupResult &Result, Scope *From) {
  if (Result.isForRedeclaration() || !From)
    return false;
  Sema &S = Result.getSema();
  if (!OfApi || !Global) {
    const DeclContext *File = S.Context.getTranslationUnitDecl();
    OfApi = namespaceIn(namespaceIn(File, "AscendC"), ApiFallbacks);
    Global = namespaceIn(File, GlobalFallbacks);
  }
  // Each is in reach where its own name is, as behind 'using namespace'.
  for (NamespaceDecl *Fallbacks : {OfApi, Global})
    if (declares(Fallbacks, Result.getLookupName()) &&
        S.LookupSingleName(From, Fallbacks->getDeclName(), Result.getNameLoc(),
                           Sema::LookupNamespaceName))
      return S.LookupQualifiedName(Result, Fallbacks);
  return false;
}

void ascc::addFallbackLookup(Sema &S) {
  S.addExternalSource(llvm::makeIntrusiveRefCnt<FallbackLookup>());
}

void QualifiedFallbacks::watch(Token &Next, Sema &S) {
  const IdentifierInfo *Name =
      Next.is(tok::identifier) ? Next.getIdentifierInfo() : nullptr;
  const bool IsMember = std::exchange(
      IsAfterQualifier, IsAfterNamespace && Next.is(tok::coloncolon));
  IsAfterNamespace = Name && Name->isStr("AscendC");
  if (!IsMember || !Name)
    return;
  NamespaceDecl *Api =
      namespaceIn(S.Context.getTranslationUnitDecl(), "AscendC");
  if (!declares(namespaceIn(Api, ApiFallbacks), Name))
    return;
  LookupResult Own(S, Name, Next.getLocation(), Sema::LookupOrdinaryName);
  Own.suppressDiagnostics();
  if (!S.LookupQualifiedName(Own, Api))
    replaceToken(S.getPreprocessor(), Next,
                 (ApiFallbacks + "::" + Name->getName()).str());
}

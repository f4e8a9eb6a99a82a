//===- Leniency.cpp - What only the vendor's tools accept -----------------===//

#include "Leniency.h"
#include "Tokens.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"

using namespace ascc;
using namespace clang;

void ascc::deferMissingMember(Token &Next, Sema &S) {
  // Within its class, a method may come before the member.
  auto *Method = dyn_cast<CXXMethodDecl>(S.CurContext);
  if (Next.isNot(tok::identifier) || !Method ||
      !Method->getLexicalDeclContext()->isFileContext())
    return;
  CXXRecordDecl *Class = Method->getParent();
  if (!Class->isDependentContext() || !Class->isCompleteDefinition() ||
      Class->hasAnyDependentBases())
    return;
  auto [File, Offset] =
      S.SourceMgr.getDecomposedSpellingLoc(Next.getLocation());
  if (!S.SourceMgr.getBufferData(File).take_front(Offset).ends_with("this->"))
    return;
  LookupResult Member(S, Next.getIdentifierInfo(), Next.getLocation(),
                      Sema::LookupMemberName);
  Member.suppressDiagnostics();
  if (!S.LookupQualifiedName(Member, Class))
    replaceToken(S.PP, Next,
                 ("::ascc::detail::ClassOf<decltype(this)>::Type::" +
                  Next.getIdentifierInfo()->getName())
                     .str());
}

static constexpr StringRef KindOfFile = "__ascc_kind_of_file";

void ascc::declareKindOfFile(Token &Next, Sema &S) {
  // The macro is a call of this function, which becomes an initialiser.
  if (Next.is(tok::identifier) && Next.getLocation().isMacroID() &&
      Next.getIdentifierInfo()->isStr("declareType") &&
      S.CurContext->isTranslationUnit())
    replaceToken(
        S.PP, Next,
        ("KindOfFile " + KindOfFile + " = ::ascc::tiling::kindOfFile").str());
}

std::optional<uint64_t> ascc::kindOfFile(const ASTContext &Context) {
  const auto *Declared = Context.getTranslationUnitDecl()
                             ->lookup(&Context.Idents.get(KindOfFile))
                             .find_first<VarDecl>();
  const APValue *Kind = Declared && !Declared->isInvalidDecl() &&
                                Declared->hasInit() &&
                                !Declared->getInit()->containsErrors()
                            ? Declared->evaluateValue()
                            : nullptr;
  return Kind ? std::optional(Kind->getInt().getZExtValue()) : std::nullopt;
}

//===- Conditionals.cpp - ?: on a float and a bfloat16_t ------------------===//
//
// Each of the two converts to the other, so C++ calls the conditional
// ambiguous. Sema tries to make a bfloat16_t of the float at the place of the
// other arm. For an attempt at such a place, the constructor is explicit.
//
//===----------------------------------------------------------------------===//

#include "Conditionals.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Lexer.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace ascc;
using namespace clang;

static bool startsArm(SourceLocation Where, const Sema &S) {
  const SourceManager &Sources = S.getSourceManager();
  for (SourceLocation Start = Where;
       Where.isMacroID() && Lexer::isAtStartOfMacroExpansion(
                                Where, Sources, S.getLangOpts(), &Start);)
    Where = Start;
  std::optional<Token> Before =
      Lexer::findPreviousToken(Sources.getSpellingLoc(Where), Sources,
                               S.getLangOpts(), /*IncludeComments=*/false);
  return Before && Before->isOneOf(tok::question, tok::colon);
}

namespace {

class DeductionWatcher : public TemplateInstantiationCallback {
  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}
  void atTemplateBegin(const Sema &,
                       const Sema::CodeSynthesisContext &) override {}

  void atTemplateEnd(const Sema &S,
                     const Sema::CodeSynthesisContext &Step) override {
    const auto *Template = dyn_cast_or_null<FunctionTemplateDecl>(Step.Entity);
    if (!Template || !isa<CXXConstructorDecl>(Template->getTemplatedDecl()) ||
        !findKeyword(*Template->getTemplatedDecl(), "narrows") ||
        Step.PointOfInstantiation.isInvalid())
      return;
    const ExplicitSpecifier Choice(nullptr,
                                   startsArm(Step.PointOfInstantiation, S)
                                       ? ExplicitSpecKind::ResolvedTrue
                                       : ExplicitSpecKind::ResolvedFalse);
    for (FunctionDecl *Constructor : Template->specializations())
      if (QualType From = Constructor->getParamDecl(0)->getType();
          From->isRealFloatingType() && !From->isFloat16Type())
        cast<CXXConstructorDecl>(Constructor)->setExplicitSpecifier(Choice);
  }
};

} // namespace

void ascc::widenBFloatInConditionals(Sema &S) {
  S.TemplateInstCallbacks.push_back(std::make_unique<DeductionWatcher>());
}

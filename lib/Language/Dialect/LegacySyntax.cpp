//===- LegacySyntax.cpp - What only older code writes ---------------------===//

#include "ascc/Language/Dialect/LegacySyntax.h"
#include "Tokens.h"
#include "ascc/ClangInternals/Preprocessor.h"
#include "ascc/Language/Keywords.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace clang;

void BracketKeywords::watch(Token &Next, Sema &S) {
  Preprocessor &PP = S.getPreprocessor();
  const SourceManager &Sources = PP.getSourceManager();
  if (Opened.isValid()) {
    // What stood in the brackets becomes a list of no attributes.
    SourceLocation Spelled = Sources.getSpellingLoc(Next.getLocation());
    if (Next.is(tok::r_square)) {
      Opened = {};
      replaceToken(PP, Next, "))");
    } else if (Next.is(tok::identifier) &&
               Sources.isWrittenInSameFile(Opened, Spelled)) {
      replaceToken(PP, Next, ",");
    }
    return;
  }
  if (Next.isNot(tok::l_square))
    return;
  const char *Text = Sources.getCharacterData(Next.getLocation()) + 1;
  if (!StringRef(" \tah").contains(*Text))
    return;
  std::string Inside;
  for (; isAsciiIdentifierContinue(*Text) || StringRef(" \t,").contains(*Text);
       ++Text)
    Inside.append(!llvm::isSpace(*Text), *Text);
  // A variable of that name makes it a subscript or a capture.
  if (*Text != ']' ||
      !llvm::is_contained({"aicore", "host,aicore", "aicore,host"}, Inside) ||
      internals::isInScope(PP, "aicore"))
    return;
  Opened = Sources.getSpellingLoc(Next.getLocation());
  replaceToken(PP, Next,
               Inside == "aicore"
                   ? "__attribute__(()) __aicore__ __attribute__(("
                   : "__attribute__(()) __host__ __aicore__ __attribute__((");
}

void ascc::allowOwnAddressType(const Token &Next, Preprocessor &PP) {
  const SourceManager &Sources = PP.getSourceManager();
  if (!Next.isOneOf(tok::kw_using, tok::kw_typedef) ||
      Sources.isInSystemHeader(Next.getLocation()))
    return;
  auto [File, Offset] = Sources.getDecomposedSpellingLoc(Next.getLocation());
  StringRef Rest = Sources.getBufferData(File)
                       .substr(Offset + Next.getLength())
                       .take_until([](char C) { return C == ';' || C == '='; })
                       .trim();
  if (!Rest.consume_back("GM_ADDR") ||
      (!Rest.empty() &&
       (Next.is(tok::kw_using) || isAsciiIdentifierContinue(Rest.back()))))
    return;
  PP.appendMacroDirective(PP.getIdentifierInfo("GM_ADDR"),
                          new (PP.getPreprocessorAllocator())
                              UndefMacroDirective(Next.getLocation()));
}

void OlderVfCalls::watch(const Token &Next, Sema &S) {
  const bool NamesFunction =
      std::exchange(FollowsBracket, FollowsName && Next.is(tok::less));
  FollowsName =
      Next.is(tok::identifier) && Next.getIdentifierInfo()->isStr("VF_CALL");
  if (!NamesFunction || Next.isNot(tok::identifier))
    return;
  for (DeclContext *Scope = S.CurContext; Scope; Scope = Scope->getParent())
    for (NamedDecl *D : Scope->isLookupContext()
                            ? Scope->lookup(Next.getIdentifierInfo())
                            : DeclContext::lookup_result())
      if (FunctionDecl *F = D->getAsFunction();
          F && spaceOf(*F) == ExecutionSpace::AiCore)
        F->addAttr(AnnotateAttr::CreateImplicit(S.Context, "ascc.simd_vf",
                                                nullptr, 0));
}

void PlainKernelCalls::add(const Decl &D) {
  if (const FunctionDecl *F = D.getAsFunction(); F && F->getIdentifier()) {
    IsTest |= F->getName() == "__ascc_plain_call";
    if (!F->hasAttr<CUDAGlobalAttr>())
      return;
    const auto *Around =
        dyn_cast<NamespaceDecl>(F->getEnclosingNamespaceContext());
    Kernels.insert({F->getIdentifier(), nullptr});
    Kernels.insert(
        {F->getIdentifier(), Around ? Around->getIdentifier() : nullptr});
  } else if (isa<NamespaceDecl, LinkageSpecDecl>(D) && !isFromSystem(D)) {
    for (const Decl *Member : cast<DeclContext>(D).decls())
      add(*Member);
  }
}

void PlainKernelCalls::watch(Token &Next, Sema &S) {
  if (!IsTest)
    return;
  if (Angles && *Angles > 0) {
    Parentheses += Next.is(tok::l_paren) - Next.is(tok::r_paren);
    if (!Parentheses)
      *Angles += Next.is(tok::less) - Next.is(tok::greater) -
                 2 * Next.is(tok::greatergreater) -
                 3 * Next.is(tok::greatergreatergreater);
    if (Next.isOneOf(tok::semi, tok::l_brace))
      Angles.reset();
  } else if (Angles && Next.is(tok::less)) {
    Angles = 1;
    Parentheses = 0;
  } else if (Angles && Next.is(tok::r_paren) &&
             std::exchange(IsInParentheses, false)) {
    // '(kernel<1, 2>)(x)' is how commas get past a macro.
  } else if (std::exchange(Angles, std::nullopt) && Next.is(tok::l_paren)) {
    replaceToken(S.getPreprocessor(), Next, "<<<::__ascc_plain_call()>>>(");
  } else if (Next.is(tok::identifier)) {
    bool IsQualified = Previous.is(tok::coloncolon);
    const IdentifierInfo *Scope = IsQualified && BeforeThat.is(tok::identifier)
                                      ? BeforeThat.getIdentifierInfo()
                                      : nullptr;
    // After these it is declared, or is a member.
    if (Kernels.contains({Next.getIdentifierInfo(), Scope}) &&
        !Previous.isOneOf(tok::kw_void, tok::identifier, tok::period,
                          tok::arrow, tok::greater, tok::star, tok::amp) &&
        !(IsQualified && BeforeThat.isOneOf(tok::kw_void, tok::greater))) {
      const FunctionDecl *In = enclosingFunction(S.CurContext);
      if (In ? !isDeviceOnly(*In) : !S.CurContext->isFileContext())
        Angles = 0;
      IsInParentheses = (IsQualified ? BeforeThat : Previous).is(tok::l_paren);
    }
  }
  BeforeThat = std::exchange(Previous, Next);
}

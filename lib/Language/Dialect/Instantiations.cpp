//===- Instantiations.cpp - Keywords in explicit instantiations -----------===//

#include "ascc/Language/Dialect/Instantiations.h"
#include "clang/Lex/Preprocessor.h"

using namespace ascc;
using namespace clang;

void InstantiationKeywords::watch(const Token &Next, Preprocessor &PP) {
  bool IsMember = Previous == tok::coloncolon || Previous == tok::period ||
                  Previous == tok::arrow;
  Previous = Next.getKind();
  if (std::exchange(IsAfterTemplate, Next.is(tok::kw_template) && !IsMember))
    IsInside = Next.isNot(tok::less);
  if (Next.isOneOf(tok::semi, tok::l_brace))
    IsInside = IsKernel = false;
  if (!IsInside)
    return;

  // Turns 'ascc_function("kernel")' into 'ascc_function("kernel"), global'.
  if (Next.is(tok::identifier)) {
    IsInKeyword = Next.getIdentifierInfo()->isStr("ascc_function");
  } else if (IsInKeyword && Next.is(tok::string_literal)) {
    // A token from a precompiled header does not carry its text.
    Side = StringRef(PP.getSpelling(Next)).trim('"');
  } else if (Next.is(tok::r_paren) && std::exchange(IsInKeyword, false) &&
             !IsKernel) {
    IsKernel = Side == "kernel";
    Token Added = Next;
    Added.setKind(tok::identifier);
    Added.setIdentifierInfo(PP.getIdentifierInfo(IsKernel ? "global" : Side));
    PP.EnterToken(Added, /*IsReinject=*/true);
    Added.setKind(tok::comma);
    Added.setIdentifierInfo(nullptr);
    PP.EnterToken(Added, /*IsReinject=*/true);
  }
}

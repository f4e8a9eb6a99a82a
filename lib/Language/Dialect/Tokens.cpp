//===- Tokens.cpp - Making tokens and macros ------------------------------===//

#include "Tokens.h"
#include "clang/Lex/Preprocessor.h"

using namespace ascc;
using namespace clang;

Tokens ascc::tokensOf(Preprocessor &PP, StringRef Text, SourceLocation At) {
  // This puts the text, and a null, into a buffer that has source locations.
  Token Whole;
  Whole.startToken();
  Whole.setKind(tok::string_literal);
  PP.CreateString(Text, Whole);
  SourceManager &Sources = PP.getSourceManager();
  auto [File, Offset] = Sources.getDecomposedLoc(Whole.getLocation());
  const char *Begin = Whole.getLiteralData();
  Lexer Raw(Sources.getLocForStartOfFile(File), PP.getLangOpts(),
            Begin - Offset, Begin, Begin + Text.size());
  Tokens All;
  Token Next;
  for (Raw.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Raw.LexFromRawLexer(Next)) {
    Next.clearFlag(Token::StartOfLine);
    if (At.isValid())
      Next.setLocation(Sources.createExpansionLoc(Next.getLocation(), At, At,
                                                  Next.getLength()));
    if (Next.is(tok::raw_identifier))
      PP.LookUpIdentifierInfo(Next);
    All.push_back(Next);
  }
  return All;
}

void ascc::defineMacro(Preprocessor &PP, StringRef Name, StringRef Body,
                       const MacroInfo *Like) {
  Tokens Own = tokensOf(PP, Body);
  if (Own.empty())
    return;
  MacroInfo *Made = PP.AllocateMacroInfo(Own.front().getLocation());
  Made->setDefinitionEndLoc(Own.back().getLocation());
  Made->setIsAllowRedefinitionsWithoutWarning(true);
  if (Like) {
    Made->setIsFunctionLike();
    SmallVector<IdentifierInfo *> Parameters(Like->param_begin(),
                                             Like->param_end());
    Made->setParameterList(Parameters, PP.getPreprocessorAllocator());
  }
  Made->setTokens(Own, PP.getPreprocessorAllocator());
  PP.appendDefMacroDirective(PP.getIdentifierInfo(Name), Made);
}

void ascc::replaceToken(Preprocessor &PP, Token &Next, StringRef Text) {
  Tokens All = tokensOf(PP, Text, Next.getLocation());
  // The parser may go back, and then reads its own copy.
  if (PP.isBacktrackEnabled() && PP.IsPreviousCachedToken(Next))
    PP.ReplacePreviousCachedToken(All.front());
  Next = All.front();
  if (All.size() == 1)
    return;
  auto Rest = std::make_unique<Token[]>(All.size() - 1);
  std::copy(All.begin() + 1, All.end(), Rest.get());
  PP.EnterTokenStream(std::move(Rest), All.size() - 1,
                      /*DisableMacroExpansion=*/false, /*IsReinject=*/false);
}

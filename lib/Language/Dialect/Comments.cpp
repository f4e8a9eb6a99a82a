//===- Comments.cpp - Comments that hide a line ---------------------------===//

#include "Comments.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/JSON.h"

using namespace clang;

namespace {

struct HiddenLineFinder : CommentHandler {
  bool HandleComment(Preprocessor &PP, SourceRange Comment) override {
    const SourceManager &Sources = PP.getSourceManager();
    const char *Begin = Sources.getCharacterData(Comment.getBegin());
    StringRef Text(Begin, Sources.getCharacterData(Comment.getEnd()) - Begin);
    auto [Line, Hidden] = Text.split('\n');
    Line = Line.rtrim();
    DiagnosticsEngine &Engine = PP.getDiagnostics();
    if (Line.consume_front("//") && Line.consume_back("\\") &&
        !isASCII(Line.empty() ? ' ' : Line.back()) &&
        !llvm::json::isUTF8(Line) && !Hidden.trim().empty() &&
        !Hidden.ltrim().starts_with("//") && !Engine.getIgnoreAllWarnings())
      Engine.Report(Comment.getBegin(),
                    Engine.getCustomDiagID(
                        DiagnosticsEngine::Warning,
                        "this comment hides the next line, because its last "
                        "character ends in a backslash in GBK; save the file "
                        "as UTF-8"));
    return false;
  }
};

} // namespace

void ascc::warnOfHiddenLines(Preprocessor &PP) {
  static HiddenLineFinder Finder;
  PP.addCommentHandler(&Finder);
}

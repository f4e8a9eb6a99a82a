//===- Source.cpp - A file as a list of words -----------------------------===//

#include "ascc/Project/Source.h"
#include "ascc/Project/Files.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <mutex>

using namespace ascc;
using namespace ascc::project;
using namespace clang;
namespace fs = llvm::sys::fs;

Source::Source(std::string Name, std::string Contents)
    : Path(std::move(Name)), Text(std::move(Contents)) {
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = Language.RawStringLiterals = true;
  Lexer Raw({}, Language, Text.data(), Text.data(), Text.data() + Text.size());
  const char *Counted = Text.data();
  unsigned Line = 1;
  bool IsInDirective = false;
  Token Next;
  for (Raw.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Raw.LexFromRawLexer(Next)) {
    const char *End = Raw.getBufferLocation(), *Begin = End - Next.getLength();
    Line += std::count(std::exchange(Counted, Begin), Begin, '\n');
    if (Next.isAtStartOfLine())
      IsInDirective = Next.is(tok::hash);
    StringRef Spelling(Begin, Next.getLength());
    // A token that starts a continued line starts with the backslash.
    if (Next.needsCleaning())
      Spelling = Spelling.ltrim("\\\r\n");
    const bool FollowsHash = !All.empty() && All.back() == "#";
    if (Spelling == "__has_include" ||
        (FollowsHash && Spelling.starts_with("include"))) {
      const StringRef Rest =
          StringRef(End, Text.data() + Text.size() - End).ltrim("( \t");
      if (Rest.starts_with("\"") || Rest.starts_with("<"))
        Includes.push_back(Rest.drop_front().take_until(
            [](char C) { return StringRef("\">\n").contains(C); }));
      else
        HasComputedInclude |= FollowsHash;
    }
    if (Next.is(tok::raw_identifier))
      Names.insert(Spelling);
    All.push_back({Spelling, Line, Next.is(tok::raw_identifier), IsInDirective,
                   Next.isAtStartOfLine()});
  }
}

static int depthChange(const Word &W) {
  return W.Text.size() != 1                  ? 0
         : StringRef("({[").contains(W.Text) ? 1
         : StringRef(")}]").contains(W.Text) ? -1
                                             : 0;
}

std::vector<Words> project::argumentsOf(Words List) {
  std::vector<Words> Arguments;
  int Depth = 0;
  for (size_t At = 0, Begin = 1; At < List.size(); ++At) {
    Depth += depthChange(List[At]);
    if (Depth > 1 || (Depth == 1 && List[At] != ","))
      continue;
    if (At > Begin)
      Arguments.push_back(List.slice(Begin, At - Begin));
    if (Depth <= 0)
      break;
    Begin = At + 1;
  }
  return Arguments;
}

void project::skipBrackets(Words &Rest, StringRef Open, StringRef Close) {
  int Depth = 0;
  do {
    const Word &Next = Rest.consume_front();
    Depth += (Next == Open) - (Next == Close);
    if (Close == ">" && Next == ">>")
      Depth -= 2;
  } while (Depth > 0 && !Rest.empty());
}

void Source::forEachCall(
    StringRef Name,
    llvm::function_ref<void(size_t, ArrayRef<Words>)> Each) const {
  for (size_t At = 0; At + 1 < All.size(); ++At)
    if (All[At] == Name && !All[At].IsInDirective && All[At + 1] == "(")
      if (std::vector<Words> List = argumentsOf(Words(All).drop_front(At + 1));
          !List.empty())
        Each(At, List);
}

bool Source::uses(StringRef Name) const {
  return Names.contains(Name) && llvm::any_of(All, [&](const Word &W) {
           return W == Name && !W.IsInDirective;
         });
}

Words Source::valueOf(StringRef Name, size_t Before) const {
  for (size_t At = std::min(Before, All.size()); At-- > 1;) {
    if (All[At] != Name ||
        llvm::is_contained({".", "->", "::"}, All[At - 1].Text))
      continue;
    Words Rest = Words(All).drop_front(At + 1);
    if (All[At - 1] == "define" && All[At].IsInDirective)
      return Rest.take_while(
          [](const Word &W) { return W.IsInDirective && W != "#"; });
    if (!Rest.empty() && Rest[0] == "[")
      Rest = Rest.drop_until([](const Word &W) { return W == "]"; })
                 .drop_while([](const Word &W) { return W == "]"; });
    bool IsDeclared = All[At - 1] == ">";
    if (Rest.empty() ||
        (Rest[0] != "=" && Rest[0] != "{" && (Rest[0] != "(" || !IsDeclared)))
      continue;
    int Depth = 0;
    return Rest.drop_front(Rest[0] == "=").take_until([&](const Word &W) {
      Depth += depthChange(W);
      return Depth < 0 || (Depth == 0 && (W == ";" || W == ","));
    });
  }
  return {};
}

std::shared_ptr<const Source> project::sourceAt(const std::string &Path) {
  constexpr size_t MaxWords = 2'000'000;
  static std::mutex Lock;
  static llvm::StringMap<std::shared_ptr<const Source>> Known;
  static size_t KnownWords = 0;

  std::string Text = contentsOf(Path);
  const std::lock_guard Guard(Lock);
  if (KnownWords > MaxWords) {
    Known.clear();
    KnownWords = 0;
  }
  std::shared_ptr<const Source> &Entry = Known[Path];
  if (!Entry || Entry->Text != Text) {
    Entry = std::make_shared<Source>(Path, std::move(Text));
    KnownWords += Entry->All.size();
  }
  return Entry;
}

//===- Source.cpp - A file as a list of words -----------------------------===//

#include "ascc/Project/Source.h"
#include "ascc/Project/Files.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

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
    if (Spelling == "include" && !All.empty() && All.back() == "#")
      Includes.push_back(StringRef(End).ltrim().substr(1).take_until(
          [](char C) { return StringRef("\">\n").contains(C); }));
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
  return llvm::any_of(
      All, [&](const Word &W) { return W == Name && !W.IsInDirective; });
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

void IncludeClosure::add(StringRef Path) {
  if (!Seen.contains(normalised(Path)))
    add(Path, contentsOf(Path));
}

void IncludeClosure::add(StringRef Path, StringRef Text) {
  if (!Seen.insert(normalised(Path)).second)
    return;
  const Source &File = Files.emplace_back(normalised(Path), Text.str());
  for (const Word &W : File.All)
    if (W.IsName)
      Names.insert(W.Text);

  std::vector<std::string> Folders = SearchPath;
  Folders.insert(Folders.begin(),
                 llvm::sys::path::parent_path(File.Path).str());
  for (StringRef Name : File.Includes) {
    auto Include = [&](const std::string &Header) {
      if (!Seen.contains(normalised(Header)))
        Includers[normalised(Header)] = {&File, Name};
      add(Header);
    };
    auto Holder = llvm::find_if(Folders, [&](StringRef Folder) {
      return fs::is_regular_file(Folder + "/" + Name);
    });
    if (Holder != Folders.end()) {
      Include((*Holder + "/" + Name).str());
      continue;
    }
    for (const std::string &Folder : Folders) {
      std::string Meant = resolveSideBySide((Folder + "/" + Name).str());
      if (Meant.empty())
        continue;
      Aliases.emplace_back(Name, Meant);
      Include(Meant);
      break;
    }
  }
}

bool IncludeClosure::includes(StringRef Header) const {
  return llvm::any_of(Files, [&](const Source &File) {
    return llvm::is_contained(File.Includes, Header);
  });
}

bool IncludeClosure::definesKernel() const {
  if (!mentions("__global__"))
    return false;
  // For each word, the macros that have it in their definitions.
  llvm::StringMap<SmallVector<StringRef, 1>> Users;
  for (const Source &File : Files) {
    StringRef Macro;
    for (auto [At, W] : llvm::enumerate(File.All)) {
      if (!W.IsInDirective || W.StartsLine)
        Macro = "";
      else if (At > 1 && File.All[At - 2].StartsLine &&
               File.All[At - 1] == "define")
        Macro = W.Text;
      else if (!Macro.empty() && W.IsName)
        Users[W.Text].push_back(Macro);
    }
  }
  llvm::SetVector<StringRef> Heads;
  Heads.insert("__global__");
  for (size_t Next = 0; Next < Heads.size(); ++Next)
    Heads.insert_range(Users.lookup(Heads[Next]));

  return llvm::any_of(Files, [&](const Source &File) {
    const Word *Head = nullptr;
    for (const Word &W : File.All) {
      if (W == ";" || (Head && Head->IsInDirective && W.StartsLine))
        Head = nullptr;
      if (!Head && Heads.contains(W.Text))
        Head = &W;
      if (Head && W == "{")
        return true;
    }
    return false;
  });
}

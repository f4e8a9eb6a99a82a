//===- Identity.cpp - What tells one finding from another -----------------===//

#include "ascc/Check/Identity.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include <filesystem>

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

using project::Word;
using project::Words;

Root::Root(const CheckOptions &Options) {
  append_range(Libraries,
               map_range(Options.Around.Libraries, project::normalised));
  const std::string First = project::normalised(Options.Paths.front());
  Folder = project::topOf(First);
  for (const std::string &Baseline :
       {Options.BaselinePath, Options.NewBaselinePath})
    if (const std::string Around = project::normalised(Baseline + "/..");
        Folder.empty() && !Baseline.empty() && project::isWithin(First, Around))
      Folder = Around;
  if (Folder.empty())
    Folder = project::normalised(".");
}

std::string Root::relative(StringRef Path) const {
  // A library lies elsewhere on each machine.
  for (const std::string &Library : Libraries)
    if (!project::isWithin(Path, Folder) && project::isWithin(Path, Library))
      return Path.drop_front(sys::path::parent_path(Library).size() + 1).str();
  return std::filesystem::path(Path.str()).lexically_relative(Folder);
}

static bool endsStatement(const Word &W) {
  return W == ";" || W == "{" || W == "}";
}

/// The name before the parameters in what opens a block, if that is a function.
static StringRef functionOpenedBy(Words Head) {
  for (size_t At = 1; At < Head.size(); ++At) {
    const StringRef Name = Head[At - 1].Text;
    if (Head[At] == "(" && Head[At - 1].IsName && !Name.starts_with("__"))
      return Name;
  }
  return "";
}

/// The outermost function that is open at the end of Start.
static StringRef functionAround(Words Start) {
  std::vector<StringRef> Open;
  size_t Head = 0;
  for (auto [At, W] : enumerate(Start)) {
    if (W == "{" && !W.IsInDirective)
      Open.push_back(functionOpenedBy(Start.slice(Head, At - Head)));
    else if (W == "}" && !W.IsInDirective && !Open.empty())
      Open.pop_back();
    if (endsStatement(W) || W.IsInDirective)
      Head = At + 1;
  }
  const auto Named =
      find_if(Open, [](StringRef Name) { return !Name.empty(); });
  return Named == Open.end() ? "" : *Named;
}

Identity Root::identify(const sarif::Result &Finding, StringRef Kernel) const {
  const sarif::Location &Where = Finding.Where;
  const std::optional<ascc::Rule> Broken = Finding.Meaning.Broken;
  Identity Found{
      json::fixUTF8(relative(Where.File.empty() ? Kernel : Where.File)),
      std::string(Broken ? infoOf(*Broken).Name : "clang")};
  const std::shared_ptr<const project::Source> File =
      project::sourceAt(Where.File);
  const Words All = File->All;
  const Word *At = partition_point(
      All, [&](const Word &W) { return W.Line < Where.Begin.Line; });
  if (!Where.Begin.Line || At == All.end())
    return Found;
  // A line may have several statements.
  const char *LineStart =
      File->Text.data() +
      File->Text.rfind('\n', At->Text.data() - File->Text.data()) + 1;
  while (At + 1 != All.end() && At[1].Line == At->Line &&
         At[1].Text.data() - LineStart < Where.Begin.Column)
    ++At;

  auto IsBetween = [](const Word &Left, const Word &Right) {
    return endsStatement(Left) ||
           (Right.StartsLine && (Left.IsInDirective || Right.IsInDirective));
  };
  const Word *Begin = At, *End = At + 1;
  while (Begin != All.begin() && !IsBetween(Begin[-1], *Begin))
    --Begin;
  while (End != All.end() && !IsBetween(End[-1], *End))
    ++End;
  for (const Word &W : make_range(Begin, End))
    Found.Statement += ascc::concat(
        &W != Begin && W.IsName && (&W)[-1].IsName ? " " : "", W.Text);
  Found.Statement = json::fixUTF8(Found.Statement);
  Found.Function = json::fixUTF8(functionAround({All.begin(), Begin}));
  return Found;
}

//===- IncludeClosure.cpp - A file with all that it includes --------------===//

#include "ascc/Project/Files.h"
#include "ascc/Project/Source.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

void IncludeClosure::add(StringRef Path) {
  if (const std::string Whole = normalised(Path); !Seen.contains(Whole))
    add(sourceAt(Whole));
}

void IncludeClosure::add(StringRef Path, StringRef Text) {
  if (std::string Whole = normalised(Path); !Seen.contains(Whole))
    add(std::make_shared<Source>(std::move(Whole), Text.str()));
}

std::vector<std::string> IncludeClosure::locate(const Source &Includer,
                                                StringRef Header) {
  std::vector<std::string> Candidates, Found;
  if (sys::path::is_absolute(Header))
    Candidates.push_back(Header.str());
  Candidates.push_back(
      (sys::path::parent_path(Includer.Path) + "/" + Header).str());
  for (const std::string &Folder : SearchPath)
    Candidates.push_back((Folder + "/" + Header).str());
  for (const std::string &Path : Candidates)
    if ((TakesAll || Found.empty()) && sys::fs::is_regular_file(Path))
      Found.push_back(Path);
  if (!Found.empty())
    return Found;

  for (const std::string &Path : Candidates) {
    if (std::string Meant = resolveSideBySide(Path); !Meant.empty()) {
      Aliases.emplace_back(Header, Meant);
      return {Meant};
    }
  }
  if (std::string Folder = FindFolder ? FindFolder(Includer, Header) : "";
      !Folder.empty())
    return {(SearchPath.emplace_back(Folder) + "/" + Header).str()};
  Missing.insert(Header.str());
  return {};
}

void IncludeClosure::add(std::shared_ptr<const Source> Lexed) {
  const Source &File = *Files.emplace_back(std::move(Lexed));
  Seen.insert(File.Path);
  for (StringRef Header : File.Includes) {
    for (const std::string &Path : locate(File, Header)) {
      if (const std::string Whole = normalised(Path); !Seen.contains(Whole)) {
        Includers[Whole] = {&File, Header};
        add(Whole);
      }
    }
  }
}

bool IncludeClosure::mentions(StringRef Name) const {
  return any_of(files(),
                [&](const Source &File) { return File.Names.contains(Name); });
}

bool IncludeClosure::includes(StringRef Header) const {
  return any_of(files(), [&](const Source &File) {
    return is_contained(File.Includes, Header);
  });
}

bool IncludeClosure::definesKernel() const {
  if (!mentions("__global__"))
    return false;
  // For each word, the macros that have it in their definitions.
  StringMap<SmallVector<StringRef, 1>> Users;
  for (const Source &File : files()) {
    StringRef Macro;
    for (auto [At, W] : enumerate(File.All)) {
      if (!W.IsInDirective || W.StartsLine)
        Macro = "";
      else if (At > 1 && File.All[At - 2].StartsLine &&
               File.All[At - 1] == "define")
        Macro = W.Text;
      else if (!Macro.empty() && W.IsName)
        Users[W.Text].push_back(Macro);
    }
  }
  SetVector<StringRef> Heads;
  Heads.insert("__global__");
  for (size_t Next = 0; Next < Heads.size(); ++Next)
    Heads.insert_range(Users.lookup(Heads[Next]));

  return any_of(files(), [&](const Source &File) {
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

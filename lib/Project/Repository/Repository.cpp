//===- Repository.cpp - Finding files in a repository ---------------------===//

#include "ascc/Project/Repository.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <ranges>

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Strings = std::vector<std::string>;

std::string project::topOf(StringRef Path) {
  static const Regex DeclaresProject("^[ \t]*project[ \t]*\\(",
                                     Regex::Newline | Regex::IgnoreCase);
  const std::string Whole = normalised(Path);
  std::string Project;
  // What lies in a build folder is no part of the repository around that.
  for (StringRef Folder = Whole;
       Folder.size() > 1 && !isBuildFolder(Folder.str());
       Folder = path::parent_path(Folder)) {
    if (fs::exists(Folder + "/" + ConfigurationName) ||
        fs::exists(Folder + "/.git"))
      return Folder.str();
    if (DeclaresProject.match(contentsOf(Folder + "/CMakeLists.txt")))
      Project = Folder;
  }
  return Project;
}

bool Repository::isForTests(StringRef Path) const {
  return Path.consume_front(Top) &&
         any_of(split(Path, '/'), [](StringRef Part) {
           return is_contained({"test", "tests", "testcase", "testcases",
                                "unittest", "unittests", "ut", "st", "stub",
                                "stubs", "mock", "mocks"},
                               Part.lower());
         });
}

const StringMap<Strings> &Repository::filesByName() const {
  std::call_once(HasFiles, [&] {
    // A home folder can be a Git checkout too.
    constexpr size_t MaxFiles = 500'000;
    size_t Count = 0;
    walk(
        Top,
        [&](const std::string &Folder) {
          return Count < MaxFiles && !isBuildFolder(Folder);
        },
        [&](const std::string &File) {
          ++Count;
          if (isHeaderFile(File) || isSourceFile(File))
            FilesByName[path::filename(File)].push_back(File);
        });
  });
  return FilesByName;
}

Strings Repository::filesEndingIn(StringRef Header) const {
  while (Header.consume_front("../") || Header.consume_front("./"))
    ;
  const std::string End = ("/" + Header).str();
  Strings All = filesByName().lookup(path::filename(Header));
  erase_if(All, [&](StringRef File) { return !File.ends_with(End); });
  return All;
}

Strings Repository::nearest(Strings Files, StringRef To,
                            const Product &Chip) const {
  erase_if(Files,
           [&](StringRef File) { return isForTests(File) && !isForTests(To); });
  auto Nearness = [&](StringRef File) {
    const size_t Shared =
        StringRef(File.begin(),
                  std::ranges::mismatch(File, To).in1 - File.begin())
            .count('/');
    // What no operator has for itself is there for all of them.
    return std::tuple(productMatch(File, Chip) >= 0, Shared,
                      productMatch(File, Chip), !isInKernelFolder(File));
  };
  if (Files.empty())
    return Files;
  const auto Best = std::ranges::max(Files | std::views::transform(Nearness));
  erase_if(Files, [&](StringRef File) { return Nearness(File) != Best; });
  // Copies of one text are no choice.
  if (all_equal(
          map_range(Files, [](StringRef File) { return contentsOf(File); })))
    Files.resize(1);
  return Files;
}

Strings Repository::findHeader(StringRef Header, StringRef Includer,
                               const Product &Chip) const {
  return nearest(filesEndingIn(Header), Includer, Chip);
}

const Repository::TilingFiles &Repository::tilingFiles() const {
  std::call_once(HasTiling, [&] {
    for (const auto &Entry : filesByName()) {
      for (const std::string &File : Entry.second) {
        if ((!isHeaderFile(File) && !StringRef(File).contains("tiling")) ||
            isInKernelFolder(File) || isForTests(File))
          continue;
        // Lexing so many files would take too long.
        const std::string Text = contentsOf(File);
        auto ForEachCall = [&](StringRef Macro, auto Take) {
          for (StringRef Call : drop_begin(split(Text, Macro)))
            Take(Call.ltrim("( \t\r\n").take_while([](char C) {
              return isAlnum(C) || C == '_';
            }));
        };
        ForEachCall("BEGIN_TILING_DATA_DEF", [&](StringRef Name) {
          Tiling.ByStruct[Name].push_back(File);
        });
        ForEachCall("REGISTER_TILING_DATA_CLASS", [&](StringRef Name) {
          Tiling.ByOperator[bareName(Name)].push_back(File);
        });
      }
    }
  });
  return Tiling;
}

//===- Headers.cpp - Finding a kernel's headers ---------------------------===//

#include "Headers.h"
#include "ascc/Api/ApiTable.h"
#include "ascc/Options/Options.h"
#include "ascc/Project/DeviceCode.h"
#include "ascc/Support/Installation.h"
#include "ascc/Support/Libraries.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

namespace path = llvm::sys::path;

static bool isOwnHeader(StringRef Header, const Workspace &Around) {
  return !headerInPlaceOf(Header).empty() ||
         any_of(IncludeFolders, [&](StringRef Folder) {
           return sys::fs::exists(Around.OwnHeaders + Folder + "/" + Header);
         });
}

/// The folder in which a header's name, with its '..', leads to the file.
static std::string folderFor(StringRef Header, StringRef File) {
  size_t Levels = 0;
  while (Header.starts_with("../") || Header.consume_front("./"))
    Levels += Header.consume_front("../");
  std::string Folder = File.drop_back(Header.size() + 1).str();
  for (; Levels; --Levels) {
    std::vector<std::string> Below = entriesOf(Folder);
    erase_if(Below, [](StringRef Entry) {
      return !sys::fs::is_directory(Entry) || sys::fs::is_symlink_file(Entry);
    });
    if (Below.empty())
      return "";
    const auto Toward =
        find_if(Below, [&](StringRef Entry) { return isWithin(File, Entry); });
    Folder = Toward != Below.end() ? *Toward : Below.front();
  }
  return Folder;
}

static void addLibraries(Build &For, const Repository &Own,
                         const Workspace &Around) {
  for (const Library &Each : Own.libraries()) {
    const std::string &Folder = Each.Folder;
    auto IsGiven = [&](StringRef Given) {
      return path::filename(normalised(Given)) == Each.Name;
    };
    if (!Folder.empty() && none_of(Around.Libraries, IsGiven) &&
        none_of(includeFoldersOf(Folder), belongsToToolkit))
      For.Libraries.push_back(Folder);
  }
}

void project::findHeaders(Build &For, const std::string &File,
                          const Workspace &Around) {
  const Repository &Own = Around.repositoryOf(File);
  erase_if(For.IncludeFolders, [&](const std::string &Folder) {
    return belongsToToolkit(Folder) ||
           (Own.isForTests(Folder) && !Own.isForTests(File));
  });
  addLibraries(For, Own, Around);

  IncludeClosure Code(For.searchPath(File, Around));
  Code.FindFolder = [&](const Source &Includer,
                        StringRef Header) -> std::string {
    if (!path::has_extension(Header) || isOwnHeader(Header, Around))
      return "";
    const std::vector<std::string> Found =
        Own.findHeader(Header, Includer.Path, *For.Chip);
    std::string Folder =
        Found.size() == 1 ? folderFor(Header, Found.front()) : "";
    if (!Folder.empty())
      For.GuessedFolders.push_back(Folder);
    return Folder;
  };
  Code.add(File);
  for (const std::string &Header : Code.Missing)
    if (const StringRef Needed = frameworkOf(Header); !Needed.empty())
      For.HostFramework = Needed;
  if (!operatorOf(File).empty())
    For.TilingFiles = findTilingFiles(Code, File, *For.Chip, Own);
}

std::vector<std::string> Build::searchPath(StringRef File,
                                           const Workspace &Around) const {
  std::vector<std::string> All = searchPathOf(File);
  append_range(All, Around.IncludeFolders);
  append_range(All, IncludeFolders);
  for (const std::string &Folder : Libraries)
    append_range(All, includeFoldersOf(Folder));
  append_range(All, GuessedFolders);
  return All;
}

std::vector<std::string> Build::searchFlags() const {
  using namespace options;
  std::vector<std::string> All;
  auto Add = [&](OptionId Option, ArrayRef<std::string> Paths) {
    for (const std::string &Path : Paths)
      All.push_back(spell(Option, Path));
  };
  Add(OPT_I, IncludeFolders);
  Add(OPT_with, Libraries);
  Add(OPT_last_folder, GuessedFolders);
  Add(OPT_tiling_file, TilingFiles);
  return All;
}

//===- Libraries.cpp - The libraries that a repository's build fetches ----===//

#include "ascc/Support/Libraries.h"
#include "Build/CMakeScript.h"
#include "ascc/Project/Repository.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// Where builds put what they fetch.
static constexpr StringRef DownloadFolders[] = {
    "third_party", "thirdparty", "3rdparty", "external", "extern", "deps"};

bool project::belongsToToolkit(const std::string &IncludeFolder) {
  for (const char *Header :
       {"/kernel_operator.h", "/acl/acl.h", "/register/op_def_registry.h",
        "/exe_graph/runtime/tiling_context.h"})
    if (fs::exists(IncludeFolder + Header))
      return true;
  // The top of an installed toolkit has both.
  for (StringRef Above = IncludeFolder; Above.size() > 1;
       Above = path::parent_path(Above))
    if (fs::exists(Above + "/compiler") && fs::exists(Above + "/opp"))
      return true;
  return false;
}

/// For each library, the folders that it may have been put in.
using Places = std::map<std::string, std::vector<std::string>>;

static void addSubmodules(const std::string &Top, Places &All) {
  const std::string Text = contentsOf(Top + "/.gitmodules");
  for (StringRef Line : split(Text, '\n'))
    if (const auto [Key, Value] = Line.split('='); Key.trim() == "path")
      All[path::filename(Value.trim()).str()].push_back(
          resolved(Value.trim(), Top));
}

static void addDownloads(const std::string &Top, Places &All) {
  // A kernel that depends on these files reports their problems.
  Problems Ignored;
  cmake::Script Build(
      "", cmake::ProductChoice(defaultProduct()),
      [](StringRef) { return false; }, Ignored);
  Build.addFolder(Top);
  for (const cmake::Command &Call : Build.Commands) {
    const std::string &Name = Call.Arguments.front();
    if ((Call.Name != "fetchcontent_declare" &&
         Call.Name != "externalproject_add") ||
        StringRef(Name).contains('$'))
      continue;
    std::vector<std::string> &Folders = All[Name];
    if (const auto Key = find(Call.Arguments, "SOURCE_DIR");
        Call.Arguments.end() - Key > 1)
      Folders.push_back(resolved(Key[1], Top));
    for (const std::string &Folder : entriesOf(Top))
      Folders.push_back(
          concat(Folder, "/_deps/", StringRef(Name).lower(), "-src"));
  }
}

ArrayRef<Library> Repository::libraries() const {
  std::call_once(HasLibraries, [&] {
    Places All;
    addSubmodules(Top, All);
    addDownloads(Top, All);
    const Places Declared = All;
    for (StringRef Downloads : DownloadFolders)
      for (const std::string &Folder : entriesOf(Top + "/" + Downloads))
        if (includeFoldersOf(Folder).front() != Folder ||
            All.count(path::filename(Folder).str()))
          All[path::filename(Folder).str()].push_back(Folder);
    for (const auto &[Name, Folders] : All) {
      const auto Fetched = find_if(
          Folders, [](StringRef Folder) { return !entriesOf(Folder).empty(); });
      Libraries.push_back({Name, Fetched == Folders.end() ? "" : *Fetched,
                           Declared.contains(Name)});
    }
  });
  return Libraries;
}

/// As 'pto/pto-inst.hpp' is for 'pto-isa'.
static bool isNamedFor(StringRef Header, StringRef Name) {
  const StringRef Start = Header.take_while(isAlnum);
  const std::string Lower = Name.lower();
  return Start.size() > 2 && is_contained(split(Lower, '-'), Start.lower());
}

std::string Repository::adviseOn(StringRef Header) const {
  std::vector<std::string> Copies = filesEndingIn(Header);
  erase_if(Copies, [&](StringRef File) { return isForTests(File); });
  if (Copies.size() > 1)
    return concat(Copies.size(), " files of the repository have that name, so "
                                 "give the folder of one with -I");

  std::vector<StringRef> Unfetched;
  for (const Library &Each : libraries())
    if (Each.Folder.empty())
      Unfetched.emplace_back(Each.Name);
  const auto Named = find_if(
      Unfetched, [&](StringRef Name) { return isNamedFor(Header, Name); });
  // The headers of the vendor's library for operators do not bear its name.
  const bool IsOfOpbase = is_contained(
      {"atvoss", "op_common", "op_kernel", "op_host"}, Header.split('/').first);
  if (Named != Unfetched.end() || IsOfOpbase) {
    const StringRef Name = Named != Unfetched.end() ? *Named : "opbase";
    return concat("it is from ", Name,
                  ", so check that out and pass --with=path/to/", Name);
  }
  if (Unfetched.empty())
    return "";
  return concat("the build would fetch ", join(Unfetched, ", "),
                "; --with=DIR names a checkout of one");
}

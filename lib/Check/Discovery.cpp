//===- Discovery.cpp - Finding the kernels below a path -------------------===//

#include "ascc/Check/Discovery.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

using namespace ascc;
using namespace ascc::project;
using namespace llvm;
using namespace llvm::sys;

static bool mentionsAny(StringRef Text, ArrayRef<StringRef> Names) {
  return any_of(Names, [&](StringRef Name) { return Text.contains(Name); });
}

/// CUDA has '__global__' too, but none of these.
static constexpr StringRef OwnWords[] = {"__aicore__", "__vector__", "__cube__",
                                         "__mix__",    "__gm__",     "GM_ADDR",
                                         "AscendC"};

/// CMake leaves both behind, and a project's own folder has more.
static bool isBuildFolder(const std::string &Folder) {
  return fs::exists(Folder + "/CMakeCache.txt") &&
         fs::exists(Folder + "/CMakeFiles") &&
         !fs::exists(Folder + "/CMakeLists.txt") &&
         !fs::exists(Folder + "/op_kernel") && !isInKernelFolder(Folder + "/x");
}

namespace {

struct Finder {
  bool isKernelFile(const std::string &Path, StringRef Text) const;
  void visit(const std::string &Path);
  bool enters(const std::string &Folder);
  void search(const std::string &Folder) {
    walk(
        Folder, [&](const std::string &Below) { return enters(Below); },
        [&](const std::string &File) { visit(File); });
  }

  const check::CheckOptions &Options;
  check::DiscoveredFiles Found = {};
};

} // namespace

bool Finder::isKernelFile(const std::string &Path, StringRef Text) const {
  const bool IsAscend =
      StringRef(Path).ends_with(".asc") || isInKernelFolder(Path);
  if (!IsAscend && !Text.contains("__global__") && !mentionsAny(Text, OwnWords))
    return false;
  const IncludeClosure Code = closureOf(Path, Options.IncludeFolders);
  // The compiler may find a kernel in a file that an operator is built from.
  if (!Code.definesKernel())
    return isInKernelFolder(Path) && !planFor(Path).IsGuess;
  return IsAscend ||
         any_of(OwnWords, [&](StringRef Word) { return Code.mentions(Word); });
}

void Finder::visit(const std::string &Path) {
  // A link that leads nowhere may have been meant for a folder.
  const bool MayBeFolder = !path::has_extension(Path) && !fs::exists(Path);
  // An operator's tests include its kernel.
  if ((!isSourceFile(Path) && !MayBeFolder) ||
      (!isInKernelFolder(Path) && !operatorOf(Path).empty()))
    return;
  Problems Unread;
  const std::string Text = readText(Path, Unread);
  if (!Unread.empty())
    Found.Unreadable[Path] = StringRef(*Unread.begin()).substr(Path.size() + 2);
  else if (isKernelFile(Path, Text))
    Found.Kernels.push_back(Path);
}

bool Finder::enters(const std::string &Folder) {
  if (access(Folder.c_str(), R_OK | X_OK) != 0)
    Found.Unreadable[Folder] = std::strerror(errno);
  else if (isBuildFolder(Folder))
    Found.BuildFolders.push_back(Folder);
  else
    return true;
  return false;
}

Expected<check::DiscoveredFiles>
check::findKernelFiles(const CheckOptions &Options) {
  DiscoveredFiles All;
  for (const std::string &Given : Options.Paths) {
    const std::string Path = normalised(Given);
    if (Given.empty() || access(Path.c_str(), R_OK) != 0)
      return createStringError(
          concat("cannot read '", Given,
                 "': ", std::strerror(Given.empty() ? ENOENT : errno)));
    Finder Search{Options};
    DiscoveredFiles &Found = Search.Found;
    if (fs::is_directory(Path)) {
      Search.search(Path);
    } else if (isHeaderFile(Path) && isInKernelFolder(Path)) {
      // A header stands for the kernels that include it.
      Search.search(operatorOf(Path));
      erase_if(Found.Kernels, [&](const std::string &Kernel) {
        return none_of(closureOf(Kernel, Options.IncludeFolders).Files,
                       [&](const Source &File) { return File.Path == Path; });
      });
    } else if (closureOf(Path, Options.IncludeFolders).definesKernel()) {
      Found.Kernels.push_back(Path);
    } else {
      Search.visit(Path);
    }
    if (Found.Kernels.empty() && Found.Unreadable.empty())
      return createStringError(concat("found no kernel in '", Given, "'"));
    append_range(All.Kernels, Found.Kernels);
    append_range(All.BuildFolders, Found.BuildFolders);
    All.Unreadable.merge(Found.Unreadable);
  }
  llvm::sort(All.Kernels);
  All.Kernels.erase(llvm::unique(All.Kernels), All.Kernels.end());
  return All;
}

//===- Discovery.cpp - Finding the kernels below a path -------------------===//

#include "ascc/Check/Discovery.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/HostPlan.h"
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

namespace {

struct Finder {
  bool isKernelFile(const std::string &Path, StringRef Text) const;
  void visit(const std::string &Path);
  bool enters(const std::string &Folder);
  bool isLibrary(const std::string &Folder) const;
  void search(const std::string &Folder) {
    Own = &Options.Around.repositoryOf(Folder);
    walk(
        Folder, [&](const std::string &Below) { return enters(Below); },
        [&](const std::string &File) { visit(File); });
  }

  const check::CheckOptions &Options;
  check::DiscoveredFiles Found = {};
  const Repository *Own = nullptr;
};

} // namespace

bool Finder::isKernelFile(const std::string &Path, StringRef Text) const {
  const bool IsAscend =
      StringRef(Path).ends_with(".asc") || isInKernelFolder(Path);
  if (!IsAscend && !Text.contains("__global__") && !mentionsAny(Text, OwnWords))
    return false;
  const IncludeClosure Code = closureOf(Path, Options.Around.IncludeFolders);
  // The compiler may find a kernel in a file that an operator is built from.
  if (!Code.definesKernel())
    return isInKernelFolder(Path) && !planFor(Path, Options.Around).IsGuess;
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

bool Finder::isLibrary(const std::string &Folder) const {
  return any_of(Own->libraries(), [&](const Library &Each) {
    return Each.IsFetched && Each.Folder == Folder;
  });
}

bool Finder::enters(const std::string &Folder) {
  if (access(Folder.c_str(), R_OK | X_OK) != 0)
    Found.Unreadable[Folder] = std::strerror(errno);
  else if (isBuildFolder(Folder))
    Found.LeftOut[Folder] = "left out, because it is a build folder of CMake";
  else if (isLibrary(Folder))
    Found.LeftOut[Folder] =
        "left out, because it is a library that the build has fetched";
  else
    return true;
  return false;
}

namespace {

/// Finds the kernels that changed files are a part of.
class UserFinder {
public:
  UserFinder(const check::CheckOptions &Options, check::InputsOf Inputs)
      : Options(Options), Inputs(Inputs) {}

  std::vector<std::string> usersOf(const std::string &File);

private:
  const check::CheckOptions &Options;
  check::InputsOf Inputs;
  /// For each folder that was searched and each file, the kernels that use it.
  std::map<std::string, StringMap<std::vector<std::string>>> ByFolder;
};

} // namespace

std::vector<std::string> UserFinder::usersOf(const std::string &File) {
  // Any file of these two folders may say how the kernel is built.
  const std::string Operator =
      isInKernelFolder(File) ? operatorOf(File) : operatorOfHostFile(File);
  const bool IsCode = isHeaderFile(File) || isSourceFile(File);
  std::vector<std::string> Users;
  if (!Operator.empty() && !File.ends_with(".md") &&
      (!IsCode || !isInKernelFolder(File))) {
    Finder Search{Options};
    Search.search(Operator + "/op_kernel");
    Users = std::move(Search.Found.Kernels);
  }
  if (!IsCode)
    return Users;

  const std::string &Top = Options.Around.repositoryOf(File).Top;
  auto [Entry, IsNew] = ByFolder.try_emplace(Top);
  if (IsNew) {
    Finder Search{Options};
    Search.search(Top);
    for (const std::string &Kernel : Search.Found.Kernels)
      for (const std::string &Used :
           Inputs(Kernel, planFor(Kernel, Options.Around), Options))
        Entry->second[Used].push_back(Kernel);
  }
  append_range(Users, Entry->second.lookup(File));
  return Users;
}

/// Leaves what the configuration and --shard ask for.
static void narrow(check::DiscoveredFiles &Found,
                   const check::CheckOptions &Options) {
  const check::Configuration &Configured = Options.Configured;
  if (const size_t Excluded = std::erase_if(Found.Kernels, [&](StringRef File) {
        return Configured.excludes(File);
      }))
    Found.LeftOut[Configured.Folder] =
        "its configuration excludes " + counted(int64_t(Excluded), "kernel");
  std::erase_if(Found.Unreadable, [&](const auto &Entry) {
    return Configured.excludes(Entry.first) || Options.Part.Number != 1;
  });

  std::vector<std::string> Own;
  for (size_t At = Options.Part.Number - 1; At < Found.Kernels.size();
       At += Options.Part.Count)
    Own.push_back(std::move(Found.Kernels[At]));
  Found.Kernels = std::move(Own);
}

std::vector<std::string> check::inputsOfKernel(const std::string &File,
                                               const Plan &Project,
                                               const CheckOptions &Options) {
  std::vector<std::string> All;
  const IncludeClosure Code = inputsOf(File, Project, Options.Around);
  for (const Source &Used : Code.files())
    All.push_back(Used.Path);
  // A library that is installed later, or in another version.
  for (const std::string &Header : Code.Missing)
    for (const char *Folder : {"/usr/local/include/", "/usr/include/"})
      if (fs::is_regular_file(Folder + Header))
        All.push_back(Folder + Header);
  return All;
}

Expected<check::DiscoveredFiles>
check::findKernelFiles(const CheckOptions &Options, InputsOf Inputs) {
  DiscoveredFiles All;
  UserFinder Users(Options, Inputs);
  for (const std::string &Given : Options.Paths) {
    const std::string Path = normalised(Given);
    if (Given.empty() || access(Path.c_str(), R_OK) != 0)
      return createStringError(
          concat("cannot read '", Given,
                 "': ", std::strerror(Given.empty() ? ENOENT : errno)));
    Finder Search{Options};
    DiscoveredFiles &Found = Search.Found;
    auto IsEmpty = [&] {
      return Found.Kernels.empty() && Found.Unreadable.empty();
    };
    if (fs::is_directory(Path)) {
      Search.search(Path);
      if (IsEmpty())
        return createStringError(concat("found no kernel in '", Given, "'"));
    } else if (isSourceFile(Path) &&
               (isInKernelFolder(Path) || operatorOf(Path).empty()) &&
               closureOf(Path, Options.Around.IncludeFolders).definesKernel()) {
      Found.Kernels.push_back(Path);
    } else if (Search.visit(Path); IsEmpty()) {
      Found.Kernels = Users.usersOf(Path);
    }
    // A header that no kernel file includes may have a kernel of its own.
    if (IsEmpty() && (isHeaderFile(Path) || isSourceFile(Path)) &&
        closureOf(Path, Options.Around.IncludeFolders).definesKernel())
      Found.Kernels.push_back(Path);
    if (IsEmpty())
      Found.LeftOut[Path] = "passed over, because no kernel uses it";
    append_range(All.Kernels, Found.Kernels);
    All.LeftOut.merge(Found.LeftOut);
    All.Unreadable.merge(Found.Unreadable);
  }
  llvm::sort(All.Kernels);
  All.Kernels.erase(llvm::unique(All.Kernels), All.Kernels.end());
  narrow(All, Options);
  return All;
}

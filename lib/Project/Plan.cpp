//===- Plan.cpp - How a kernel file is built ------------------------------===//

#include "BuildFiles.h"
#include "Definitions.h"
#include "ascc/Project/Files.h"
#include "ascc/Target/Chips.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace ascc;
using namespace ascc::project;
using namespace llvm;
namespace path = llvm::sys::path;

int project::productMatch(StringRef Path, const Product &Chip) {
  // The folders that a project lies in say nothing about it.
  size_t Own = Path.rfind("/op_");
  Path = Path.substr(Own != StringRef::npos
                         ? Own
                         : path::parent_path(path::parent_path(Path)).size());
  const Product *Marked = findProductByPath(Path);
  return !Marked ? 0 : Marked == &Chip ? 1 : -1;
}

static const Product &guessProduct(StringRef File) {
  for (const Product &P : AllProducts)
    if (productMatch(File, P) > 0)
      return P;
  return defaultProduct();
}

std::vector<std::string> project::searchPathOf(StringRef File) {
  std::string Operator = operatorOf(File);
  if (Operator.empty())
    return {};
  return {Operator + "/op_kernel"};
}

IncludeClosure project::closureOf(StringRef File,
                                  ArrayRef<std::string> IncludeFolders) {
  std::vector<std::string> Folders = searchPathOf(File);
  append_range(Folders, IncludeFolders);
  IncludeClosure Code(std::move(Folders));
  Code.add(File);
  return Code;
}

bool project::isKernelSource(StringRef File, StringRef Text) {
  IncludeClosure Code(searchPathOf(File));
  Code.add(File, Text);
  // Host code may share a header that includes the API only for the device.
  const Source &Own = Code.Files.front();
  return Own.uses("__global__") ||
         is_contained(Own.Includes, "kernel_operator.h") ||
         Code.includes("tikicpulib.h") || Code.definesKernel() ||
         (!operatorOf(File).empty() && Code.includes("kernel_operator.h"));
}

std::vector<std::string> project::flagsOf(const Macros &Values) {
  std::vector<std::string> Flags;
  for (const auto &[Name, Value] : Values)
    Flags.push_back((Twine("-D") + Name + "=" + Value).str());
  return Flags;
}

static void addBuild(Plan &To, const Product &Chip,
                     std::vector<std::string> Flags,
                     const std::vector<Macros> &Types) {
  // Two chips of one architecture often differ only in their lists of types.
  auto Same = find_if(To.Builds, [&](const Build &B) {
    return B.Chip == &Chip && B.Flags == Flags;
  });
  Build &B = Same != To.Builds.end()
                 ? *Same
                 : To.Builds.emplace_back(Build{&Chip, std::move(Flags), {}});
  std::set<Macros> Seen(B.Types.begin(), B.Types.end());
  for (const Macros &Row : Types)
    if (Seen.insert(Row).second)
      B.Types.push_back(Row);
}

static bool isBuiltFrom(StringRef File, const Configuration &C,
                        const BuildSettings &Settings, StringRef Folder) {
  if (!Settings.Source.empty())
    return File == normalised(Folder + "/op_kernel/" + Settings.Source) ||
           File == normalised(Folder + "/" + Settings.Source) ||
           File == Settings.Source;
  if (!C.File.empty())
    return path::stem(File) == path::filename(C.File);
  std::string Stem = bareName(path::stem(File));
  return Stem == bareName(C.Operator) ||
         Stem == bareName(path::filename(Folder));
}

/// For a file that no definition names. If the folder has one operator, that is
/// meant.
static void guessBuild(Plan &Found, StringRef File, ArrayRef<Configuration> All,
                       const BuildFiles &Files) {
  Found.IsGuess = true;
  auto IsOfFirst = [&](auto &C) { return C.Operator == All.front().Operator; };
  const Configuration *Nearest = nullptr;
  const Product *Chip = &guessProduct(File);
  for (const Configuration &C : All)
    if (all_of(All, IsOfFirst) && (!Nearest || findProductBySoc(C.Soc) == Chip))
      Nearest = &C;
  if (Nearest && findProductBySoc(Nearest->Soc) &&
      productMatch(File, *Chip) == 0)
    Chip = findProductBySoc(Nearest->Soc);
  BuildSettings Settings =
      Nearest ? Files.ofOperator(Nearest->Operator, Nearest->Soc)
              : Files.ofOperator("ALL", Chip->Soc);
  if (!Nearest)
    append_range(Settings.Flags, Files.ofTarget().Flags);
  addBuild(Found, *Chip, std::move(Settings.Flags),
           Nearest ? Nearest->Types : std::vector<Macros>());
}

static Plan planForOperator(StringRef File, StringRef Folder) {
  Plan Found;
  Found.Keys = readKeysByType(Folder);
  const std::vector<Configuration> All = readDefinitions(Folder, Found.Unread);
  const BuildFiles Files(File, Folder, Found.Unread);
  for (const Configuration &C : All) {
    BuildSettings Settings = Files.ofOperator(C.Operator, C.Soc);
    const Product *Chip = findProductBySoc(C.Soc);
    if (!isBuiltFrom(File, C, Settings, Folder) ||
        (Chip && Settings.Source.empty() && C.File.empty() &&
         productMatch(File, *Chip) < 0))
      continue;
    if (Chip)
      addBuild(Found, *Chip, std::move(Settings.Flags), C.Types);
    else
      Found.UnknownProducts.push_back(C.Soc);
  }
  if (Found.Builds.empty() && Found.UnknownProducts.empty())
    guessBuild(Found, File, All, Files);
  return Found;
}

Plan project::planFor(StringRef KernelFile) {
  const std::string File = normalised(KernelFile);
  Plan Found;
  if (isInKernelFolder(File)) {
    Found = planForOperator(File, operatorOf(File));
  } else if (buildsOperator(path::parent_path(File))) {
    Found = planForOperator(File, path::parent_path(File));
  } else {
    BuildSettings Settings = BuildFiles(File, "", Found.Unread).ofTarget();
    const Product *Chip = Settings.Chip;
    if (!Chip)
      Chip = is_contained(Settings.Flags, "--enable-simt")
                 ? &firstProductWith(Feature::Simt)
                 : &guessProduct(File);
    // A program's CMake file has only a default.
    Found.IsGuess = true;
    addBuild(Found, *Chip, std::move(Settings.Flags), {});
  }
  for (Build &B : Found.Builds) {
    if (B.Types.empty())
      B.Types.emplace_back();
    // The vendor's generated header brings this in.
    if (isInKernelFolder(File))
      B.Flags.insert(B.Flags.end(), {"-include", "kernel_operator.h"});
  }
  return Found;
}

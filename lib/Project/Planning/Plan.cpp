//===- Plan.cpp - How a kernel file is built ------------------------------===//

#include "Build/BuildFiles.h"
#include "Definitions.h"
#include "Repository/Headers.h"
#include "ascc/Project/Files.h"
#include "ascc/Support/Text.h"
#include "ascc/Target/Chips.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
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

static const Product *productOfPath(StringRef File) {
  for (const Product &P : AllProducts)
    if (productMatch(File, P) > 0)
      return &P;
  return nullptr;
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
  const Source &Own = *Code.Files.front();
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

static void addBuild(std::vector<Build> &To, const Product &Chip,
                     const BuildSettings &Settings,
                     const std::vector<Macros> &Types = {}) {
  // Two chips of one architecture often differ only in their lists of types.
  auto Same = find_if(To, [&](const Build &B) {
    return B.Chip == &Chip && B.Flags == Settings.Flags &&
           B.IncludeFolders == Settings.IncludeFolders;
  });
  Build &B = Same != To.end()
                 ? *Same
                 : To.emplace_back(Build{
                       &Chip, Settings.Flags, {}, Settings.IncludeFolders});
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
  if (!C.File.empty()) {
    // A folder for another product may have a file of the same name.
    const std::string Exact =
        normalised(Folder + "/op_kernel/" + C.File + ".cpp");
    return sys::fs::exists(Exact) ? File == Exact
                                  : path::stem(File) == path::filename(C.File);
  }
  std::string Stem = bareName(path::stem(File));
  return Stem == bareName(C.Operator) ||
         Stem == bareName(path::filename(Folder));
}

namespace {

/// The build files as CMake reads them for each product, or for each chip.
class Configurations {
public:
  Configurations(StringRef File, StringRef Operator, Problems &Unread)
      : File(File), Operator(Operator), Unread(Unread) {}

  BuildFiles &of(const Product &Chip, const ChipFamily *Family = nullptr) {
    // An operator's settings name their chips, and seldom stand in a condition.
    if (!Operator.empty() && !All.empty() &&
        !All.begin()->second.choice().Matters)
      return All.begin()->second;
    return All
        .try_emplace({&Chip, Family}, File, Operator,
                     cmake::ProductChoice(Chip, Family), Unread)
        .first->second;
  }

private:
  StringRef File, Operator;
  Problems &Unread;
  std::map<std::pair<const Product *, const ChipFamily *>, BuildFiles> All;
};

} // namespace

using SettingsByProduct =
    MapVector<const Product *, std::vector<BuildSettings>>;

/// For a file that no definition of an operator names. Possible has the
/// products that its build files allow, the default first.
static void chooseProducts(Plan &Found, StringRef File,
                           SettingsByProduct Possible, Configurations &Files,
                           const Workspace &Around) {
  const bool IsGuarded = Possible.size() < std::size(AllProducts);
  Found.IsGuess = !IsGuarded;
  auto Add = [&](std::vector<Build> &To, const Product *Chip) {
    for (const BuildSettings &Settings : Possible.lookup(Chip)) {
      const Product &Meant = Settings.Chip ? *Settings.Chip : *Chip;
      if (Settings.Chip || Meant.has(Feature::Simt) ||
          !is_contained(Settings.Flags, "--enable-simt"))
        addBuild(To, Meant, Settings);
    }
  };
  Add(Found.Builds, Around.Chip);
  if (Found.Builds.empty() && IsGuarded)
    for (const Product *Chip : Possible.keys())
      if (Files.of(*Chip).namesProduct())
        Add(Found.Builds, Chip);
  for (const Product *Chip :
       {Files.of(defaultProduct()).choice().Default, productOfPath(File)})
    if (Found.Builds.empty())
      Add(Found.Builds, Chip);
  if (!Found.Builds.empty())
    return;

  for (const Product *Chip : Possible.keys())
    Add(Found.Builds.empty() ? Found.Builds : Found.Alternatives, Chip);
  erase_if(Found.Alternatives,
           [&](const Build &B) { return B.Chip == Found.Builds.front().Chip; });
}

/// For a file of an operator's that no definition names. If the folder has one
/// operator, that is meant.
static void guessBuild(Plan &Found, StringRef File, ArrayRef<Configuration> All,
                       Configurations &Files, const Workspace &Around) {
  const Product *Marked = productOfPath(File);
  const Product *Wanted = Marked ? Marked : &defaultProduct();
  auto IsOfFirst = [&](auto &C) { return C.Operator == All.front().Operator; };
  const Configuration *Nearest = nullptr;
  for (const Configuration &C : All)
    if (all_of(All, IsOfFirst) && (Marked || findProductBySoc(C.Soc)) &&
        (!Nearest || findProductBySoc(C.Soc) == Wanted))
      Nearest = &C;
  if (Nearest) {
    const Product &Chip = Marked ? *Marked : *findProductBySoc(Nearest->Soc);
    addBuild(Found.Builds, Chip,
             Files.of(Chip).ofOperator(Nearest->Operator, Nearest->Soc),
             Nearest->Types);
    Found.IsGuess = true;
    return;
  }

  SettingsByProduct Possible;
  for (const Product &Chip : AllProducts) {
    const BuildSettings Shared = Files.of(Chip).ofOperator("ALL", Chip.Soc);
    for (BuildSettings &Own : Possible[&Chip] = Files.of(Chip).ofTargets()) {
      Own.Flags.insert(Own.Flags.begin(), Shared.Flags.begin(),
                       Shared.Flags.end());
      append_range(Own.IncludeFolders, Shared.IncludeFolders);
    }
  }
  chooseProducts(Found, File, std::move(Possible), Files, Around);
}

static Plan planForOperator(StringRef File, StringRef Folder,
                            const Workspace &Around) {
  Plan Found;
  Found.Keys = readKeysByType(Folder);
  const std::vector<Configuration> All = readDefinitions(Folder, Found.Unread);
  Configurations Files(File, Folder, Found.Unread);
  for (const Configuration &C : All) {
    const Product *Chip = findProductBySoc(C.Soc);
    const BuildSettings Settings =
        Files.of(Chip ? *Chip : defaultProduct(), findChipFamily(C.Soc))
            .ofOperator(C.Operator, C.Soc);
    if (!isBuiltFrom(File, C, Settings, Folder) ||
        (Chip && Settings.Source.empty() && C.File.empty() &&
         productMatch(File, *Chip) < 0))
      continue;
    if (Chip)
      addBuild(Found.Builds, *Chip, Settings, C.Types);
    else
      Found.UnknownProducts.push_back(C.Soc);
  }
  if (Found.Builds.empty() && Found.UnknownProducts.empty())
    guessBuild(Found, File, All, Files, Around);
  return Found;
}

static Plan planForProgram(StringRef File, const Workspace &Around) {
  Plan Found;
  Configurations Files(File, "", Found.Unread);
  auto Best = Files.of(defaultProduct()).reach();
  for (const Product &Chip : AllProducts)
    Best = std::max(Best, Files.of(Chip).reach());
  SettingsByProduct Possible;
  for (const Product &Chip : AllProducts)
    if (Files.of(Chip).reach() == Best)
      Possible[&Chip] = Files.of(Chip).ofTargets();
  chooseProducts(Found, File, std::move(Possible), Files, Around);
  return Found;
}

/// What a build has really passed counts for more than what its files suggest.
static void takeCommands(Plan &Found, StringRef File,
                         ArrayRef<CompileCommand> Commands) {
  std::vector<Build> Guessed = std::exchange(Found.Builds, {});
  for (const auto &[Folder, Arguments] : Commands) {
    BuildSettings Settings;
    for (const std::string &Problem : Settings.take(Arguments, Folder))
      Found.Unread.insert(
          ascc::concat(File, ": in its compile command, ", Problem));
    const auto Same = std::ranges::find(Guessed, Settings.Chip, &Build::Chip);
    if (Settings.Chip) {
      addBuild(Found.Builds, *Settings.Chip, Settings,
               Same != Guessed.end() ? Same->Types : std::vector<Macros>());
      Found.Alternatives.clear();
    }
    for (const Build &B : Settings.Chip ? ArrayRef<Build>() : ArrayRef(Guessed))
      addBuild(Found.Builds, *B.Chip, Settings, B.Types);
    for (Build &B : Found.Alternatives)
      B = {B.Chip, Settings.Flags, B.Types, Settings.IncludeFolders};
  }
}

Plan project::planFor(StringRef KernelFile, const Workspace &Around) {
  const std::string File = normalised(KernelFile);
  const StringRef Folder = path::parent_path(File);
  const bool IsOperator = isInKernelFolder(File) || buildsOperator(Folder);
  Plan Found = isInKernelFolder(File)
                   ? planForOperator(File, operatorOf(File), Around)
               : IsOperator ? planForOperator(File, Folder, Around)
                            : planForProgram(File, Around);
  if (const auto Listed = Around.Commands.find(File);
      Listed != Around.Commands.end()) {
    // What ascc could not work out from a program's CMake files is known now.
    if (!IsOperator)
      Found.Unread.clear();
    takeCommands(Found, File, Listed->second);
  }

  for (Build &B : llvm::concat<Build>(Found.Builds, Found.Alternatives)) {
    if (B.Types.empty())
      B.Types.emplace_back();
    // The vendor's generated header brings this in.
    if (isInKernelFolder(File))
      B.Flags.insert(B.Flags.end(), {"-include", "kernel_operator.h"});
    findHeaders(B, File, Around);
  }
  return Found;
}

IncludeClosure project::inputsOf(const std::string &File, const Plan &Project,
                                 const Workspace &Around) {
  SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      Folders, Files;
  Folders.insert_range(Build().searchPath(File, Around));
  Files.insert(File);
  for (const Build &B :
       llvm::concat<const Build>(Project.Builds, Project.Alternatives)) {
    Folders.insert_range(B.searchPath(File, Around));
    Files.insert_range(B.TilingFiles);
    for (StringRef Flag : B.Flags)
      if (Flag.consume_front("-include") && !Flag.empty())
        Files.insert(Flag.str());
  }
  IncludeClosure All(Folders.takeVector());
  All.TakesAll = true;
  for (const std::string &Path : Files)
    All.add(Path);
  std::string Forced;
  for (const std::string &Header : Around.ForcedHeaders)
    Forced += "#include \"" + Header + "\"\n";
  if (!Forced.empty())
    All.add("<command line>", Forced);
  for (const IncludeClosure Host = hostCodeOf(All, File);
       const Source &Used : Host.files())
    All.add(Used.Path);
  return All;
}

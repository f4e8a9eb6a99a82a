//===- OperatorFlags.cpp - Flags for the files of an operator -------------===//

#include "OperatorFlags.h"
#include "ascc/Frontend/PluginOptions.h"
#include "ascc/Options/Options.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "ascc/Support/Text.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::options;
using namespace ascc::project;
using llvm::StringRef;
using Strings = std::vector<std::string>;

/// The operator's kernel file that is, or includes, File; or else its first.
static std::string kernelOf(const std::string &File) {
  std::string First;
  for (const std::string &Path : codeBelow(operatorOf(File) + "/op_kernel")) {
    if (!isSourceFile(Path))
      continue;
    IncludeClosure Code = closureOf(Path);
    if (!Code.definesKernel())
      continue;
    if (llvm::any_of(Code.files(),
                     [&](auto &Used) { return Used.Path == File; }))
      return Path;
    First = First.empty() ? Path : First;
  }
  return First.empty() ? File : First;
}

/// The build for the product that is named, or else that the file's path
/// suggests.
static const Build &chooseBuild(const Plan &Project, StringRef File,
                                StringRef Named) {
  const Build *Chosen = &Project.Builds.front();
  for (const Build &B : Project.Builds)
    if (productMatch(File, *B.Chip) > productMatch(File, *Chosen->Chip) ||
        (B.Chip == &defaultProduct() &&
         productMatch(File, *B.Chip) == productMatch(File, *Chosen->Chip)))
      Chosen = &B;
  for (const Build &B : Project.Builds)
    if (Named == StringRef(B.Chip->Name))
      Chosen = &B;
  return *Chosen;
}

std::optional<Strings> editor::operatorFlags(StringRef Name,
                                             const Strings &Given) {
  const std::string File = normalised(Name);
  const bool IsFlat = operatorOf(File).empty();
  if ((IsFlat && !buildsOperator(llvm::sys::path::parent_path(File))) ||
      (!isInKernelFolder(File) && !isKernelSource(File, contentsOf(File))))
    return std::nullopt;
  const std::string Kernel = IsFlat ? File : kernelOf(File);
  // A repository is too large to search after every edit.
  static const Workspace Around(findIncludeRoot());
  const Plan Project = planFor(Kernel, Around);
  if (Project.Builds.empty())
    return Strings();

  Macros Own;
  StringRef Architecture;
  bool NamesProduct = false;
  for (const ParsedOption &Option : llvm::cantFail(parse(Given, Driver))) {
    if (auto [Macro, Value] = Option.Value.split('='); Option.Id == OPT_D)
      Own[Macro.str()] = Value;
    if (Option.Id == OPT_npu_arch)
      Architecture = Option.Value;
    NamesProduct |= Option.Id == OPT_npu_arch || Option.Id == OPT_npu_soc;
  }

  const Build &Chosen = chooseBuild(Project, File, Architecture);
  std::vector<Macros> Rows = Chosen.Types;
  pin(Rows, Own);
  Macros &Row = Rows.front();
  Strings Flags = Chosen.Flags;
  llvm::append_range(Flags, Chosen.searchFlags());
  for (int64_t Key : Project.keysOfOtherTypes(Row))
    Flags.push_back(spell(OPT_skip_key, concat(uint64_t(Key))));
  for (const auto &Macro : Own)
    Row.erase(Macro.first);

  llvm::append_range(Flags, flagsOf(Row));
  if (!NamesProduct)
    Flags.push_back(spell(OPT_npu_arch, Chosen.Chip->Name));
  if (isHeaderFile(File))
    Flags.push_back(spell(OPT_included_by, Kernel));
  // A few, because each is analysed after every edit.
  Flags.push_back(spell(OPT_instances, "4"));
  return Flags;
}

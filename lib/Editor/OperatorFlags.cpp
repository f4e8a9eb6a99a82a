//===- OperatorFlags.cpp - Flags for the files of an operator -------------===//

#include "OperatorFlags.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::project;
using llvm::StringRef;
using Strings = std::vector<std::string>;

/// The operator's kernel file that is, or includes, File; or else its first.
static std::string kernelOf(const std::string &File) {
  std::string First;
  for (const std::string &Path : codeBelow(operatorOf(File) + "/op_kernel")) {
    if (!isSourceFile(Path))
      continue;
    Closure Code = closureOf(Path);
    if (!Code.definesKernel())
      continue;
    if (llvm::any_of(Code.Files, [&](auto &Used) { return Used.Path == File; }))
      return Path;
    First = First.empty() ? Path : First;
  }
  return First.empty() ? File : First;
}

std::optional<Strings> editor::operatorFlags(StringRef Name,
                                             const Strings &Given) {
  const std::string File = normalised(Name);
  const bool IsFlat = operatorOf(File).empty();
  if ((IsFlat && !buildsOperator(llvm::sys::path::parent_path(File))) ||
      (!isInKernelFolder(File) && !isKernelSource(File, contentsOf(File))))
    return std::nullopt;
  const std::string Kernel = IsFlat ? File : kernelOf(File);
  const Plan Project = planFor(Kernel);
  if (Project.Builds.empty())
    return Strings();

  const Build *Chosen = &Project.Builds.front();
  for (const Build &B : Project.Builds)
    if (affinity(File, *B.Chip) > affinity(File, *Chosen->Chip) ||
        (B.Chip == &defaultProduct() &&
         affinity(File, *B.Chip) == affinity(File, *Chosen->Chip)))
      Chosen = &B;
  for (const Build &B : Project.Builds)
    if (llvm::is_contained(Given, concat("--npu-arch=", B.Chip->Name)))
      Chosen = &B;

  Macros Own;
  for (size_t At = 0; At < Given.size(); ++At) {
    StringRef Flag = Given[At];
    if (!Flag.consume_front("-D"))
      continue;
    auto [Macro, Value] =
        (Flag.empty() && At + 1 < Given.size() ? Given[At + 1] : Flag)
            .split('=');
    Own[Macro.str()] = Value;
  }
  std::vector<Macros> Rows = Chosen->Types;
  pin(Rows, Own);
  Macros &Row = Rows.front();
  Strings Flags = Chosen->Flags;
  for (int64_t Key : Project.keysOfOtherTypes(Row))
    Flags.push_back(concat("-fplugin-arg-ascc-skip-key=", uint64_t(Key)));
  for (const auto &Macro : Own)
    Row.erase(Macro.first);

  llvm::append_range(Flags, flagsOf(Row));
  if (llvm::none_of(Given, [](StringRef F) { return F.starts_with("--npu-"); }))
    Flags.push_back(concat("--npu-arch=", Chosen->Chip->Name));
  if (isHeaderFile(File))
    Flags.push_back("-fplugin-arg-ascc-included-by=" + Kernel);
  // A few, because each is analysed after every edit.
  Flags.emplace_back("-fplugin-arg-ascc-instances=4");
  return Flags;
}

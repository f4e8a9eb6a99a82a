//===- KernelCode.cpp - The variants of an operator's kernel --------------===//

#include "Execution/KernelCode.h"
#include "ascc/Check/DiagnosticMerger.h"
#include "llvm/Support/FormatVariadic.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using namespace ascc::options;
using check::Status;

project::Macros run::macrosOf(const Operator &Op, size_t Signature) {
  project::Macros Row;
  for (const auto *Side : {&Op.Inputs, &Op.Outputs})
    for (const ophost::Parameter &P : *Side)
      project::addOperand(Row, P.Name, Side == &Op.Outputs,
                          nameOf(P.Types[Signature].Type),
                          nameOf(P.Types[Signature].Layout));
  return Row;
}

KernelCode::KernelCode(const Environment &Env, const Operator &Op,
                       check::Verdict &Into)
    : Env(Env), Op(Op), Into(Into) {
  const project::IncludeClosure Code = project::closureOf(
      Env.KernelFile, Env.Build.searchPath(Env.KernelFile, Env.Options.Around));
  IsCompiledPerKey = Code.mentions("TILING_KEY_VAR");
  HasInstances = Code.mentions("ASCENDC_TPL_SEL");
  SkipsSystemWorkspace =
      Code.mentions("GetUserWorkspace") || Code.mentions("GetSysWorkSpacePtr");
}

int64_t KernelCode::numBuilt() const {
  return count_if(Variants,
                  [](const Variant &V) { return V.Library.has_value(); });
}

bool KernelCode::isHopeless() const {
  constexpr size_t MaxFailures = 2;
  return !numBuilt() && Variants.size() >= MaxFailures;
}

std::vector<std::string>
KernelCode::allFlags(const project::Macros &Defined,
                     const std::vector<std::string> &KeyFlags) const {
  // Optimising would take longer than it saves.
  std::vector<std::string> Flags = {"-O0", spell(OPT_npu_arch, Env.chip().Name),
                                    spell(OPT_instances, "1")};
  for (const auto &More : {Env.Build.Flags, project::flagsOf(Defined), KeyFlags,
                           Env.Options.Flags, Env.Build.searchFlags()})
    append_range(Flags, More);
  Flags.push_back(spell(OPT_for_run));
  return Flags;
}

KernelCode::Variant KernelCode::compile(const project::Macros &Defined,
                                        std::vector<std::string> KeyFlags) {
  const std::string Library =
      ascc::concat(Env.Scratch, "/kernel", Variants.size(), ".so");
  std::vector<std::string> Flags = {"-shared", "-fPIC",
                                    "-Wl,-Bsymbolic-functions", "-o", Library};
  append_range(Flags, allFlags(Defined, KeyFlags));
  const check::Compilation Done =
      Env.Compiler.compile(Env.KernelFile, std::move(Flags));

  Variant Made{.KeyFlags = std::move(KeyFlags)};
  for (const std::string &Name : Done.Parsed.Macros)
    if (auto Found = Defined.find(Name); Found != Defined.end())
      Made.Used.insert(*Found);
  Env.log(formatv("compiled the kernel in {0:f2} s of CPU, with {1}",
                  Done.CpuSeconds,
                  join(llvm::concat<const std::string>(
                           project::flagsOf(Made.Used), Made.KeyFlags),
                       " ")));

  check::Verdict Own;
  check::DiagnosticMerger Merger(Own);
  Merger.addBlockingErrors(Done);
  Merger.finish([](size_t) { return ""; });
  // What Clang itself cannot compile is an error whatever the options say.
  const auto Error = std::ranges::find(
      Done.Diagnostics, sarif::ResultLevel::Error, &sarif::Result::Level);
  if (!Done.Failure.empty())
    Into.limit({Status::NotAnalysed, Done.Failure});
  else if (Own.Unchecked.Kind != Status::Clean)
    Into.limit(Own.Unchecked);
  else if (Error != Done.Diagnostics.end())
    Into.limit({Status::NotConfigured, "a variant does not compile", *Error});
  else if (!Done.Parsed.WhyNoInstance.empty())
    Into.limit({Status::NotConfigured, Done.Parsed.WhyNoInstance});
  else
    Made.Library = Library;
  return Made;
}

project::Macros KernelCode::macrosFor(size_t Signature) const {
  std::vector<project::Macros> Rows = {macrosOf(Op, Signature)};
  project::pin(Rows, Env.Options.Defined);
  return Rows.front();
}

std::optional<std::vector<std::string>>
KernelCode::keyFlagsFor(const ophost::Tiling &Chosen) {
  // The key 0 stands for the first value of each parameter.
  if (HasInstances && Chosen.TemplateArguments.empty() && Chosen.Key != 0) {
    Into.limit({Status::NotConfigured,
                ascc::concat("the host code sets the tiling key ", Chosen.Key,
                             ", but has no ASCENDC_TPL_SEL that lists it")});
    return std::nullopt;
  }
  std::vector<std::string> KeyFlags, Pins;
  if (IsCompiledPerKey)
    KeyFlags.push_back(ascc::concat("-DTILING_KEY_VAR=", Chosen.Key, "UL"));
  for (const ophost::TemplateArgument &A : Chosen.TemplateArguments)
    Pins.push_back(ascc::concat(A.Name, "=", A.Value));
  if (!Pins.empty())
    KeyFlags.push_back(spell(OPT_template_input, join(Pins, ";")));
  return KeyFlags;
}

std::optional<std::vector<std::string>>
KernelCode::flagsFor(size_t Signature, const ophost::Tiling &Chosen) {
  const std::optional<std::vector<std::string>> KeyFlags = keyFlagsFor(Chosen);
  return KeyFlags ? std::optional(allFlags(macrosFor(Signature), *KeyFlags))
                  : std::nullopt;
}

std::optional<std::string>
KernelCode::libraryFor(size_t Signature, const ophost::Tiling &Chosen) {
  const project::Macros Defined = macrosFor(Signature);
  std::optional<std::vector<std::string>> KeyFlags = keyFlagsFor(Chosen);
  if (!KeyFlags)
    return std::nullopt;
  for (const Variant &Known : Variants)
    if (Known.KeyFlags == *KeyFlags &&
        std::ranges::includes(Defined, Known.Used))
      return Known.Library;
  if (isHopeless())
    return std::nullopt;
  if (Variants.size() >= Env.Options.MaxVariants) {
    IsSample = true;
    return std::nullopt;
  }
  return Variants.emplace_back(compile(Defined, std::move(*KeyFlags))).Library;
}

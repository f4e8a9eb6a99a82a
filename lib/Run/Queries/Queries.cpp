//===- Queries.cpp - Single steps of running an operator ------------------===//
//
// Python keeps builds in its cache, and launches in its own process. It leaves
// the host code to these queries, which answer with a last line of JSON.
//
//   kernels FOLDER       the operator's kernel files, and their host sources
//   build FILE FOLDER    builds the host library there, and gives the OpDef
//   tile FILE FOLDER     reads a call from standard input, and gives its launch
//
// This one is for CMake, and answers with a line of words for each variant:
//
//   variants LIBRARY     'variant', the operator, chip, product, file and
//   macros
//
//===----------------------------------------------------------------------===//

#include "ascc/Run/Queries.h"
#include "Inputs.h"
#include "Queries/Calls.h"
#include "ascc/Check/Builds.h"
#include "ascc/Check/Discovery.h"
#include "ascc/Project/HostPlan.h"
#include "ascc/Target/Chips.h"
#include "llvm/Support/MemoryBuffer.h"
#include <dlfcn.h>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using check::CheckOptions;
using Answer = json::Object;

static Answer describeFailure(const check::Verdict &Judged) {
  std::vector<sarif::Result> Results = Judged.Findings;
  if (Judged.Unchecked.Cause)
    Results.push_back(*Judged.Unchecked.Cause);
  return Answer{{"failure", json::fixUTF8(Judged.Unchecked.Reason)},
                {"sarif", sarif::write(Results)}};
}

/// One case is for one product, which is the default one if that will do.
static const project::Build &chooseBuild(const project::Plan &Project) {
  const auto Default = std::ranges::find(Project.Builds, &defaultProduct(),
                                         &project::Build::Chip);
  return Default == Project.Builds.end() ? Project.Builds.front() : *Default;
}

static Expected<Answer> listKernels(const CheckOptions &Options) {
  Expected<check::DiscoveredFiles> Found =
      findKernelFiles(Options, inputsOfOperator);
  if (!Found)
    return Found.takeError();
  json::Array Kernels;
  for (const std::string &File :
       make_filter_range(Found->Kernels, project::isInKernelFolder)) {
    check::Verdict Judged{.File = File};
    const project::Plan Project = chooseBuilds(Options, Judged);
    if (Project.Builds.empty())
      continue;
    const project::Build &Chosen = chooseBuild(Project);
    const Product &Chip = *Chosen.Chip;
    const project::HostPlan Host = project::hostPlanFor(
        project::operatorOf(File), Chip, librariesOf(Chosen, Options));
    Kernels.push_back(json::Object{{"file", File},
                                   {"arch", StringRef(Chip.Name)},
                                   {"isForDefault", &Chip == &defaultProduct()},
                                   {"hostSources", Host.Sources},
                                   {"hostFlags", Host.Flags}});
  }
  return Answer{{"kernels", std::move(Kernels)}};
}

static Answer tile(const Environment &Env, const Operator &Op, const Case &C) {
  const HostAnswer Host = askHost(Env, Op, C).front();
  check::Verdict Judged;
  if (Host.Crash && isMissingSymbol(Host.Crash->Printed))
    Judged.limit(
        {check::Status::NotConfigured, describeLoadError(Host.Crash->Printed)});
  else if (Host.Crash)
    Judged.Findings.push_back(describeHostCrash(Env, *Host.Crash));
  if (Host.Crash)
    return describeFailure(Judged);
  if (!Host.Tiling)
    return Answer{{"refusal", Host.Refusal}};

  KernelCode Code(Env, Op, Judged);
  Answer Launch = describeLaunch(Env, Op, Host, Code);
  if (isEmptyLaunch(Host))
    return Launch;
  const auto Flags = Code.flagsFor(C.Signature, *Host.Tiling);
  if (!Flags)
    return describeFailure(Judged);
  Launch["flags"] = *Flags;
  return Launch;
}

/// The paths are a kernel's file and the folder of its host library.
static Expected<Answer> useHostCode(CheckOptions Options, bool Builds) {
  constexpr Limits Allowed = {.Seconds = 10, .Megabytes = 4096};
  Expected<check::Compiler> With = check::Compiler::find(Options.Seconds);
  if (!With)
    return With.takeError();
  check::Verdict Judged{.File = Options.Paths.front()};
  const project::Plan Project = chooseBuilds(Options, Judged);
  Judged.limitByUnread();
  if (Judged.status() != check::Status::Clean)
    return describeFailure(Judged);
  if (Builds)
    Options.Flags.emplace_back("-MD");
  const Environment Env{Judged.File, chooseBuild(Project), Options, *With,
                        Allowed,     Options.Paths.back()};
  const std::optional<Operator> Op = Builds && !buildHostCode(Env, Judged)
                                         ? std::nullopt
                                         : loadHostCode(Env, Judged);
  if (!Op)
    return describeFailure(Judged);
  if (Builds)
    return Answer{{"operator", describeOperator(*Op)}};

  const ErrorOr<std::unique_ptr<MemoryBuffer>> Input = MemoryBuffer::getSTDIN();
  Expected<json::Value> Request =
      json::parse(Input ? (*Input)->getBuffer() : "");
  if (!Request)
    return Request.takeError();
  Expected<Case> C = readCall(*Op, *Request);
  if (!C)
    return Answer{{"wrongType", toString(C.takeError())}};
  return tile(Env, *Op, *C);
}

static Error printVariants(const std::string &Library) {
  if (!dlopen(Library.c_str(), RTLD_LAZY))
    return createStringError(dlerror());
  for (const Operator &Op : ophost::registeredOperators()) {
    if (!Op.Problem.empty())
      return createStringError("the OpDef of " + Op.Type +
                               " is wrong: " + Op.Problem);
    const Product *Chip = findProductBySoc(Op.Chip);
    for (size_t Signature = 0; Chip && Signature < Op.NumSignatures;
         ++Signature)
      outs() << "variant " << Op.Type << ' ' << Op.Chip << ' ' << Chip->Name
             << ' ' << (Op.KernelFile.empty() ? Op.Type : Op.KernelFile) << ' '
             << join(project::flagsOf(macrosOf(Op, Signature)), " ") << '\n';
  }
  return Error::success();
}

Error run::answerQuery(StringRef Name, ArrayRef<std::string> Arguments) {
  Expected<CheckOptions> Options = CheckOptions::parse(Arguments);
  if (!Options)
    return Options.takeError();
  if (Options->Paths.empty() ||
      !is_contained({"kernels", "build", "tile", "variants"}, Name))
    return createStringError("there is no query '" + Name +
                             "' with these arguments");
  if (Name == "variants")
    return printVariants(Options->Paths.front());
  Expected<Answer> Made = Name == "kernels"
                              ? listKernels(*Options)
                              : useHostCode(*Options, Name == "build");
  if (!Made)
    return Made.takeError();
  // Host code may have printed something when it was loaded.
  std::fflush(stdout);
  outs() << '\n' << json::Value(std::move(*Made)) << '\n';
  return Error::success();
}

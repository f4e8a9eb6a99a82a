//===- HostBuild.cpp - Building an operator's host code -------------------===//

#include "Execution/HostCode.h"
#include "ascc/Check/DiagnosticMerger.h"
#include "ascc/Project/HostPlan.h"
#include "ascc/Support/OutputFile.h"
#include "ascc/Target/Chips.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <dlfcn.h>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using check::Status;

namespace {

class HostBuilder {
public:
  explicit HostBuilder(const Environment &Env)
      : Env(Env),
        Plan(project::hostPlanFor(project::operatorOf(Env.KernelFile),
                                  Env.chip(),
                                  librariesOf(Env.Build, Env.Options))) {}

  /// Returns false after a limitation.
  bool build(const std::string &Library, check::Verdict &Into);

private:
  check::Compilation run(ArrayRef<std::string> Flags) const;
  check::Compilation compile(const std::string &File);
  std::string joined(ArrayRef<std::string> Sources) const;

  const Environment &Env;
  const project::HostPlan Plan;
  std::vector<std::string> Objects;
};

} // namespace

check::Compilation HostBuilder::run(ArrayRef<std::string> Flags) const {
  check::Compilation Done;
  Expected<driver::Captured> Run = Env.Compiler.run(Flags);
  if (!Run) {
    Done.Failure = toString(Run.takeError());
    return Done;
  }
  Done.CpuSeconds = Run->CpuSeconds;
  if (Run->Status == 0)
    return Done;
  const StringRef Errors = Run->Errors;
  if (auto Read = sarif::read(Errors.substr(Errors.find("{\n"))))
    Done.Diagnostics = std::move(*Read);
  const StringRef FirstError =
      Errors.substr(Errors.take_front(Errors.find("error")).rfind('\n') + 1)
          .split('\n')
          .first;
  Done.Failure =
      Run->WasTooSlow ? "the compiler took too long" : FirstError.str();
  if (Done.Failure.empty())
    Done.Failure = "the compiler crashed";
  return Done;
}

check::Compilation HostBuilder::compile(const std::string &File) {
  const std::string Object =
      ascc::concat(Env.Scratch, "/host", Objects.size(), ".o");
  std::vector<std::string> Flags = {"-c",
                                    "-O0",
                                    "-gline-tables-only",
                                    "-fPIC",

                                    "-fno-spell-checking",
                                    "-fno-crash-diagnostics",

                                    File,
                                    "-o",
                                    Object};
  // The plugin leaves other files to Clang, whose SARIF has no rules.
  if (!project::operatorOfHostFile(File).empty())
    Flags.emplace_back("-fdiagnostics-format=sarif");
  append_range(Flags, Plan.Flags);
  append_range(Flags, project::flagsOf(Env.Options.Defined));
  append_range(Flags, Env.Options.Flags);
  check::Compilation Done = run(Flags);
  Env.log(formatv("compiled {0} in {1:f2} s of CPU", sys::path::filename(File),
                  Done.CpuSeconds));
  if (Done.Failure.empty())
    Objects.push_back(Object);
  return Done;
}

/// The path of a new file that includes them all.
std::string HostBuilder::joined(ArrayRef<std::string> Sources) const {
  const std::string Path = Env.Scratch + "/host_sources.cpp";
  std::string Text;
  for (const std::string &Source : Sources)
    Text += "#include \"" + Source + "\"\n";
  writeWhole(Path, Text);
  return Path;
}

static void explain(const check::Compilation &Failed, check::Verdict &Into) {
  check::Verdict Own;
  check::DiagnosticMerger Merger(Own);
  if (!Merger.addBlockingErrors(Failed)) {
    Own.limit({Status::NotConfigured, Failed.Failure});
    Into.IsRepeatable = false;
  }
  Merger.finish([](size_t) { return ""; });
  Own.Unchecked.Reason += ", in its host code";
  Into.limit(std::move(Own.Unchecked));
}

bool HostBuilder::build(const std::string &Library, check::Verdict &Into) {
  if (Plan.Sources.empty()) {
    Into.limit({Status::NotConfigured, "it has no host code"});
    return false;
  }
  auto Succeeds = [&](const check::Compilation &Done) {
    if (!Done.Failure.empty())
      explain(Done, Into);
    return Done.Failure.empty();
  };
  for (const std::vector<std::string> &Group : Plan.Groups)
    if ((Group.size() == 1 || !compile(joined(Group)).Failure.empty()) &&
        !all_of(Group, [&](const std::string &Source) {
          return Succeeds(compile(Source));
        }))
      return false;
  std::vector<std::string> Flags = {"-shared", "-o", Library};
  append_range(Flags, Plan.Flags);
  append_range(Flags, Objects);
  return Succeeds(run(Flags));
}

/// How well a definition fits the kernel's file and the product.
static auto fitOf(const Operator &Op, const Environment &Env) {
  const StringRef Stem = sys::path::stem(Env.KernelFile);
  const std::string Type = project::bareName(Op.Type);
  return std::tuple(
      Type == project::bareName(Stem) ||
          sys::path::filename(Op.KernelFile) == Stem,
      // As in 'add_custom_kernel.cpp'.
      StringRef(project::bareName(Stem)).starts_with(Type) ? Type.size() : 0,
      Type == project::bareName(
                  sys::path::filename(project::operatorOf(Env.KernelFile))),
      findProductBySoc(Op.Chip) == &Env.chip());
}

static std::optional<Operator> chooseOperator(const Environment &Env,
                                              check::Verdict &Into) {
  const std::vector<Operator> All = ophost::registeredOperators();
  const auto Best = std::ranges::max_element(
      All, {}, [&](const Operator &Op) { return fitOf(Op, Env); });
  std::string Why;
  if (Best == All.end())
    Why = "its host code has no OpDef";
  else if (!Best->Chip.empty() && findProductBySoc(Best->Chip) != &Env.chip())
    Why = ascc::concat("its OpDef has no AddConfig for ", Env.chip().Name);
  else if (!Best->Problem.empty())
    Why = "its OpDef is wrong: " + Best->Problem;
  else if (!Best->HasTiling)
    Why = ascc::concat("its host code has no tiling function for ",
                       Env.chip().Name);
  else
    return *Best;
  Into.limit({Status::NotConfigured, Why});
  return std::nullopt;
}

static std::string libraryIn(const Environment &Env) {
  return Env.Scratch + "/host.so";
}

bool run::buildHostCode(const Environment &Env, check::Verdict &Into) {
  return HostBuilder(Env).build(libraryIn(Env), Into);
}

std::optional<Operator> run::loadHostCode(const Environment &Env,
                                          check::Verdict &Into) {
  const std::string Library = libraryIn(Env);
  // A function that is missing does no harm until it is called.
  auto Load = [&] { return dlopen(Library.c_str(), RTLD_LAZY); };
  const Isolated Trial = isolate(Env.Allowed, [&] {
    if (!Load())
      sendToParent(dlerror());
    ophost::registeredOperators();
  });
  if (Trial.End != Isolated::Returned)
    Into.Findings.push_back(describeHostCrash(Env, Trial));
  if (!Trial.Messages.empty())
    Into.limit(
        {Status::NotConfigured, describeLoadError(Trial.Messages.front())});
  if (Trial.End != Isolated::Returned || !Trial.Messages.empty() || !Load())
    return std::nullopt;
  return chooseOperator(Env, Into);
}

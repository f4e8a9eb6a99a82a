//===- Check.cpp - The 'ascc check' command -------------------------------===//

#include "ascc/Check/Check.h"
#include "Fixes.h"
#include "Scheduler.h"
#include "ascc/Support/OutputFile.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

static void reportLeftOut(const DiscoveredFiles &Found, Output &Out) {
  for (const auto &[Path, Reason] : Found.LeftOut)
    Out.log(Path, Reason);
  for (const auto &[Path, Cause] : Found.Unreadable) {
    Verdict V;
    V.File = Path;
    V.limit({Status::NotConfigured, "it cannot be read: " + Cause});
    Out.add(std::move(V));
  }
}

static ExitStatus statusOf(const Output &Out, const CheckOptions &Options) {
  if (Out.hasErrors() || (Out.hasWarnings() && Options.FailsOnWarnings))
    return HasFindings;
  return Out.hasUnchecked() && !Options.AllowsUnchecked ? HasUnchecked : Passed;
}

static Error flushOutput() {
  outs().flush();
  const std::error_code Failure = outs().error();
  outs().clear_error();
  return Failure ? createStringError("cannot write the results: " +
                                     Failure.message())
                 : Error::success();
}

Expected<ExitStatus> check::judgeKernels(const DiscoveredFiles &Found,
                                         const CheckOptions &Options,
                                         Wording Words,
                                         function_ref<Error(Output &)> Judge) {
  Expected<Baseline> Known = Baseline::open(Options);
  if (!Known)
    return Known.takeError();
  const OutputFile NewBaseline(Options.NewBaselinePath);
  ReportFiles Reports(Options, Words.Command);

  Output Out(Found.Kernels.size() + Found.Unreadable.size(), Options,
             std::move(Words), *Known, Reports);
  reportLeftOut(Found, Out);
  if (Error Failure = Judge(Out))
    return Failure;
  Out.finish();
  if (Error Failure = flushOutput())
    return Failure;
  if (!Reports.write() || (NewBaseline && !NewBaseline.write(Known->write())))
    return BadCommand;
  return statusOf(Out, Options);
}

/// One fix can uncover the next, so this checks again until none is left.
static Error fixAll(const DiscoveredFiles &Found, const CheckOptions &Options,
                    const Compiler &With, const Cache &Kept, Output &Out) {
  constexpr int MaxRounds = 10;
  for (int Round = 0; Round < MaxRounds; ++Round) {
    Fixes Proposed(Options);
    checkAll(
        Found.Kernels, Options, With, Kept,
        [&](const Verdict &V) { Proposed.add(V); },
        [](StringRef, const std::string &) {});
    const std::optional<std::map<std::string, int64_t>> Applied =
        Proposed.apply();
    if (!Applied)
      return createStringError("not all fixes could be applied");
    for (const auto &[File, Count] : *Applied)
      Out.log(File, concat("applied ", Count, Count == 1 ? " fix" : " fixes"));
    if (Applied->empty())
      break;
  }
  return Error::success();
}

Expected<ExitStatus> check::run(ArrayRef<std::string> Arguments) {
  Expected<CheckOptions> Options = CheckOptions::parse(Arguments);
  if (!Options)
    return Options.takeError();
  if (Options->WantsHelp) {
    printHelp();
    if (Error Failure = flushOutput())
      return Failure;
    return Passed;
  }
  Expected<DiscoveredFiles> Found = findKernelFiles(*Options, inputsOfKernel);
  if (!Found)
    return Found.takeError();
  Expected<Compiler> With = Compiler::find(Options->Seconds);
  if (!With)
    return With.takeError();
  Expected<Cache> Kept =
      Cache::open(*Options, *With, inputsOfKernel, {"check"});
  if (!Kept)
    return Kept.takeError();

  auto Judge = [&](Output &Out) -> Error {
    if (Error Failure = Options->Fixes
                            ? fixAll(*Found, *Options, *With, *Kept, Out)
                            : Error::success())
      return Failure;
    checkAll(
        Found->Kernels, *Options, *With, *Kept,
        [&](Verdict V) { Out.add(std::move(V)); },
        [&](StringRef File, const std::string &Text) {
          if (Options->IsVerbose)
            Out.log(File, Text);
        });
    Kept->prune();
    return Error::success();
  };
  return judgeKernels(
      *Found, *Options,
      {"check", "checked", "variant", {"Variants", "Proved", "Left to a run"}},
      Judge);
}

//===- Check.cpp - The 'ascc check' command -------------------------------===//

#include "ascc/Check/Check.h"
#include "Scheduler.h"
#include "ascc/Support/OutputFile.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

static void reportLeftOut(const DiscoveredFiles &Found, Output &Out) {
  for (const std::string &Folder : Found.BuildFolders)
    Out.log(Folder, "left out, because it is a build folder of CMake");
  for (const auto &[Path, Cause] : Found.Unreadable) {
    Verdict V;
    V.File = Path;
    V.limit({Status::NotConfigured, "it cannot be read: " + Cause});
    Out.add(V);
  }
}

static ExitStatus statusOf(const Table &Rows, const CheckOptions &Options) {
  if (Rows.count(Status::Findings))
    return HasFindings;
  return Rows.count(Status::Clean) == Rows.size() || Options.AllowsUnchecked
             ? AllClean
             : HasUnchecked;
}

static Error flushOutput() {
  outs().flush();
  const std::error_code Failure = outs().error();
  outs().clear_error();
  return Failure ? createStringError("cannot write the results: " +
                                     Failure.message())
                 : Error::success();
}

Expected<ExitStatus>
check::judgeKernels(const DiscoveredFiles &Found, const CheckOptions &Options,
                    Wording Words,
                    function_ref<Error(const Compiler &, Output &)> Judge) {
  Expected<Compiler> With = Compiler::find(Options.Seconds);
  if (!With)
    return With.takeError();
  const OutputFile SarifFile(Options.SarifPath);

  Output Out(Found.Kernels.size() + Found.Unreadable.size(), Options,
             std::move(Words));
  reportLeftOut(Found, Out);
  if (Error Failure = Judge(*With, Out))
    return Failure;
  Out.finish();
  if (Error Failure = flushOutput())
    return Failure;
  if (SarifFile && !SarifFile.write(sarif::write(Out.results())))
    return BadCommand;
  return statusOf(Out.table(), Options);
}

Expected<ExitStatus> check::run(ArrayRef<std::string> Arguments) {
  Expected<CheckOptions> Options = CheckOptions::parse(Arguments);
  if (!Options)
    return Options.takeError();
  if (Options->WantsHelp) {
    printHelp();
    if (Error Failure = flushOutput())
      return Failure;
    return AllClean;
  }
  Expected<DiscoveredFiles> Found = findKernelFiles(*Options);
  if (!Found)
    return Found.takeError();
  return judgeKernels(
      *Found, *Options,
      {"checked", "variant", {"Variants", "Proved", "Left to a run"}},
      [&](const Compiler &With, Output &Out) {
        checkAll(
            Found->Kernels, *Options, With,
            [&](const Verdict &V) { Out.add(V); },
            [&](StringRef File, const std::string &Text) {
              if (Options->IsVerbose)
                Out.log(File, Text);
            });
        return Error::success();
      });
}

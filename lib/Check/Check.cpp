//===- Check.cpp - The 'ascc check' command -------------------------------===//

#include "ascc/Check/Check.h"
#include "Scheduler.h"
#include "ascc/Check/Discovery.h"
#include "ascc/Check/Output.h"
#include "ascc/Driver/Toolchain.h"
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

static Expected<ExitStatus> execute(const CheckOptions &Options) {
  if (Options.WantsHelp) {
    printHelp();
    return AllClean;
  }
  Expected<DiscoveredFiles> Found = findKernelFiles(Options);
  if (!Found)
    return Found.takeError();
  Expected<std::string> Clang = driver::findClang();
  if (!Clang)
    return Clang.takeError();
  const OutputFile SarifFile(Options.SarifPath);

  Output Out(Found->Kernels.size() + Found->Unreadable.size(), Options);
  reportLeftOut(*Found, Out);
  checkAll(
      Found->Kernels, Options, {*Clang, driver::findRoot(), Options.Seconds},
      [&](const Verdict &V) { Out.add(V); },
      [&](StringRef File, const std::string &Text) {
        if (Options.IsVerbose)
          Out.log(File, Text);
      });
  Out.finish();
  outs().flush();
  if (SarifFile && !SarifFile.write(sarif::write(Out.results())))
    return BadCommand;
  return statusOf(Out.table(), Options);
}

Expected<ExitStatus> check::run(ArrayRef<std::string> Arguments) {
  Expected<CheckOptions> Options = CheckOptions::parse(Arguments);
  if (!Options)
    return Options.takeError();
  Expected<ExitStatus> Result = execute(*Options);
  outs().flush();
  const std::error_code Failure = outs().error();
  outs().clear_error();
  if (Result && Failure)
    return createStringError("cannot write the results: " + Failure.message());
  return Result;
}

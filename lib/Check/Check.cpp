//===- Check.cpp - The 'ascc check' command -------------------------------===//

#include "ascc/Check/Check.h"
#include "ascc/Check/Discovery.h"
#include "ascc/Check/Output.h"
#include "ascc/Check/Schedule.h"
#include "ascc/Driver/Toolchain.h"
#include "ascc/Report/SarifParts.h"
#include "ascc/Support/OutputFile.h"

using namespace ascc;
using namespace ascc::check;

static ExitStatus checkInto(llvm::json::OStream *Sarif,
                            const DiscoveredFiles &Found,
                            const CheckOptions &Options) {
  const size_t Count = Found.Kernels.size() + Found.Unreadable.size();
  Output Out(Count, Sarif, Options.Explains);
  for (const std::string &Folder : Found.BuildFolders)
    Out.log(Folder, "left out, because it is a build folder of CMake");
  for (const auto &[Path, Cause] : Found.Unreadable) {
    Verdict V;
    V.File = Path;
    V.Gap = Status::NotConfigured;
    V.Reason = "it cannot be read: " + Cause;
    Out.add(std::move(V));
  }
  checkAll(
      Found.Kernels, Options, [&](Verdict V) { Out.add(std::move(V)); },
      [&](llvm::StringRef File, const std::string &Text) {
        if (Options.IsVerbose)
          Out.log(File, Text);
      });
  Out.printTable();
  if (Out.count(Status::Findings))
    return HasFindings;
  return Out.count(Status::Clean) == Count || Options.AllowsUnchecked
             ? AllClean
             : HasUnchecked;
}

static llvm::Expected<ExitStatus> execute(const CheckOptions &Options) {
  if (Options.WantsHelp) {
    printHelp();
    return AllClean;
  }
  DiscoveredFiles Found;
  if (llvm::Error Failure = findKernelFiles(Options).moveInto(Found))
    return Failure;
  if (llvm::Error Failure = driver::findClang().takeError())
    return Failure;
  const OutputFile SarifFile(Options.SarifPath);
  if (!SarifFile)
    return checkInto(nullptr, Found, Options);

  ExitStatus Result = BadCommand;
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  llvm::json::OStream Log(Stream, /*IndentSize=*/2);
  auto Run = [&] {
    Log.attribute("tool", sarif::tool());
    Log.attribute("columnKind", "unicodeCodePoints");
    Log.attributeArray("results",
                       [&] { Result = checkInto(&Log, Found, Options); });
  };
  Log.object([&] {
    Log.attribute("version", "2.1.0");
    Log.attributeArray("runs", [&] { Log.object(Run); });
  });
  llvm::outs().flush();
  return SarifFile.write(Text + '\n') ? Result : BadCommand;
}

llvm::Expected<ExitStatus> check::run(llvm::ArrayRef<std::string> Arguments) {
  llvm::Expected<CheckOptions> Options = CheckOptions::parse(Arguments);
  if (!Options)
    return Options.takeError();
  llvm::Expected<ExitStatus> Status = execute(*Options);
  llvm::outs().flush();
  const std::error_code Failure = llvm::outs().error();
  llvm::outs().clear_error();
  if (Status && Failure)
    return llvm::createStringError("cannot write the results: " +
                                   Failure.message());
  return Status;
}

//===- CheckMain.cpp - The 'ascc check' command ---------------------------===//

#include "ascc/Check/Kernels.h"
#include "ascc/Check/Output.h"
#include "ascc/Check/Schedule.h"
#include "ascc/Driver/CommandLine.h"
#include "ascc/Driver/Toolchain.h"
#include "ascc/Report/SarifParts.h"
#include "ascc/Support/OutputFile.h"

using namespace ascc;
using namespace ascc::check;

enum ExitStatus : int { AllClean, HasFindings, BadCommand, HasUnchecked };

static ExitStatus checkInto(llvm::json::OStream *Sarif, const Survey &Found,
                            const Request &Asked) {
  const size_t Count = Found.Kernels.size() + Found.Unreadable.size();
  Output Out(Count, Sarif, Asked.Explains);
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
      Found.Kernels, Asked, [&](Verdict V) { Out.add(std::move(V)); },
      [&](llvm::StringRef File, const std::string &Text) {
        if (Asked.IsVerbose)
          Out.log(File, Text);
      });
  Out.printTable();
  if (Out.count(Status::Findings))
    return HasFindings;
  return Out.count(Status::Clean) == Count || Asked.AllowsUnchecked
             ? AllClean
             : HasUnchecked;
}

static ExitStatus run(const Request &Asked) {
  if (Asked.WantsHelp) {
    printHelp();
    return AllClean;
  }
  const Survey Found = findKernelFiles(Asked);
  (void)driver::findClang();
  const OutputFile SarifFile(Asked.SarifPath);
  if (!SarifFile)
    return checkInto(nullptr, Found, Asked);

  ExitStatus Result = BadCommand;
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  llvm::json::OStream Log(Stream, /*IndentSize=*/2);
  auto Run = [&] {
    Log.attribute("tool", sarif::tool());
    Log.attribute("columnKind", "unicodeCodePoints");
    Log.attributeArray("results",
                       [&] { Result = checkInto(&Log, Found, Asked); });
  };
  Log.object([&] {
    Log.attribute("version", "2.1.0");
    Log.attributeArray("runs", [&] { Log.object(Run); });
  });
  llvm::outs().flush();
  return SarifFile.write(Text + '\n') ? Result : BadCommand;
}

int main(int Count, char **Arguments) {
  try {
    const ExitStatus Result = run(Request({Arguments + 1, Arguments + Count}));
    llvm::outs().flush();
    if (const std::error_code Failure = llvm::outs().error()) {
      llvm::outs().clear_error();
      throw std::system_error(Failure, "cannot write the results");
    }
    return Result;
  } catch (const std::exception &Failure) {
    llvm::errs() << "ascc: error: " << Failure.what() << '\n';
    return BadCommand;
  }
}

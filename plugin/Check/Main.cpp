//===- Main.cpp - The 'ascc check' command --------------------------------===//

#include "../Driver/CommandLine.h"
#include "../Driver/Toolchain.h"
#include "Kernels.h"
#include "Output.h"
#include "Schedule.h"
#include "ascc/Report/SarifParts.h"
#include "llvm/Support/Signals.h"

using namespace ascc;
using namespace ascc::check;

enum ExitStatus : int { AllClean, HasFindings, BadCommand, HasUnchecked };

static ExitStatus checkInto(llvm::json::OStream *Sarif,
                            const std::vector<std::string> &Files,
                            const Request &Asked) {
  Output Out(Files.size(), Sarif);
  checkAll(
      Files, Asked, [&](Verdict V) { Out.add(std::move(V)); },
      [&](llvm::StringRef File, const std::string &Text) {
        if (Asked.IsVerbose)
          Out.log(File, Text);
      });
  Out.printTable();
  if (Out.count(Status::Findings))
    return HasFindings;
  return Out.count(Status::Clean) == Files.size() || Asked.AllowsUnchecked
             ? AllClean
             : HasUnchecked;
}

static ExitStatus run(const Request &Asked) {
  if (Asked.WantsHelp) {
    printHelp();
    return AllClean;
  }
  const std::vector<std::string> Files = findKernelFiles(Asked.Paths);
  (void)driver::findClang();
  if (Asked.SarifPath.empty())
    return checkInto(nullptr, Files, Asked);

  // The file gets its name only once it is whole.
  ExitStatus Result = BadCommand;
  auto Write = [&](llvm::raw_ostream &Stream) {
    llvm::json::OStream Log(Stream, /*IndentSize=*/2);
    auto Run = [&] {
      Log.attribute("tool", sarif::tool());
      Log.attribute("columnKind", "unicodeCodePoints");
      Log.attributeArray("results",
                         [&] { Result = checkInto(&Log, Files, Asked); });
    };
    Log.object([&] {
      Log.attribute("version", "2.1.0");
      Log.attributeArray("runs", [&] { Log.object(Run); });
    });
    Stream << '\n';
    return llvm::Error::success();
  };
  if (llvm::Error Failure = llvm::writeToOutput(Asked.SarifPath, Write))
    throw driver::UsageError("cannot write SARIF: " +
                             toString(std::move(Failure)));
  return Result;
}

int main(int Count, char **Arguments) {
  llvm::sys::SetOneShotPipeSignalFunction(
      llvm::sys::DefaultOneShotPipeSignalHandler);
  try {
    return run(Request({Arguments + 1, Arguments + Count}));
  } catch (const std::exception &Failure) {
    llvm::errs() << "ascc: error: " << Failure.what() << '\n';
    return BadCommand;
  }
}

//===- RunOptions.h - The command line of 'ascc run' ------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_RUNOPTIONS_H
#define ASCC_LIB_RUN_RUNOPTIONS_H

#include "Cases/GivenCase.h"
#include "ascc/Check/CheckOptions.h"

namespace ascc::run {

struct RunOptions {
  static llvm::Expected<RunOptions>
  parse(llvm::ArrayRef<std::string> Arguments);

  /// Whether the options describe one case.
  bool hasCase() const {
    return !OfCase.empty() || VectorCores || !SaveFolder.empty();
  }

  /// What it shares with 'ascc check'.
  check::CheckOptions Common;
  /// Those of the arguments that a command needs to repeat a case.
  std::vector<std::string> ForRepeat;
  unsigned Cases = 24;
  uint64_t Seed = 0;
  Limits Allowed = {.Seconds = 10, .Megabytes = 4096};
  /// A bit for each Rule.
  uint64_t DisabledRules = 0;

  std::vector<CaseOption> OfCase;
  std::optional<uint32_t> VectorCores;
  std::string SaveFolder;

  /// In the process for one kernel and product: the kernel's file, the path
  /// that stands for it in a command, and a scratch folder.
  std::string WorkerKernel, WorkerPath, WorkerFolder;
};

void printHelp();

} // namespace ascc::run

#endif // ASCC_LIB_RUN_RUNOPTIONS_H

//===- Scheduler.h - Many compiles at once ----------------------*- C++ -*-===//

#ifndef ASCC_LIB_CHECK_SCHEDULER_H
#define ASCC_LIB_CHECK_SCHEDULER_H

#include "KernelCheck.h"
#include "ascc/Check/Cache.h"

namespace ascc::check {

/// Hands on the verdicts in the order of the files, one at a time. Only a few
/// kernels are in memory at once. Log is given a line for each compile.
void checkAll(const std::vector<std::string> &Files,
              const CheckOptions &Options, const Compiler &With,
              const Cache &Kept, llvm::function_ref<void(Verdict)> Take,
              llvm::function_ref<void(llvm::StringRef File, std::string)> Log);

} // namespace ascc::check

#endif // ASCC_LIB_CHECK_SCHEDULER_H

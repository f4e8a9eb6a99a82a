//===- Schedule.h - Many compiles at once -----------------------*- C++ -*-===//

#ifndef ASCC_CHECK_SCHEDULE_H
#define ASCC_CHECK_SCHEDULE_H

#include "ascc/Check/Kernel.h"

namespace ascc::check {

/// Hands on the verdicts in the order of the files, one at a time. Only a few
/// kernels are in memory at once. Log is given a line for each compile.
void checkAll(const std::vector<std::string> &Files,
              const CheckOptions &Options,
              llvm::function_ref<void(Verdict)> Take,
              llvm::function_ref<void(llvm::StringRef File, std::string)> Log);

} // namespace ascc::check

#endif // ASCC_CHECK_SCHEDULE_H

//===- Check.h - The 'ascc check' command -----------------------*- C++ -*-===//

#ifndef ASCC_CHECK_CHECK_H
#define ASCC_CHECK_CHECK_H

#include "ascc/Check/Compiler.h"
#include "ascc/Check/Discovery.h"
#include "ascc/Check/Output.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace ascc::check {

enum ExitStatus : int { Passed, HasFindings, BadCommand, HasUnchecked };

/// What 'ascc check' and 'ascc run' have in common. Judge adds a verdict for
/// each kernel; then the table is printed and the files are written.
llvm::Expected<ExitStatus>
judgeKernels(const DiscoveredFiles &Found, const CheckOptions &Options,
             Wording Words, llvm::function_ref<llvm::Error(Output &)> Judge);

llvm::Expected<ExitStatus> run(llvm::ArrayRef<std::string> Arguments);

} // namespace ascc::check

#endif // ASCC_CHECK_CHECK_H

//===- Check.h - The 'ascc check' command -----------------------*- C++ -*-===//

#ifndef ASCC_CHECK_CHECK_H
#define ASCC_CHECK_CHECK_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace ascc::check {

enum ExitStatus : int { AllClean, HasFindings, BadCommand, HasUnchecked };

llvm::Expected<ExitStatus> run(llvm::ArrayRef<std::string> Arguments);

} // namespace ascc::check

#endif // ASCC_CHECK_CHECK_H

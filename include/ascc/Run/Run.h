//===- Run.h - The 'ascc run' command ---------------------------*- C++ -*-===//

#ifndef ASCC_RUN_RUN_H
#define ASCC_RUN_RUN_H

#include "ascc/Check/Check.h"

namespace ascc::run {

llvm::Expected<check::ExitStatus>
runOperators(llvm::ArrayRef<std::string> Arguments);

} // namespace ascc::run

#endif // ASCC_RUN_RUN_H

//===- Driver.h - The ascc command ------------------------------*- C++ -*-===//

#ifndef ASCC_DRIVER_DRIVER_H
#define ASCC_DRIVER_DRIVER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace ascc::driver {

/// Returns the status, unless another program has taken the process over.
llvm::Expected<int> run(llvm::ArrayRef<std::string> Arguments);

} // namespace ascc::driver

#endif // ASCC_DRIVER_DRIVER_H

//===- Coverage.h - The records of -fcoverage-mapping -----------*- C++ -*-===//

#ifndef ASCC_LIB_DEVICEIR_COVERAGE_H
#define ASCC_LIB_DEVICEIR_COVERAGE_H

#include "ascc/DeviceIR/DeviceModule.h"

namespace ascc {

/// Those of the functions that are kept, and the list of files. Nothing but
/// llvm.used leads to them.
llvm::SmallVector<llvm::GlobalValue *>
coverageRecordsOf(llvm::Module &M,
                  const llvm::SetVector<llvm::GlobalObject *> &Kept);

/// Gives each function's counters and record a new name. llvm-cov then takes it
/// for another instance of the function, and adds up the two.
void renameForCoverage(llvm::Module &M, llvm::StringRef Suffix);

} // namespace ascc

#endif // ASCC_LIB_DEVICEIR_COVERAGE_H

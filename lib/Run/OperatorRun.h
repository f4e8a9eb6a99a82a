//===- OperatorRun.h - All cases of one kernel on one product ---*- C++ -*-===//

#ifndef ASCC_LIB_RUN_OPERATORRUN_H
#define ASCC_LIB_RUN_OPERATORRUN_H

#include "Outcome.h"
#include "RunOptions.h"

namespace ascc::run {

/// Loads the operator's host code into this process, which has to have only one
/// thread.
Outcome runOperator(const RunOptions &Options, const check::Compiler &With);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_OPERATORRUN_H

//===- Calls.h - An operator and its calls, as JSON -------------*- C++ -*-===//
//
// plugin/python/ascc/_interface.py lists the keys.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUN_QUERIES_CALLS_H
#define ASCC_LIB_RUN_QUERIES_CALLS_H

#include "Execution/HostCode.h"
#include "Execution/KernelCode.h"

namespace ascc::run {

llvm::json::Value describeOperator(const Operator &Op);

/// Fails if an attribute has the wrong type, or if the request is malformed.
llvm::Expected<Case> readCall(const Operator &Op,
                              const llvm::json::Value &Request);

/// All that a launch needs besides the caller's tensors.
llvm::json::Object describeLaunch(const Environment &Env, const Operator &Op,
                                  const HostAnswer &Host,
                                  const KernelCode &Code);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_QUERIES_CALLS_H

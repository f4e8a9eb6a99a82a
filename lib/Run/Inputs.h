//===- Inputs.h - The files that a run depends on ---------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_INPUTS_H
#define ASCC_LIB_RUN_INPUTS_H

#include "ascc/Check/CheckOptions.h"

namespace ascc::run {

/// Those of the kernel and of the host code, and the operator's tests, ranges
/// and reference.
std::vector<std::string> inputsOfOperator(const std::string &File,
                                          const project::Plan &Project,
                                          const check::CheckOptions &Options);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_INPUTS_H

//===- Reports.h - Printing findings ----------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_REPORTS_H
#define ASCC_LIB_RUNTIME_REPORTS_H

#include "ascc/Machine/Finding.h"

namespace ascc::runtime {

/// Prints a finding, unless its rule was already reported at its place, and
/// makes the program's exit status non-zero. Context says who was running.
void publish(const Finding &F, std::string_view Context = {});

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_REPORTS_H

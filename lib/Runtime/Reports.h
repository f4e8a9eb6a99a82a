//===- Reports.h - What a run has found -------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_REPORTS_H
#define ASCC_LIB_RUNTIME_REPORTS_H

#include "ascc/Checker/Report.h"
#include "ascc/Checker/Trace.h"

namespace ascc::runtime {

/// Prints a report, unless its rule was already reported at its place, and
/// makes the program's exit status non-zero. The options may end the run here.
void publish(checker::Report R);
inline void publish(Finding F) { publish(checker::Report{std::move(F), {}}); }

/// The trace of this run, if it is asked for. Only a launch may use it.
checker::Trace *trace();

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_REPORTS_H

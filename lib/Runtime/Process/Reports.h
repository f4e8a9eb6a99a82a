//===- Reports.h - What a run has found -------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_PROCESS_REPORTS_H
#define ASCC_LIB_RUNTIME_PROCESS_REPORTS_H

#include "ascc/Checker/Pipes/Trace.h"
#include "ascc/Checker/Report.h"

namespace ascc::runtime {

/// Prints a report, unless its rule was already reported at its place. If it
/// fails, the program's exit status is not 0, and the options may end the run.
void publish(checker::Report R);
inline void publish(Finding F) { publish(checker::Report{std::move(F), {}}); }
/// The same, if the rule is not turned off.
void publishUnlessWaived(Finding F);

std::string reportsAsSarif();

/// The reports in between are the caller's to deal with. They are not printed,
/// and do not change the exit status.
void beginCollecting();
std::vector<checker::Report> endCollecting();

/// Copies that outlast the library which they are from. A site keeps no caller.
const char *keep(std::string_view Text);
const Site *keep(const Site *Where);

/// The trace of this run, if it is asked for. Only a launch may use it.
checker::Trace *trace();

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_PROCESS_REPORTS_H

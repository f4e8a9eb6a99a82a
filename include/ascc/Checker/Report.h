//===- Report.h - A finding of a run, and its forms -------------*- C++ -*-===//

#ifndef ASCC_CHECKER_REPORT_H
#define ASCC_CHECKER_REPORT_H

#include "ascc/Findings/Finding.h"

namespace ascc::checker {

struct Report {
  Finding What;
  /// Who was running, and at which byte.
  Message Context;
  /// How often the rule was broken at this place.
  int64_t Count = 1;
};

/// Whether a run can go on after it has broken a rule, and so do without it.
bool canWaive(Rule R);

/// Adds notes on the calls that lead from the kernel to each of its places.
void addCallChains(Finding &F);

/// "kernel.asc:12:3".
std::string locate(const Site *Where);
/// The lines that a user reads.
std::string print(const Report &R);
/// The line that ends a run. Only the first Printed of them were printed.
std::string summarise(const std::vector<Report> &All, size_t Printed);
/// A SARIF 2.1 log.
std::string toSarif(const std::vector<Report> &All);

} // namespace ascc::checker

#endif // ASCC_CHECKER_REPORT_H

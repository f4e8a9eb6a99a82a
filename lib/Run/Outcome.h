//===- Outcome.h - What came of one kernel on one product -------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_OUTCOME_H
#define ASCC_LIB_RUN_OUTCOME_H

#include "ascc/Check/Verdict.h"

namespace ascc::run {

struct Outcome {
  /// Its Checked counts the cases that were launched.
  check::Verdict Judged;
  int64_t Variants = 0;
  std::set<uint64_t> ReachedKeys;
  /// What the one case that the options describe has printed.
  std::string Printed;
  /// Why the options do not fit the operator, if so.
  std::string BadCommand;

  /// As one process hands it to the other.
  std::string write() const;
  static std::optional<Outcome> read(llvm::StringRef Text);
};

} // namespace ascc::run

#endif // ASCC_LIB_RUN_OUTCOME_H

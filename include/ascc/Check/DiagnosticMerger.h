//===- DiagnosticMerger.h - What all compiles of a kernel say ---*- C++ -*-===//

#ifndef ASCC_CHECK_DIAGNOSTICMERGER_H
#define ASCC_CHECK_DIAGNOSTICMERGER_H

#include "ascc/Check/Compiler.h"
#include "ascc/Check/Verdict.h"
#include <map>

namespace ascc::check {

/// Makes one verdict of the diagnostics of many compiles.
class DiagnosticMerger {
public:
  explicit DiagnosticMerger(Verdict &Into) : Into(Into) {}

  /// Notes the errors that leave code unchecked. Returns whether there are any.
  bool addBlockingErrors(const Compilation &Done);
  /// Number stands for the compile. IsBlocked is what addBlockingErrors said.
  void addFindings(Compilation Done, size_t Number, bool IsBlocked);
  /// Describe gives the flags of the compile with that number.
  void finish(llvm::function_ref<std::string(size_t)> Describe);

private:
  void addFinding(sarif::Result Finding, size_t Number);
  void addRemark(sarif::Result Remark);

  struct Occurrences {
    /// The compile whose wording is kept.
    size_t First;
    int64_t Count = 0;
  };

  Verdict &Into;
  /// For each of Into.Findings.
  std::vector<Occurrences> Seen;
  /// For each place, the remark that claims the least.
  std::map<sarif::Location, sarif::Result> Remarks;
  std::vector<std::string> MissingApis;
};

} // namespace ascc::check

#endif // ASCC_CHECK_DIAGNOSTICMERGER_H

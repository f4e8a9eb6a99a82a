//===- Output.h - Findings, progress and totals -----------------*- C++ -*-===//

#ifndef ASCC_CHECK_OUTPUT_H
#define ASCC_CHECK_OUTPUT_H

#include "ascc/Check/CheckOptions.h"
#include "ascc/Check/Table.h"

namespace ascc::check {

/// Relative, if it lies below the working folder.
std::string shortened(llvm::StringRef Path);

/// Prints findings as they come, and the table at the end.
class Output {
public:
  Output(size_t Kernels, const CheckOptions &Options, Wording Words);

  void add(const Verdict &V);
  void log(llvm::StringRef File, llvm::StringRef Text);
  void finish();

  const Table &table() const { return Rows; }
  /// Empty unless the options ask for SARIF.
  std::span<const sarif::Result> results() const { return Results; }

private:
  /// Returns false if it has been printed before.
  bool print(const sarif::Result &Finding);
  void record(sarif::Result R);
  void showProgress();
  void hideProgress();

  const size_t Kernels;
  const CheckOptions &Options;
  const Wording Words;
  const bool IsTerminal;
  Table Rows;
  std::vector<sarif::Result> Results;
  /// Kernels share headers, and so findings.
  std::set<FindingKey> Printed;
  project::Problems Unread;
  int64_t Checked = 0, Errors = 0, Warnings = 0;
  bool HasSample = false;
};

} // namespace ascc::check

#endif // ASCC_CHECK_OUTPUT_H

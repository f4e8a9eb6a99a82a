//===- Output.h - Findings, progress and totals -----------------*- C++ -*-===//

#ifndef ASCC_CHECK_OUTPUT_H
#define ASCC_CHECK_OUTPUT_H

#include "ascc/Check/Baseline.h"
#include "ascc/Check/CheckOptions.h"
#include "ascc/Check/ReportFiles.h"
#include "ascc/Check/Table.h"

namespace ascc::check {

/// Relative, if it lies below the working folder.
std::string shortened(llvm::StringRef Path);

/// Prints findings as they come, and the table at the end.
class Output {
public:
  Output(size_t Kernels, const CheckOptions &Options, Wording Words,
         Baseline &Known, ReportFiles &Reports);

  void add(Verdict V);
  void log(llvm::StringRef File, llvm::StringRef Text);
  void finish();

  bool hasErrors() const { return Errors > 0; }
  bool hasWarnings() const { return Warnings > 0; }
  bool hasUnchecked() const { return HasUnchecked; }

private:
  /// Returns false if it has been printed before.
  bool print(const sarif::Result &Finding, const std::string &Kernel);
  void showProgress();
  void hideProgress();

  const size_t Kernels;
  const CheckOptions &Options;
  const Wording Words;
  const bool IsTerminal;
  Table Rows;
  Baseline &Known;
  ReportFiles &Reports;
  /// Kernels share headers, and so findings.
  std::map<FindingKey, sarif::ResultLevel> Printed;
  project::Problems Unread;
  int64_t Checked = 0, Errors = 0, Warnings = 0, Hidden = 0;
  bool HasSample = false, HasUnchecked = false;
};

} // namespace ascc::check

#endif // ASCC_CHECK_OUTPUT_H

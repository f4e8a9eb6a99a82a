//===- Output.h - Findings, progress and the table --------------*- C++ -*-===//

#ifndef ASCC_CHECK_OUTPUT_H
#define ASCC_CHECK_OUTPUT_H

#include "ascc/Check/Kernel.h"
#include "llvm/ADT/DenseSet.h"

namespace ascc::check {

/// Prints findings as they come, and keeps one line of each kernel.
class Output {
public:
  /// Sarif, if there is one, is inside the array of results.
  Output(size_t Kernels, llvm::json::OStream *Sarif, bool Explains);

  void add(Verdict V);
  void log(llvm::StringRef File, llvm::StringRef Text);
  void printTable();

  size_t count(Status Kind) const;

private:
  void print(const Diagnostic &D);
  void showProgress();
  void hideProgress();

  struct Row {
    Status Kind;
    std::string File, Products, Variants, Proved, Left, Detail;
  };

  const size_t Kernels;
  llvm::json::OStream *Sarif;
  const bool Explains, IsTerminal;
  std::vector<Row> Rows;
  /// Kernels share headers, and so findings.
  llvm::DenseSet<uint64_t> Printed;
  project::Problems Unread;
  int64_t Checked = 0, Errors = 0, Warnings = 0;
  bool HasSample = false;
};

} // namespace ascc::check

#endif // ASCC_CHECK_OUTPUT_H

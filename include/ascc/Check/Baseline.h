//===- Baseline.h - The findings that a team knows of -----------*- C++ -*-===//

#ifndef ASCC_CHECK_BASELINE_H
#define ASCC_CHECK_BASELINE_H

#include "ascc/Check/Identity.h"
#include "ascc/Check/Verdict.h"
#include <map>

namespace ascc::check {

struct BaselineEntry {
  Identity Finding;
  bool IsError = false;
  /// One kernel that has it, relative to the root.
  std::string Kernel;
};

bool fromJSON(const llvm::json::Value &Value, BaselineEntry &E,
              llvm::json::Path At);

class Baseline {
public:
  /// Reads the files that --baseline and --write-baseline name.
  static llvm::Expected<Baseline> open(const CheckOptions &Options);

  /// Takes the known findings out of a verdict, and counts them there. While a
  /// baseline is being written, all are known.
  void apply(Verdict &V);
  /// The new file. It keeps what the old one says of kernels that were not
  /// checked to their end this time.
  std::string write() const;

private:
  using Entry = BaselineEntry;

  explicit Baseline(const CheckOptions &Options) : Names(Options) {}
  bool isKnown(const sarif::Result &Finding, const std::string &Kernel);

  Root Names;
  bool IsWritten = false;
  /// The entries that no finding has matched yet. One hides one finding, so
  /// that a copy of a faulty statement is new.
  std::vector<Entry> Unmatched;
  std::vector<Entry> Found;
  /// Kernels share headers, and so findings.
  std::map<std::pair<FindingKey, sarif::ResultLevel>, bool> Decided;
  std::set<std::string> CheckedKernels;
};

} // namespace ascc::check

#endif // ASCC_CHECK_BASELINE_H

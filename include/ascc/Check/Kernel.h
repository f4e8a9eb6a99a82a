//===- Kernel.h - The variants of one kernel file ---------------*- C++ -*-===//

#ifndef ASCC_CHECK_KERNEL_H
#define ASCC_CHECK_KERNEL_H

#include "ascc/Check/CheckOptions.h"
#include "ascc/Check/Parse.h"
#include <set>

namespace ascc::check {

/// From best to worst.
enum class Status : uint8_t {
  Clean,
  NotAnalysed,
  NotConfigured,
  NotModelled,
  Findings
};

/// One compile. It covers all tiling keys and template instances, unless the
/// file tests TILING_KEY_VAR and so has to be compiled for each key.
struct Job {
  size_t Build, Row;
  std::optional<int64_t> Key = std::nullopt;

  bool operator<(const Job &J) const {
    return std::tie(Build, Row, Key) < std::tie(J.Build, J.Row, J.Key);
  }
};

struct Verdict {
  std::string File, Products;
  /// The variants that were checked, and all that there are.
  int64_t Checked = 0, Total = 0;
  /// Each with a last note that says which variants have it.
  std::vector<Diagnostic> Findings;
  /// The calls that move or compute data. One is proved if it is so in every
  /// variant.
  int64_t Proved = 0, LeftToRun = 0;
  std::vector<Diagnostic> Remarks;
  std::vector<std::string> UnknownProducts;
  project::Problems Unread;

  /// What kept some variants from being checked to the end, if anything.
  Status Gap = Status::Clean;
  std::string Reason;
  /// The diagnostic that is behind that, if one is.
  std::optional<Diagnostic> Cause;

  Status status() const { return Findings.empty() ? Gap : Status::Findings; }
};

class Kernel {
public:
  Kernel(std::string File, const CheckOptions &Options);

  /// The first compiles, and then those that the finished ones call for. Call
  /// this when none is left, so that timing never decides what is checked.
  std::vector<Job> plan();
  /// Any thread may call this, between one plan and the next.
  Parse run(const Job &J) const;
  void record(const Job &J, Parse Result) {
    Round.emplace(J, std::move(Result));
  }
  Verdict finish() &&;

  std::string describe(const Job &J) const;

private:
  struct Progress {
    /// The rows that were compiled, and the macros that those asked for.
    std::vector<size_t> Rows;
    std::set<std::string> Used;
    /// The variants of the first row, as a guess at those of any other.
    int64_t PerRow = 0;
    size_t RowsLeftOut = 0;
    bool IsHopeless = false;
  };

  void pin();
  void planRows(size_t Build, std::vector<Job> &Next);
  void planKeys(const Job &Survey, const Summary &Facts,
                std::vector<Job> &Next);
  /// Returns false if the compile did not get as far as the analysis.
  bool judge(const Job &J, Parse &Result);
  void addRemark(Diagnostic Remark);
  void noteGap(Status Kind, std::string Reason,
               const Diagnostic *Cause = nullptr);

  const CheckOptions &Options;
  project::Plan Project;
  bool IsCompiledPerKey;
  std::vector<Progress> ByBuild;
  std::map<Job, Parse> Round;

  Verdict Result;
  std::vector<std::string> MissingApis;
  /// For each place, the remark that claims the least.
  std::map<std::tuple<std::string, int64_t, int64_t>, Diagnostic> Remarks;
  /// For each finding: the first compile that has it, and how many do.
  std::vector<std::pair<Job, int64_t>> Seen;
};

} // namespace ascc::check

#endif // ASCC_CHECK_KERNEL_H

//===- Verdict.h - The outcome for one kernel file --------------*- C++ -*-===//

#ifndef ASCC_CHECK_VERDICT_H
#define ASCC_CHECK_VERDICT_H

#include "ascc/Project/Files.h"
#include "ascc/Sarif/Sarif.h"
#include "llvm/Support/JSON.h"

namespace ascc::check {

/// From best to worst.
enum class Status : uint8_t {
  Clean,
  /// All of its findings are in the baseline.
  Known,
  NotAnalysed,
  NotConfigured,
  NotModelled,
  Findings
};

/// What differs between the outputs of 'ascc check' and 'ascc run'.
struct Wording {
  /// "check" or "run".
  std::string_view Command;
  /// As in "3 kernels checked" and "in 20 variants".
  std::string_view Done, Unit;
  /// The columns behind a kernel's products.
  std::vector<std::string> Headings;
};

/// "not analysed".
std::string_view nameOf(Status Kind);

/// The same for one finding in several variants or kernels.
using FindingKey = std::pair<std::optional<Rule>, sarif::Location>;
inline FindingKey keyOf(const sarif::Result &Finding) {
  return {Finding.Meaning.Broken, Finding.Where};
}

/// What has kept some variants from being checked to the end.
struct Limitation {
  Status Kind = Status::Clean;
  std::string Reason = {};
  /// The error in plain C++ that is behind it, if one is.
  std::optional<sarif::Result> Cause = std::nullopt;
  std::string MissingHeader = {};
};

struct Verdict {
  std::string File, Products;
  /// The variants or cases that were checked, and all that there are.
  int64_t Checked = 0, Total = 0;
  /// Each with a last note that says which variants have it.
  std::vector<sarif::Result> Findings;
  /// The calls that move or compute data. One is proved if it is so in every
  /// variant.
  int64_t Proved = 0, LeftToRun = 0;
  std::vector<sarif::Result> Remarks;
  /// The cells under Wording::Headings, and what to say at the end of the line.
  std::vector<std::string> Figures, Comments;
  project::Problems Unread;
  Limitation Unchecked;

  /// How many findings the baseline has taken out.
  int64_t Known = 0;
  /// False if the same files might give another verdict, as after a time-out.
  bool IsRepeatable = true;

  /// Keeps the first of the worst kind.
  void limit(Limitation New);
  void limitByUnread();
  Status status() const {
    return !Findings.empty() ? Status::Findings
                             : std::max(Unchecked.Kind,
                                        Known ? Status::Known : Status::Clean);
  }
};

/// As one process hands a verdict to another, or the cache keeps it.
llvm::json::Value toJSON(const Verdict &V);
bool fromJSON(const llvm::json::Value &Value, Verdict &V, llvm::json::Path At);

} // namespace ascc::check

#endif // ASCC_CHECK_VERDICT_H

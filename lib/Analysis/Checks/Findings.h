//===- Findings.h - Which findings are reported, and how --------*- C++ -*-===//
//
// A path may rest on an assumption that the host never fulfils. So a finding is
//
//  - an error if it is on every path, also on those that were cut short;
//  - a warning if its path needs no more than one input to have some value, or
//    if it is on every path that gets to its place;
//  - left to the run-time checks otherwise.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_CHECKS_FINDINGS_H
#define ASCC_LIB_ANALYSIS_CHECKS_FINDINGS_H

#include "State.h"
#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/ADT/MapVector.h"

namespace ascc::analysis {

/// A call in the user's code, as reached through the calls of Caller. Every
/// Site of the analysis is one of these.
struct CallSite : Site {
  const CallSite *Caller = nullptr;
  /// Either this, or File and Line, say where it is.
  const llvm::DILocation *Location = nullptr;
  /// What is declared at a site that has only a line.
  const char *Declares = nullptr;
  unsigned Number = 0;
};

inline const CallSite *asCallSite(const Site *S) {
  return static_cast<const CallSite *>(S);
}

class Sites {
public:
  const CallSite *ofCall(const llvm::Instruction &Call, const CallSite *Caller,
                         const char *Callee);
  const CallSite *ofDeclaration(const llvm::GlobalObject &G,
                                llvm::StringRef Name);

private:
  std::deque<CallSite> All;
  std::deque<std::string> Texts;
  llvm::DenseMap<std::pair<const llvm::Instruction *, const CallSite *>,
                 const CallSite *>
      Calls;
};

struct Verdict {
  Finding What;
  /// For a warning: the branch that leads to it, and values that take it.
  const llvm::Instruction *Branch = nullptr;
  std::vector<std::pair<const Atom *, int64_t>> Example = {};
  /// For a hazard: the pipes that a new flag or barrier would have to order.
  std::optional<Flag> Missing = std::nullopt;
  /// Whether the kernel can do its work without coming across it.
  bool IsInBranch = false;
};

/// The findings of one run through a kernel.
class Findings {
public:
  /// Counts a path's arrival at an operation, or at the kernel's end.
  void arrive(State &S, const CallSite &At);
  /// Goes on to another operation of the same call, on any path.
  void stayAt(const CallSite &At) {
    Current = &At;
    ++NumArrivals;
  }
  /// Records a finding of the operation that S last arrived at.
  void add(State &S, Finding F, std::optional<Flag> Missing = std::nullopt);
  /// Records that a path has ended, or else that it is followed no further.
  void finish(const State &S, bool IsWhole = true);
  /// Records that what lies ahead of a path is not seen, for a limit of the
  /// analysis.
  void cut(const State &S);
  /// Records that from here on the order is followed on only some paths.
  void noteFewerPaths() { LastReduction = NumArrivals; }

  bool hasCuts() const { return Cuts != 0; }
  /// Whether every path has ended or been cut.
  bool IsComplete = false;
  /// Whether the run has kept so few paths that it says little if all those
  /// that come to a line have a fault there.
  bool IsBrief = false;
  bool ReadsTiling = false;
  /// Whether the host has chosen the tiling key to go with the tiling data.
  bool HasKeyedTiling = false;

  // Verdicts.cpp.
  /// Survey has the findings of the survey, if there was one.
  std::vector<Verdict> decide(const Findings *Survey) const;

private:
  /// A fault of a later iteration is on every path that gets as far.
  static constexpr unsigned MaxVisit = 3;
  using Counts = std::array<unsigned, MaxVisit>;

  struct Arrivals {
    Counts All = {}, InOrder = {};
    uint64_t Total = 0, Last = 0;
  };

  struct Record {
    Verdict First;
    unsigned SiteNumber;
    Counts Hits = {};
    uint64_t LastArrival = 0, TotalHits = 0;
    /// Some of the paths that it was found on.
    std::vector<Path> Paths = {};
    unsigned Endings = 0, WorkingEndings = 0, Cuts = 0;
    /// Whether a path that was not followed might have done without it.
    bool IsAmongFewer = false;
    /// Whether it was found only behind loops of unknown length.
    bool IsAfterCounting = true;
  };
  /// The rule, the place of the report, and the call that found it.
  using Key = std::tuple<unsigned, const Site *, const CallSite *>;

  bool hasReached(const Site *Where) const {
    return BySite.contains(asCallSite(Where)->Number);
  }
  /// Whether the last visit to a site came after paths were last given up.
  bool isRecent(const Site *Where) const {
    return BySite.lookup(asCallSite(Where)->Number).Last > LastReduction;
  }
  bool isOnEveryPath(const Record &R) const;
  bool isOnEveryArrival(const Record &R) const;
  std::optional<Verdict> warnOf(const Record &R) const;

  llvm::MapVector<Key, Record> Records;
  llvm::DenseMap<unsigned, Arrivals> BySite;
  const CallSite *Current = nullptr;
  uint64_t NumArrivals = 0, LastReduction = 0;
  unsigned Endings = 0, WorkingEndings = 0, Cuts = 0;
};

/// Whether a rule depends on what came before an operation.
bool dependsOnOrder(Rule R);
/// Whether it depends on that, or on which tensors have been given memory.
bool dependsOnHistory(Rule R);
/// Whether it depends on the counts and offsets that an operation is given.
bool dependsOnNumbers(Rule R);

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_CHECKS_FINDINGS_H

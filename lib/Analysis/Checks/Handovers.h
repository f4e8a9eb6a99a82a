//===- Handovers.h - Waits that nothing ever answers ------------*- C++ -*-===//
//
// Where paths are merged or left out, no single one shows that a set or an
// EnQue is missing. All of them together still do: a wait or a DeQue is
// reported if the tally of every path that comes to it is empty.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_CHECKS_HANDOVERS_H
#define ASCC_LIB_ANALYSIS_CHECKS_HANDOVERS_H

#include "Findings.h"

namespace ascc::analysis {

class Handovers {
public:
  explicit Handovers(Algebra &Terms) : Terms(&Terms) {}

  /// A path has run an operation. Unless IsExact, its event id or its queue is
  /// not known.
  void observe(const abi::SetFlag<Term> &Op, bool IsExact, const CallSite &At,
               State &S);
  void observe(const abi::WaitFlag<Term> &Op, bool IsExact, const CallSite &At,
               State &S);
  void observe(const abi::UseQueue<Term> &Op, bool IsExact, const CallSite &At,
               State &S);
  void observe(const auto &, bool, const CallSite &, State &) {}

  /// A path has called a function that may set any flag and fill any queue.
  void noteUnknownCall() { HasUnknownCall = true; }
  /// A path has ended the iteration that stands for all, and began it with no
  /// more than Assumed.
  void noteIteration(const State &S, const Tally &Assumed);
  /// A path is followed no further, and Kept have to stand in for it.
  void noteDropped(const State &S, const States &Kept);
  /// A path has come to the kernel's end.
  void noteEnd(const State &S, bool IsSurvey);

  std::vector<Verdict> findUnanswered() const;

private:
  /// The first visit stands apart, because it takes a set from before a loop.
  using Visit = llvm::PointerIntPair<const CallSite *, 1, /*IsFirst=*/bool>;

  struct Wait {
    /// What it has found empty.
    llvm::SmallVector<Channel, 1> Empty;
    bool IsAnswered = false;
  };

  void take(const Channel &C, const CallSite &At, State &S);
  void distrust(const Channel &C);
  bool isTrusted(const Channel &C) const;

  Algebra *Terms;
  llvm::MapVector<Visit, Wait> Waits;
  /// What may have been set or filled without showing in the tallies.
  std::vector<Channel> Distrusted;
  bool HasUnknownCall = false;
};

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_CHECKS_HANDOVERS_H

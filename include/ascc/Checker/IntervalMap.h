//===- IntervalMap.h - Values over ranges of addresses ----------*- C++ -*-===//
//
// Unlike Boost.ICL's map, this one changes its nodes in place, so the common
// cases (the same tile again, the next element) allocate nothing.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_INTERVALMAP_H
#define ASCC_CHECKER_INTERVALMAP_H

#include <algorithm>
#include <cstdint>
#include <set>

namespace ascc::checker {

/// Neighbours with equal values become one interval.
template <typename Value> class IntervalMap {
public:
  bool empty() const { return All.empty(); }
  void clear() { All.clear(); }

  /// Calls Each(Begin, End, Value) for what it has of a range, in order.
  template <typename Function>
  void forEachIn(int64_t Begin, int64_t End, Function Each) const {
    for (auto I = All.upper_bound(Begin); I != All.end() && I->Begin < End; ++I)
      Each(std::max(Begin, I->Begin), std::min(End, I->End), I->Holds);
  }

  template <typename Function> void forEach(Function Each) const {
    forEachIn(INT64_MIN, INT64_MAX, Each);
  }
  /// The value of the first part of a range that has one.
  const Value *findIn(int64_t Begin, int64_t End) const {
    auto I = All.upper_bound(Begin);
    return I != All.end() && I->Begin < End ? &I->Holds : nullptr;
  }

  void erase(int64_t Begin, int64_t End) {
    cut(All.upper_bound(Begin), Begin, End);
  }

  void assign(int64_t Begin, int64_t End, const Value &New) {
    // Most kernels go through an array from its start to its end.
    const bool IsLast = All.empty() || All.rbegin()->End <= Begin;
    auto Next = IsLast ? All.end() : All.upper_bound(Begin);
    if (Next != All.end() && Next->Begin <= Begin && End <= Next->End) {
      if (Next->Holds == New)
        return;
      if (Next->Begin == Begin && Next->End == End) {
        Next->Holds = New;
        return;
      }
    }
    Next = cut(Next, Begin, End);
    if (Next != All.begin()) {
      auto Before = std::prev(Next);
      if (Before->End == Begin && Before->Holds == New) {
        if (Next != All.end() && Next->Begin == End && Next->Holds == New) {
          End = Next->End;
          All.erase(Next);
        }
        Before->End = End;
        return;
      }
    }
    if (Next != All.end() && Next->Begin == End && Next->Holds == New)
      Next->Begin = Begin;
    else
      All.insert(Next, {Begin, End, New});
  }

private:
  /// Intervals are disjoint, so moving their ends never changes their order.
  struct Interval {
    mutable int64_t Begin, End;
    mutable Value Holds;
  };
  struct ByEnd {
    using is_transparent = void; // NOLINT(readability-identifier-naming)
    bool operator()(const Interval &A, const Interval &B) const {
      return A.End < B.End;
    }
    bool operator()(int64_t At, const Interval &B) const { return At < B.End; }
  };
  using Iterator = typename std::set<Interval, ByEnd>::iterator;

  /// Empties a range, and returns the first interval behind it.
  Iterator cut(Iterator I, int64_t Begin, int64_t End) {
    if (I != All.end() && I->Begin < Begin) {
      if (I->End > End) {
        All.insert(I, {I->Begin, Begin, I->Holds});
        I->Begin = End;
        return I;
      }
      (I++)->End = Begin;
    }
    while (I != All.end() && I->End <= End)
      I = All.erase(I);
    if (I != All.end())
      I->Begin = std::max(I->Begin, End);
    return I;
  }

  std::set<Interval, ByEnd> All;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_INTERVALMAP_H

//===- Barriers.cpp - Finding barriers that order nothing -----------------===//

#include "ascc/Checker/Profile/Barriers.h"

using namespace ascc;
using namespace ascc::checker;

void BarrierUse::work(const Instruction &I) {
  constexpr size_t MaxSpans = 256;
  constexpr Span Everything = {0, INT64_MAX, true};
  HasWorked[size_t(I.On)] = HasAnyWorked = true;
  if (I.On != Pipe::V)
    return;
  const size_t First = Unordered.size();
  // Other instructions also depend on each other through registers.
  if (I.Does != Opcode::Vector)
    Unordered.push_back(Everything);
  else
    for (const Access &A : I.operands())
      Unordered.push_back({A.Address, A.Address + A.Bytes.span(), A.Writes});

  auto Conflicts = [&](const Span &New) {
    return std::any_of(Unordered.begin(), Unordered.begin() + NumBefore,
                       [&](const Span &Old) {
                         return (Old.Writes || New.Writes) &&
                                Old.Begin < New.End && New.Begin < Old.End;
                       });
  };
  if (InDoubt &&
      std::any_of(Unordered.begin() + First, Unordered.end(), Conflicts)) {
    ++BySite[std::exchange(InDoubt, nullptr)].Needed;
    Unordered.erase(Unordered.begin(),
                    Unordered.begin() + std::exchange(NumBefore, 0));
  }
  if (Unordered.size() > MaxSpans) {
    NumBefore = std::min<size_t>(NumBefore, 1);
    Unordered.assign(NumBefore + 1, Everything);
  }
}

void BarrierUse::barrier(const Instruction &I) {
  Counts &Own = BySite[I.Where];
  ++Own.Passed;
  if (I.On == Pipe::V) {
    // Of two in a row, the first does the work.
    if (HasWorked[size_t(Pipe::V)]) {
      InDoubt = I.Where;
      NumBefore = Unordered.size();
    }
  } else if (I.On == Pipe::All) {
    Own.Needed += std::exchange(HasAnyWorked, false);
    HasWorked = {};
    Unordered.clear();
    InDoubt = nullptr;
    NumBefore = 0;
    return;
  } else {
    Own.Needed += HasWorked[size_t(I.On)];
  }
  HasWorked[size_t(I.On)] = false;
}

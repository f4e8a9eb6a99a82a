//===- OpHelpers.h - What several families share ----------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPHELPERS_H
#define ASCC_MACHINE_OPHELPERS_H

#include "ascc/Findings/Messages/Capacity.h"
#include "ascc/Findings/Messages/Overlap.h"
#include "ascc/Machine/OpContext.h"

namespace ascc {

/// No count is this large, and products of smaller ones do not overflow.
inline constexpr int64_t MaxElementCount = int64_t{1} << 48;

/// Gives a write to global memory the atomic mode of the core.
template <typename Domain, typename Word = WordOf<Domain>>
void applyAtomicMode(OpContext<Domain> &C, Instruction<Word> &I) {
  C.relyOn(CoreMode::Atomic);
  I.Atomic = C.Spr.Atomic;
  I.AtomicType = C.Spr.AtomicType;
}

/// An API is about to use the UB that is kept for it.
template <typename Domain> void useReserve(OpContext<Domain> &C) {
  if (const Site *Taken = C.OnChip.reserveTakenAt())
    C.D.report(
        Finding{C.Where, msg::OverwritesReserve(*C.Target.apiReserve())}.note(
            Taken, msg::ReserveTakenHere()));
}

/// Each(Index) returns false to end the loop, as does this.
template <typename Domain, typename Function, typename Word = WordOf<Domain>>
bool forEachIndex(OpContext<Domain> &C, Word Count, Function Each) {
  // The first and the last round are enough to find an overrun.
  if (Domain::IsStatic && (!C.D.known(Count) || C.D.least(Count) > 2))
    return Each(Word(0)) && (C.D.least(Count) < 2 || Each(Count - Word(1)));
  for (int64_t Index = 0; Index < C.D.least(Count); ++Index)
    if (!Each(Word(Index)))
      return false;
  return true;
}

/// A running sum is the one thing that a repeat may hand on to the next.
template <typename Domain>
bool isRunningSum(const Domain &D, const Instruction<typename Domain::Word> &I,
                  const Access<WordOf<Domain>> &Src) {
  const auto &Dst = I.dst();
  return Src.Is == Role::Src1 && !I.Map.Single &&
         infoOf(I.Function).Is == ElementwiseOpInfo::Accumulates &&
         (Dst.Type == ElementType::F16 || infoOf(Dst.Type).Bytes == 4) &&
         (D.least(Dst.Bytes.Stride) == 0 || D.least(Src.Bytes.Stride) == 0);
}

/// A source may be the destination itself, or lie where every repeat reads what
/// no earlier one has written.
template <typename Domain, typename Word = WordOf<Domain>>
void checkOverlap(OpContext<Domain> &C, const Instruction<Word> &I) {
  if (!C.D.checksOperands() || isWaived(C.D, Rule::Overlap))
    return;
  auto Smallest = [&](const Access<Word> &A) {
    return Elements{smallestOf(C.D, A.Bytes), A.Width};
  };
  const Access<Word> &Dst = I.dst();
  for (const Access<Word> &Src : I.operands().subspan(1)) {
    std::optional<int64_t> Ahead = C.D.known(Src.Address - Dst.Address);
    if (Src.Where != Dst.Where || !Ahead)
      continue;
    if constexpr (!Domain::IsStatic)
      if (*Ahead >= Dst.Bytes.span() || -*Ahead >= Src.Bytes.span())
        continue;
    // Published kernels move data down within a buffer, as Adds with 0 could.
    if (I.Does == Opcode::Copy && *Ahead >= RepeatBytes)
      continue;
    Clash Found = findClash(Smallest(Dst), Smallest(Src), *Ahead);
    if (Found == Clash::None ||
        (Found == Clash::AcrossRepeats && isRunningSum(C.D, I, Src)))
      continue;
    const ApiParameter From{Src.Name}, To{Dst.Name};
    C.report(Found != Clash::InPart ? msg::OverwrittenEarly(From, To)
             : *Ahead
                 ? msg::StartsInside(From, std::abs(*Ahead), *Ahead < 0, To)
                 : msg::BlockStridesDiffer(From, To));
    return;
  }
}

} // namespace ascc

#endif // ASCC_MACHINE_OPHELPERS_H

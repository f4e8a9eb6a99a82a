//===- Masks.h - The mask register and its modes ----------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_VECTOR_MASKS_H
#define ASCC_MACHINE_OPS_VECTOR_MASKS_H

#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

/// A mask that is given stays in the register.
template <typename Domain>
void keepMask(OpContext<Domain> &C, const abi::Mask<WordOf<Domain>> &Given) {
  if (Given.Is == abi::MaskKind::Register)
    return;
  C.Spr.Mask.Value = Given;
  C.State.Modes.set(CoreMode::Mask);
}

/// What every form that takes a count of elements leaves behind.
template <typename Domain> void resetMask(OpContext<Domain> &C) {
  C.Spr.Mask = {};
  C.State.Modes.set(CoreMode::Mask);
  C.State.Modes.set(CoreMode::MaskMode);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SetMask<Word> &Op) {
  keepMask(C, Op.Value);
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::SetMaskMode<Word> &Op) {
  C.Spr.Mask.IsCounter = Op.IsCounter != 0;
  C.State.Modes.set(CoreMode::MaskMode, Op.IsCounter ? C.Where : nullptr);
}

/// The repeats that an instruction makes, NumLanes lanes wide.
template <typename Domain, typename Word = WordOf<Domain>>
Passes<Word> passesOf(OpContext<Domain> &C, const abi::Mask<Word> &Given,
                      Word Repeats, int64_t NumLanes) {
  keepMask(C, Given);
  C.relyOn(CoreMode::Mask);
  C.relyOn(CoreMode::MaskMode);
  const auto &[Is, Low, High] = C.Spr.Mask.Value;
  Passes<Word> All;
  if (Is == abi::MaskKind::Register || !C.Spr.Mask.IsCounter.has_value()) {
    All.add({{}, Word(1), {}, {}});
    return All;
  }
  const bool IsCounter = C.Spr.Mask.IsCounter == true;
  if ((IsCounter || Is == abi::MaskKind::Prefix) &&
      !C.checkRange(Low, 0, INT32_MAX,
                    IsCounter ? "the mask, which counter mode takes "
                                "as the count,"
                              : "'mask'"))
    return All;

  if (IsCounter) {
    const int64_t Count = std::max<int64_t>(C.D.least(Low), 0);
    const int64_t Whole = Count / NumLanes;
    const int64_t Rest = Count % NumLanes;
    if (Whole)
      All.add({{}, Word(Whole), firstLanes(NumLanes), Word(NumLanes)});
    if (!C.D.known(Low))
      All.add({{}, Word(1), {}, {}});
    else if (Rest)
      All.add({Word(Whole), Word(1), firstLanes(Rest), Word(Rest)});
    return All;
  }

  if (C.D.greatest(Repeats) == 0)
    return All;
  Pass<Word> Only{{}, Repeats, {}, {}};
  if (Is == abi::MaskKind::Prefix) {
    if (Domain::IsStatic && C.D.least(Low) > NumLanes)
      C.report(msg::MaskPastRepeat(C.D.show(Low), NumLanes));
    if (C.D.greatest(Low) == 0)
      return All;
    Only.Prefix = C.D.min(Low, NumLanes);
    Only.Bits = firstLanes(C.D.known(*Only.Prefix).value_or(0));
  } else if (C.D.known(Low) && (NumLanes <= 64 || C.D.known(High))) {
    const LaneBits Every = firstLanes(NumLanes);
    Only.Bits = {*C.D.known(Low) & Every[0],
                 C.D.known(High).value_or(0) & Every[1]};
    const int Count =
        __builtin_popcountll(Only.Bits[0]) + __builtin_popcountll(Only.Bits[1]);
    if (Domain::IsStatic && !Count && Given.Is == abi::MaskKind::Bits)
      C.report(msg::EmptyMask());
    if (!Count)
      return All;
    if (Only.Bits == firstLanes(Count))
      Only.Prefix = Word(Count);
  }
  All.add(Only);
  return All;
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_VECTOR_MASKS_H

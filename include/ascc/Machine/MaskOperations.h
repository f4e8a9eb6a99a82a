//===- MaskOperations.h - The mask register and its modes -------*- C++ -*-===//

#ifndef ASCC_MACHINE_MASKOPERATIONS_H
#define ASCC_MACHINE_MASKOPERATIONS_H

#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/DataOperations.h"

namespace ascc {

template <typename Domain>
auto Core<Domain>::run(const abi::SetMask<Word> &Op, const Site *) -> Word {
  keepMask(Op.Value);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::SetMaskMode<Word> &Op, const Site *Where)
    -> Word {
  State.Mask.IsCounter = Op.IsCounter != 0;
  Modes.set(CoreMode::MaskMode, Op.IsCounter ? Where : nullptr);
  return {};
}

template <typename Domain>
auto Core<Domain>::passesOf(const abi::Mask<Word> &Given, Word Repeats,
                            int64_t NumLanes, const Site *Where)
    -> Passes<Word> {
  keepMask(Given);
  relyOn(CoreMode::Mask, Where);
  relyOn(CoreMode::MaskMode, Where);
  const auto &[Is, Low, High] = State.Mask.Value;
  Passes<Word> All;
  if (Is == abi::MaskKind::Register || !State.Mask.IsCounter.has_value()) {
    All.add({{}, Word(1), {}, {}});
    return All;
  }
  const bool IsCounter = State.Mask.IsCounter == true;
  if ((IsCounter || Is == abi::MaskKind::Prefix) &&
      !checkRange(Low, 0, INT32_MAX,
                  IsCounter ? "the mask, which counter mode takes "
                              "as the count,"
                            : "'mask'",
                  Where))
    return All;

  if (IsCounter) {
    const int64_t Count = std::max<int64_t>(D->least(Low), 0);
    const int64_t Whole = Count / NumLanes;
    const int64_t Rest = Count % NumLanes;
    if (Whole)
      All.add({{}, Word(Whole), firstLanes(NumLanes), Word(NumLanes)});
    if (!D->known(Low))
      All.add({{}, Word(1), {}, {}});
    else if (Rest)
      All.add({Word(Whole), Word(1), firstLanes(Rest), Word(Rest)});
    return All;
  }

  if (D->greatest(Repeats) == 0)
    return All;
  Pass<Word> Only{{}, Repeats, {}, {}};
  if (Is == abi::MaskKind::Prefix) {
    if (Domain::IsStatic && D->least(Low) > NumLanes)
      D->report(Finding{Where, msg::MaskPastRepeat(D->show(Low), NumLanes)});
    if (D->greatest(Low) == 0)
      return All;
    Only.Prefix = D->min(Low, NumLanes);
    Only.Bits = firstLanes(D->known(*Only.Prefix).value_or(0));
  } else if (D->known(Low) && (NumLanes <= 64 || D->known(High))) {
    const LaneBits Every = firstLanes(NumLanes);
    Only.Bits = {*D->known(Low) & Every[0],
                 D->known(High).value_or(0) & Every[1]};
    const int Count =
        __builtin_popcountll(Only.Bits[0]) + __builtin_popcountll(Only.Bits[1]);
    if (Domain::IsStatic && !Count && Given.Is == abi::MaskKind::Bits)
      D->report(Finding{Where, msg::EmptyMask()});
    if (!Count)
      return All;
    if (Only.Bits == firstLanes(Count))
      Only.Prefix = Word(Count);
  }
  All.add(Only);
  return All;
}

} // namespace ascc

#endif // ASCC_MACHINE_MASKOPERATIONS_H

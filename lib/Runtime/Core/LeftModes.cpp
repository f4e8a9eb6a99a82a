//===- LeftModes.cpp - The 'core-state' check -----------------------------===//

#include "LeftModes.h"
#include "Process/Reports.h"
#include "ascc/Findings/Messages/CoreState.h"
#include <map>

using namespace ascc;
using namespace ascc::runtime;

/// By the number of a core. Launches run one at a time, so it needs no lock.
static std::map<size_t, LeftModes::Leftover> &leftOn(bool IsCube, size_t Mode) {
  // It outlives the program's own destructors.
  static auto *All =
      new std::map<size_t, LeftModes::Leftover>[2 * NumCoreModes];
  return All[2 * Mode + IsCube];
}

LeftModes::LeftModes(bool IsCube, size_t Number)
    : IsCube(IsCube), Number(Number) {
  for (size_t Mode = 0; Mode < NumCoreModes; ++Mode)
    if (const auto &Cores = leftOn(IsCube, Mode); !Cores.empty())
      Left[Mode] = Cores.begin()->second;
}

std::optional<Finding> LeftModes::checkUse(CoreMode Mode,
                                           const Site *Where) const {
  if (Mode == CoreMode::Mask)
    return Finding{Where, msg::MaskNotSet()};
  const std::optional<Leftover> &Own = Left[size_t(Mode)];
  if (!Own)
    return std::nullopt;
  const bool IsAtomic = Mode == CoreMode::Atomic;
  return Finding{Where, msg::ModeLeftOn(IsAtomic, Own->Kernel)}.note(
      Own->ChangedAt, msg::ModeSetHere(IsAtomic));
}

void LeftModes::endBlock(const CoreModes &Modes, const char *Kernel) {
  for (size_t Mode = 0; Mode < NumCoreModes; ++Mode) {
    const auto [IsSet, At] = Modes[CoreMode(Mode)];
    IsChanged[Mode] |= IsSet;
    if (At)
      Left[Mode] = Leftover{Kernel, At};
    else if (IsSet)
      Left[Mode].reset();
  }
}

void LeftModes::save() const {
  for (size_t Mode = 0; Mode < NumCoreModes; ++Mode) {
    if (const std::optional<Leftover> &Own = Left[Mode]; IsChanged[Mode] && Own)
      leftOn(IsCube, Mode)
          .insert_or_assign(Number,
                            Leftover{keep(Own->Kernel), keep(Own->ChangedAt)});
    else if (IsChanged[Mode])
      leftOn(IsCube, Mode).erase(Number);
  }
}

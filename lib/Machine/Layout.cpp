//===- Layout.cpp - Where a kernel's on-chip variables lie ----------------===//

#include "ascc/Machine/Layout.h"
#include "ascc/Findings/Messages/Capacity.h"
#include <map>

using namespace ascc;

Layout::Layout(const std::vector<const abi::Variable *> &Variables,
               int64_t DynamicBytes) {
  auto Place = [&](const abi::Variable *V, int64_t &Top) {
    Slots.push_back({V, alignUp(Top, V->Alignment), V->Bytes});
    Top = Slots.back().Offset + V->Bytes;
    End[size_t(V->Where)] = std::max(end(V->Where), Top);
  };
  for (const abi::Variable *V : Variables)
    if (V->Bytes >= 0 && !V->Scope)
      Place(V, End[size_t(V->Where)]);
  // Only one vector function runs at a time, so theirs share one space.
  const int64_t Shared = end(Memory::UB);
  std::map<int64_t, int64_t> TopByScope;
  for (const abi::Variable *V : Variables)
    if (V->Bytes >= 0 && V->Scope)
      Place(V, TopByScope.try_emplace(V->Scope, Shared).first->second);
  for (size_t M = 0; M < NumMemories; ++M)
    End[M] = alignUp(End[M], AllMemories[M].Alignment);
  for (const abi::Variable *V : Variables)
    if (V->Bytes < 0)
      Slots.push_back({V, end(V->Where), DynamicBytes});
}

std::optional<int64_t> Layout::addressOf(const abi::Variable *V) const {
  for (size_t I = 0; I < Slots.size(); ++I)
    if (Slots[I].Variable == V)
      return (int64_t(I + 1) << abi::RegionShift) + Slots[I].Offset;
  return std::nullopt;
}

Message ascc::describeReserve(const NpuTarget &Target, Memory M) {
  if (Target.Chip->has(Feature::Simt))
    return msg::ReserveOfSimtProduct(*Target.Chip, Target.capacity(M));
  return msg::Reserve(*Target.Chip, Target.unreservedCapacity(M),
                      M == Memory::L1 || Target.has(abi::NoApiReserve));
}

std::vector<Finding> Layout::checkCapacity(const NpuTarget &Target,
                                           bool UsesSimt,
                                           std::string_view Kernel) const {
  std::vector<Finding> Findings;
  std::array<bool, NumMemories> Reported = {};
  for (const auto &[V, Offset, Bytes] : Slots) {
    bool SharesWithCache = UsesSimt && V->Where == Memory::UB;
    int64_t Limit = SharesWithCache          ? Target.simtCapacity()
                    : V->Where == Memory::UB ? Target.physicalCapacity(V->Where)
                                             : Target.capacity(V->Where);
    bool Overflows = end(V->Where) > Limit;
    if (!Overflows)
      Limit = Target.unreservedCapacity(V->Where);
    if (V->Bytes < 0 || Offset + Bytes <= Limit ||
        std::exchange(Reported[size_t(V->Where)], true))
      continue;
    Findings.emplace_back(
        V->Declared,
        Overflows
            ? msg::VariablesTooLarge(
                  V->Name, Kernel, V->Where, Offset + Bytes, *Target.Chip,
                  std::min(Limit, Target.capacity(V->Where)), SharesWithCache)
            : msg::VariablesTakeReserve(V->Name, Kernel, V->Where,
                                        Offset + Bytes,
                                        describeReserve(Target, Memory::UB)));
  }
  return Findings;
}

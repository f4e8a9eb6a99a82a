//===- ExposedTensors.h - Tensors behind plain UB offsets -------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_MEMORY_EXPOSEDTENSORS_H
#define ASCC_LIB_RUNTIME_MEMORY_EXPOSEDTENSORS_H

#include "ascc/ABI/Launch.h"
#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

namespace ascc::runtime {

/// GetPhyAddr gives an integer. A pointer that is made of the same integer gets
/// a negative tag, by which the checks know its tensor again.
class ExposedTensors {
public:
  bool empty() const { return All.empty(); }
  void expose(int64_t Address, int64_t Extent) {
    const auto [Known, IsNew] =
        Numbers.try_emplace({Address, Extent}, All.size());
    if (IsNew)
      All.push_back({Address, Extent});
    LastAt[int32_t(Address)] = Known->second;
  }
  /// 0 if no tensor was exposed at this offset.
  int64_t tagOf(int64_t Offset) const {
    const auto Last = LastAt.find(Offset);
    return Last == LastAt.end() ? 0 : -int64_t(Last->second + 1) * TagUnit;
  }
  /// The operand as its tensor would give it, if it has such a tag.
  abi::Operand<int64_t> resolve(abi::Operand<int64_t> O) const {
    const auto Number =
        size_t(-((O.Address + TagUnit / 2) >> abi::RegionShift) - 1);
    if (Number >= All.size())
      return O;
    const int64_t Skipped = int32_t(O.Address) - int32_t(All[Number].Address);
    return {O.Where, O.Type, All[Number].Address + Skipped,
            All[Number].Extent - Skipped, O.Name};
  }

private:
  static constexpr int64_t TagUnit = int64_t{1} << abi::RegionShift;
  struct Tensor {
    int64_t Address, Extent;
  };

  std::vector<Tensor> All;
  /// Positions in All, by address and extent and by offset.
  std::map<std::pair<int64_t, int64_t>, size_t> Numbers;
  std::unordered_map<int64_t, size_t> LastAt;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_MEMORY_EXPOSEDTENSORS_H

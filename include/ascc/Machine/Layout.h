//===- Layout.h - Where a kernel's on-chip variables lie --------*- C++ -*-===//

#ifndef ASCC_MACHINE_LAYOUT_H
#define ASCC_MACHINE_LAYOUT_H

#include "ascc/Findings/Finding.h"
#include "ascc/Target/Target.h"

namespace ascc {

/// The variables of one kernel, packed from offset 0 in the order given.
class Layout {
public:
  struct Slot {
    const abi::Variable *Variable;
    int64_t Offset, Bytes;
  };

  Layout() = default;
  /// 'extern' arrays all start behind the others and have DynamicBytes bytes.
  Layout(const std::vector<const abi::Variable *> &Variables,
         int64_t DynamicBytes);

  const std::vector<Slot> &slots() const { return Slots; }
  /// The tagged address of a variable, if it belongs to this kernel.
  std::optional<int64_t> addressOf(const abi::Variable *V) const;
  /// The first offset that is free for buffers.
  int64_t end(Memory M) const { return End[size_t(M)]; }

  /// Reports, for each memory, the first variable that does not fit.
  std::vector<Finding> checkCapacity(const NpuTarget &Target, bool UsesSimt,
                                     std::string_view Kernel) const;

private:
  std::vector<Slot> Slots;
  std::array<int64_t, NumMemories> End = {};
};

/// Why a kernel should leave the end of a memory alone.
Message describeReserve(const NpuTarget &Target, Memory M);

constexpr int64_t alignUp(int64_t Value, int64_t Alignment) {
  return (Value + Alignment - 1) / Alignment * Alignment;
}

} // namespace ascc

#endif // ASCC_MACHINE_LAYOUT_H

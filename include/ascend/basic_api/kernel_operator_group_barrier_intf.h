//===- kernel_operator_group_barrier_intf.h - GroupBarrier ------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_GROUP_BARRIER_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_GROUP_BARRIER_INTF_H

#include "../ascc_detail/settings.h"

namespace AscendC {

enum class PipeMode : uint8_t { SCALAR_MODE, MTE3_MODE, MAX };

/// Makes one group of vector cores wait for another.
template <PipeMode pipeMode> class GroupBarrier {
  static_assert(pipeMode == PipeMode::MTE3_MODE,
                "GroupBarrier has only MTE3_MODE [ascc-arch-support]");
  static constexpr int64_t SlotBytes = 512;

public:
  /// 'groupWorkspace' is 512-byte aligned.
  ASCC_API GroupBarrier(GM_ADDR groupWorkspace, uint32_t arriveSizeIn,
                        uint32_t waitSizeIn)
      : Workspace(ASCC_OPERAND(GM, uint8_t, groupWorkspace)),
        Arriving(arriveSizeIn), Waiting(waitSizeIn) {}

  /// Waits for every pipe, then tells the waiting group that this core is done.
  ASCC_API void Arrive(uint32_t arriveIndex) {
    ascc::detail::require("'arriveIndex'", arriveIndex, 0, Arriving - 1);
    checkWorkspace();
    __ascc_post({Workspace, Arriving, 0, Waiting});
  }
  /// Waits for every pipe, and until the whole other group has arrived.
  ASCC_API void Wait(uint32_t waitIndex) {
    ascc::detail::require("'waitIndex'", waitIndex, 0, Waiting - 1);
    checkWorkspace();
    __ascc_collect({Workspace, waitIndex});
  }
  /// The bytes of the workspace that the barrier takes.
  ASCC_API uint64_t GetWorkspaceLen() const {
    return SlotBytes * (Arriving > Waiting ? Arriving : Waiting);
  }

private:
  ASCC_API void checkWorkspace() const {
    ascc::detail::require("the offset of 'groupWorkspace' in its 512 bytes",
                          Workspace.Address & (SlotBytes - 1), 0, 0);
  }

  ascc::detail::Operand Workspace;
  int64_t Arriving, Waiting;
};

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_GROUP_BARRIER_INTF_H

//===- kernel_common.h - Kernel kinds, mutexes ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_COMMON_H
#define ASCC_ASCEND_BASIC_API_KERNEL_COMMON_H

#include "../ascc_detail/repeats.h"
#include "kernel_tpipe.h"

namespace AscendC {

using MutexID = uint8_t;

/// Orders the pipes of a core that use the same id, from 0 to 31.
class Mutex {
public:
  /// Stalls 'pipe' until every earlier Unlock of this id has run.
  template <pipe_t pipe> ASCC_API static void Lock(MutexID id) {
    use<pipe>(ascc::abi::MutexAction::Lock, id);
  }
  /// Releases the id once the earlier work of 'pipe' has ended.
  template <pipe_t pipe> ASCC_API static void Unlock(MutexID id) {
    use<pipe>(ascc::abi::MutexAction::Unlock, id);
  }

private:
  template <pipe_t pipe>
  ASCC_API static void use(ascc::abi::MutexAction What, MutexID Id) {
    static_assert(__NPU_ARCH__ == 3510,
                  "'Mutex' exists only on dav-3510 [ascc-arch-support]");
    __ascc_use_mutex({What, ascc::abi::Pipe(pipe), Id, true});
  }
};

/// Takes a mutex id until ReleaseMutexID.
ASCC_API MutexID AllocMutexID() {
  return MutexID(
      __ascc_use_mutex({ascc::abi::MutexAction::Allocate, {}, 0, 0}));
}
/// Gives back an id from AllocMutexID.
ASCC_API void ReleaseMutexID(MutexID id) {
  __ascc_use_mutex({ascc::abi::MutexAction::Release, {}, id, 0});
}

} // namespace AscendC

enum KernelMetaType {
  KERNEL_TYPE_AIV_ONLY,
  KERNEL_TYPE_AIC_ONLY,
  KERNEL_TYPE_MIX_AIV_1_0,
  KERNEL_TYPE_MIX_AIC_1_0,
  KERNEL_TYPE_MIX_AIC_1_1,
  KERNEL_TYPE_MIX_AIC_1_2,
  KERNEL_TYPE_AICORE,
  KERNEL_TYPE_VECTORCORE,
  KERNEL_TYPE_MIX_AICORE,
  KERNEL_TYPE_MIX_VECTOR_CORE,
  KERNEL_TYPE_MAX
};

/// Has no definition: the passes read its arguments and remove the call.
extern "C" void __ascc_task_type(int64_t CubeCores,
                                 int64_t VectorCores) noexcept;

namespace ascc::detail {
template <KernelMetaType Type>
inline constexpr int64_t CubeCoresOf =
    Type == KERNEL_TYPE_AIC_ONLY ||
    (Type >= KERNEL_TYPE_MIX_AIC_1_0 && Type <= KERNEL_TYPE_MIX_AIC_1_2);
template <KernelMetaType Type>
inline constexpr int64_t VectorCoresOf =
    Type == KERNEL_TYPE_MIX_AIC_1_2
        ? 2
        : Type != KERNEL_TYPE_AIC_ONLY && Type != KERNEL_TYPE_MIX_AIC_1_0;
} // namespace ascc::detail

/// Says which cores start, in a kernel that has no keyword for it.
#define KERNEL_TASK_TYPE_DEFAULT(type)                                         \
  __ascc_task_type(::ascc::detail::CubeCoresOf<type>,                          \
                   ::ascc::detail::VectorCoresOf<type>)

/// Whether the host has chosen this branch of the kernel.
#define TILING_KEY_IS(key)                                                     \
  (uint64_t(__ascc_query(::ascc::abi::Query::TilingKey)) == uint64_t(key))

#endif // ASCC_ASCEND_BASIC_API_KERNEL_COMMON_H

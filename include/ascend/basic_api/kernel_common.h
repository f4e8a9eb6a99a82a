//===- kernel_common.h - Mutexes --------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_COMMON_H
#define ASCC_ASCEND_BASIC_API_KERNEL_COMMON_H

#include "../ascc_detail/vector/repeats.h"
#include "kernel_operator_tiling_intf.h"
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
    static_assert(ASCC_HAS(Mutexes),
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

#endif // ASCC_ASCEND_BASIC_API_KERNEL_COMMON_H

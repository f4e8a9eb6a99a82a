//===- lane_ids.h - A thread's place in its warp ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SIMT_LANE_IDS_H
#define ASCC_ASCEND_ASCC_DETAIL_SIMT_LANE_IDS_H

#include "threads.h"

/// The index of this thread in its warp, from 0 to 31.
ASCC_SIMT_API int32_t laneid() { return int32_t(ascc::detail::lane()); }

/// The mask of this lane.
ASCC_SIMT_API int32_t lanemask_eq() {
  return int32_t(1U << ascc::detail::lane());
}
/// The mask of the lanes below this one.
ASCC_SIMT_API int32_t lanemask_lt() {
  return int32_t(ascc::detail::lanesBelow());
}
/// The mask of this lane and those below it.
ASCC_SIMT_API int32_t lanemask_le() { return lanemask_lt() | lanemask_eq(); }
/// The mask of the lanes above this one.
ASCC_SIMT_API int32_t lanemask_gt() { return ~lanemask_le(); }
/// The mask of this lane and those above it.
ASCC_SIMT_API int32_t lanemask_ge() { return ~lanemask_lt(); }

#endif // ASCC_ASCEND_ASCC_DETAIL_SIMT_LANE_IDS_H

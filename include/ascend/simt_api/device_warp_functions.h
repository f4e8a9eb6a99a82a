//===- device_warp_functions.h - Votes, shuffles, reductions ----*- C++ -*-===//
//
// Each sees the active lanes: those of the warp that take the same path.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_SIMT_API_DEVICE_WARP_FUNCTIONS_H
#define ASCC_ASCEND_SIMT_API_DEVICE_WARP_FUNCTIONS_H

#include "../ascc_detail/simt/threads.h"

namespace ascc::detail {

/// The calling lane, in a warp that is cut into sections of equal width.
struct Section {
  ASCC_API explicit Section(int32_t Given) : Width(uint32_t(Given)) {
    if (Width - 1 >= WarpSize || (Width > 1 && Width % 2)) {
      __ascc_misuse(abi::Misuse::ShuffleWidth, Given, WarpSize);
      Width = WarpSize;
    }
    Position = Own % Width;
  }

  // Each gives the lane to read.
  ASCC_API uint32_t at(int32_t Source) const {
    return Own - Position + uint32_t(Source) % Width;
  }
  ASCC_API uint32_t up(uint32_t Delta) const {
    return Delta <= Position ? Own - Delta : Own;
  }
  ASCC_API uint32_t down(uint32_t Delta) const {
    return Delta < Width - Position ? Own + Delta : Own;
  }
  ASCC_API uint32_t across(int32_t Mask) const {
    const uint32_t Other = Own ^ uint32_t(Mask);
    return Other < Own - Position + Width ? Other : Own;
  }

  uint32_t Width, Own = lane(), Position;
};

} // namespace ascc::detail

/// The mask of the active lanes whose predicate is not 0.
ASCC_SIMT_API uint32_t asc_ballot(int32_t predicate) {
  return ascc::detail::ballot(predicate != 0);
}
/// The mask of the active lanes.
ASCC_SIMT_API uint32_t asc_activemask() { return ascc::detail::ballot(true); }
/// 1 if the predicate of some active lane is not 0.
ASCC_SIMT_API int32_t asc_any(int32_t predicate) {
  return ascc::detail::ballot(predicate != 0) != 0;
}
/// 1 if the predicate of no active lane is 0.
ASCC_SIMT_API int32_t asc_all(int32_t predicate) {
  return ascc::detail::ballot(predicate == 0) == 0;
}

#define ASCC_SHUFFLE(type, name, operand_type, operand, source)                \
  ASCC_SIMT_API type name(type var, operand_type operand,                      \
                          int32_t width = ascc::abi::WarpSize) {               \
    return ascc::detail::shuffle(                                              \
        var, ascc::detail::Section(width).source(operand));                    \
  }
#define ASCC_SHUFFLES(type)                                                    \
  ASCC_SHUFFLE(type, asc_shfl, int32_t, src_lane, at)                          \
  ASCC_SHUFFLE(type, asc_shfl_up, uint32_t, delta, up)                         \
  ASCC_SHUFFLE(type, asc_shfl_down, uint32_t, delta, down)                     \
  ASCC_SHUFFLE(type, asc_shfl_xor, int32_t, lane_mask, across)

/// The 'var' of another lane in this lane's section of 'width' lanes. A lane
/// whose source would lie outside keeps its own.
ASCC_SHUFFLES(int32_t)
ASCC_SHUFFLES(uint32_t)
ASCC_SHUFFLES(int64_t)
ASCC_SHUFFLES(uint64_t)
ASCC_SHUFFLES(float)
ASCC_SHUFFLES(half)
ASCC_SHUFFLES(half2)
ASCC_SHUFFLES(bfloat16_t)
ASCC_SHUFFLES(bfloat16x2_t)
#undef ASCC_SHUFFLES
#undef ASCC_SHUFFLE

#define ASCC_REDUCTION(type, name, kind)                                       \
  ASCC_SIMT_API type name(type val) {                                          \
    using namespace ascc::detail;                                              \
    return fromWord<type>(__ascc_sync_threads(SyncKind::kind, bitsOf(val),     \
                                              Int(NumberOf<type>::Value)));    \
  }
#define ASCC_REDUCTIONS(type)                                                  \
  ASCC_REDUCTION(type, asc_reduce_add, Sum)                                    \
  ASCC_REDUCTION(type, asc_reduce_max, Greatest)                               \
  ASCC_REDUCTION(type, asc_reduce_min, Least)

/// The sum, greatest or least 'val' of the active lanes.
ASCC_REDUCTIONS(int32_t)
ASCC_REDUCTIONS(uint32_t)
ASCC_REDUCTIONS(float)
ASCC_REDUCTIONS(half)
#undef ASCC_REDUCTIONS
#undef ASCC_REDUCTION

#endif // ASCC_ASCEND_SIMT_API_DEVICE_WARP_FUNCTIONS_H

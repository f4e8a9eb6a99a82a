//===- masks.h - The mask register ------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_VECTOR_MASKS_H
#define ASCC_ASCEND_ASCC_DETAIL_VECTOR_MASKS_H

#include "../operands.h"

/// Makes the mask a count of all elements, from which the repeats follow.
ASCC_API void asc_set_mask_count() { __ascc_set_mask_mode({true}); }
/// Makes the mask pick the lanes of each repeat, as it does at the start.
ASCC_API void asc_set_mask_norm() { __ascc_set_mask_mode({false}); }
/// Sets the bits of lanes 64 to 127 and 0 to 63, or in counter mode the count.
ASCC_API void asc_set_vector_mask(uint64_t mask1, uint64_t mask0) {
  __ascc_set_mask(
      {{ascc::abi::MaskKind::Bits, int64_t(mask0), int64_t(mask1)}});
}

/// The compiler's own name for asc_set_mask_count.
ASCC_API void set_mask_count() { asc_set_mask_count(); }
/// The compiler's own name for asc_set_mask_norm.
ASCC_API void set_mask_norm() { asc_set_mask_norm(); }
/// The compiler's own name for asc_set_vector_mask.
ASCC_API void set_vector_mask(uint64_t mask1, uint64_t mask0) {
  asc_set_vector_mask(mask1, mask0);
}

namespace AscendC {

enum class MaskMode : uint8_t { NORMAL, COUNTER };

/// Makes the mask a count of all elements, from which the repeats follow.
ASCC_API void SetMaskCount() { asc_set_mask_count(); }
/// Makes the mask pick the lanes of each repeat, as it does at the start.
ASCC_API void SetMaskNorm() { asc_set_mask_norm(); }
/// Picks every lane again.
ASCC_API void ResetMask() { asc_set_vector_mask(~uint64_t{0}, ~uint64_t{0}); }

/// Sets the mask for calls with 'isSetMask' false: a bit for each lane, or in
/// counter mode the count in 'maskLow'.
template <typename T, MaskMode mode = MaskMode::NORMAL>
ASCC_API void SetVectorMask(const uint64_t maskHigh, const uint64_t maskLow) {
  asc_set_vector_mask(maskHigh, maskLow);
}

/// Picks the first 'len' lanes of each repeat, or in counter mode of all.
template <typename T, MaskMode mode = MaskMode::NORMAL>
ASCC_API void SetVectorMask(int32_t len) {
  using ascc::abi::MaskKind;
  __ascc_set_mask(
      {{mode == MaskMode::NORMAL ? MaskKind::Prefix : MaskKind::Bits, len, 0}});
}

} // namespace AscendC

#endif // ASCC_ASCEND_ASCC_DETAIL_VECTOR_MASKS_H

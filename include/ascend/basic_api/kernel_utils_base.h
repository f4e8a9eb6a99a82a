//===- kernel_utils_base.h - The class AscendCUtils -------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_UTILS_BASE_H
#define ASCC_ASCEND_BASIC_API_KERNEL_UTILS_BASE_H

#include "../ascc_detail/spr.h"
#include "../ascc_detail/vector/masks.h"

namespace AscendC {

/// Older spellings that the manual's examples and published kernels use.
struct AscendCUtils {
  /// With 0, results that overflow become the largest value of their type.
  ASCC_API static void SetOverflow(uint64_t ctrlValue) {
    SetSaturationFlag<SaturationMode::FLOAT>(!ctrlValue);
  }
  /// As SetMaskCount.
  template <typename T> ASCC_API static void SetMaskCount() {
    AscendC::SetMaskCount();
  }
  /// As SetMaskNorm.
  template <typename T> ASCC_API static void SetMaskNorm() {
    AscendC::SetMaskNorm();
  }
  /// As SetVectorMask.
  template <typename T> ASCC_API static void SetMask(int32_t len) {
    SetVectorMask<T>(len);
  }
  /// How many elements the last GatherMask kept.
  ASCC_API static uint64_t GetRsvdCnt() {
    return __ascc_read_result({ascc::abi::Result::Kept, true});
  }
};

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_UTILS_BASE_H

//===- kernel_struct_data_copy.h - The shapes of copies ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_STRUCT_DATA_COPY_H
#define ASCC_ASCEND_BASIC_API_KERNEL_STRUCT_DATA_COPY_H

#include "../ascc_detail/operands.h"

namespace AscendC {

/// The shape of a strided copy. Lengths and gaps count 32-byte blocks.
struct ASCC_PARAMETERS DataCopyParams {
  ASCC_COMMON_API constexpr DataCopyParams() {}
  ASCC_COMMON_API constexpr DataCopyParams(const uint16_t blockCount,
                                           const uint16_t blockLen,
                                           const uint16_t srcGap,
                                           const uint16_t dstGap)
      : blockCount(blockCount), blockLen(blockLen), srcGap(srcGap),
        dstGap(dstGap) {}

  uint16_t blockCount = 1;
  uint16_t blockLen = 0;
  // The second name of each is the former one.
  union {
    uint16_t srcGap = 0;
    uint16_t srcStride;
  };
  union {
    uint16_t dstGap = 0;
    uint16_t dstStride;
  };
};

/// The shape of a DataCopyPad. Lengths count bytes; so do gaps in global
/// memory, while gaps in UB count 32-byte blocks.
struct ASCC_PARAMETERS DataCopyExtParams {
#if ASCC_HAS(SignedCopyGaps)
  using Gap = int64_t;
#else
  using Gap = uint32_t;
#endif
  ASCC_COMMON_API constexpr DataCopyExtParams() {}
  ASCC_COMMON_API constexpr DataCopyExtParams(const uint16_t blockCount,
                                              const uint32_t blockLen,
                                              const Gap srcStride,
                                              const Gap dstStride,
                                              const uint32_t rsv)
      : blockCount(blockCount), blockLen(blockLen), srcStride(srcStride),
        dstStride(dstStride), rsv(rsv) {}

  uint16_t blockCount = 1;
  uint32_t blockLen = 0;
  Gap srcStride = 0;
  Gap dstStride = 0;
  uint32_t rsv = 0;
};

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_STRUCT_DATA_COPY_H

//===- kernel_operator_data_copy_intf.h - DataCopy --------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DATA_COPY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DATA_COPY_INTF_H

#include "kernel_tensor.h"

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

#define ASCC_DATA_COPY(Dst, Src)                                               \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES("DataCopy")                                               \
  ASCC_API void DataCopy(const Dst<T> &dst, const Src<T> &src,                 \
                         const uint32_t count) {                               \
    __ascc_copy({dst.Raw, src.Raw, 1, count * int64_t(sizeof(T)), 0, 0, 32});  \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES("DataCopy")                                               \
  ASCC_API void DataCopy(const Dst<T> &dst, const Src<T> &src,                 \
                         const DataCopyParams &repeatParams) {                 \
    const int64_t Blocks = repeatParams.blockLen;                              \
    __ascc_copy({dst.Raw, src.Raw, repeatParams.blockCount, 32 * Blocks,       \
                 32 * (Blocks + repeatParams.dstGap),                          \
                 32 * (Blocks + repeatParams.srcGap), 32});                    \
  }

/// Copies whole 32-byte blocks from global memory to UB or L1, on PIPE_MTE2.
ASCC_DATA_COPY(LocalTensor, GlobalTensor)
/// Copies whole 32-byte blocks from UB or L1 to global memory, on PIPE_MTE3.
ASCC_DATA_COPY(GlobalTensor, LocalTensor)
/// Copies whole 32-byte blocks within UB, on PIPE_V.
ASCC_DATA_COPY(LocalTensor, LocalTensor)
#undef ASCC_DATA_COPY

template <typename Dst, typename Src, typename Params, typename... More>
ASCC_NOT_MODELLED("with more than one parameter structure") void
DataCopy(const Dst &dst, const Src &src, const Params &params,
         const ascc::detail::AnyParameters &second, More... more);

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DATA_COPY_INTF_H

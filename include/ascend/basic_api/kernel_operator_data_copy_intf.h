//===- kernel_operator_data_copy_intf.h - DataCopy --------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DATA_COPY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DATA_COPY_INTF_H

#include "../ascc_detail/copies.h"
#include "kernel_operator_cube_copy_intf.h"
#include "kernel_operator_nested_copy_intf.h"
#include "kernel_struct_data_copy.h"
#include "kernel_tensor.h"

#if ASCC_USES(Cube)
#include "kernel_operator_fixpipe_intf.h"
#endif

namespace ascc::detail {

template <typename T>
ASCC_API void dataCopy(const Operand &Dst, const Operand &Src, uint32_t Count) {
  __ascc_copy({Dst, Src, 1, bytesOf<T>(Count), 0, 0, 32});
}

template <typename T>
ASCC_API void dataCopy(const Operand &Dst, const Operand &Src,
                       const AscendC::DataCopyParams &P) {
  if (isTable(Dst))
    return loadTable<T, T>(Dst, Src, P);
  copyBlocks(Dst, Src, P.blockCount, P.blockLen, P.dstGap, P.srcGap);
}

} // namespace ascc::detail

namespace AscendC {

#define ASCC_DATA_COPY(Dst, Src)                                               \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void DataCopy(const Dst<T> &dst, const Src<T> &src,                 \
                         const uint32_t count) {                               \
    ascc::detail::dataCopy<T>(ASCC_TENSOR(dst), ASCC_TENSOR(src), count);      \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void DataCopy(const Dst<T> &dst, const Src<T> &src,                 \
                         const DataCopyParams &repeatParams) {                 \
    ascc::detail::dataCopy<T>(ASCC_TENSOR(dst), ASCC_TENSOR(src),              \
                              repeatParams);                                   \
  }

/// Copies whole 32-byte blocks from global memory to UB or L1, on PIPE_MTE2.
/// 'dst' lies on a 32-byte boundary.
ASCC_DATA_COPY(LocalTensor, GlobalTensor)
/// Copies whole 32-byte blocks from UB or L1 to global memory, on PIPE_MTE3.
/// 'src' lies on a 32-byte boundary.
ASCC_DATA_COPY(GlobalTensor, LocalTensor)
/// Copies whole 32-byte blocks within UB on PIPE_V, from UB to L1 on PIPE_MTE3,
/// or from L1 to the bias table on PIPE_MTE1 or the Fixpipe buffer on PIPE_FIX.
/// The tensors lie on 32-byte boundaries, the two tables on 64 and 128.
ASCC_DATA_COPY(LocalTensor, LocalTensor)
#undef ASCC_DATA_COPY

/// The elements that DataCopyPad puts before and after each run in UB.
template <typename T> struct ASCC_PARAMETERS DataCopyPadExtParams {
  ASCC_COMMON_API constexpr DataCopyPadExtParams() {}
  ASCC_COMMON_API constexpr DataCopyPadExtParams(const bool isPad,
                                                 const uint8_t leftPadding,
                                                 const uint8_t rightPadding,
                                                 T paddingValue)
      : isPad(isPad), leftPadding(leftPadding), rightPadding(rightPadding),
        paddingValue(paddingValue) {}

  bool isPad = false;
  uint8_t leftPadding = 0;
  uint8_t rightPadding = 0;
  T paddingValue = T();
};
/// The former structure, whose value is the bits of an element.
struct ASCC_PARAMETERS DataCopyPadParams : DataCopyPadExtParams<uint64_t> {
  ASCC_COMMON_API constexpr DataCopyPadParams() {}
  ASCC_COMMON_API constexpr DataCopyPadParams(const bool isPad,
                                              const uint8_t leftPadding,
                                              const uint8_t rightPadding,
                                              const uint64_t paddingValue)
      : DataCopyPadExtParams(isPad, leftPadding, rightPadding, paddingValue) {}
};

/// Whether each run is padded to 32 bytes in UB, or only the last.
enum class PaddingMode : uint8_t { Normal, Compact };

#if ASCC_HAS(CompactPadding)
#define ASCC_PADDING_MODE , PaddingMode mode = PaddingMode::Normal
#define ASCC_IS_COMPACT mode == PaddingMode::Compact
#else
#define ASCC_PADDING_MODE
#define ASCC_IS_COMPACT false
#endif
#define ASCC_DATA_COPY_PAD(Params, PadParams)                                  \
  template <typename T ASCC_PADDING_MODE>                                      \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void DataCopyPad(                                                   \
      const LocalTensor<T> &dst, const GlobalTensor<T> &src,                   \
      const Params &dataCopyParams, const PadParams &padParams) {              \
    const Params &P = dataCopyParams;                                          \
    __ascc_padded_copy({ASCC_TENSOR(dst), ASCC_TENSOR(src), P.blockCount,      \
                        P.blockLen, P.dstStride, P.srcStride, ASCC_IS_COMPACT, \
                        padParams.leftPadding, padParams.rightPadding,         \
                        padParams.isPad,                                       \
                        ascc::detail::bitsOf(padParams.paddingValue)});        \
  }                                                                            \
  template <typename T ASCC_PADDING_MODE>                                      \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void DataCopyPad(const GlobalTensor<T> &dst,                        \
                            const LocalTensor<T> &src,                         \
                            const Params &dataCopyParams) {                    \
    const Params &P = dataCopyParams;                                          \
    __ascc_padded_copy({ASCC_TENSOR(dst), ASCC_TENSOR(src), P.blockCount,      \
                        P.blockLen, P.dstStride, P.srcStride, ASCC_IS_COMPACT, \
                        0, 0, 0, 0});                                          \
  }

/// Copies runs of any length from global memory to UB on PIPE_MTE2, padding
/// each to 32 bytes, or back on PIPE_MTE3, leaving the padding behind.
ASCC_DATA_COPY_PAD(DataCopyExtParams, DataCopyPadExtParams<T>)
/// The same with 16-bit lengths and gaps.
ASCC_DATA_COPY_PAD(DataCopyParams, DataCopyPadParams)
#undef ASCC_DATA_COPY_PAD
#undef ASCC_IS_COMPACT
#undef ASCC_PADDING_MODE

/// Sets what later calls of DataCopyPad pad with if their 'isPad' is false.
template <typename T, TPosition pos = TPosition::MAX>
ASCC_ELEMENT_TYPES()
ASCC_API void SetPadValue(T paddingValue) {
  static_assert(pos == TPosition::MAX || pos == TPosition::VECIN ||
                    pos == TPosition::VECOUT,
                "SetPadValue is for copies into UB [ascc-address-space]");
  ascc::detail::setPadValue(ascc::detail::bitsOf(paddingValue));
}

/// The direction of the copies that SetLoopModePara repeats.
enum class DataCopyMVType : uint8_t { UB_TO_OUT, OUT_TO_UB };

/// Two loops around a copy; loop1 is the inner one. Strides count bytes from
/// start to start, and in UB are multiples of 32.
struct ASCC_PARAMETERS LoopModeParams {
  uint32_t loop1Size = 0;
  uint32_t loop2Size = 0;
  uint64_t loop1SrcStride = 0;
  uint64_t loop1DstStride = 0;
  uint64_t loop2SrcStride = 0;
  uint64_t loop2DstStride = 0;
};

/// Repeats every later copy in one direction, until ResetLoopModePara.
ASCC_API void SetLoopModePara(const LoopModeParams &loopParams,
                              DataCopyMVType type) {
  const LoopModeParams &P = loopParams;
  const auto Loops = type == DataCopyMVType::OUT_TO_UB
                         ? ascc::abi::LoopRoute::IntoUB
                         : ascc::abi::LoopRoute::OutOfUB;
  ascc::detail::setLoopCounts(Loops, P.loop1Size, P.loop2Size);
  // A loop of one round never takes its strides.
  if (P.loop1Size > 1)
    ascc::detail::setLoopStrides(Loops, ascc::detail::CopyLoop::Inner,
                                 int64_t(P.loop1SrcStride),
                                 int64_t(P.loop1DstStride));
  if (P.loop2Size > 1)
    ascc::detail::setLoopStrides(Loops, ascc::detail::CopyLoop::Outer,
                                 int64_t(P.loop2SrcStride),
                                 int64_t(P.loop2DstStride));
}
/// Later copies in one direction run once again.
ASCC_API void ResetLoopModePara(DataCopyMVType type) {
  SetLoopModePara({1, 1}, type);
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DATA_COPY_INTF_H

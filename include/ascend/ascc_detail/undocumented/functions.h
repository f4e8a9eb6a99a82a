//===- functions.h - Functions outside the manual ---------------*- C++ -*-===//
//
// Published kernels use these, from the toolkit's inner headers. Any
// declaration of the user's hides them; see constants.h.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_FUNCTIONS_H
#define ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_FUNCTIONS_H

#include "../../basic_api/kernel_operator_data_copy_intf.h"
#include "../../basic_api/kernel_operator_utils_intf.h"
#include "../../kernel_tiling/high_level_tilings.h"
#include "../vector/cross_lane.h"
#include "../vector/elementwise_pointers.h"

namespace __ascc_global_fallback {

/// Copies a part of the tiling data to a variable.
template <typename Byte>
ASCC_API void copy_data_align64(uint8_t *dst, Byte *src, size_t size) {
  __builtin_memcpy(dst, src, size);
}

/// Loads instructions early; it changes no result.
ASCC_API void PRELOAD(int64_t) {}

} // namespace __ascc_global_fallback

namespace AscendC::__ascc_fallback {

/// The last multiple of 'num2' that is not above 'num1'; 0 if 'num2' is 0.
template <typename T, typename U>
ASCC_COMMON_API constexpr T AlignDown(T num1, U num2) {
  return num2 ? T(num1 / num2 * num2) : T(0);
}

template <typename... Arguments>
ASCC_NOT_MODELLED("in a kernel's own code") void InitDump(Arguments...);

/// The bits of a number.
template <typename T> ASCC_API uint64_t GetScalarBitcodeValue(T value) {
  return uint64_t(ascc::detail::bitsOf(value));
}

/// As asc_set_ffts_base_addr.
ASCC_API void SetSyncBaseAddr(uint64_t config) {
  ascc::detail::changeSetting(ascc::abi::Setting::SyncBase, int64_t(config));
}

/// Tells the vendor's checker of a range of global memory. It changes no
/// result.
template <typename T>
ASCC_API void OOMCheckAddrRange(const __gm__ T *, uint64_t) {}

/// The former name of asc_vf_call, for a __simd_vf__ function.
template <auto funcPtr, typename... Args>
__attribute__((annotate("ascc.starts", "simd_vf"))) ASCC_API void
VF_CALL(Args &&...args) {
  funcPtr(static_cast<Args &&>(args)...);
}

/// As CrossCoreSetFlag, between a cube core and its vector cores.
template <pipe_t pipe>
ASCC_BETWEEN_CORES(2, false)
ASCC_API void NotifyEvent(uint16_t flagId) {
  __ascc_cross_core_flag({true, 2, ascc::abi::Pipe(pipe), flagId});
}

/// As GetSubBlockIdx.
ASCC_API int64_t GetSubBlockIdxImpl() {
  return __ascc_query(ascc::abi::Query::SubBlockIndex);
}

/// As Cast.
template <typename T, typename U, typename Mode>
ASCC_API void CastImpl(const LocalTensor<T> &dst, const LocalTensor<U> &src,
                       Mode roundMode, uint32_t count) {
  Cast(dst, src, roundMode, count);
}

#define ASCC_COPY(name, to, To, from, From)                                    \
  template <typename T>                                                        \
  ASCC_API void name(to T *dst, from T *src,                                   \
                     const DataCopyParams &intriParams) {                      \
    ascc::detail::dataCopy<T>(ASCC_OPERAND(To, T, dst),                        \
                              ASCC_OPERAND(From, T, src), intriParams);        \
  }
/// As DataCopy, on pointers.
ASCC_COPY(DataCopyGM2UBImpl, __ubuf__, UB, __gm__, GM)
/// As DataCopy, on pointers.
ASCC_COPY(DataCopyUB2GMImpl, __gm__, GM, __ubuf__, UB)
/// As DataCopy, on pointers.
ASCC_COPY(DataCopyUB2UBImpl, __ubuf__, UB, __ubuf__, UB)
#undef ASCC_COPY

/// As DataCopyPad, on pointers.
template <typename T, typename Params, typename PadParams>
ASCC_API void DataCopyPadGm2UBImpl(__ubuf__ T *dst, __gm__ T *src,
                                   const Params &dataCopyParams,
                                   const PadParams &padParams) {
  const Params &P = dataCopyParams;
  __ascc_padded_copy({ASCC_OPERAND(UB, T, dst), ASCC_OPERAND(GM, T, src),
                      P.blockCount, P.blockLen, P.dstStride, P.srcStride, false,
                      padParams.leftPadding, padParams.rightPadding,
                      padParams.isPad,
                      ascc::detail::bitsOf(padParams.paddingValue)});
}
/// As DataCopyPad, on pointers.
template <typename T, typename Params>
ASCC_API void DataCopyPadUB2GMImpl(__gm__ T *dst, __ubuf__ T *src,
                                   const Params &dataCopyParams) {
  const Params &P = dataCopyParams;
  __ascc_padded_copy({ASCC_OPERAND(GM, T, dst), ASCC_OPERAND(UB, T, src),
                      P.blockCount, P.blockLen, P.dstStride, P.srcStride, false,
                      0, 0, 0, 0});
}

/// As Duplicate under SetVectorMask, on a pointer.
template <typename T>
ASCC_API void
DuplicateIntrinsicsImpl(__ubuf__ T *dst, T scalarValue, uint8_t repeatTime,
                        uint16_t dstBlockStride, uint8_t dstRepeatStride) {
  using namespace ascc::detail;
  mapRepeated(MapOf<ASCC_FUNCTION(Duplicate), T, T, 0>, dst, dst, dst,
              bitsOf(scalarValue), repeatTime, dstBlockStride, 0, 0,
              dstRepeatStride, 0, 0);
}

#define ASCC_REDUCE(name, function)                                            \
  template <typename T>                                                        \
  ASCC_API void name(__ubuf__ T *dst, __ubuf__ T *src, int32_t repeatTime,     \
                     int32_t dstRepStride, int32_t srcBlkStride,               \
                     int32_t srcRepStride) {                                   \
    __ascc_reduce({ascc::abi::Reduction::function,                             \
                   ascc::abi::ReduceScope::Block,                              \
                   int64_t(ascc::abi::ReduceOutput::Value),                    \
                   ASCC_OPERAND(UB, T, dst),                                   \
                   ASCC_OPERAND(UB, T, src),                                   \
                   {},                                                         \
                   ascc::detail::maskedRepeats(repeatTime),                    \
                   dstRepStride,                                               \
                   {srcBlkStride, srcRepStride}});                             \
  }
/// As BlockReduceSum under SetVectorMask, on pointers.
ASCC_REDUCE(BlockReduceSumIntrinsicsImpl, Sum)
/// As BlockReduceMax under SetVectorMask, on pointers.
ASCC_REDUCE(BlockReduceMaxIntrinsicsImpl, Max)
/// As BlockReduceMin under SetVectorMask, on pointers.
ASCC_REDUCE(BlockReduceMinIntrinsicsImpl, Min)
#undef ASCC_REDUCE

/// As SoftMaxFlashV2TilingFunc, with the extents for the shape.
template <typename... Options>
ASCC_API constexpr auto
SoftMaxFlashV2TilingFuncImpl(uint32_t srcM, uint32_t srcK,
                             uint32_t /*dataTypeSize1*/, uint32_t dataTypeSize2,
                             Options...) {
  return ascc::tiling::tileSoftMax(srcM, srcK, dataTypeSize2);
}

} // namespace AscendC::__ascc_fallback

#endif // ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_FUNCTIONS_H

//===- kernel_operator_vec_reduce_intf.h - Reductions -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_REDUCE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_REDUCE_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

enum class ReduceType { SUM, MAX, MIN };

/// What is stored of an extreme. An index is an integer as wide as the value,
/// or alone a uint32_t.
enum class ReduceOrder {
  ORDER_VALUE_INDEX,
  ORDER_INDEX_VALUE,
  ORDER_ONLY_VALUE,
  ORDER_ONLY_INDEX,
};

} // namespace AscendC

namespace ascc::detail {

template <AscendC::ReduceType Function, abi::ReduceScope Scope, typename T,
          typename U>
ASCC_API void
reduce(const AscendC::LocalTensor<T> &Dst, const AscendC::LocalTensor<U> &Src,
       const Sweep &Over, Int DstStride, Strides OfSrc,
       AscendC::ReduceOrder Order = AscendC::ReduceOrder::ORDER_ONLY_VALUE) {
  constexpr bool IsSum = Function == AscendC::ReduceType::SUM;
  constexpr ElementType Wanted =
      IsSum && TypeOf<U> == ElementType::I16   ? ElementType::I32
      : IsSum && TypeOf<U> == ElementType::U16 ? ElementType::U32
                                               : TypeOf<U>;
  static_assert(TypeOf<T> == Wanted,
                "'dst' of a reduction has the type of 'src', but a sum of "
                "16-bit integers has 32 bits [ascc-arch-support]");
  static_assert(IsSum || Scope != abi::ReduceScope::Pair,
                "pairs can only be added [ascc-arch-support]");
  __ascc_reduce({abi::Reduction(Function),
                 Scope,
                 Int(Order),
                 __ascc_as(Dst.Raw, "dst"),
                 __ascc_as(Src.Raw, "src"),
                 {},
                 Over,
                 DstStride,
                 OfSrc});
}

ASCC_API void reduceAll(abi::Reduction Function, const Operand &Dst,
                        const Operand &Src, const Operand &Scratch,
                        const Sweep &Over, Int Stride, bool WithIndex = false) {
  const auto Output =
      WithIndex ? abi::ReduceOutput::ValueIndex : abi::ReduceOutput::Value;
  __ascc_reduce({Function,
                 abi::ReduceScope::All,
                 Int(Output),
                 Dst,
                 Src,
                 Scratch,
                 Over,
                 1,
                 {1, Stride}});
}

} // namespace ascc::detail

namespace AscendC {

/// Stores the sum of 'count' elements in dst[0], on PIPE_V. The tensors lie in
/// UB: 'dst' on the boundary of an element, the others on one of 32 bytes.
template <typename T, bool isSetMask = true>
ASCC_ELEMENT_TYPES()
ASCC_API void ReduceSum(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                        const LocalTensor<T> &sharedTmpBuffer,
                        const int32_t count) {
  if constexpr (!isSetMask && ASCC_HAS(ReduceSumAccumulator))
    ascc::detail::reduceAll(ascc::abi::Reduction::Sum, ASCC_TENSOR(dst),
                            ASCC_TENSOR(src), {},
                            ascc::detail::maskedRepeats(1), 8);
  else
    ascc::detail::reduceAll(ascc::abi::Reduction::Sum, ASCC_TENSOR(dst),
                            ASCC_TENSOR(src), ASCC_TENSOR(sharedTmpBuffer),
                            ascc::detail::firstElements(count), 8);
}

/// The same for the lanes that 'mask' picks from each repeat.
template <typename T>
ASCC_REPEAT_TYPES()
ASCC_API void ReduceSum(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                        const LocalTensor<T> &sharedTmpBuffer,
                        ascc::detail::LaneChoice mask, const int32_t repeatTime,
                        const int32_t srcRepStride) {
  ascc::detail::reduceAll(ascc::abi::Reduction::Sum, ASCC_TENSOR(dst),
                          ASCC_TENSOR(src), ASCC_TENSOR(sharedTmpBuffer),
                          mask.over<T>(repeatTime), srcRepStride);
}

#define ASCC_EXTREME(name, Function)                                           \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<T> &src,     \
                     const LocalTensor<T> &sharedTmpBuffer,                    \
                     const int32_t count, bool calIndex = false) {             \
    ascc::detail::reduceAll(ascc::abi::Reduction::Function, ASCC_TENSOR(dst),  \
                            ASCC_TENSOR(src), ASCC_TENSOR(sharedTmpBuffer),    \
                            ascc::detail::firstElements(count), 8, calIndex);  \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_REPEAT_TYPES()                                                          \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<T> &src,     \
                     const LocalTensor<T> &sharedTmpBuffer,                    \
                     ascc::detail::LaneChoice mask, const int32_t repeatTime,  \
                     const int32_t srcRepStride, bool calIndex = false) {      \
    ascc::detail::reduceAll(ascc::abi::Reduction::Function, ASCC_TENSOR(dst),  \
                            ASCC_TENSOR(src), ASCC_TENSOR(sharedTmpBuffer),    \
                            mask.over<T>(repeatTime), srcRepStride, calIndex); \
  }
/// Stores the greatest element in dst[0], and with 'calIndex' the bits of its
/// first index in dst[1], on PIPE_V. The tensors lie in UB: 'dst' on the
/// boundary of its result, the others on one of 32 bytes.
ASCC_EXTREME(ReduceMax, Max)
/// As ReduceMax, for the least element.
ASCC_EXTREME(ReduceMin, Min)
#undef ASCC_EXTREME

/// Reduces each repeat to one result, on PIPE_V. 'src' lies in UB on a 32-byte
/// boundary, 'dst' on that of a result. 'dstRepStride' counts results.
template <ReduceType reduceType, typename T, typename U, bool isSetMask = true>
ASCC_ELEMENT_TYPES()
ASCC_API void ReduceRepeat(const LocalTensor<T> &dst, const LocalTensor<U> &src,
                           ascc::detail::LaneChoice mask,
                           const int32_t repeatTime, const int32_t dstRepStride,
                           const int32_t srcBlkStride,
                           const int32_t srcRepStride,
                           ReduceOrder order = ReduceOrder::ORDER_VALUE_INDEX) {
  ascc::detail::reduce<reduceType, ascc::abi::ReduceScope::Repeat>(
      dst, src, mask.over<U, isSetMask>(repeatTime), dstRepStride,
      {srcBlkStride, srcRepStride}, order);
}

#define ASCC_GROUPS(name, Scope)                                               \
  template <ReduceType reduceType, typename T, typename U,                     \
            bool isSetMask = true>                                             \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<U> &src,     \
                     ascc::detail::LaneChoice mask, const int32_t repeatTime,  \
                     const int32_t dstRepStride, const int32_t srcBlkStride,   \
                     const int32_t srcRepStride) {                             \
    ascc::detail::reduce<reduceType, ascc::abi::ReduceScope::Scope>(           \
        dst, src, mask.over<U, isSetMask>(repeatTime), dstRepStride,           \
        {srcBlkStride, srcRepStride});                                         \
  }
/// Reduces each 32-byte block to one element, on PIPE_V. 'src' lies in UB on a
/// 32-byte boundary, 'dst' on that of eight elements, which 'dstRepStride'
/// counts.
ASCC_GROUPS(ReduceDataBlock, Block)
/// Adds each two neighbours, on PIPE_V. The tensors lie in UB, on 32-byte
/// boundaries. 'dstRepStride' counts 128 bytes.
ASCC_GROUPS(ReducePairElem, Pair)
#undef ASCC_GROUPS

#define ASCC_WHOLE(name, Function)                                             \
  template <typename T, bool isSetMask = true>                                 \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<T> &src,     \
                     ascc::detail::LaneChoice mask, const int32_t repeatTime,  \
                     const int32_t dstRepStride, const int32_t srcBlkStride,   \
                     const int32_t srcRepStride,                               \
                     ReduceOrder order = ReduceOrder::ORDER_VALUE_INDEX) {     \
    ReduceRepeat<ReduceType::Function, T, T, isSetMask>(                       \
        dst, src, mask, repeatTime, dstRepStride, srcBlkStride, srcRepStride,  \
        order);                                                                \
  }
/// The former name of ReduceRepeat<ReduceType::SUM>.
ASCC_WHOLE(WholeReduceSum, SUM)
/// The former name of ReduceRepeat<ReduceType::MAX>.
ASCC_WHOLE(WholeReduceMax, MAX)
/// The former name of ReduceRepeat<ReduceType::MIN>.
ASCC_WHOLE(WholeReduceMin, MIN)
#undef ASCC_WHOLE

/// A former name of ReduceRepeat<ReduceType::SUM>. 'dstBlkStride' has no
/// effect.
template <typename T, bool isSetMask = true>
ASCC_ELEMENT_TYPES()
ASCC_API void RepeatReduceSum(const LocalTensor<T> &dst,
                              const LocalTensor<T> &src,
                              const int32_t repeatTime, const int32_t mask,
                              [[maybe_unused]] const int32_t dstBlkStride,
                              const int32_t srcBlkStride,
                              const int32_t dstRepStride,
                              const int32_t srcRepStride) {
  ReduceRepeat<ReduceType::SUM, T, T, isSetMask>(
      dst, src, mask, repeatTime, dstRepStride, srcBlkStride, srcRepStride);
}

#define ASCC_REPEATS_FIRST(name, Current, Function)                            \
  template <typename T, bool isSetMask = true>                                 \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<T> &src,     \
                     const int32_t repeatTime, ascc::detail::LaneChoice mask,  \
                     const int32_t dstRepStride, const int32_t srcBlkStride,   \
                     const int32_t srcRepStride) {                             \
    Current<ReduceType::Function, T, T, isSetMask>(                            \
        dst, src, mask, repeatTime, dstRepStride, srcBlkStride, srcRepStride); \
  }
/// The former ReduceDataBlock<ReduceType::SUM>, with 'repeatTime' first.
ASCC_REPEATS_FIRST(BlockReduceSum, ReduceDataBlock, SUM)
/// The former ReduceDataBlock<ReduceType::MAX>, with 'repeatTime' first.
ASCC_REPEATS_FIRST(BlockReduceMax, ReduceDataBlock, MAX)
/// The former ReduceDataBlock<ReduceType::MIN>, with 'repeatTime' first.
ASCC_REPEATS_FIRST(BlockReduceMin, ReduceDataBlock, MIN)
/// The former ReducePairElem, with 'repeatTime' first.
ASCC_REPEATS_FIRST(PairReduceSum, ReducePairElem, SUM)
#undef ASCC_REPEATS_FIRST

#define ASCC_READ_SUM(name)                                                    \
  template <typename T> ASCC_ELEMENT_TYPES() ASCC_API T name() {               \
    return ascc::detail::fromBits<T>(                                          \
        __ascc_read_result({ascc::abi::Result::Sum, true}));                   \
  }
/// The result of the last ReduceSum, on PIPE_S.
ASCC_READ_SUM(GetReduceRepeatSumSpr)
/// The former name of GetReduceRepeatSumSpr.
ASCC_READ_SUM(GetAccVal)
#undef ASCC_READ_SUM

#define ASCC_READ_EXTREME(name)                                                \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(T &maxMinValue, T &maxMinIndex) {                         \
    const int64_t Both =                                                       \
        __ascc_read_result({ascc::abi::Result::Extreme, true});                \
    maxMinValue = ascc::detail::fromBits<T>(Both);                             \
    maxMinIndex = ascc::detail::fromBits<T>(Both >> 32);                       \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES(ValueOnly)                                                \
  ASCC_API void name(T &maxMinValue) {                                         \
    maxMinValue = ascc::detail::fromBits<T>(                                   \
        __ascc_read_result({ascc::abi::Result::Extreme, true}));               \
  }
/// The extreme of all repeats of the last reduction, and the bits of its index,
/// on PIPE_S.
ASCC_READ_EXTREME(GetReduceRepeatMaxMinSpr)
/// The former name of GetReduceRepeatMaxMinSpr.
ASCC_READ_EXTREME(GetReduceMaxMinCount)
#undef ASCC_READ_EXTREME

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_REDUCE_INTF_H

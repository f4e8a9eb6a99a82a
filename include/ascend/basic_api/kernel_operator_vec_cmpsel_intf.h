//===- kernel_operator_vec_cmpsel_intf.h - Compare, Select ------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_CMPSEL_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_CMPSEL_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_operator_vec_binary_scalar_intf.h"

namespace AscendC {

enum class CMPMODE : uint8_t { LT, GT, EQ, LE, GE, NE };

enum class SELMODE : uint8_t {
  /// Two tensors, and the same bits for every repeat.
  VSEL_CMPMASK_SPR,
  /// A tensor and a scalar, and new bits for each repeat.
  VSEL_TENSOR_SCALAR_MODE,
  /// Two tensors, and new bits for each repeat.
  VSEL_TENSOR_TENSOR_MODE,
};

} // namespace AscendC

namespace ascc::detail {

using AscendC::BinaryDefaultType;
using AscendC::LocalTensor;

template <typename T>
ASCC_API Sources twoSources(const LocalTensor<T> &Src0,
                            const LocalTensor<T> &Src1,
                            const AscendC::BinaryRepeatParams &P) {
  return twoSources(__ascc_as(Src0.Raw, "src0"), __ascc_as(Src1.Raw, "src1"),
                    {P.src0BlkStride, P.src0RepStride},
                    {P.src1BlkStride, P.src1RepStride});
}

/// Two sources of which either is a scalar, or a tensor that holds one.
template <typename Marker, typename Left, typename Right>
struct EitherScalar {};
template <typename T, typename Right>
struct EitherScalar<BinaryDefaultType, LocalTensor<T>, Right> {
  using Element = T;
  ASCC_API static Sources of(const LocalTensor<T> &Src0, const Right &Src1, int,
                             Strides OfSrc0, Strides) {
    return oneSource(__ascc_as(Src0.Raw, "src0"), bitsOf(T(Src1)), OfSrc0);
  }
};
template <typename Left, typename T>
struct EitherScalar<BinaryDefaultType, Left, LocalTensor<T>> {
  using Element = T;
  ASCC_API static Sources of(const Left &Src0, const LocalTensor<T> &Src1, int,
                             Strides, Strides OfSrc1) {
    return {{},
            __ascc_as(Src1.Raw, "src1"),
            {},
            OfSrc1,
            abi::Uniform::Scalar,
            abi::Uniform::None,
            bitsOf(T(Src0))};
  }
};
template <typename T>
struct EitherScalar<BinaryDefaultType, LocalTensor<T>, LocalTensor<T>> {
  using Element = T;
  ASCC_API static Sources of(const LocalTensor<T> &Src0,
                             const LocalTensor<T> &Src1, int ScalarSide,
                             Strides OfSrc0, Strides OfSrc1) {
    Sources Both = twoSources(__ascc_as(Src0.Raw, "src0"),
                              __ascc_as(Src1.Raw, "src1"), OfSrc0, OfSrc1);
    (ScalarSide ? Both.Is1 : Both.Is0) = abi::Uniform::Element;
    return Both;
  }
};

template <typename U>
ASCC_API void compare(const LocalTensor<U> &Dst, const Sources &From,
                      AscendC::CMPMODE Test, const Sweep &Over) {
  static_assert(__is_integral(AscendC::PrimT<U>),
                "the bits of a comparison go to a tensor of integers "
                "[ascc-arch-support]");
  __ascc_compare({__ascc_as(Dst.template ReinterpretCast<uint8_t>().Raw, "dst"),
                  From, Int(Test), Over});
}

/// A comparison of whole tensors, until it is assigned.
struct CompareExpression {
  struct Packed {
    ASCC_API Packed(const LocalTensor<uint8_t> &Bits) : Raw(Bits.Raw) {}
    ASCC_API Packed(const LocalTensor<int8_t> &Bits) : Raw(Bits.Raw) {}
    Operand Raw;
  };

  Operand Src0, Src1;
  AscendC::CMPMODE Test;
  Int Count;

  ASCC_API void assignTo(const Packed &Dst) const {
    __ascc_compare({__ascc_as(Dst.Raw, "dst"), twoSources(Src0, Src1),
                    Int(Test), firstElements(Count)});
  }
};

} // namespace ascc::detail

namespace AscendC {

/// Gives 'dst' a bit for each of 'count' pairs of elements, the first in bit 0,
/// on PIPE_V. The elements fill whole 256-byte repeats, and the tensors lie in
/// UB, on 32-byte boundaries.
template <typename T, typename U>
ASCC_ELEMENT_TYPES()
ASCC_API void Compare(const LocalTensor<U> &dst, const LocalTensor<T> &src0,
                      const LocalTensor<T> &src1, CMPMODE cmpMode,
                      uint32_t count) {
  ascc::detail::compare(
      dst, ascc::detail::twoSources(ASCC_TENSOR(src0), ASCC_TENSOR(src1)),
      cmpMode, ascc::detail::firstElements(count));
}

/// The same by repeats, whose bits follow each other without gaps. Only
/// dav-3510 and dav-3002 heed 'mask'.
template <typename T, typename U, bool isSetMask = true>
ASCC_REPEAT_TYPES()
ASCC_API void Compare(const LocalTensor<U> &dst, const LocalTensor<T> &src0,
                      const LocalTensor<T> &src1, CMPMODE cmpMode,
                      ascc::detail::LaneChoice mask, uint8_t repeatTime,
                      const BinaryRepeatParams &repeatParams) {
  ascc::detail::compare(dst, ascc::detail::twoSources(src0, src1, repeatParams),
                        cmpMode, mask.over<T, isSetMask>(repeatTime));
}

/// Compares one repeat into the compare register, on PIPE_V.
template <typename T, bool isSetMask = true>
ASCC_ELEMENT_TYPES(ToRegister)
ASCC_API void Compare(const LocalTensor<T> &src0, const LocalTensor<T> &src1,
                      CMPMODE cmpMode, ascc::detail::LaneChoice mask,
                      const BinaryRepeatParams &repeatParams) {
  __ascc_compare({{},
                  ascc::detail::twoSources(src0, src1, repeatParams),
                  int64_t(cmpMode),
                  mask.over<T, isSetMask>(1)});
}

#define ASCC_COMPARE_OPERATOR(sign, Test)                                      \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API ascc::detail::CompareExpression operator sign(                      \
      const LocalTensor<T> &src0, const LocalTensor<T> &src1) {                \
    return {ASCC_TENSOR(src0), ASCC_TENSOR(src1), CMPMODE::Test,               \
            src0.GetSize()};                                                   \
  }
/// 'dst = src0 < src1' and its relatives Compare all elements of 'src0'.
ASCC_COMPARE_OPERATOR(<, LT)
ASCC_COMPARE_OPERATOR(>, GT)
ASCC_COMPARE_OPERATOR(==, EQ)
ASCC_COMPARE_OPERATOR(<=, LE)
ASCC_COMPARE_OPERATOR(>=, GE)
ASCC_COMPARE_OPERATOR(!=, NE)
#undef ASCC_COMPARE_OPERATOR

#define ASCC_COMPARES(name)                                                    \
  template <typename T, typename U>                                            \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(const LocalTensor<U> &dst, const LocalTensor<T> &src0,    \
                     const T src1Scalar, CMPMODE cmpMode, uint32_t count) {    \
    ascc::detail::compare(                                                     \
        dst,                                                                   \
        ascc::detail::oneSource(ASCC_TENSOR(src0),                             \
                                ascc::detail::bitsOf(src1Scalar)),             \
        cmpMode, ascc::detail::firstElements(count));                          \
  }                                                                            \
  template <typename T, typename U, bool isSetMask = true>                     \
  ASCC_REPEAT_TYPES()                                                          \
  ASCC_API void name(const LocalTensor<U> &dst, const LocalTensor<T> &src0,    \
                     const T src1Scalar, CMPMODE cmpMode,                      \
                     ascc::detail::LaneChoice mask, uint8_t repeatTime,        \
                     const UnaryRepeatParams &repeatParams) {                  \
    ascc::detail::compare(                                                     \
        dst,                                                                   \
        ascc::detail::oneSource(                                               \
            ASCC_TENSOR(src0), ascc::detail::bitsOf(src1Scalar),               \
            {repeatParams.srcBlkStride, repeatParams.srcRepStride}),           \
        cmpMode, mask.over<T, isSetMask>(repeatTime));                         \
  }                                                                            \
  template <typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType,  \
            bool isSetMask = true,                                             \
            const BinaryConfig &config = DEFAULT_BINARY_CONFIG, typename U,    \
            typename T3, typename T4,                                          \
            typename Either = ascc::detail::EitherScalar<T0, T3, T4>,          \
            typename Element = typename Either::Element>                       \
  ASCC_ELEMENT_TYPES(EitherScalar)                                             \
  ASCC_API void name(const LocalTensor<U> &dst, const T3 &src0,                \
                     const T4 &src1, CMPMODE cmpMode, uint32_t count) {        \
    ascc::detail::compare(dst,                                                 \
                          Either::of(src0, src1, config.scalarTensorIndex,     \
                                     ascc::detail::Contiguous,                 \
                                     ascc::detail::Contiguous),                \
                          cmpMode, ascc::detail::firstElements(count));        \
  }                                                                            \
  template <typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType,  \
            bool isSetMask = true,                                             \
            const BinaryConfig &config = DEFAULT_BINARY_CONFIG, typename U,    \
            typename T3, typename T4,                                          \
            typename Either = ascc::detail::EitherScalar<T0, T3, T4>,          \
            typename Element = typename Either::Element>                       \
  ASCC_REPEAT_TYPES(EitherScalar)                                              \
  ASCC_API void name(const LocalTensor<U> &dst, const T3 &src0,                \
                     const T4 &src1, CMPMODE cmpMode,                          \
                     ascc::detail::LaneChoice mask, uint8_t repeatTime,        \
                     const UnaryRepeatParams &repeatParams) {                  \
    const ascc::detail::Strides OfSrc{repeatParams.srcBlkStride,               \
                                      repeatParams.srcRepStride};              \
    ascc::detail::compare(                                                     \
        dst, Either::of(src0, src1, config.scalarTensorIndex, OfSrc, OfSrc),   \
        cmpMode, mask.over<Element, isSetMask>(repeatTime));                   \
  }
/// As Compare, with a scalar for 'src1'. On dav-3510 either source may be the
/// scalar, or a tensor whose first element is.
ASCC_COMPARES(Compares)
/// The former name of Compares.
ASCC_COMPARES(CompareScalar)
#undef ASCC_COMPARES

/// Stores the 16 bytes of the compare register, on PIPE_V. 'dst' lies in UB, on
/// a 16-byte boundary.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void GetCmpMask(const LocalTensor<T> &dst) {
  __ascc_move_compare_bits({ASCC_TENSOR(dst), true});
}

/// Loads the compare register, on PIPE_V, with what a Select without 'mask'
/// lacks: the bits, the scalar, or the address of the bits. 'src' lies in UB,
/// on a 16-byte boundary.
template <typename T> ASCC_API void SetCmpMask(const LocalTensor<T> &src) {
  __ascc_move_compare_bits({ASCC_TENSOR(src), false});
}

#define ASCC_MASK_OF(type)                                                     \
  ASCC_REQUIRES(__is_integral(PrimT<type>), "arch-support",                    \
                "takes its 'selMask' as a tensor of integers")

/// dst[i] = bit i of 'selMask' ? src0[i] : src1[i] for 'count' elements, on
/// PIPE_V. The tensors lie in UB, on 32-byte boundaries.
template <typename T, typename U>
ASCC_ELEMENT_TYPES()
ASCC_MASK_OF(U)
    ASCC_API void Select(const LocalTensor<T> &dst,
                         const LocalTensor<U> &selMask,
                         const LocalTensor<T> &src0, const LocalTensor<T> &src1,
                         SELMODE selMode, uint32_t count) {
  __ascc_select({ASCC_TENSOR(dst), ASCC_TENSOR(selMask),
                 ascc::detail::twoSources(ASCC_TENSOR(src0), ASCC_TENSOR(src1)),
                 int64_t(selMode), ascc::detail::firstElements(count),
                 ascc::detail::Contiguous});
}

/// The same with a scalar for 'src1'.
template <typename T, typename U>
ASCC_ELEMENT_TYPES()
ASCC_MASK_OF(U) ASCC_API void Select(const LocalTensor<T> &dst,
                                     const LocalTensor<U> &selMask,
                                     const LocalTensor<T> &src0, T src1,
                                     SELMODE selMode, uint32_t count) {
  __ascc_select(
      {ASCC_TENSOR(dst), ASCC_TENSOR(selMask),
       ascc::detail::oneSource(ASCC_TENSOR(src0), ascc::detail::bitsOf(src1)),
       int64_t(selMode), ascc::detail::firstElements(count),
       ascc::detail::Contiguous});
}

/// Selects from two tensors in the lanes that 'mask' picks from each repeat.
template <typename T, typename U, bool isSetMask = true>
ASCC_REPEAT_TYPES()
ASCC_MASK_OF(U)
    ASCC_API void Select(const LocalTensor<T> &dst,
                         const LocalTensor<U> &selMask,
                         const LocalTensor<T> &src0, const LocalTensor<T> &src1,
                         SELMODE selMode, ascc::detail::LaneChoice mask,
                         uint8_t repeatTime,
                         const BinaryRepeatParams &repeatParams) {
  const BinaryRepeatParams &P = repeatParams;
  __ascc_select({ASCC_TENSOR(dst),
                 ASCC_TENSOR(selMask),
                 ascc::detail::twoSources(src0, src1, P),
                 int64_t(selMode),
                 mask.over<T, isSetMask>(repeatTime),
                 {P.dstBlkStride, P.dstRepStride}});
}

/// The same with a scalar for 'src1'.
template <typename T, typename U, bool isSetMask = true>
ASCC_REPEAT_TYPES()
ASCC_MASK_OF(U)
    ASCC_API void Select(const LocalTensor<T> &dst,
                         const LocalTensor<U> &selMask,
                         const LocalTensor<T> &src0, T src1, SELMODE selMode,
                         ascc::detail::LaneChoice mask, uint8_t repeatTime,
                         const BinaryRepeatParams &repeatParams) {
  const BinaryRepeatParams &P = repeatParams;
  __ascc_select(
      {ASCC_TENSOR(dst),
       ASCC_TENSOR(selMask),
       ascc::detail::oneSource(ASCC_TENSOR(src0), ascc::detail::bitsOf(src1),
                               {P.src0BlkStride, P.src0RepStride}),
       int64_t(selMode),
       mask.over<T, isSetMask>(repeatTime),
       {P.dstBlkStride, P.dstRepStride}});
}

/// Selects from two tensors under SetVectorMask. SetCmpMask gives the bits, or
/// in VSEL_TENSOR_TENSOR_MODE their address.
template <typename T, SELMODE selMode>
ASCC_REPEAT_TYPES()
ASCC_API void Select(const LocalTensor<T> &dst, const LocalTensor<T> &src0,
                     const LocalTensor<T> &src1, uint8_t repeatTime,
                     const BinaryRepeatParams &repeatParams) {
  const BinaryRepeatParams &P = repeatParams;
  __ascc_select({ASCC_TENSOR(dst),
                 {},
                 ascc::detail::twoSources(src0, src1, P),
                 int64_t(selMode),
                 ascc::detail::maskedRepeats(repeatTime),
                 {P.dstBlkStride, P.dstRepStride}});
}

/// Selects from a tensor and the scalar from SetCmpMask, under SetVectorMask.
template <typename T, typename U>
ASCC_REPEAT_TYPES()
ASCC_MASK_OF(U)
    ASCC_API void Select(const LocalTensor<T> &dst,
                         const LocalTensor<U> &selMask,
                         const LocalTensor<T> &src0, uint8_t repeatTime,
                         const BinaryRepeatParams &repeatParams) {
  const BinaryRepeatParams &P = repeatParams;
  __ascc_select({ASCC_TENSOR(dst),
                 ASCC_TENSOR(selMask),
                 ascc::detail::oneSource(ASCC_TENSOR(src0), 0,
                                         {P.src0BlkStride, P.src0RepStride},
                                         ascc::abi::Uniform::Register),
                 int64_t(SELMODE::VSEL_TENSOR_SCALAR_MODE),
                 ascc::detail::maskedRepeats(repeatTime),
                 {P.dstBlkStride, P.dstRepStride}});
}

/// Selects from a tensor and a scalar, which may be either source, or the first
/// element of the one that 'config' names.
template <typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType,
          const BinaryConfig &config = DEFAULT_BINARY_CONFIG, typename T2,
          typename T3, typename T4,
          typename Either = ascc::detail::EitherScalar<T0, T3, T4>,
          typename Element = typename Either::Element>
ASCC_ELEMENT_TYPES(EitherScalar)
ASCC_MASK_OF(T1)
    ASCC_API void Select(const T2 &dst, const LocalTensor<T1> &selMask,
                         const T3 &src0, const T4 &src1, SELMODE selMode,
                         uint32_t count) {
  const LocalTensor<Element> &Dst = dst;
  __ascc_select({__ascc_as(Dst.Raw, "dst"), ASCC_TENSOR(selMask),
                 Either::of(src0, src1, config.scalarTensorIndex,
                            ascc::detail::Contiguous, ascc::detail::Contiguous),
                 int64_t(selMode), ascc::detail::firstElements(count),
                 ascc::detail::Contiguous});
}

/// The same in the lanes that 'mask' picks from each repeat.
template <typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType,
          bool isSetMask = true,
          const BinaryConfig &config = DEFAULT_BINARY_CONFIG, typename T2,
          typename T3, typename T4,
          typename Either = ascc::detail::EitherScalar<T0, T3, T4>,
          typename Element = typename Either::Element>
ASCC_REPEAT_TYPES(EitherScalar)
ASCC_MASK_OF(T1)
    ASCC_API void Select(const T2 &dst, const LocalTensor<T1> &selMask,
                         const T3 &src0, const T4 &src1, SELMODE selMode,
                         ascc::detail::LaneChoice mask, uint8_t repeatTime,
                         const BinaryRepeatParams &repeatParams) {
  const LocalTensor<Element> &Dst = dst;
  const BinaryRepeatParams &P = repeatParams;
  __ascc_select({__ascc_as(Dst.Raw, "dst"),
                 ASCC_TENSOR(selMask),
                 Either::of(src0, src1, config.scalarTensorIndex,
                            {P.src0BlkStride, P.src0RepStride},
                            {P.src1BlkStride, P.src1RepStride}),
                 int64_t(selMode),
                 mask.over<Element, isSetMask>(repeatTime),
                 {P.dstBlkStride, P.dstRepStride}});
}

#undef ASCC_MASK_OF

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_CMPSEL_INTF_H

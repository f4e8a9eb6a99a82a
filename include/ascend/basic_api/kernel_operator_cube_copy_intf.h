//===- kernel_operator_cube_copy_intf.h - Copies for the cube ---*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_CUBE_COPY_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_CUBE_COPY_INTF_H

#include "../ascc_detail/copies.h"
#include "../ascc_detail/cube/nd2nz.h"
#include "kernel_struct_data_copy.h"
#include "kernel_tensor.h"

namespace ascc::detail {

/// Checks the ranges of a copy into the NZ layout that depend on its route.
ASCC_API void requireForRoute(const Operand &Dst, bool IsFromUB, Int Count,
                              Int Height, Int Width, Int DstMatrixStride) {
  if (IsFromUB) {
    require("'ndNum'", Count, 1, 1);
    require("'nValue'", Height, 1, 16384);
    require("'dValue'", Width, 1, largestOf(16));
  } else if (Count > 1) {
    const bool IsToUB =
        Dst.Where >= abi::Place::VecIn && Dst.Where <= abi::Place::VecCalc;
    require("'dstNzMatrixStride'", DstMatrixStride, IsToUB,
            IsToUB ? largestOf(16) : 16384);
  }
}

ASCC_API bool isTable(const Operand &Dst) {
  return Dst.Where == abi::Place::C2 || Dst.Where == abi::Place::C2Pipe2GM;
}

/// The bias table and the Fixpipe buffer have units of their own.
template <typename To, typename From>
ASCC_API void loadTable(const Operand &Dst, const Operand &Src,
                        const AscendC::DataCopyParams &P) {
  if (Dst.Where == abi::Place::C2Pipe2GM) {
    constexpr Int Unit = 128;
    require("'blockCount'", P.blockCount, 0, 4095);
    return Tiles(Dst, Src, Unit * P.blockLen)
        .loop(P.blockCount, Unit * P.dstGap, Int{32} * P.srcGap)
        .move();
  }
  constexpr Int Unit = ASCC_HAS(BiasTableIn32Bytes) ? 32 : 64;
  const Int Bytes = Unit * P.blockLen;
  require("'blockLen'", P.blockLen, 0, 65535,
          ASCC_HAS(BiasTableIn32Bytes) && WidthOf<From> == 4 ? 2 : 1);
  runsOf(Dst, Src, P.blockCount, Bytes * WidthOf<To> / WidthOf<From>, Bytes,
         Unit * P.dstGap, Int{32} * P.srcGap)
      .move();
}

} // namespace ascc::detail

namespace AscendC {

/// Matrices of 'nValue' rows of 'dValue' elements, and their place as columns
/// that are 32 bytes wide. The two inner strides of that count 32-byte blocks.
struct ASCC_PARAMETERS Nd2NzParams {
#if ASCC_HAS(WideNd2NzFields)
  using Wide = uint64_t;
#else
  using Wide = uint16_t;
#endif
  ASCC_COMMON_API constexpr Nd2NzParams() {}
  ASCC_COMMON_API constexpr Nd2NzParams(uint16_t ndNum, uint16_t nValue,
                                        Wide dValue, Wide srcNdMatrixStride,
                                        Wide srcDValue, uint16_t dstNzC0Stride,
                                        uint16_t dstNzNStride,
                                        Wide dstNzMatrixStride)
      : ndNum(ndNum), nValue(nValue), dValue(dValue),
        srcNdMatrixStride(srcNdMatrixStride), srcDValue(srcDValue),
        dstNzC0Stride(dstNzC0Stride), dstNzNStride(dstNzNStride),
        dstNzMatrixStride(dstNzMatrixStride) {}

  uint16_t ndNum = 0;
  uint16_t nValue = 0;
  Wide dValue = 0;
  Wide srcNdMatrixStride = 0;
  Wide srcDValue = 0;
  uint16_t dstNzC0Stride = 0;
  uint16_t dstNzNStride = 0;
  Wide dstNzMatrixStride = 0;
};

/// As Nd2NzParams, for matrices that are stored column by column.
struct ASCC_PARAMETERS Dn2NzParams {
  ASCC_COMMON_API constexpr Dn2NzParams() {}
  ASCC_COMMON_API constexpr Dn2NzParams(
      uint16_t dnNum, uint16_t nValue, uint32_t dValue,
      uint64_t srcDnMatrixStride, uint64_t srcDValue, uint16_t dstNzC0Stride,
      uint16_t dstNzNStride, uint32_t dstNzMatrixStride)
      : dnNum(dnNum), nValue(nValue), dValue(dValue),
        srcDnMatrixStride(srcDnMatrixStride), srcDValue(srcDValue),
        dstNzC0Stride(dstNzC0Stride), dstNzNStride(dstNzNStride),
        dstNzMatrixStride(dstNzMatrixStride) {}

  uint16_t dnNum = 0;
  uint16_t nValue = 0;
  uint32_t dValue = 0;
  uint64_t srcDnMatrixStride = 0;
  uint64_t srcDValue = 0;
  uint16_t dstNzC0Stride = 0;
  uint16_t dstNzNStride = 0;
  uint32_t dstNzMatrixStride = 0;
};

#define ASCC_COPY_AS_NZ(variant, Src, Params, isColumnMajor, count,            \
                        matrixStride)                                          \
  template <typename T, bool enableSmallC0 = false>                            \
  ASCC_ELEMENT_TYPES(variant)                                                  \
  ASCC_API void DataCopy(const LocalTensor<T> &dst, const Src<T> &src,         \
                         const Params &intriParams) {                          \
    static_assert(                                                             \
        !enableSmallC0 || ASCC_HAS(Nd2NzSmallC0),                              \
        "'enableSmallC0' exists only on dav-3510 [ascc-arch-support]");        \
    const Params &P = intriParams;                                             \
    ascc::detail::requireForRoute(                                             \
        ASCC_TENSOR(dst), __is_same(Src<T>, LocalTensor<T>), P.count,          \
        P.nValue, int64_t(P.dValue), int64_t(P.dstNzMatrixStride));            \
    ascc::detail::copyAsNz<T, isColumnMajor>(                                  \
        ASCC_TENSOR(dst), ASCC_TENSOR(src), P.count, P.nValue,                 \
        int64_t(P.dValue), int64_t(P.matrixStride), int64_t(P.srcDValue),      \
        P.dstNzC0Stride, P.dstNzNStride, int64_t(P.dstNzMatrixStride),         \
        enableSmallC0);                                                        \
  }
/// Copies row-major matrices to a 32-byte boundary of L1 or UB as columns of 32
/// bytes, on PIPE_MTE2. The last column is padded with zeros.
ASCC_COPY_AS_NZ(Nd2Nz, GlobalTensor, Nd2NzParams, false, ndNum,
                srcNdMatrixStride)
/// Copies row-major matrices from UB to L1 as columns of 32 bytes, on
/// PIPE_MTE3. The tensors lie on 32-byte boundaries.
ASCC_COPY_AS_NZ(Nd2Nz, LocalTensor, Nd2NzParams, false, ndNum,
                srcNdMatrixStride)
/// Copies column-major matrices to a 32-byte boundary of L1 as columns of 32
/// bytes, on PIPE_MTE2. The last column is padded with zeros.
ASCC_COPY_AS_NZ(Dn2Nz, GlobalTensor, Dn2NzParams, true, dnNum,
                srcDnMatrixStride)
#undef ASCC_COPY_AS_NZ

/// Copies runs of any length from UB to L1 as the rows of one matrix, in
/// columns of 32 bytes, on PIPE_MTE3. The tensors lie on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void DataCopyPad(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                          const DataCopyExtParams &dataCopyParams,
                          const Nd2NzParams &nd2nzParams) {
  using namespace ascc::detail;
  const DataCopyExtParams &Runs = dataCopyParams;
  const Nd2NzParams &P = nd2nzParams;
  const Int Length = Runs.blockLen, Width = Int(P.dValue),
            Pitch = Int(P.srcDValue) * WidthOf<T>;
  requireForRoute(ASCC_TENSOR(dst), /*IsFromUB=*/true, P.ndNum, P.nValue, Width,
                  0);
  // The device goes through global memory, where one run may hold all rows.
  const bool IsOneRun = Runs.blockCount == 1 &&
                        (P.nValue - 1) * Pitch + Width * WidthOf<T> <= Length;
  const bool AreRows = P.nValue <= Runs.blockCount &&
                       Width * WidthOf<T> <= Length &&
                       Pitch == Length + Runs.dstStride;
  const Int RunStride = ((Length + 31) & -32) + Int{32} * Runs.srcStride;
  if (!IsOneRun && !AreRows)
    return regroupAsNz(ASCC_TENSOR(dst), ASCC_TENSOR(src), Length,
                       {Runs.blockCount, Length + Runs.dstStride, RunStride},
                       {1, P.nValue, Width * WidthOf<T>, Pitch, 0,
                        Int{32} * P.dstNzNStride, Int{32} * P.dstNzC0Stride,
                        0});
  const Int Stride = IsOneRun ? Pitch : RunStride;
  copyAsNz<T, false>(ASCC_TENSOR(dst), ASCC_TENSOR(src), 1, P.nValue, Width, 0,
                     Stride / WidthOf<T>, P.dstNzC0Stride, P.dstNzNStride, 0);
}

/// Copies 16-bit biases from L1 to a 64-byte boundary of the bias table as
/// floats, on PIPE_MTE1.
template <typename T, typename U, ascc::detail::EnableIf<!__is_same(T, U)> = 0>
ASCC_ELEMENT_TYPES(Bias)
ASCC_API void DataCopy(const LocalTensor<T> &dst, const LocalTensor<U> &src,
                       const DataCopyParams &repeatParams) {
  static_assert(
      __is_same(PrimT<T>, float) &&
          (__is_same(PrimT<U>, half) ||
           (ASCC_HAS(BiasFromBFloat16) && __is_same(PrimT<U>, bfloat16_t))),
      "a copy converts only half, and on dav-3510 bfloat16_t, into "
      "the floats of the bias table [ascc-arch-support]");
  ascc::detail::loadTable<T, U>(ASCC_TENSOR(dst), ASCC_TENSOR(src),
                                repeatParams);
}

/// Copies whole 32-byte blocks from L1 to the UB of one vector core, on
/// PIPE_MTE1. The tensors lie on 32-byte boundaries.
template <typename T, uint8_t subBlockId = 0>
ASCC_API void DataCopyL1ToUB(const LocalTensor<T> &dst,
                             const LocalTensor<T> &src,
                             const DataCopyParams &repeatParams) {
  const DataCopyParams &P = repeatParams;
  ascc::detail::blocksOf(ASCC_TENSOR(dst), ASCC_TENSOR(src), P.blockCount,
                         P.blockLen, P.dstGap, P.srcGap)
      .forPeer(subBlockId)
      .move();
}
/// Copies 'count' elements, in whole 32-byte blocks, from L1 to the UB of one
/// vector core, on PIPE_MTE1. The tensors lie on 32-byte boundaries.
template <typename T, uint8_t subBlockId = 0>
ASCC_API void DataCopyL1ToUB(const LocalTensor<T> &dst,
                             const LocalTensor<T> &src, const uint32_t count) {
  ascc::detail::Tiles(ASCC_TENSOR(dst), ASCC_TENSOR(src),
                      ascc::detail::bytesOf<T>(count) & -32)
      .forPeer(subBlockId)
      .move();
}

/// Makes each 16 elements of UB all rows of a fractal of L0C, on PIPE_V. 'dst'
/// starts on a fractal, and 'src' on a 32-byte boundary.
template <typename T, typename U>
ASCC_ELEMENT_TYPES()
ASCC_API void BroadCastVecToMM(const LocalTensor<T> &dst,
                               const LocalTensor<U> &src,
                               const int32_t blockCount, const uint8_t blockLen,
                               const uint8_t srcGap, const uint8_t dstGap) {
  using namespace ascc::detail;
  static_assert(__is_same(PrimT<T>, PrimT<U>),
                "'BroadCastVecToMM' does not convert [ascc-arch-support]");
  constexpr Int Row = 16 * WidthOf<T>, Fractal = 16 * Row;
  require("'blockCount'", blockCount, 1, 255);
  require("'blockLen'", blockLen, 1, 255);
  Tiles(ASCC_TENSOR(dst), ASCC_TENSOR(src), Row)
      .loop(16, Row, 0)
      .loop(blockLen, Fractal, Row)
      .loop(blockCount, (blockLen + dstGap) * Fractal,
            blockLen * Row + Int{32} * srcGap)
      .move();
}

/// What a copy out of L0C counts in: fractals, or their first rows.
enum class BlockMode : uint8_t {
  BLOCK_MODE_NORMAL,
  BLOCK_MODE_MATRIX,
  BLOCK_MODE_VECTOR,
  BLOCK_MODE_SMALL_CHANNEL,
  BLOCK_MODE_DEPTHWISE
};
enum class DeqScale : uint8_t {
  DEQ_NONE,
  DEQ,
  VDEQ,
  DEQ8,
  VDEQ8,
  DEQ16,
  VDEQ16
};

/// How the vector unit empties L0C on a product without a Fixpipe.
struct ASCC_PARAMETERS DataCopyEnhancedParams {
  ASCC_COMMON_API constexpr DataCopyEnhancedParams() {}
  ASCC_COMMON_API constexpr DataCopyEnhancedParams(
      BlockMode blockMode, DeqScale deqScale = DeqScale::DEQ_NONE,
      uint64_t deqValue = 0, uint8_t sidStoreMode = 0, bool isRelu = false,
      uint8_t padMode = 0, uint64_t padValue = 0, uint64_t deqTensorAddr = 0)
      : blockMode(blockMode), deqScale(deqScale), deqValue(deqValue),
        sidStoreMode(sidStoreMode), isRelu(isRelu), padMode(padMode),
        padValue(padValue), deqTensorAddr(deqTensorAddr) {}

  BlockMode blockMode = BlockMode::BLOCK_MODE_NORMAL;
  DeqScale deqScale = DeqScale::DEQ_NONE;
  uint64_t deqValue = 0;
  uint8_t sidStoreMode = 0;
  bool isRelu = false;
  uint8_t padMode = 0;
  uint64_t padValue = 0;
  uint64_t deqTensorAddr = 0;
};

} // namespace AscendC

namespace ascc::detail {

template <typename To, typename From>
ASCC_API void dequantise(const Operand &Dst, const Operand &Src,
                         const AscendC::DataCopyParams &P,
                         const AscendC::DataCopyEnhancedParams &How) {
  using AscendC::BlockMode;
  constexpr Int Row = 16 * WidthOf<From>, Fractal = 16 * Row;
  const auto Mode = Int(How.deqScale);
  require("'blockMode'", Int(How.blockMode), Int(BlockMode::BLOCK_MODE_MATRIX),
          Int(BlockMode::BLOCK_MODE_VECTOR));
  require("'deqScale'", Mode, 0, Int(AscendC::DeqScale::VDEQ16));
  abi::Dequantise<Int> Op{};
  Op.Dst = Dst;
  Op.Src = Src;
  // The modes come in pairs, of which the second has a table.
  Op.Factor = abi::DeqFactor((Mode + 1) / 2);
  if (Mode != 0 && Mode % 2 == 0)
    Op.Scales = operandAt(abi::Memory::UB, ElementType::U8,
                          Int(How.deqTensorAddr), "deqTensorAddr");
  Op.Scale = Int(How.deqValue);
  Op.Relu = How.isRelu;
  Int Pitch = 16 * WidthOf<To>;
  if constexpr (WidthOf<To> == 1) {
    require("'sidStoreMode'", How.sidStoreMode, 0, 2);
    Pitch = How.sidStoreMode == 2 ? 16 : 32;
    Op.DstStart = How.sidStoreMode == 1 ? 16 : 0;
  }
  const bool AreWhole = How.blockMode == BlockMode::BLOCK_MODE_MATRIX;
  Op.Rows = {P.blockLen * Int{AreWhole ? 16 : 1}, Pitch,
             AreWhole ? Row : Fractal};
  Op.Blocks = {P.blockCount,
               ((Op.Rows.Count * Pitch + 31) & -32) + Int{32} * P.dstGap,
               (P.blockLen + P.srcGap) * Fractal};
  __ascc_dequantise(Op);
}

template <typename To, typename From>
ASCC_API void copyEnhanced(const Operand &Dst, const Operand &Src,
                           const AscendC::DataCopyParams &P,
                           const AscendC::DataCopyEnhancedParams &How) {
  if (Src.Where == abi::Place::CO1)
    return dequantise<To, From>(Dst, Src, P, How);
  decline("a destination in L0C", Dst.Where == abi::Place::CO1);
  decline("a conversion outside L0C", Dst.Type != Src.Type);
  copyBlocks(Dst, Src, P.blockCount, P.blockLen, P.dstGap, P.srcGap);
}

} // namespace ascc::detail

namespace AscendC {

#define ASCC_COPY_ENHANCED(Dst, Src)                                           \
  template <typename T, typename U>                                            \
  ASCC_API void DataCopy(const Dst<T> &dst, const Src<U> &src,                 \
                         const DataCopyParams &intriParams,                    \
                         const DataCopyEnhancedParams &enhancedParams) {       \
    ascc::detail::copyEnhanced<T, U>(ASCC_TENSOR(dst), ASCC_TENSOR(src),       \
                                     intriParams, enhancedParams);             \
  }
/// Copies fractals from L0C to a 32-byte boundary of UB, on PIPE_V, scaled as
/// 'deqScale' says. On any other route 'enhancedParams' changes nothing.
ASCC_COPY_ENHANCED(LocalTensor, LocalTensor)
/// A strided copy on PIPE_MTE2 to a 32-byte boundary; 'enhancedParams' changes
/// nothing.
ASCC_COPY_ENHANCED(LocalTensor, GlobalTensor)
/// A strided copy on PIPE_MTE3 from a 32-byte boundary; 'enhancedParams'
/// changes nothing.
ASCC_COPY_ENHANCED(GlobalTensor, LocalTensor)
#undef ASCC_COPY_ENHANCED

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_CUBE_COPY_INTF_H

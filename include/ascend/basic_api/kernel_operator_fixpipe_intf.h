//===- kernel_operator_fixpipe_intf.h - Out of L0C --------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_FIXPIPE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_FIXPIPE_INTF_H

#include "../ascc_detail/cube/fixpipe.h"
#include "kernel_tensor.h"

namespace AscendC {

/// The layout of a result: fractals, rows or columns.
enum class CO2Layout : uint8_t { NZ, ROW_MAJOR, COLUMN_MAJOR };

struct FixpipeConfig {
  CO2Layout format;
  bool isToUB = false;
};
inline constexpr FixpipeConfig CFG_NZ = {CO2Layout::NZ};
inline constexpr FixpipeConfig CFG_ROW_MAJOR = {CO2Layout::ROW_MAJOR};
inline constexpr FixpipeConfig CFG_COLUMN_MAJOR = {CO2Layout::COLUMN_MAJOR};

/// The matrices to move out of L0C. 'srcStride' counts rows of 16 sums, and
/// 'srcNdStride' fractals, or on dav-3510 rows too. 'dstStride' counts
/// elements, or 32-byte blocks for NZ.
struct ASCC_PARAMETERS FixpipeParamsV220 {
  ASCC_COMMON_API constexpr FixpipeParamsV220() {}
  ASCC_COMMON_API constexpr FixpipeParamsV220(
      uint16_t nSize, uint16_t mSize, uint16_t srcStride, uint32_t dstStride,
      bool reluEn, QuantMode_t quantPre = NoQuant, uint64_t deqScalar = 0,
      uint16_t ndNum = 1, uint16_t srcNdStride = 0, uint16_t dstNdStride = 0,
      uint8_t unitFlag = 0)
      : nSize(nSize), mSize(mSize), srcStride(srcStride), dstStride(dstStride),
        quantPre(quantPre), deqScalar(deqScalar), ndNum(ndNum),
        srcNdStride(srcNdStride), dstNdStride(dstNdStride), reluEn(reluEn),
        unitFlag(unitFlag) {}

  uint16_t nSize = 0;
  uint16_t mSize = 0;
  uint16_t srcStride = 0;
  uint32_t dstStride = 0;
  QuantMode_t quantPre = NoQuant;
  uint64_t deqScalar = 0;
  uint16_t ndNum = 1;
  uint16_t srcNdStride = 0;
  uint16_t dstNdStride = 0;
  bool reluEn = false;
  uint8_t unitFlag = 0;
  // The manual has both names.
  union {
    bool isChannelSplit = false;
    bool channelSplit;
  };
};
using FixpipeParamsM300 = FixpipeParamsV220;

/// Several row-major results. Strides count rows of 16 sums, and elements.
struct ASCC_PARAMETERS Nz2NdParams {
  uint16_t ndNum = 1;
  uint16_t srcNdStride = 0;
  uint32_t dstNdStride = 0;
};

/// Several column-major results, of every 'srcNzC0Stride'-th row.
struct ASCC_PARAMETERS Nz2DnParams {
  uint16_t dnNum = 1;
  uint16_t srcNzMatrixStride = 0;
  uint32_t dstDnMatrixStride = 0;
  uint16_t srcNzC0Stride = 0;
};

template <CO2Layout format> struct TransformParams {
  using PARAMS = uint8_t;
};
template <> struct TransformParams<CO2Layout::ROW_MAJOR> {
  using PARAMS = Nz2NdParams;
};
template <> struct TransformParams<CO2Layout::COLUMN_MAJOR> {
  using PARAMS = Nz2DnParams;
};

/// As FixpipeParamsV220, but 'dstStride' always counts elements. 'dualDstCtl'
/// gives half the rows (1) or columns (2) to each vector core.
template <CO2Layout format = CO2Layout::ROW_MAJOR>
struct ASCC_PARAMETERS FixpipeParamsArch3510 {
  ASCC_COMMON_API constexpr FixpipeParamsArch3510() {}
  ASCC_COMMON_API constexpr FixpipeParamsArch3510(uint16_t nSize,
                                                  uint16_t mSize,
                                                  uint16_t srcStride,
                                                  uint32_t dstStride)
      : nSize(nSize), mSize(mSize), srcStride(srcStride), dstStride(dstStride) {
  }

  uint16_t nSize = 0;
  uint16_t mSize = 0;
  uint16_t srcStride = 0;
  uint32_t dstStride = 0;
  QuantMode_t quantPre = NoQuant;
  uint64_t deqScalar = 0;
  bool reluEn = false;
  uint8_t unitFlag = 0;
  // The manual has both names.
  union {
    uint8_t dualDstCtl = 0;
    uint8_t dualDstCtrl;
  };
  bool subBlockId = false;
  typename TransformParams<format>::PARAMS params{};
  bool isChannelSplit = false;
};
/// The former name.
template <CO2Layout format = CO2Layout::ROW_MAJOR>
using FixpipeParamsC310 = FixpipeParamsArch3510<format>;

/// The matrix that DataCopy moves out of L0C, with the units of
/// FixpipeParamsV220. Scales and further matrices come from earlier settings.
struct ASCC_PARAMETERS DataCopyCO12DstParams {
  ASCC_COMMON_API constexpr DataCopyCO12DstParams() {}
  ASCC_COMMON_API constexpr DataCopyCO12DstParams(
      uint16_t nSize, uint16_t mSize, uint32_t dstStride, uint16_t srcStride,
      QuantMode_t quantPre, uint8_t reluPre, bool channelSplit, bool nz2ndEn)
      : nSize(nSize), mSize(mSize), dstStride(dstStride), srcStride(srcStride),
        quantPre(quantPre), reluPre(reluPre), channelSplit(channelSplit),
        nz2ndEn(nz2ndEn) {}

  uint8_t sid = 0;
  uint16_t nSize = 0;
  uint16_t mSize = 0;
  uint32_t dstStride = 0;
  uint16_t srcStride = 0;
  uint8_t unitFlag = 0;
  uint8_t clipReluPre = 0;
  uint8_t eltWiseOp = 0;
  QuantMode_t quantPre = NoQuant;
  uint8_t reluPre = 0;
  bool channelSplit = false;
  bool nz2ndEn = false;
};

} // namespace AscendC

namespace ascc::detail {

template <typename Params>
ASCC_API void fixpipe(FixpipeOp Op, const Operand &Scales, const Params &P) {
  Op.Scales = Scales;
  Op.Mode = abi::Quantisation(P.quantPre);
  Op.Scale = Int(P.deqScalar);
  Op.Relu = P.reluEn;
  Op.SplitsChannels = P.isChannelSplit;
  Op.UnitFlag = P.unitFlag;
  __ascc_fixpipe(Op);
}

template <typename T, AscendC::CO2Layout Asked>
ASCC_API void fixpipe(const Operand &Dst, const Operand &Src,
                      const Operand &Scales,
                      const AscendC::FixpipeParamsV220 &P) {
  const MatrixLayout Layout = layoutIn(Dst, MatrixLayout(Asked));
  const bool IsNz = Layout == MatrixLayout::Fractals;
  FixpipeOp Op = fixpipeOf(Layout, Dst, Src, P.mSize, P.nSize, P.srcStride,
                           P.dstStride * (IsNz ? 32 : WidthOf<T>));
  if (!IsNz) {
    require("'srcNdStride'", P.ndNum > 1 ? P.srcNdStride : 0, 0,
            ASCC_HAS(FixpipeMatrixStrideInRows) ? 65535 : 512);
    Op.Matrices = P.ndNum;
    Op.SrcMatrixStride = MatrixStrideBytes * P.srcNdStride;
    Op.DstMatrixStride = P.dstNdStride * WidthOf<T>;
  }
  fixpipe(Op, Scales, P);
}

template <typename T, AscendC::CO2Layout Layout>
ASCC_API void fixpipe(const Operand &Dst, const Operand &Src,
                      const Operand &Scales,
                      const AscendC::FixpipeParamsArch3510<Layout> &P) {
  FixpipeOp Op = fixpipeOf(MatrixLayout(Layout), Dst, Src, P.mSize, P.nSize,
                           P.srcStride, P.dstStride * WidthOf<T>);
  if constexpr (Layout == AscendC::CO2Layout::ROW_MAJOR) {
    Op.Matrices = P.params.ndNum;
    Op.SrcMatrixStride = P.params.srcNdStride * SumRowBytes;
    Op.DstMatrixStride = P.params.dstNdStride * WidthOf<T>;
  } else if constexpr (Layout == AscendC::CO2Layout::COLUMN_MAJOR) {
    require("'srcNzC0Stride'", P.params.srcNzC0Stride, 1, 65535);
    Op.Matrices = P.params.dnNum;
    Op.SrcMatrixStride = P.params.srcNzMatrixStride * SumRowBytes;
    Op.DstMatrixStride = P.params.dstDnMatrixStride * WidthOf<T>;
    Op.SrcRowStride = P.params.srcNzC0Stride * SumRowBytes;
  }
  // Both mean nothing on the way to another memory.
  if (Dst.Where >= abi::Place::CO2 && Dst.Where <= abi::Place::VecCalc) {
    Op.Halves = P.dualDstCtl;
    Op.Peer = P.subBlockId;
  }
  fixpipe(Op, Scales, P);
}

} // namespace ascc::detail

namespace AscendC {

#define ASCC_FIXPIPE(variant, Dst, Params)                                     \
  template <typename T, typename U,                                            \
            const FixpipeConfig &config = CFG_ROW_MAJOR>                       \
  ASCC_ELEMENT_TYPES(variant)                                                  \
  ASCC_API void Fixpipe(const Dst<T> &dst, const LocalTensor<U> &src,          \
                        const Params &intriParams) {                           \
    ascc::detail::fixpipe<T, config.format>(                                   \
        ASCC_TENSOR(dst), ASCC_TENSOR(src), ascc::detail::scalesAsSet(),       \
        intriParams);                                                          \
  }                                                                            \
  template <typename T, typename U,                                            \
            const FixpipeConfig &config = CFG_ROW_MAJOR,                       \
            typename S = uint64_t,                                             \
            ascc::detail::EnableIf<__is_same(PrimT<S>, uint64_t)> = 0>         \
  ASCC_ELEMENT_TYPES(variant)                                                  \
  ASCC_API void Fixpipe(const Dst<T> &dst, const LocalTensor<U> &src,          \
                        const LocalTensor<S> &cbufWorkspace,                   \
                        const Params &intriParams) {                           \
    ascc::detail::fixpipe<T, config.format>(                                   \
        ASCC_TENSOR(dst), ASCC_TENSOR(src), ASCC_TENSOR(cbufWorkspace),        \
        intriParams);                                                          \
  }
/// Moves sums from a 64-byte boundary of L0C to global memory on PIPE_FIX,
/// quantised with the scales in 'cbufWorkspace' if there is one.
ASCC_FIXPIPE(, GlobalTensor, FixpipeParamsV220)
/// Moves sums from a 64-byte boundary of L0C to a 32-byte one of L1 on
/// PIPE_FIX, quantised with the scales in 'cbufWorkspace' if there is one.
ASCC_FIXPIPE(, LocalTensor, FixpipeParamsV220)
/// Moves sums from a 64-byte boundary of L0C to global memory on PIPE_FIX,
/// quantised with the scales in 'cbufWorkspace' if there is one.
ASCC_FIXPIPE(ParamsC310, GlobalTensor, FixpipeParamsArch3510<config.format>)
/// Moves sums from a 64-byte boundary of L0C to a 32-byte one of L1 or UB on
/// PIPE_FIX, quantised with the scales in 'cbufWorkspace' if there is one.
ASCC_FIXPIPE(ParamsC310, LocalTensor, FixpipeParamsArch3510<config.format>)
#undef ASCC_FIXPIPE

#define ASCC_COPY_FROM_L0C(Dst)                                                \
  template <typename T, typename U>                                            \
  ASCC_ELEMENT_TYPES(FromL0C)                                                  \
  ASCC_API void DataCopy(const Dst<T> &dst, const LocalTensor<U> &src,         \
                         const DataCopyCO12DstParams &intriParams) {           \
    using namespace ascc::detail;                                              \
    const DataCopyCO12DstParams &P = intriParams;                              \
    const MatrixLayout Layout =                                                \
        layoutIn(ASCC_TENSOR(dst), MatrixLayout(P.nz2ndEn));                   \
    FixpipeOp Op = fixpipeOf(                                                  \
        Layout, ASCC_TENSOR(dst), ASCC_TENSOR(src), P.mSize, P.nSize,          \
        P.srcStride,                                                           \
        P.dstStride * (Layout == MatrixLayout::Fractals ? 32 : WidthOf<T>));   \
    Op.Mode = ascc::abi::Quantisation(P.quantPre);                             \
    Op.Relu = P.reluPre;                                                       \
    Op.SplitsChannels = P.channelSplit;                                        \
    Op.UnitFlag = P.unitFlag;                                                  \
    Op.Then = finalStepsAsSet(P.clipReluPre, P.eltWiseOp);                     \
    fixpipeAsSet<T>(Op);                                                       \
  }
/// Moves sums from a 64-byte boundary of L0C to global memory, on PIPE_FIX.
ASCC_COPY_FROM_L0C(GlobalTensor)
/// Moves sums from a 64-byte boundary of L0C to a 32-byte one of L1, on
/// PIPE_FIX.
ASCC_COPY_FROM_L0C(LocalTensor)
#undef ASCC_COPY_FROM_L0C

/// Sets the row-major matrices that a later DataCopy moves out of L0C.
ASCC_API void SetFixpipeNz2ndFlag(uint16_t ndNum, uint16_t srcNdStride,
                                  uint32_t dstNdStride) {
  ascc::detail::setFixpipeMatrices(ndNum, srcNdStride, dstNdStride);
}

/// Sets the one scale of a later DataCopy out of L0C.
ASCC_API void SetFixpipePreQuantFlag(uint64_t config) {
  ascc::detail::changeSetting(ascc::abi::Setting::StoreScale, int64_t(config));
}

/// Sets the greatest result of a later DataCopy with 'clipReluPre', as the bits
/// of its type.
ASCC_API void SetFixPipeClipRelu(uint64_t config) {
  ascc::detail::require("'config'", int64_t(config & 0xFFFF), 1, 0x7BFF);
  ascc::detail::changeSetting(ascc::abi::Setting::ClipLimit, int64_t(config));
}

/// Sets the matrix in L1 that a later DataCopy with 'eltWiseOp' adds or
/// subtracts. Its columns of fractals start 'c0ChStride' 32-byte blocks apart.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void SetFixPipeAddr(const LocalTensor<T> &eleWiseData,
                             uint16_t c0ChStride) {
  using namespace ascc::detail;
  using ascc::abi::Setting;
  changeSetting(Setting::AddendPlace,
                Int(eleWiseData.Raw.Where) - Int(ascc::abi::Place::None));
  changeSetting(Setting::AddendAddress, eleWiseData.Raw.Address);
  changeSetting(Setting::AddendBytes, eleWiseData.Raw.Extent);
  changeSetting(Setting::AddendStride, Int{32} * c0ChStride);
}

/// Sets the scales, in the Fixpipe buffer, of later moves out of L0C, which
/// wait for them to arrive. 'isUnitFlag' clears all unit flags.
template <typename T, bool setRelu = false>
ASCC_API void SetFixPipeConfig(const LocalTensor<T> &preData,
                               bool isUnitFlag = false) {
  using namespace ascc::detail;
  static_assert(!setRelu, "'setRelu' has to be false [ascc-field-range]");
  const Int Offset = preData.Raw.Where == ascc::abi::Place::C2Pipe2GM
                         ? Int(preData.GetPhyAddr())
                         : 0;
  require("the address of the scales", Offset, 0, largestOf(16), TableBytes);
  __ascc_barrier({ascc::abi::Pipe::FIX});
  setFixpipeTables(0, Offset / TableBytes, isUnitFlag);
}
/// The same; 'reluPre' is reserved.
template <typename T>
ASCC_API void SetFixPipeConfig([[maybe_unused]] const LocalTensor<T> &reluPre,
                               const LocalTensor<T> &quantPre,
                               bool isUnitFlag = false) {
  SetFixPipeConfig(quantPre, isUnitFlag);
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_FIXPIPE_INTF_H

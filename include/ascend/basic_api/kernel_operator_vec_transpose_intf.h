//===- kernel_operator_vec_transpose_intf.h - Transposing -------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_TRANSPOSE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_TRANSPOSE_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

constexpr int32_t NCHW_CONV_ADDR_LIST_SIZE = 16;

/// The basic Transpose takes the first, and the three from
/// TRANSPOSE_ND2ND_B16 on.
enum class TransposeType : uint8_t {
  TRANSPOSE_TYPE_NONE,
  TRANSPOSE_NZ2ND_0213,
  TRANSPOSE_NZ2NZ_0213,
  TRANSPOSE_NZ2NZ_012_WITH_N,
  TRANSPOSE_NZ2ND_012_WITH_N,
  TRANSPOSE_NZ2ND_012_WITHOUT_N,
  TRANSPOSE_NZ2NZ_012_WITHOUT_N,
  TRANSPOSE_ND2ND_ONLY,
  TRANSPOSE_ND_UB_GM,
  TRANSPOSE_GRAD_ND_UB_GM,
  TRANSPOSE_ND2ND_B16,
  TRANSPOSE_NCHW2NHWC,
  TRANSPOSE_NHWC2NCHW,
  TRANSPOSE_ND2ND_021,
  TRANSPOSE_ND2ND_102,
  TRANSPOSE_ND2ND_210,
  TRANSPOSE_ND2NZ_WITH_INTLV,
};

/// The lengths of the four axes, and what to do with them.
struct ASCC_PARAMETERS TransposeParamsExt {
  ASCC_COMMON_API constexpr TransposeParamsExt() {}
  ASCC_COMMON_API constexpr TransposeParamsExt(
      const uint16_t nSize, const uint16_t cSize, const uint16_t hSize,
      const uint16_t wSize, const TransposeType transposeType)
      : nSize(nSize), cSize(cSize), hSize(hSize), wSize(wSize),
        transposeType(transposeType) {}

  uint16_t nSize = 0;
  uint16_t cSize = 0;
  uint16_t hSize = 0;
  uint16_t wSize = 0;
  TransposeType transposeType = TransposeType::TRANSPOSE_ND2ND_B16;
};

/// The repeats of TransDataTo5HD, and its strides in 32-byte blocks. A single
/// repeat starts one stride in. The halves matter only for 8-bit elements.
struct ASCC_PARAMETERS TransDataTo5HDParams {
  ASCC_COMMON_API constexpr TransDataTo5HDParams() {}
  ASCC_COMMON_API constexpr TransDataTo5HDParams(const bool dstHighHalf,
                                                 const bool srcHighHalf,
                                                 const uint8_t repeatTimes,
                                                 const uint16_t dstRepStride,
                                                 const uint16_t srcRepStride)
      : dstHighHalf(dstHighHalf), srcHighHalf(srcHighHalf),
        repeatTimes(repeatTimes), dstRepStride(dstRepStride),
        srcRepStride(srcRepStride) {}

  bool dstHighHalf = false;
  bool srcHighHalf = false;
  uint8_t repeatTimes = 1;
  uint16_t dstRepStride = 0;
  uint16_t srcRepStride = 0;
};

} // namespace AscendC

namespace ascc::detail {

/// A list of sixteen addresses takes this row register and the next.
inline constexpr Int DstRegister = 0, SrcRegister = 2;

/// Without lists in UB, it takes those in the row registers.
template <typename T>
ASCC_API void transposeRows(const AscendC::TransDataTo5HDParams &P,
                            const Operand &DstList = {},
                            const Operand &SrcList = {}) {
  __ascc_transpose_rows({TypeOf<T>, true, DstRegister, SrcRegister, DstList,
                         SrcList, P.repeatTimes, P.dstRepStride, P.srcRepStride,
                         P.dstHighHalf, P.srcHighHalf});
}

template <typename Row> ASCC_API void setRows(const Row *Dst, const Row *Src) {
  setRows(DstRegister, Dst);
  setRows(DstRegister + 1, Dst + 8);
  setRows(SrcRegister, Src);
  setRows(SrcRegister + 1, Src + 8);
}

} // namespace ascc::detail

namespace AscendC {

/// Transposes a square of 16 by 16 elements, on PIPE_V. The tensors are the
/// same or apart, and lie in UB, on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Transpose(const LocalTensor<T> &dst, const LocalTensor<T> &src) {
  __ascc_transpose({ASCC_TENSOR(dst),
                    ASCC_TENSOR(src),
                    {},
                    int64_t(ascc::abi::Transposition::Square),
                    1,
                    1,
                    16,
                    16});
}

/// The same, or moves the channels of images from the second axis to the last,
/// or back. Then the tensors lie apart, and a plane is whole 32-byte blocks.
template <typename T>
ASCC_ELEMENT_TYPES(ParamsExt)
ASCC_API void Transpose(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                        const LocalTensor<uint8_t> &sharedTmpBuffer,
                        const TransposeParamsExt &transposeParams) {
  const TransposeParamsExt &P = transposeParams;
  __ascc_transpose({ASCC_TENSOR(dst), ASCC_TENSOR(src),
                    ASCC_TENSOR(sharedTmpBuffer), int64_t(P.transposeType),
                    P.nSize, P.cSize, P.hSize, P.wSize});
}

/// Takes sixteen 32-byte blocks as rows, and stores their columns in sixteen
/// others, in each repeat, on PIPE_V. All lie in UB, on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void TransDataTo5HD(
    const LocalTensor<T> (&dstList)[NCHW_CONV_ADDR_LIST_SIZE],
    const LocalTensor<T> (&srcList)[NCHW_CONV_ADDR_LIST_SIZE],
    const TransDataTo5HDParams &nchwconvParams) {
  ascc::detail::setRows(dstList, srcList);
  ascc::detail::transposeRows<T>(nchwconvParams);
}

/// The same with addresses from GetPhyAddr.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void TransDataTo5HD(uint64_t dstList[NCHW_CONV_ADDR_LIST_SIZE],
                             uint64_t srcList[NCHW_CONV_ADDR_LIST_SIZE],
                             const TransDataTo5HDParams &nchwconvParams) {
  ascc::detail::setRows(dstList, srcList);
  ascc::detail::transposeRows<T>(nchwconvParams);
}

/// The same with such addresses in UB.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void TransDataTo5HD(const LocalTensor<uint64_t> &dst,
                             const LocalTensor<uint64_t> &src,
                             const TransDataTo5HDParams &nchwconvParams) {
  ascc::detail::transposeRows<T>(nchwconvParams, ASCC_TENSOR(dst),
                                 ASCC_TENSOR(src));
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_TRANSPOSE_INTF_H

//===- older_fixpipe.h - Fixpipe by bursts ----------------------*- C++ -*-===//
//
// The manual no longer has these names, but published kernels use them.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_OLDER_FIXPIPE_H
#define ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_OLDER_FIXPIPE_H

#include "../../basic_api/kernel_operator_fixpipe_intf.h"

namespace AscendC {
namespace __ascc_fallback {

/// As SetFixpipeNz2ndFlag, with 16 bits for each argument from the lowest.
template <typename = void> ASCC_API void SetNdParaImpl(uint64_t config) {
  ascc::detail::setFixpipeMatrices(uint16_t(config), uint16_t(config >> 16),
                                   uint16_t(config >> 32));
}

/// As SetFixPipeConfig.
template <typename T, bool setRelu = false>
ASCC_API void SetFixPipeConfigImpl(const LocalTensor<T> &pre,
                                   bool isUnitFlag = false) {
  SetFixPipeConfig<T, setRelu>(pre, isUnitFlag);
}

struct QuantParams {
  QuantMode_t quantPre = NoQuant;
  uint64_t deqScalar = 0;
};

struct Nz2NdParams {
  bool nz2ndEn = false;
  uint16_t ndNum = 1, srcNdStride = 0, dstNdStride = 0, originalNSize = 0;
};

/// A burst is a column of fractals in L0C. Its length counts 32-byte blocks,
/// and so do the gaps 'srcStride' and 'dstStride'; with 'nz2ndEn', the latter
/// is the elements of a row.
template <typename T = int32_t> struct FixpipeParams {
  ASCC_COMMON_API constexpr FixpipeParams() {}
  ASCC_COMMON_API constexpr FixpipeParams(uint16_t count, uint16_t len,
                                          uint16_t srcStride,
                                          uint32_t dstStride)
      : cburstNum(count), burstLen(len), srcStride(srcStride),
        dstStride(dstStride) {}

  uint16_t cburstNum = 0, burstLen = 1, srcStride = 0;
  uint32_t dstStride = 0;
  QuantParams quantParams;
  bool reluEn = false;
  Nz2NdParams nz2ndParams;
  uint8_t unitFlag = 0;
};

} // namespace __ascc_fallback

} // namespace AscendC

namespace ascc::detail {

template <typename T, typename U, typename Sum>
ASCC_API AscendC::FixpipeParamsV220
currentParamsOf(const AscendC::__ascc_fallback::FixpipeParams<Sum> &P) {
  const AscendC::__ascc_fallback::Nz2NdParams &Rows = P.nz2ndParams;
  constexpr int BlocksOfRow = 16 * sizeof(U) / 32;
  const auto Height = uint16_t(P.burstLen / BlocksOfRow);
  return AscendC::FixpipeParamsV220(
      Rows.nz2ndEn ? Rows.originalNSize : uint16_t(16 * P.cburstNum), Height,
      uint16_t((Height + P.srcStride / BlocksOfRow + 15) / 16 * 16),
      Rows.nz2ndEn ? P.dstStride
                   : uint32_t(P.dstStride + P.burstLen * sizeof(T) / sizeof(U)),
      P.reluEn, P.quantParams.quantPre, P.quantParams.deqScalar, Rows.ndNum,
      Rows.srcNdStride, Rows.dstNdStride, P.unitFlag);
}

} // namespace ascc::detail

namespace AscendC {

/// The former Fixpipe, from L0C to global memory or L1.
template <typename T, typename U, template <typename> class Tensor,
          typename Sum>
ASCC_API void Fixpipe(const Tensor<T> &dst, const LocalTensor<U> &src,
                      const __ascc_fallback::FixpipeParams<Sum> &intriParams) {
  const auto Same = ascc::detail::currentParamsOf<T, U>(intriParams);
  if (intriParams.nz2ndParams.nz2ndEn)
    Fixpipe<T, U, CFG_ROW_MAJOR>(dst, src, Same);
  else
    Fixpipe<T, U, CFG_NZ>(dst, src, Same);
}

/// The same with a scale for each column.
template <typename T, typename U, template <typename> class Tensor,
          typename Sum>
ASCC_API void Fixpipe(const Tensor<T> &dst, const LocalTensor<U> &src,
                      const LocalTensor<uint64_t> &cbufWorkspace,
                      const __ascc_fallback::FixpipeParams<Sum> &intriParams) {
  const auto Same = ascc::detail::currentParamsOf<T, U>(intriParams);
  if (intriParams.nz2ndParams.nz2ndEn)
    Fixpipe<T, U, CFG_ROW_MAJOR>(dst, src, cbufWorkspace, Same);
  else
    Fixpipe<T, U, CFG_NZ>(dst, src, cbufWorkspace, Same);
}

} // namespace AscendC

#endif // ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_OLDER_FIXPIPE_H

//===- kernel_operator_fill_intf.h - Fill on a LocalTensor ------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_FILL_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_FILL_INTF_H

#include "kernel_tensor.h"

namespace AscendC {

/// The shape and value of a fill. A block is 32 bytes of L1 or 512 of L0.
template <typename T> struct ASCC_PARAMETERS InitConstValueParams {
  ASCC_COMMON_API constexpr InitConstValueParams() {}
  ASCC_COMMON_API constexpr InitConstValueParams(const uint16_t repeatTimes,
                                                 const uint16_t blockNum,
                                                 const uint16_t dstGap,
                                                 const T initValue)
      : repeatTimes(repeatTimes), blockNum(blockNum), dstGap(dstGap),
        initValue(initValue) {}
  ASCC_COMMON_API constexpr InitConstValueParams(const uint16_t repeatTimes,
                                                 const T initValue)
      : repeatTimes(repeatTimes), initValue(initValue) {}

  uint16_t repeatTimes = 0;
  uint16_t blockNum = 0;
  uint16_t dstGap = 0;
  T initValue{};
};

#define ASCC_FILL_LOCAL(name)                                                  \
  template <typename T, typename U = PrimT<T>,                                 \
            ascc::detail::EnableIf<__is_same(PrimT<T>, U)> = 0>                \
  ASCC_ELEMENT_TYPES(Local)                                                    \
  ASCC_API void name(const LocalTensor<T> &dst,                                \
                     const InitConstValueParams<U> &initConstValueParams) {    \
    const InitConstValueParams<U> &P = initConstValueParams;                   \
    __ascc_fill_local({ASCC_TENSOR(dst), ascc::detail::TypeOf<T>,              \
                       ascc::detail::bitsOf(P.initValue), P.repeatTimes,       \
                       P.blockNum, P.dstGap});                                 \
  }
/// Fills blocks of L1 on PIPE_MTE2, or of L0A or L0B on PIPE_MTE1. The tensor
/// starts on a block boundary.
ASCC_FILL_LOCAL(Fill)
/// The former name of Fill on a LocalTensor.
ASCC_FILL_LOCAL(InitConstValue)
#undef ASCC_FILL_LOCAL

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_FILL_INTF_H

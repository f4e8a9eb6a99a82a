//===- elementwise.h - What element-wise wrappers share ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_VECTOR_ELEMENTWISE_H
#define ASCC_ASCEND_ASCC_DETAIL_VECTOR_ELEMENTWISE_H

#include "repeats.h"

namespace ascc::detail {

template <abi::ElementwiseOp F, typename To, typename From> struct Converting {
  static_assert(!__is_same(To, From), "this function converts, so its operands "
                                      "have two types [ascc-arch-support]");
  static constexpr abi::ElementwiseOp Function = F;
};

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_VECTOR_ELEMENTWISE_H

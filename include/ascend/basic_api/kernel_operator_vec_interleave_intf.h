//===- kernel_operator_vec_interleave_intf.h - Interleaving -----*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_INTERLEAVE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_INTERLEAVE_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

/// Takes 'count' elements from each source in turn, and fills 'dst0' and then
/// 'dst1', on PIPE_V. 'count' is even, and the tensors lie apart in UB, on
/// 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Interleave(const LocalTensor<T> &dst0, const LocalTensor<T> &dst1,
                         const LocalTensor<T> &src0, const LocalTensor<T> &src1,
                         const int32_t count) {
  __ascc_interleave({false, ASCC_TENSOR(dst0), ASCC_TENSOR(dst1),
                     ASCC_TENSOR(src0), ASCC_TENSOR(src1), count});
}

/// Undoes Interleave: 'dst0' gets the even elements of 'src0' and then of
/// 'src1', and 'dst1' the odd ones.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void DeInterleave(const LocalTensor<T> &dst0,
                           const LocalTensor<T> &dst1,
                           const LocalTensor<T> &src0,
                           const LocalTensor<T> &src1, const int32_t count) {
  __ascc_interleave({true, ASCC_TENSOR(dst0), ASCC_TENSOR(dst1),
                     ASCC_TENSOR(src0), ASCC_TENSOR(src1), count});
}

/// The same for one source, of which each destination gets half.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void DeInterleave(const LocalTensor<T> &dst0,
                           const LocalTensor<T> &dst1,
                           const LocalTensor<T> &src, const int32_t srcCount) {
  __ascc_interleave({true,
                     ASCC_TENSOR(dst0),
                     ASCC_TENSOR(dst1),
                     ASCC_TENSOR(src),
                     {},
                     srcCount});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_VEC_INTERLEAVE_INTF_H

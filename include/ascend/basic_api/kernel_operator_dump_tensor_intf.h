//===- kernel_operator_dump_tensor_intf.h - DumpTensor ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DUMP_TENSOR_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DUMP_TENSOR_INTF_H

#include "../utils/debug/asc_dump.h"
#include "kernel_tensor.h"

namespace AscendC {

#define ASCC_DUMP(Tensor)                                                      \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void DumpTensor(const Tensor<T> &tensor, uint32_t desc,             \
                           uint32_t dumpSize,                                  \
                           const ShapeInfo &shapeInfo = {}) {                  \
    ascc::detail::dump(ASCC_TENSOR(tensor), desc, dumpSize,                    \
                       shapeInfo.shapeDim, shapeInfo.shape);                   \
  }                                                                            \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void DumpAccChkPoint(const Tensor<T> &tensor, uint32_t index,       \
                                uint32_t countOff, uint32_t dumpSize) {        \
    ascc::detail::dump(__ascc_as(tensor[countOff].Raw, "tensor"), index,       \
                       dumpSize);                                              \
  }
/// Waits for every pipe, then prints 'dumpSize' elements under a label.
ASCC_DUMP(LocalTensor)
/// Waits for every pipe, then prints 'dumpSize' elements under a label.
ASCC_DUMP(GlobalTensor)
#undef ASCC_DUMP

/// Prints the system counter, if ASCENDC_TIME_STAMP_ON is defined.
ASCC_API void PrintTimeStamp(uint32_t descId) { asc_time_stamp(descId); }

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_DUMP_TENSOR_INTF_H

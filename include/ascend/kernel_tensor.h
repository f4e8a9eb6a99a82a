//===- kernel_tensor.h - An older name of a header --------------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_TENSOR_H
#define ASCC_ASCEND_KERNEL_TENSOR_H

#include "kernel_operator.h"

#endif // ASCC_ASCEND_KERNEL_TENSOR_H

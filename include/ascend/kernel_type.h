//===- kernel_type.h - An older name of a header ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_TYPE_H
#define ASCC_ASCEND_KERNEL_TYPE_H

#include "kernel_operator.h"

#endif // ASCC_ASCEND_KERNEL_TYPE_H

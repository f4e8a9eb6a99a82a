//===- kernel_log.h - An older name of a header -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_LOG_H
#define ASCC_ASCEND_KERNEL_LOG_H

#include "kernel_operator.h"

#endif // ASCC_ASCEND_KERNEL_LOG_H

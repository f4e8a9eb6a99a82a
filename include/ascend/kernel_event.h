//===- kernel_event.h - An older name of a header ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_EVENT_H
#define ASCC_ASCEND_KERNEL_EVENT_H

#include "kernel_operator.h"

#endif // ASCC_ASCEND_KERNEL_EVENT_H

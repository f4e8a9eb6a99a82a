//===- template_argument.h - An older name of a header ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_TILING_TEMPLATE_ARGUMENT_H
#define ASCC_ASCEND_TILING_TEMPLATE_ARGUMENT_H

#include "../ascendc/host_api/tiling/template_argument.h"

#endif // ASCC_ASCEND_TILING_TEMPLATE_ARGUMENT_H

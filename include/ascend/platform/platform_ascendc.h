//===- platform_ascendc.h - Another name of the platform header -*- C++ -*-===//

#ifndef ASCC_ASCEND_PLATFORM_PLATFORM_ASCENDC_H
#define ASCC_ASCEND_PLATFORM_PLATFORM_ASCENDC_H

#include "../tiling/platform/platform_ascendc.h"

#endif // ASCC_ASCEND_PLATFORM_PLATFORM_ASCENDC_H

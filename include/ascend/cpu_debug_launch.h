//===- cpu_debug_launch.h - Launches in --run-mode=cpu ----------*- C++ -*-===//
//
// Programs include this for the vendor's CPU mode, and then use the acl API.
// Here a launch is the same in every mode.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_CPU_DEBUG_LAUNCH_H
#define ASCC_ASCEND_CPU_DEBUG_LAUNCH_H

#include "acl/acl.h"

#endif // ASCC_ASCEND_CPU_DEBUG_LAUNCH_H

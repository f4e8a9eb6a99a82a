//===- op_host.h - The toolkit's interface for op_host ----------*- C++ -*-===//
//
// Host code counts on what the vendor's headers happen to include. So each of
// their names leads here, and this includes the same standard headers.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_HOST_OP_HOST_H
#define ASCC_ASCEND_ASCC_HOST_OP_HOST_H

#include "../register/tilingdata_base.h"
#include "../securec.h"
#include "../tiling/platform/platform_ascendc.h"
// An operator's kernel has macros with the names of ge::DataType's enumerators.
#ifndef DT_FLOAT
#include "logging.h"
#include "op_def.h"
#endif

#include <algorithm>
#include <array>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <utility>

// Host code opens this for the tiling of the high-level API, used or not.
namespace AscendC {}

namespace optiling {
using std::string;
using std::vector;
} // namespace optiling

#endif // ASCC_ASCEND_ASCC_HOST_OP_HOST_H

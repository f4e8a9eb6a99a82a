//===- settings.h - Constraints and settings --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SETTINGS_H
#define ASCC_ASCEND_ASCC_DETAIL_SETTINGS_H

#include "operands.h"

namespace ascc::detail {

/// Checks a documented range. Multiple is a power of two.
ASCC_API void require(const char *Name, Int Value, Int Min, Int Max,
                      Int Multiple = 1) {
  __ascc_require({Name, Value, Min, Max, Multiple});
}

ASCC_COMMON_API constexpr Int largestOf(int Bits) {
  return (Int{1} << Bits) - 1;
}

ASCC_COMMON_API constexpr Int fieldOf(Int Packed, int First, int Bits) {
  return Int(uint64_t(Packed) >> First) & largestOf(Bits);
}

ASCC_API void changeSetting(abi::Setting Which, Int Value, Int Instance = 0) {
  __ascc_use_setting({Which, Instance, true, Value});
}
ASCC_API Int readSetting(abi::Setting Which, Int Instance = 0) {
  return __ascc_use_setting({Which, Instance, false, 0});
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_SETTINGS_H

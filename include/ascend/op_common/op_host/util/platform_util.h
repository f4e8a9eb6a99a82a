//===- platform_util.h - The chip, from a context ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_PLATFORM_UTIL_H
#define ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_PLATFORM_UTIL_H

#include "../../log/log.h"

namespace Ops::Base {

/// Asks the context's platform; 0 if it has none.
#define ASCC_OF_PLATFORM(Name, Question)                                       \
  template <typename T> uint32_t Name(const T *context) {                      \
    fe::PlatFormInfos *Platform = context->GetPlatformInfo();                  \
    return Platform ? platform_ascendc::PlatformAscendC(Platform).Question()   \
                    : 0;                                                       \
  }
ASCC_OF_PLATFORM(GetAivCoreNum, GetCoreNumAiv)
ASCC_OF_PLATFORM(GetAicCoreNum, GetCoreNumAic)
ASCC_OF_PLATFORM(GetWorkspaceSize, GetLibApiWorkSpaceSize)
#undef ASCC_OF_PLATFORM

template <typename T> uint32_t GetUbSize(const T *context) {
  uint64_t Bytes = 0;
  if (fe::PlatFormInfos *Platform = context->GetPlatformInfo())
    Platform->GetLocalMemSize(fe::LocalMemType::UB, Bytes);
  return uint32_t(Bytes);
}

// opbase's manual gives one figure for all chips.
template <typename T> uint32_t GetUbBlockSize(const T *) { return 32; }
template <typename T> uint32_t GetVRegSize(const T *) { return 256; }
template <typename T> uint32_t GetCacheLineSize(const T *) { return 256; }
template <typename T> uint32_t GetSectorCacheLineSize(const T *) { return 128; }
template <typename T> uint32_t GetNddmaDcacheSize(const T *) { return 8192; }
template <typename T> uint32_t GetSimtMaxThreadNum(const T *) { return 2048; }
template <typename T> uint32_t GetSimtMaxDCacheSize(const T *) {
  return 128 * 1024;
}

} // namespace Ops::Base

#endif // ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_PLATFORM_UTIL_H

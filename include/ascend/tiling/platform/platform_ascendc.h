//===- platform_ascendc.h - The product, for host code ----------*- C++ -*-===//
//
// Plain C++, so that any host file can include it.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_TILING_PLATFORM_PLATFORM_ASCENDC_H
#define ASCC_ASCEND_TILING_PLATFORM_PLATFORM_ASCENDC_H

#include "../../platform/platform_infos_def.h"
#include "../../platform/soc_spec.h"

#define ASCC_PLATFORM_NOT_MODELLED                                             \
  __attribute__((                                                              \
      unavailable("the manual gives no figure for it [ascc-not-modelled]")))

namespace platform_ascendc {

enum class CoreMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, FB, BT, RESERVED };

enum class ReservedSize {
  RESERVED_SIZE_8K,
  RESERVED_SIZE_16K,
  RESERVED_SIZE_32K
};

/// Each has the value of __NPU_ARCH__.
enum class SocVersion {
  ASCEND910 = 1001,
  ASCEND310P = 2002,
  ASCEND910B = 2201,
  ASCEND310B = 3002,
  ASCEND950 = 3510,
  ASCEND910_95 = ASCEND950,
  // No product here has one of these. An Ascend910_93 counts as ASCEND910B.
  ASCEND910_93 = 10000,
  RESERVED_VERSION = 99999,
};

class PlatformAscendC {
public:
  explicit PlatformAscendC(const fe::PlatFormInfos &platformInfo)
      : Facts(platformInfo.Facts) {}
  /// Null means the product that the program is compiled for.
  explicit PlatformAscendC(const fe::PlatFormInfos *platformInfo) {
    if (platformInfo)
      Facts = platformInfo->Facts;
    else
      __ascc_describe_platform(nullptr, &Facts);
  }

  /// The vector cores, or the cores of a product that has only one kind.
  uint32_t GetCoreNum() const { return GetCoreNumAiv(); }
  uint32_t GetCoreNumAic() const { return uint32_t(Facts.CubeCores); }
  uint32_t GetCoreNumAiv() const { return uint32_t(Facts.VectorCores); }
  /// The separate vector cores of dav-2002, on which ascc runs nothing.
  uint32_t GetCoreNumVector() const { return 0; }

  SocVersion GetSocVersion() const { return SocVersion(Facts.Architecture); }
  NpuArch GetCurNpuArch() const { return NpuArch(Facts.Architecture); }
  /// The bytes of a vector register; 0 if the product has none.
  uint32_t GetVecRegLen() const { return uint32_t(Facts.RegisterBytes); }

  /// The blocks that give each of 'sliceNum' slices a core of its own. The
  /// count of a kind of core that the kernel does not use is 0.
  static uint32_t CalcTschNumBlocks(uint32_t sliceNum, uint32_t aicCoreNum,
                                    uint32_t aivCoreNum) {
    if (aicCoreNum == 0 || aivCoreNum < aicCoreNum)
      return sliceNum;
    const uint32_t PerBlock = aivCoreNum / aicCoreNum;
    return sliceNum / PerBlock + (sliceNum % PerBlock != 0);
  }

  /// The older name.
  static uint32_t CalcTschBlockDim(uint32_t sliceNum, uint32_t aicCoreNum,
                                   uint32_t aivCoreNum) {
    return CalcTschNumBlocks(sliceNum, aicCoreNum, aivCoreNum);
  }

  /// The bytes of a memory; 0 if ascc does not have it.
  void GetCoreMemSize(const CoreMemType &memType, uint64_t &size) const {
    const int64_t Sizes[] = {Facts.L0A, Facts.L0B, Facts.L0C,
                             Facts.L1,  /*L2=*/0,  Facts.UB - Reserved,
                             Facts.GM,  Facts.FB,  Facts.BT};
    size = uint32_t(memType) < uint32_t(CoreMemType::RESERVED)
               ? uint64_t(Sizes[uint32_t(memType)])
               : 0;
  }
  /// Leaves this much of UB out of GetCoreMemSize.
  void ReserveLocalMemory(ReservedSize size) { Reserved = 8192 << int(size); }
  uint32_t GetLibApiWorkSpaceSize() const { return 16 << 20; }

  ASCC_PLATFORM_NOT_MODELLED void GetCoreMemBw(const CoreMemType &memType,
                                               uint64_t &bwSize) const;
  ASCC_PLATFORM_NOT_MODELLED uint32_t GetResCubeGroupWorkSpaceSize() const;
  ASCC_PLATFORM_NOT_MODELLED uint32_t GetResGroupBarrierWorkSpaceSize() const;

private:
  friend class PlatformAscendCManager;
  ascc::abi::Platform Facts = {};
  int64_t Reserved = 0;
};

class PlatformAscendCManager {
public:
  /// The first call chooses the product; null if it names none. Within a tiling
  /// function that ascc calls, it is the chip of that call.
  static PlatformAscendC *GetInstance(const char *customSocVersion = nullptr) {
    static PlatformAscendC Only(nullptr);
    static const bool IsKnown =
        __ascc_describe_platform(customSocVersion, &Only.Facts);
    if (__ascc_platform_of_call && __ascc_platform_of_call())
      Only.Facts = *__ascc_platform_of_call();
    return IsKnown ? &Only : nullptr;
  }
};

} // namespace platform_ascendc

#undef ASCC_PLATFORM_NOT_MODELLED

#endif // ASCC_ASCEND_TILING_PLATFORM_PLATFORM_ASCENDC_H

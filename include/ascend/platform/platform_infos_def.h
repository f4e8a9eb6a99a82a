//===- platform_infos_def.h - Facts about a chip ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_PLATFORM_PLATFORM_INFOS_DEF_H
#define ASCC_ASCEND_PLATFORM_PLATFORM_INFOS_DEF_H

#include "../../ascc/ABI/Platform.h"
#include <string>

namespace fe {

enum class LocalMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, RESERVED };

/// What a context hands to PlatformAscendC.
class PlatFormInfos {
public:
  /// Describes the product that the program is compiled for.
  bool Init() { return __ascc_describe_platform(nullptr, &Facts); }

  /// The vector cores, or the cores of a product that has only one kind.
  uint32_t GetCoreNum() const { return uint32_t(Facts.VectorCores); }
  /// The type is "AiCore" or "VectorCore".
  uint32_t GetCoreNumByType(const std::string &core_type) const {
    return uint32_t(core_type == "VectorCore" ? Facts.VectorCores
                                              : Facts.CubeCores);
  }
  void GetLocalMemSize(const LocalMemType &mem_type, uint64_t &size) const;
  /// Logs an error and returns false for an entry that ascc does not have.
  bool GetPlatformRes(const std::string &label, const std::string &key,
                      std::string &val) const;
  bool GetPlatformResWithLock(const std::string &label, const std::string &key,
                              std::string &val) const {
    return GetPlatformRes(label, key, val);
  }

  ascc::abi::Platform Facts = {};
};

} // namespace fe

#endif // ASCC_ASCEND_PLATFORM_PLATFORM_INFOS_DEF_H

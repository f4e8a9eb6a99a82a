//===- matmul_config.h - The options of Matmul ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_MATMUL_MATMUL_CONFIG_H
#define ASCC_ASCEND_ADV_API_MATMUL_MATMUL_CONFIG_H

#include "../../ascc_detail/operands.h"
#include "../../kernel_tiling/kernel_tiling.h"

namespace AscendC {

using tiling::TCubeTiling;

enum class CubeFormat {
  ND,
  NZ,
  ZN,
  ZZ,
  NN,
  ND_ALIGN,
  SCALAR,
  VECTOR,
  ROW_MAJOR = ND,
  COLUMN_MAJOR = VECTOR + 1
};
/// Where the matrices of a batch lie.
enum class LayoutMode { NONE, BSNGD, SBNGD, BNGS1S2, NORMAL };
enum class BatchMode {
  NONE,
  BATCH_LESS_THAN_L1,
  BATCH_LARGE_THAN_L1,
  SINGLE_LARGE_THAN_L1
};
enum class BatchOutMode { SINGLE_BATCH, MULTI_BATCH, DYNAMIC };
enum class IterateOrder { ORDER_M, ORDER_N, UNDEF };
enum class ScheduleType { INNER_PRODUCT, OUTER_PRODUCT };
enum class MatmulConfigMode {
  CONFIG_NORM,
  CONFIG_MDL,
  CONFIG_SPECIALMDL,
  CONFIG_IBSHARE
};
enum IterateMode : uint8_t {
  ITERATE_MODE_NORMAL = 1,
  ITERATE_MODE_ALL = 2,
  ITERATE_MODE_BATCH = 4,
  ITERATE_MODE_N_BATCH = 8,
  ITERATE_MODE_DEFAULT = 255,
};

/// The template that Matmul follows, and its options. Most only tune the
/// device's speed. Kernels fill it in by position, so the order is fixed.
struct MatmulConfig {
  bool doNorm = false;
  bool doBasicBlock = false;
  bool doMultiDataLoad = false;
  uint32_t basicM = 0, basicN = 0, basicK = 0;
  bool intrinsicsCheck = false;
  bool isNBatch = false;
  bool enVecND2NZ = false;
  bool doSpecialBasicBlock = false;
  uint32_t doMTE2Preload = 0;
  uint32_t singleCoreM = 0, singleCoreN = 0, singleCoreK = 0;
  uint32_t stepM = 0, stepN = 0;
  uint32_t baseMN = 0, singleCoreMN = 0;
  bool enUnitFlag = true;
  bool isPerTensor = false;
  bool hasAntiQuantOffset = false;
  bool doIBShareNorm = false;
  bool doSpecialMDL = false;
  bool enableInit = true;
  BatchMode batchMode = BatchMode::NONE;
  bool enableEnd = true;
  bool enableGetTensorC = true;
  bool enableSetOrgShape = true;
  bool enableSetBias = true;
  bool enableSetTail = true;
  bool enableQuantVector = true;
  bool enableSetDefineData = true;
  uint8_t iterateMode = ITERATE_MODE_DEFAULT;
  bool enableReuse = true;
  bool enableUBReuse = true;
  bool enableL1CacheUB = false;
  bool intraBlockPartSum = false;
  IterateOrder iterateOrder = IterateOrder::UNDEF;
  ScheduleType scheduleType = ScheduleType::INNER_PRODUCT;
  bool enableDoubleCache = false;
  bool isBiasBatch = true;
  bool enableStaticPadZeros = false;
  bool isPartialOutput = false;
  bool enableMixDualMaster = false;
  bool isA2B2Shared = false;
  bool isEnableChannelSplit = false;
  bool enableKdimReorderLoad = false;
  bool isCO1Shared = false;
  uint32_t sharedCO1BufferSize = 64 * 1024;
  BatchOutMode bmmOutMode = BatchOutMode::SINGLE_BATCH;
  bool enableL1BankConflictOptimise = false;
  bool enableRelu = false;
};

struct MatmulShapeParams {
  uint32_t singleCoreM = 0, singleCoreN = 0, singleCoreK = 0;
  uint32_t basicM = 0, basicN = 0, basicK = 0;
};

struct MatmulQuantParams {
  bool isPerTensor = false;
  bool hasAntiQuantOffset = false;
};

struct MatmulBatchParams {
  bool isNBatch = false;
  BatchMode batchMode = BatchMode::NONE;
  bool isBiasBatch = true;
  BatchOutMode bmmOutMode = BatchOutMode::SINGLE_BATCH;
};

struct MatmulFuncParams {
  bool intrinsicsLimit = false;
  bool enVecND2NZ = false;
  bool enableDoubleCache = false;
  bool enableL1CacheUB = false;
  uint32_t doMTE2Preload = 0;
  IterateOrder iterateOrder = IterateOrder::UNDEF;
  ScheduleType scheduleType = ScheduleType::INNER_PRODUCT;
  bool enableReuse = true;
  bool enableUBReuse = true;
  bool isPartialOutput = false;
  bool isA2B2Shared = false;
  bool isEnableChannelSplit = false;
  bool enableKdimReorderLoad = false;
  bool enableL1BankConflictOptimise = false;
};

/// The Norm template, which loads one base block at a time.
ASCC_COMMON_API constexpr MatmulConfig
GetNormalConfig(const bool intrinsicsLimit = false,
                const bool batchLoop = false, const bool isVecND2NZ = false,
                const BatchMode bmmMode = BatchMode::BATCH_LESS_THAN_L1,
                const bool isMsgReuse = true,
                const IterateOrder iterateOrder = IterateOrder::UNDEF,
                const ScheduleType scheduleType = ScheduleType::INNER_PRODUCT,
                const bool enUnitFlag = true,
                const bool enableMixDualMaster = false,
                const BatchOutMode bmmOutMode = BatchOutMode::SINGLE_BATCH) {
  MatmulConfig Config;
  Config.doNorm = true;
  Config.intrinsicsCheck = intrinsicsLimit;
  Config.isNBatch = batchLoop;
  Config.enVecND2NZ = isVecND2NZ;
  Config.batchMode = bmmMode;
  Config.enableReuse = isMsgReuse;
  Config.iterateOrder = iterateOrder;
  Config.scheduleType = scheduleType;
  Config.enUnitFlag = enUnitFlag;
  Config.enableMixDualMaster = enableMixDualMaster;
  Config.bmmOutMode = bmmOutMode;
  return Config;
}

/// The MDL template, which loads several base blocks at a time.
ASCC_COMMON_API constexpr MatmulConfig
GetMDLConfig(const bool intrinsicsLimit = false, const bool batchLoop = false,
             const uint32_t doMTE2Preload = 0, const bool isVecND2NZ = false,
             bool isPerTensor = false, bool hasAntiQuantOffset = false,
             const bool enUnitFlag = false, const bool isMsgReuse = true,
             const bool enableUBReuse = true,
             const bool enableL1CacheUB = false,
             const bool enableMixDualMaster = false,
             const bool enableKdimReorderLoad = false) {
  MatmulConfig Config;
  Config.doMultiDataLoad = true;
  Config.intrinsicsCheck = intrinsicsLimit;
  Config.isNBatch = batchLoop;
  Config.doMTE2Preload = doMTE2Preload;
  Config.enVecND2NZ = isVecND2NZ;
  Config.isPerTensor = isPerTensor;
  Config.hasAntiQuantOffset = hasAntiQuantOffset;
  Config.enUnitFlag = enUnitFlag;
  Config.enableReuse = isMsgReuse;
  Config.enableUBReuse = enableUBReuse;
  Config.enableL1CacheUB = enableL1CacheUB;
  Config.enableMixDualMaster = enableMixDualMaster;
  Config.enableKdimReorderLoad = enableKdimReorderLoad;
  return Config;
}

/// As MDL, but 'stepN' may be 2 where L1 does not hold all of K.
ASCC_COMMON_API constexpr MatmulConfig GetSpecialMDLConfig(
    const bool intrinsicsLimit = false, const bool batchLoop = false,
    const uint32_t doMTE2Preload = 0, const bool isVecND2NZ = false,
    bool isPerTensor = false, bool hasAntiQuantOffset = false) {
  MatmulConfig Config =
      GetMDLConfig(intrinsicsLimit, batchLoop, doMTE2Preload, isVecND2NZ,
                   isPerTensor, hasAntiQuantOffset);
  Config.doMultiDataLoad = false;
  Config.doSpecialMDL = true;
  return Config;
}

/// The template in which the vector cores of a block share a matrix in L1.
ASCC_COMMON_API constexpr MatmulConfig GetIBShareNormConfig(
    const bool intrinsicsLimit = false, const bool batchLoop = false,
    const bool isVecND2NZ = false,
    const BatchMode bmmMode = BatchMode::BATCH_LESS_THAN_L1,
    const bool isDoubleCache = false, const bool enUnitFlag = true) {
  MatmulConfig Config =
      GetNormalConfig(intrinsicsLimit, batchLoop, isVecND2NZ, bmmMode);
  Config.doNorm = false;
  Config.doIBShareNorm = true;
  Config.enableDoubleCache = isDoubleCache;
  Config.enUnitFlag = enUnitFlag;
  return Config;
}

/// The template for shares that are whole base blocks of a fixed size.
ASCC_COMMON_API constexpr MatmulConfig
GetBasicConfig(const uint32_t basicM, const uint32_t basicN,
               const uint32_t basicK, const bool intrinsicsLimit = false,
               const bool batchLoop = false,
               const BatchMode bmmMode = BatchMode::BATCH_LESS_THAN_L1) {
  MatmulConfig Config =
      GetNormalConfig(intrinsicsLimit, batchLoop, false, bmmMode);
  Config.doNorm = Config.enUnitFlag = false;
  Config.doBasicBlock = true;
  Config.basicM = basicM;
  Config.basicN = basicN;
  Config.basicK = basicK;
  return Config;
}

inline constexpr MatmulConfig CFG_NORM = GetNormalConfig();
inline constexpr MatmulConfig CFG_MDL = GetMDLConfig();
inline constexpr MatmulConfig CFG_IBSHARE_NORM = GetIBShareNormConfig();
inline constexpr MatmulConfig MM_CFG_BB = GetBasicConfig(128, 128, 128);

/// A tiling that is known when the kernel is compiled. A field that is -1 comes
/// from the TCubeTiling instead.
struct MatmulApiStaticTiling {
#define TILING_FIELD(Name) int32_t Name = -1;
#include "../../../ascc/ABI/CubeTiling.def"
  MatmulConfig cfg = CFG_NORM;
};

} // namespace AscendC

namespace ascc::detail {

#define ASCC_TAKE(field) Config.field = Given.field
ASCC_COMMON_API constexpr void
configure(AscendC::MatmulConfig &Config,
          const AscendC::MatmulShapeParams &Given) {
  ASCC_TAKE(singleCoreM), ASCC_TAKE(singleCoreN), ASCC_TAKE(singleCoreK);
  ASCC_TAKE(basicM), ASCC_TAKE(basicN), ASCC_TAKE(basicK);
}
ASCC_COMMON_API constexpr void
configure(AscendC::MatmulConfig &Config,
          const AscendC::MatmulQuantParams &Given) {
  ASCC_TAKE(isPerTensor), ASCC_TAKE(hasAntiQuantOffset);
}
ASCC_COMMON_API constexpr void
configure(AscendC::MatmulConfig &Config,
          const AscendC::MatmulBatchParams &Given) {
  ASCC_TAKE(isNBatch), ASCC_TAKE(batchMode), ASCC_TAKE(isBiasBatch),
      ASCC_TAKE(bmmOutMode);
}
ASCC_COMMON_API constexpr void
configure(AscendC::MatmulConfig &Config,
          const AscendC::MatmulFuncParams &Given) {
  Config.intrinsicsCheck = Given.intrinsicsLimit;
  ASCC_TAKE(enVecND2NZ), ASCC_TAKE(enableDoubleCache),
      ASCC_TAKE(enableL1CacheUB), ASCC_TAKE(doMTE2Preload);
  ASCC_TAKE(iterateOrder), ASCC_TAKE(scheduleType), ASCC_TAKE(enableReuse),
      ASCC_TAKE(enableUBReuse);
  ASCC_TAKE(isPartialOutput), ASCC_TAKE(isA2B2Shared),
      ASCC_TAKE(isEnableChannelSplit);
  ASCC_TAKE(enableKdimReorderLoad), ASCC_TAKE(enableL1BankConflictOptimise);
}
#undef ASCC_TAKE

/// The template argument of Matmul may be either kind of structure.
ASCC_COMMON_API constexpr AscendC::MatmulApiStaticTiling
asStaticTiling(const AscendC::MatmulConfig &Config) {
  AscendC::MatmulApiStaticTiling Tiling;
  Tiling.cfg = Config;
  return Tiling;
}
ASCC_COMMON_API constexpr AscendC::MatmulApiStaticTiling
asStaticTiling(const AscendC::MatmulApiStaticTiling &Tiling) {
  return Tiling;
}

} // namespace ascc::detail

namespace AscendC::__ascc_fallback {
/// A MatmulConfig itself, or that of a MatmulApiStaticTiling.
template <typename Chosen>
ASCC_COMMON_API constexpr MatmulConfig ToMatmulConfig(const Chosen &config) {
  return ascc::detail::asStaticTiling(config).cfg;
}
} // namespace AscendC::__ascc_fallback

namespace AscendC {

/// A template, with the options of any of the four structures of parameters.
template <MatmulConfigMode configMode, typename... ArgTypes>
ASCC_COMMON_API constexpr MatmulConfig GetMMConfig(ArgTypes &&...args) {
  constexpr MatmulConfig Templates[] = {
      CFG_NORM, CFG_MDL, GetSpecialMDLConfig(), CFG_IBSHARE_NORM};
  MatmulConfig Config = Templates[int(configMode)];
  (ascc::detail::configure(Config, args), ...);
  return Config;
}

namespace Impl {
inline constexpr int32_t L1_SIZE = 512 * 1024;
inline constexpr int32_t QUEUE_DEPTH = 1;
} // namespace Impl

/// A constant tiling with the base block of 'mmCFG', and with its share if it
/// has one. It keeps two base blocks of each input in L1 if 'l1Size' allows.
template <class A_TYPE, class B_TYPE, class C_TYPE, class BIAS_TYPE>
ASCC_COMMON_API constexpr MatmulApiStaticTiling
GetMatmulApiTiling(const MatmulConfig &mmCFG, int32_t l1Size = Impl::L1_SIZE) {
  using namespace ascc::detail;
  MatmulApiStaticTiling Tiling = asStaticTiling(mmCFG);
  if (!mmCFG.basicM || !mmCFG.basicN || !mmCFG.basicK)
    return Tiling;
  Tiling.baseM = int32_t(mmCFG.basicM);
  Tiling.baseN = int32_t(mmCFG.basicN);
  Tiling.baseK = int32_t(mmCFG.basicK);
  if (mmCFG.singleCoreM && mmCFG.singleCoreN && mmCFG.singleCoreK) {
    Tiling.singleCoreM = int32_t(mmCFG.singleCoreM);
    Tiling.singleCoreN = int32_t(mmCFG.singleCoreN);
    Tiling.singleCoreK = int32_t(mmCFG.singleCoreK);
  }
  const Int OfLeft =
      bytesOf<typename A_TYPE::T>(Int{Tiling.baseM} * Tiling.baseK);
  const Int OfRight =
      bytesOf<typename B_TYPE::T>(Int{Tiling.baseN} * Tiling.baseK);
  Tiling.stepM = Tiling.stepN = Tiling.stepKa = Tiling.stepKb = Tiling.dbL0C =
      1;
  Tiling.depthA1 = Tiling.depthB1 = 2 * (OfLeft + OfRight) < l1Size ? 2 : 1;
  Tiling.dbL0A = 2 * OfLeft <= Int{ASC_L0A_SIZE} ? 2 : 1;
  Tiling.dbL0B = 2 * OfRight <= Int{ASC_L0B_SIZE} ? 2 : 1;
  Tiling.isBias = mmCFG.enableSetBias;
  Tiling.iterateOrder = mmCFG.iterateOrder == IterateOrder::ORDER_N;
  return Tiling;
}

} // namespace AscendC

// Kernels name these without their namespace.
using AscendC::BatchMode, AscendC::BatchOutMode, AscendC::CubeFormat,
    AscendC::IterateMode, AscendC::IterateOrder, AscendC::LayoutMode,
    AscendC::ScheduleType, AscendC::MatmulConfigMode;
using AscendC::CFG_IBSHARE_NORM, AscendC::CFG_MDL, AscendC::CFG_NORM,
    AscendC::MM_CFG_BB;
using AscendC::GetBasicConfig, AscendC::GetIBShareNormConfig,
    AscendC::GetMDLConfig, AscendC::GetMMConfig, AscendC::GetNormalConfig,
    AscendC::GetSpecialMDLConfig;
using AscendC::MatmulApiStaticTiling, AscendC::MatmulBatchParams,
    AscendC::MatmulConfig, AscendC::MatmulFuncParams,
    AscendC::MatmulQuantParams, AscendC::MatmulShapeParams;

#endif // ASCC_ASCEND_ADV_API_MATMUL_MATMUL_CONFIG_H

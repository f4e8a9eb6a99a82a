//===- tiling_base_class.h - Tiling in steps --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_OP_HOST_TILING_BASE_CLASS_H
#define ASCC_ASCEND_OP_COMMON_OP_HOST_TILING_BASE_CLASS_H

#include "../log/log.h"

#ifndef ASCENDC_EXTERN_C
#define ASCENDC_EXTERN_C
#endif

namespace Ops::Base {
// opbase's own class has other members, so it must have other symbols.
inline namespace ascc_own {

struct AiCoreParams {
  uint64_t ubSize = 0, numBlocks = 0, aicNum = 0, l1Size = 0, l0aSize = 0,
           l0bSize = 0, l0cSize = 0;
};

struct CompileInfoCommon {
  uint32_t aivNum, aicNum;
  uint64_t ubSize, l1Size, l0aSize, l0bSize, l0cSize, l2CacheSize;
  int64_t coreNum;
  int32_t socVersion;
};

/// One of several ways to tile an operator.
class TilingBaseClass {
public:
  explicit TilingBaseClass(gert::TilingContext *context) : context_(context) {}
  virtual ~TilingBaseClass() = default;

  /// Runs the steps until one fails. GRAPH_PARAM_INVALID means that this way
  /// does not suit the call, and another may.
  ge::graphStatus DoTiling();
  virtual void Reset(gert::TilingContext *context) { context_ = context; }

protected:
  // The steps, in their order.
  virtual ge::graphStatus GetShapeAttrsInfo() = 0;
  virtual ge::graphStatus GetPlatformInfo() = 0;
  virtual bool IsCapable() = 0;
  virtual ge::graphStatus DoOpTiling() = 0;
  virtual ge::graphStatus DoLibApiTiling() = 0;
  virtual ge::graphStatus GetWorkspaceSize() = 0;
  virtual ge::graphStatus PostTiling() = 0;
  virtual uint64_t GetTilingKey() const = 0;
  virtual void DumpTilingInfo() { DefaultTilingInfoDump(); }

  void DefaultTilingInfoDump();
  static uint32_t CalcTschBlockDim(uint32_t sliceNum, uint32_t aicCoreNum,
                                   uint32_t aivCoreNum) {
    return platform_ascendc::PlatformAscendC::CalcTschNumBlocks(
        sliceNum, aicCoreNum, aivCoreNum);
  }
  static std::string GetShapeDebugStr(const gert::Shape &shape) {
    return ToString(shape);
  }
  static std::string GetTensorDebugStr(const gert::StorageShape *shape,
                                       const gert::CompileTimeTensorDesc *desc);
  std::string GetTilingContextDebugStr() const;
  std::string GetTilingDataDebugStr() const;

  gert::TilingContext *context_;
  std::unique_ptr<platform_ascendc::PlatformAscendC> ascendcPlatform_;
  uint32_t blockDim_ = 0;
  uint64_t workspaceSize_ = 0, tilingKey_ = 0;
  AiCoreParams aicoreParams_;
};

} // namespace ascc_own
} // namespace Ops::Base

#endif // ASCC_ASCEND_OP_COMMON_OP_HOST_TILING_BASE_CLASS_H

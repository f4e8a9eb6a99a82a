//===- TilingHelpers.cpp - opbase's helpers for tiling --------------------===//

#include "op_common/op_host/tiling_base_class.h"
#include "op_common/op_host/tiling_base_util.h"

static bool hasVectorRegisters(const fe::PlatFormInfos *Platform) {
  return Platform &&
         platform_ascendc::PlatformAscendC(*Platform).GetVecRegLen() != 0;
}

namespace Ops::Base {

bool IsRegbaseSocVersion(const gert::TilingContext *Context) {
  return hasVectorRegisters(Context->GetPlatformInfo());
}

bool IsRegbaseSocVersion(const gert::TilingParseContext *Context) {
  return hasVectorRegisters(Context->GetPlatformInfo());
}

const gert::Shape &EnsureNotScalar(const gert::Shape &Extent) {
  static const gert::Shape OneElement = {1};
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): as opbase has it.
  return Extent.IsScalar() ? OneElement : Extent;
}

ge::graphStatus TilingBaseClass::DoTiling() {
  using Step = ge::graphStatus (TilingBaseClass::*)();
  auto Run = [&](std::initializer_list<Step> Steps) {
    for (Step Next : Steps)
      if (ge::graphStatus Failure = (this->*Next)())
        return Failure;
    return ge::GRAPH_SUCCESS;
  };
  using Self = TilingBaseClass;
  if (auto Failure = Run({&Self::GetShapeAttrsInfo, &Self::GetPlatformInfo}))
    return Failure;
  if (!IsCapable())
    return ge::GRAPH_PARAM_INVALID;
  if (auto Failure = Run({&Self::DoOpTiling, &Self::DoLibApiTiling,
                          &Self::GetWorkspaceSize, &Self::PostTiling}))
    return Failure;
  context_->SetTilingKey(GetTilingKey());
  DumpTilingInfo();
  return ge::GRAPH_SUCCESS;
}

void TilingBaseClass::DefaultTilingInfoDump() {
  OP_LOGD(context_, "tiling key %" PRIu64 ", data %s", context_->GetTilingKey(),
          GetTilingDataDebugStr().c_str());
}

std::string
TilingBaseClass::GetTensorDebugStr(const gert::StorageShape *Extent,
                                   const gert::CompileTimeTensorDesc *Kind) {
  if (!Extent || !Kind)
    return "absent";
  return ToString(Kind->GetDataType()) + " " +
         ToString(Kind->GetStorageFormat()) + " " +
         ToString(Extent->GetStorageShape());
}

std::string TilingBaseClass::GetTilingContextDebugStr() const {
  std::ostringstream Text;
  for (size_t At = 0; At < context_->GetComputeNodeInputNum(); ++At)
    Text << "input " << At << ": "
         << GetTensorDebugStr(context_->GetInputShape(At),
                              context_->GetInputDesc(At))
         << "; ";
  for (size_t At = 0; At < context_->GetComputeNodeOutputNum(); ++At)
    Text << "output " << At << ": "
         << GetTensorDebugStr(context_->GetOutputShape(At),
                              context_->GetOutputDesc(At))
         << "; ";
  return Text.str();
}

std::string TilingBaseClass::GetTilingDataDebugStr() const {
  const gert::TilingData *Data = context_->GetRawTilingData();
  std::string Text;
  for (size_t At = 0; Data && At < Data->GetDataSize() / sizeof(int32_t); ++At)
    Text += (At ? ", " : "") +
            std::to_string(static_cast<const int32_t *>(Data->GetData())[At]);
  return "[" + Text + "]";
}

} // namespace Ops::Base

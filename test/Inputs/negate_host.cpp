// The host code of an operator on at most 1024 floats, for one core.

#include "register/op_def_registry.h"

static ge::graphStatus tile(gert::TilingContext *Context) {
  const int64_t Count =
      Context->GetInputShape(0)->GetStorageShape().GetShapeSize();
  if (Count < 1 || Count > 1024)
    return ge::GRAPH_FAILED;
  *Context->GetTilingData<uint32_t>() = Count;
  return Context->SetBlockDim(1);
}

namespace ops {
class Negate : public OpDef {
public:
  explicit Negate(const char *Name) : OpDef(Name) {
    Input("x").DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
    Output("y").Follow("x");
    AICore().SetTiling(tile).AddConfig("ascend910b");
  }
};
OP_ADD(Negate);
} // namespace ops

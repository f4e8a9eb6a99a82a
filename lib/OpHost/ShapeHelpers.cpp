//===- ShapeHelpers.cpp - opbase's helpers for shapes ---------------------===//

#include "op_common/op_host/util/const_util.h"
#include "op_common/op_host/util/shape_util.h"

using namespace ascc;
using gert::InferShapeContext;
using gert::Shape;

bool ophost::readIntegers(const gert::Tensor *From,
                          std::vector<int64_t> &Values) {
  OP_CHECK_IF(!From || (!From->GetAddr() && From->GetShapeSize() != 0),
              OP_LOGE("", "the host does not have the elements of an input"),
              return false);
  auto Read = [&](const auto *First) {
    Values.assign(First, First + From->GetShapeSize());
    return true;
  };
  switch (From->GetDataType()) {
  case ge::DT_INT32:
    return Read(From->GetData<int32_t>());
  case ge::DT_UINT32:
    return Read(From->GetData<uint32_t>());
  case ge::DT_INT64:
  case ge::DT_UINT64:
    return Read(From->GetData<int64_t>());
  default:
    OP_LOGE("", "an input that should hold integers is of type %s",
            Ops::Base::ToString(From->GetDataType()).c_str());
    return false;
  }
}

namespace Ops::Base {

std::string ToString(ge::DataType Type) {
  return ge::TypeUtils::DataTypeToSerialString(Type);
}

std::string ToString(ge::Format Layout) {
  return ge::TypeUtils::FormatToSerialString(Layout);
}

std::string ToString(const Shape &Extent) {
  std::string Text;
  for (size_t Axis = 0; Axis < Extent.GetDimNum(); ++Axis)
    Text += (Axis ? ", " : "") + std::to_string(Extent.GetDim(Axis));
  return "[" + Text + "]";
}

std::string ToString(const std::vector<const Shape *> &Shapes) {
  std::string Text;
  for (const Shape *Each : Shapes)
    Text += (Text.empty() ? "" : ", ") + (Each ? ToString(*Each) : "null");
  return "[" + Text + "]";
}

bool IsUnknownRank(const Shape &Extent) {
  return Extent == Shape{ge::UNKNOWN_DIM_NUM};
}

void SetUnknownRank(Shape &Extent) { Extent = {ge::UNKNOWN_DIM_NUM}; }

bool IsUnknownShape(const Shape &Extent) {
  Shape Unknown;
  SetUnknownShape(Extent.GetDimNum(), Unknown);
  return !Extent.IsScalar() && Extent == Unknown;
}

void SetUnknownShape(int64_t Rank, Shape &Extent) {
  Extent.SetScalar();
  for (int64_t Axis = 0; Axis < Rank; ++Axis)
    Extent.AppendDim(ge::UNKNOWN_DIM);
}

bool BroadcastShape(const Shape *First, const Shape *Second, Shape *Result) {
  if (!First || !Second || !Result)
    return false;
  if (IsUnknownRank(*First) || IsUnknownRank(*Second)) {
    SetUnknownRank(*Result);
    return true;
  }
  if (First->GetDimNum() < Second->GetDimNum())
    std::swap(First, Second);
  Shape Both = *First;
  const size_t Skipped = First->GetDimNum() - Second->GetDimNum();
  for (size_t Axis = 0; Axis < Second->GetDimNum(); ++Axis) {
    int64_t &Length = Both[Skipped + Axis];
    const int64_t Other = (*Second)[Axis];
    if (Length == 1 || (Length == ge::UNKNOWN_DIM && Other != 1))
      Length = Other;
    else if (Other != Length && Other != 1 && Other != ge::UNKNOWN_DIM)
      return false;
  }
  *Result = Both;
  return true;
}

bool BroadcastShape(const std::vector<const Shape *> &Shapes, Shape *Result) {
  Shape All;
  for (const Shape *Next : Shapes)
    if (!BroadcastShape(&All, Next, &All))
      return false;
  return !Shapes.empty() && BroadcastShape(&All, &All, Result);
}

ge::graphStatus InferShape4Broadcast(InferShapeContext *Context, size_t Count) {
  std::vector<const Shape *> Shapes(Count);
  for (size_t Index = 0; Index < Count; ++Index)
    Shapes[Index] = Context->GetInputShape(Index);
  OP_CHECK_IF(!BroadcastShape(Shapes, Context->GetOutputShape(0)),
              OP_LOGE(Context, "the shapes %s do not broadcast",
                      ToString(Shapes).c_str()),
              return ge::GRAPH_FAILED);
  return ge::GRAPH_SUCCESS;
}

ge::graphStatus InferShape4Broadcast(InferShapeContext *Context) {
  return InferShape4Broadcast(Context, 2);
}

ge::graphStatus InferShape4Elewise(InferShapeContext *Context) {
  return InferShape4Broadcast(Context, 1);
}

ge::graphStatus InferShape4Reduce(InferShapeContext *Context) {
  const Shape *Input = Context->GetInputShape(0);
  Shape *Output = Context->GetOutputShape(0);
  const bool *KeepsAxes = Context->GetAttrs()->GetBool(0);
  OP_CHECK_NULL_WITH_CONTEXT(Context, Input);
  OP_CHECK_NULL_WITH_CONTEXT(Context, Output);
  OP_CHECK_NULL_WITH_CONTEXT(Context, KeepsAxes);
  std::vector<int64_t> Axes;
  if (!ophost::readIntegers(Context->GetInputTensor(1), Axes))
    return ge::GRAPH_FAILED;

  const int64_t Rank = Input->GetDimNum();
  for (int64_t &Axis : Axes) {
    OP_CHECK_IF(Axis < -Rank || Axis >= std::max<int64_t>(Rank, 1),
                OP_LOGE(Context, "the shape %s has no axis %" PRId64,
                        ToString(*Input).c_str(), Axis),
                return ge::GRAPH_FAILED);
    Axis += Axis < 0 ? Rank : 0;
  }
  Output->SetScalar();
  for (int64_t Axis = 0; Axis < Rank; ++Axis) {
    if (!std::ranges::count(Axes, Axis))
      Output->AppendDim(Input->GetDim(Axis));
    else if (*KeepsAxes)
      Output->AppendDim(1);
  }
  return ge::GRAPH_SUCCESS;
}

} // namespace Ops::Base

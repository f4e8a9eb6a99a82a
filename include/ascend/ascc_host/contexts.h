//===- contexts.h - What host functions are called with ---------*- C++ -*-===//
//
// An 'ir_index' counts the inputs of the operator's definition. An 'index'
// counts the tensors of the call: an absent input has none, and a dynamic one
// may have several. A function returns null if there is no such tensor.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_HOST_CONTEXTS_H
#define ASCC_ASCEND_ASCC_HOST_CONTEXTS_H

#include "buffers.h"
#include "tensors.h"

namespace fe {
class PlatFormInfos;
} // namespace fe

namespace gert {

struct Dim3 {
  Dim3(uint32_t dim3_x, uint32_t dim3_y = 1, uint32_t dim3_z = 1)
      : x(dim3_x), y(dim3_y), z(dim3_z) {}
  uint32_t x, y, z;
};

/// Which tensors of a call belong to one input or output of the definition.
class AnchorInstanceInfo {
public:
  AnchorInstanceInfo() = default;
  AnchorInstanceInfo(uint32_t instance_start, uint32_t instantiation_num)
      : Start(instance_start), Count(instantiation_num) {}

  size_t GetInstanceStart() const { return Start; }
  size_t GetInstanceNum() const { return Count; }
  void SetInstanceStart(uint32_t instance_start) { Start = instance_start; }
  void SetInstantiationNum(uint32_t number) { Count = number; }

private:
  uint32_t Start = 0, Count = 0;
};

} // namespace gert

namespace ascc::ophost {

/// The inputs of a call, or its outputs.
struct Operands {
  /// The index of one tensor of a parameter; out of range if there is none.
  size_t indexOf(size_t Parameter, size_t Member = 0) const;
  gert::Tensor *at(size_t Index) const {
    return Index < Tensors.Size ? Tensors.First[Index] : nullptr;
  }

  Span<gert::AnchorInstanceInfo> Parameters;
  Span<gert::Tensor *> Tensors;
  /// Only for InferShapeRange.
  Span<gert::Range<gert::Shape>> ShapeRanges;
  Span<gert::TensorRange> TensorRanges;
};

} // namespace ascc::ophost

namespace gert {

class ComputeNodeInfo {
public:
  const ge::char_t *GetNodeName() const { return Name; }
  const ge::char_t *GetNodeType() const { return Type; }
  const RuntimeAttrs *GetAttrs() const { return &Attributes; }

  size_t GetIrInputsNum() const { return Inputs.Parameters.Size; }
  size_t GetIrOutputsNum() const { return Outputs.Parameters.Size; }
  size_t GetInputsNum() const { return Inputs.Tensors.Size; }
  size_t GetOutputsNum() const { return Outputs.Tensors.Size; }

  const AnchorInstanceInfo *GetInputInstanceInfo(size_t ir_index) const {
    return Inputs.Parameters.at(ir_index);
  }
  const AnchorInstanceInfo *GetOutputInstanceInfo(size_t ir_index) const {
    return Outputs.Parameters.at(ir_index);
  }
  const CompileTimeTensorDesc *GetInputTdInfo(size_t index) const {
    return Inputs.at(index);
  }
  const CompileTimeTensorDesc *GetOutputTdInfo(size_t index) const {
    return Outputs.at(index);
  }

  const char *Name = "", *Type = "";
  ascc::ophost::Operands Inputs, Outputs;
  RuntimeAttrs Attributes;
};

} // namespace gert

namespace ascc::ophost {

/// What all kinds of context refer to.
struct CallState {
  gert::ComputeNodeInfo Node;
  fe::PlatFormInfos *Platform = nullptr;
  void *CompileInfo = nullptr;
  const char *CompiledJson = nullptr;
  int32_t Deterministic = 0, DeterministicLevel = 0;

  // What the tiling function sets.
  gert::TilingData *Data = nullptr;
  gert::ContinuousVector *WorkspaceSizes = nullptr;
  uint64_t Key = 0;
  uint32_t BlockDim = 0, AicpuBlockDim = 0, DynamicUB = 0, ScheduleMode = 0;
  int32_t Condition = -1;
  bool NeedsAtomic = false;
  gert::Dim3 SimtGridDim = {0, 0, 0}, SimtBlockDim = {0, 0, 0};
};

} // namespace ascc::ophost

/// Defines the four ways to find something of an input, given how to find it by
/// 'index'.
#define ASCC_INPUT_GETTERS(Result, What, ...)                                  \
  Result GetInput##What(size_t index) const { return __VA_ARGS__; }            \
  Result GetDynamicInput##What(size_t ir_index, size_t relative_index) const { \
    return GetInput##What(inputs().indexOf(ir_index, relative_index));         \
  }                                                                            \
  Result GetRequiredInput##What(size_t ir_index) const {                       \
    return GetDynamicInput##What(ir_index, 0);                                 \
  }                                                                            \
  Result GetOptionalInput##What(size_t ir_index) const {                       \
    return GetDynamicInput##What(ir_index, 0);                                 \
  }

#define ASCC_TILING_RESULT(Type, Setter, Getter, Field)                        \
  ge::graphStatus Setter(Type value) {                                         \
    State->Field = value;                                                      \
    return ge::GRAPH_SUCCESS;                                                  \
  }                                                                            \
  Type Getter() const { return State->Field; }

namespace gert {

/// No context has any other member, so code may cast between them.
class KernelContext {
public:
  explicit KernelContext(ascc::ophost::CallState *State) : State(State) {}

protected:
  const ascc::ophost::Operands &inputs() const { return State->Node.Inputs; }
  const ascc::ophost::Operands &outputs() const { return State->Node.Outputs; }

  ascc::ophost::CallState *State;
};

class ExtendedKernelContext : public KernelContext {
public:
  using KernelContext::KernelContext;

  const ComputeNodeInfo *GetComputeNodeInfo() const { return &State->Node; }
  const ge::char_t *GetNodeName() const { return State->Node.Name; }
  const ge::char_t *GetNodeType() const { return State->Node.Type; }
  const RuntimeAttrs *GetAttrs() const { return &State->Node.Attributes; }

  size_t GetComputeNodeInputNum() const { return inputs().Tensors.Size; }
  size_t GetComputeNodeOutputNum() const { return outputs().Tensors.Size; }
  const AnchorInstanceInfo *GetIrInputInstanceInfo(size_t ir_index) const {
    return inputs().Parameters.at(ir_index);
  }
  const AnchorInstanceInfo *GetIrOutputInstanceInfo(size_t ir_index) const {
    return outputs().Parameters.at(ir_index);
  }

  ASCC_INPUT_GETTERS(const CompileTimeTensorDesc *, Desc, inputs().at(index))
  const CompileTimeTensorDesc *GetOutputDesc(size_t index) const {
    return outputs().at(index);
  }
};

class InferShapeContext : public ExtendedKernelContext {
public:
  using ExtendedKernelContext::ExtendedKernelContext;

  ASCC_INPUT_GETTERS(const Tensor *, Tensor, inputs().at(index))
  ASCC_INPUT_GETTERS(const Shape *, Shape, shapeOf(inputs().at(index)))
  Shape *GetOutputShape(size_t index) { return shapeOf(outputs().at(index)); }

private:
  static Shape *shapeOf(Tensor *T) {
    return T ? &T->MutableOriginShape() : nullptr;
  }
};

class InferShapeRangeContext : public ExtendedKernelContext {
public:
  using ExtendedKernelContext::ExtendedKernelContext;

  ASCC_INPUT_GETTERS(const TensorRange *, TensorRange,
                     inputs().TensorRanges.at(index))
  ASCC_INPUT_GETTERS(const Range<Shape> *, ShapeRange,
                     inputs().ShapeRanges.at(index))
  Range<Shape> *GetOutputShapeRange(size_t index) {
    return outputs().ShapeRanges.at(index);
  }
};

class InferDataTypeContext : public ExtendedKernelContext {
public:
  using ExtendedKernelContext::ExtendedKernelContext;

  ASCC_INPUT_GETTERS(ge::DataType, DataType, typeOf(inputs().at(index)))
  ge::DataType GetOutputDataType(size_t index) const {
    return typeOf(outputs().at(index));
  }
  ge::graphStatus SetOutputDataType(size_t index, ge::DataType datatype);

private:
  static ge::DataType typeOf(const Tensor *T) {
    return T ? T->GetDataType() : ge::DT_UNDEFINED;
  }
};

class TilingParseContext : public ExtendedKernelContext {
public:
  using ExtendedKernelContext::ExtendedKernelContext;

  fe::PlatFormInfos *GetPlatformInfo() const { return State->Platform; }
  const ge::char_t *GetCompiledJson() const { return State->CompiledJson; }
  template <typename T> T *GetCompiledInfo() {
    return static_cast<T *>(State->CompileInfo);
  }
};

class TilingContext : public ExtendedKernelContext {
public:
  using ExtendedKernelContext::ExtendedKernelContext;

  ASCC_INPUT_GETTERS(const Tensor *, Tensor, inputs().at(index))
  ASCC_INPUT_GETTERS(const StorageShape *, Shape, shapeOf(inputs().at(index)))
  const StorageShape *GetOutputShape(size_t index) const {
    return shapeOf(outputs().at(index));
  }
  /// Every tensor here is contiguous, and so has no strides.
  bool InputIsView(size_t /*index*/) const { return false; }
  bool OutputIsView(size_t /*index*/) const { return false; }
  bool RequiredInputIsView(size_t /*ir_index*/) const { return false; }
  bool OptionalInputIsView(size_t /*ir_index*/) const { return false; }
  bool DynamicInputIsView(size_t /*ir_index*/,
                          size_t /*relative_index*/) const {
    return false;
  }
  ASCC_INPUT_GETTERS(const Stride *, Stride, ((void)index, nullptr))
  const Stride *GetOutputStride(size_t /*index*/) const { return nullptr; }

  fe::PlatFormInfos *GetPlatformInfo() const { return State->Platform; }
  /// What the operator's TilingParse function has filled in.
  const void *GetCompileInfo() const { return State->CompileInfo; }
  template <typename T> const T *GetCompileInfo() const {
    return static_cast<const T *>(GetCompileInfo());
  }
  int32_t GetDeterministic() const { return State->Deterministic; }
  int32_t GetDeterministicLevel() const { return State->DeterministicLevel; }

  TilingData *GetRawTilingData() { return State->Data; }
  /// Also sets the size of the tiling data. Null if a T does not fit.
  template <typename T> T *GetTilingData() {
    return static_cast<T *>(resizeData(sizeof(T)));
  }
  /// Also sets the number of workspaces. Null if that is too great.
  size_t *GetWorkspaceSizes(size_t workspace_count);
  size_t GetWorkspaceNum() const;

  ASCC_TILING_RESULT(uint64_t, SetTilingKey, GetTilingKey, Key)
  ASCC_TILING_RESULT(uint32_t, SetBlockDim, GetBlockDim, BlockDim)
  ASCC_TILING_RESULT(uint32_t, SetSimdNumBlocks, GetSimdNumBlocks, BlockDim)
  ASCC_TILING_RESULT(uint32_t, SetAicpuBlockDim, GetAicpuBlockDim,
                     AicpuBlockDim)
  ASCC_TILING_RESULT(uint32_t, SetAicpuNumBlocks, GetAicpuNumBlocks,
                     AicpuBlockDim)
  ASCC_TILING_RESULT(uint32_t, SetDynUBufSize, GetDynUBufSize, DynamicUB)
  ASCC_TILING_RESULT(uint32_t, SetLocalMemorySize, GetLocalMemorySize,
                     DynamicUB)
  ASCC_TILING_RESULT(uint32_t, SetScheduleMode, GetScheduleMode, ScheduleMode)
  ASCC_TILING_RESULT(int32_t, SetTilingCond, GetTilingCond, Condition)
  ASCC_TILING_RESULT(bool, SetNeedAtomic, NeedAtomic, NeedsAtomic)

  ge::graphStatus SetSimtGridDim(const Dim3 &grid_dim);
  ge::graphStatus SetSimtBlockDim(const Dim3 &block_dim);
  const Dim3 *GetSimtGridDim() const { return &State->SimtGridDim; }
  const Dim3 *GetSimtBlockDim() const { return &State->SimtBlockDim; }

private:
  static const StorageShape *shapeOf(const Tensor *T) {
    return T ? &T->GetShape() : nullptr;
  }
  void *resizeData(size_t Bytes);
};

} // namespace gert

#undef ASCC_INPUT_GETTERS
#undef ASCC_TILING_RESULT

#endif // ASCC_ASCEND_ASCC_HOST_CONTEXTS_H

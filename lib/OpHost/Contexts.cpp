//===- Contexts.cpp - Contexts, and the storage behind them ---------------===//

#include "ascc_host/context_storage.h"
#include <algorithm>
#include <cstring>

using namespace ascc::ophost;
using namespace gert;

size_t Operands::indexOf(size_t Parameter, size_t Member) const {
  const AnchorInstanceInfo *Members = Parameters.at(Parameter);
  return Members && Member < Members->GetInstanceNum()
             ? Members->GetInstanceStart() + Member
             : SIZE_MAX;
}

ge::graphStatus InferDataTypeContext::SetOutputDataType(size_t Index,
                                                        ge::DataType Type) {
  Tensor *Output = outputs().at(Index);
  if (!Output)
    return ge::GRAPH_FAILED;
  Output->SetDataType(Type);
  return ge::GRAPH_SUCCESS;
}

void *TilingContext::resizeData(size_t Bytes) {
  if (!State->Data || Bytes > State->Data->GetCapacity())
    return nullptr;
  State->Data->SetDataSize(Bytes);
  return State->Data->GetData();
}

size_t *TilingContext::GetWorkspaceSizes(size_t Count) {
  ContinuousVector *Sizes = State->WorkspaceSizes;
  if (!Sizes || Sizes->SetSize(Count) != ge::GRAPH_SUCCESS)
    return nullptr;
  return static_cast<size_t *>(Sizes->MutableData());
}

size_t TilingContext::GetWorkspaceNum() const {
  return State->WorkspaceSizes ? State->WorkspaceSizes->GetSize() : 0;
}

ge::graphStatus TilingContext::SetSimtGridDim(const Dim3 &Extent) {
  State->SimtGridDim = Extent;
  return ge::GRAPH_SUCCESS;
}

ge::graphStatus TilingContext::SetSimtBlockDim(const Dim3 &Extent) {
  State->SimtBlockDim = Extent;
  return ge::GRAPH_SUCCESS;
}

template <typename T> static Span<T> spanOf(std::vector<T> &All) {
  return {All.data(), All.size()};
}

void ContextStorage::Side::setCounts(const std::vector<uint32_t> &Counts) {
  Parameters.clear();
  uint32_t Total = 0;
  for (uint32_t Count : Counts) {
    Parameters.emplace_back(Total, Count);
    Total += Count;
  }
  Tensors.resize(Total);
}

Tensor &ContextStorage::Side::operator[](size_t Index) {
  Tensors.resize(std::max(Tensors.size(), Index + 1));
  if (!Tensors[Index])
    Tensors[Index] = &Own.emplace_back();
  return *Tensors[Index];
}

void ContextStorage::Side::borrow(const std::vector<Tensor *> &Others) {
  Tensors = Others;
}

void ContextStorage::Side::borrowRanges(
    const std::vector<TensorRange *> &Others) {
  for (TensorRange *Range : Others) {
    (*this)[TensorRanges.size()] = *Range->GetMax();
    TensorRanges.push_back(*Range);
  }
}

Operands ContextStorage::Side::view() {
  ShapeRanges.clear();
  for (size_t Index = 0; Index < Tensors.size(); ++Index) {
    const Tensor &Only = (*this)[Index];
    if (Index == TensorRanges.size())
      TensorRanges.emplace_back(&Own.emplace_back(Only),
                                &Own.emplace_back(Only));
    TensorRange &Bounds = TensorRanges[Index];
    ShapeRanges.emplace_back(&Bounds.GetMin()->MutableOriginShape(),
                             &Bounds.GetMax()->MutableOriginShape());
  }
  return {spanOf(Parameters), spanOf(Tensors), spanOf(ShapeRanges),
          spanOf(TensorRanges)};
}

void *ContextStorage::keep(const void *Data, size_t Bytes) {
  // Host code often reads an attribute as a wider type than it has.
  uint8_t *Copy =
      Blocks.emplace_back(new uint8_t[Bytes + sizeof(int64_t)]()).get();
  std::copy_n(static_cast<const uint8_t *>(Data), Bytes, Copy);
  return Copy;
}

template <typename Range>
const void *ContextStorage::keepList(const Range &Values) {
  using T = typename Range::value_type;
  auto *List = reinterpret_cast<TypedContinuousVector<T> *>(
      Blocks.emplace_back(ContinuousVector::Create<T>(Values.size())).get());
  List->SetSize(Values.size());
  std::copy(Values.begin(), Values.end(), List->MutableData());
  return List;
}

void ContextStorage::addAttribute(bool Value) {
  Attributes.push_back(keep(&Value, sizeof(Value)));
}

void ContextStorage::addAttribute(int64_t Value) {
  Attributes.push_back(keep(&Value, sizeof(Value)));
}

void ContextStorage::addAttribute(float Value) {
  Attributes.push_back(keep(&Value, sizeof(Value)));
}

void ContextStorage::addAttribute(const std::string &Value) {
  Attributes.push_back(keep(Value.data(), Value.size()));
}

void ContextStorage::addAttribute(const std::vector<bool> &Values) {
  Attributes.push_back(keepList(Values));
}

void ContextStorage::addAttribute(const std::vector<int64_t> &Values) {
  Attributes.push_back(keepList(Values));
}

void ContextStorage::addAttribute(const std::vector<float> &Values) {
  Attributes.push_back(keepList(Values));
}

void ContextStorage::addAttribute(
    const std::vector<std::vector<int64_t>> &Values) {
  std::vector<const ContinuousVector *> Lists;
  Lists.reserve(Values.size());
  for (const std::vector<int64_t> &List : Values)
    Lists.push_back(static_cast<const ContinuousVector *>(keepList(List)));
  Attributes.push_back(keepList(Lists));
}

void ContextStorage::makeTilingData(size_t Capacity) {
  State.Data = reinterpret_cast<TilingData *>(
      Blocks.emplace_back(TilingData::CreateCap(Capacity)).get());
}

void ContextStorage::makeWorkspaceSizes() {
  constexpr size_t MaxWorkspaces = 16;
  State.WorkspaceSizes = reinterpret_cast<ContinuousVector *>(
      Blocks.emplace_back(ContinuousVector::Create<size_t>(MaxWorkspaces))
          .get());
}

void ContextStorage::refresh() {
  State.Node = {Name.c_str(),
                Type.c_str(),
                Inputs.view(),
                Outputs.view(),
                {spanOf(Attributes)}};
}

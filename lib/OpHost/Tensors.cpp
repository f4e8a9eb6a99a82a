//===- Tensors.cpp - Shapes and tensors -----------------------------------===//

#include "ascc_host/tensors.h"
#include <algorithm>
#include <numeric>
#include <string_view>

using namespace gert;

ge::graphStatus ge::Shape::SetDim(size_t Index, int64_t Length) {
  if (Index >= Dims.size())
    return GRAPH_FAILED;
  Dims[Index] = Length;
  return GRAPH_SUCCESS;
}

int64_t ge::Shape::GetShapeSize() const {
  return std::accumulate(Dims.begin(), Dims.end(), uint64_t{1},
                         std::multiplies<uint64_t>());
}

Shape::Shape(const std::initializer_list<int64_t> &Given) {
  if (Given.size() <= kMaxDimNum)
    for (int64_t Length : Given)
      AppendDim(Length);
}

void Shape::SetDim(size_t Index, int64_t Length) {
  if (Index >= kMaxDimNum)
    return;
  Dims[Index] = Length;
  Rank = std::max(Rank, Index + 1);
}

int64_t Shape::GetShapeSize() const {
  int64_t Size = 1;
  for (size_t Index = 0; Index < Rank; ++Index)
    if (ge::MulOverflow(Size, GetDim(Index), Size))
      return kInvalidDimValue;
  return Size;
}

bool Shape::operator==(const Shape &Other) const {
  return Rank == Other.Rank &&
         std::equal(Dims, Dims + std::min(Rank, kMaxDimNum), Other.Dims);
}

ExpandDimsType::ExpandDimsType(const char *Pattern) {
  const std::string_view Marks = Pattern ? Pattern : "";
  for (char Mark : Marks.substr(0, Shape::kMaxDimNum))
    Added |= uint64_t{Mark == '1'} << Size++;
}

Tensor::Tensor(const StorageShape &Extent, const StorageFormat &Format,
               TensorPlacement Placement, ge::DataType Element,
               TensorAddress Address)
    : Extent(Extent) {
  Type = Element;
  Layout = Format;
  const int64_t Bytes = ge::GetSizeInBytes(GetShapeSize(), Type);
  SetData(TensorData(Address, nullptr, std::max<int64_t>(Bytes, 0), Placement));
}

//===- tensors.h - Shapes and tensors, as the host sees them ----*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_HOST_TENSORS_H
#define ASCC_ASCEND_ASCC_HOST_TENSORS_H

#include "types.h"
#include <initializer_list>

namespace ge {

/// The shape of a tensor in a graph.
class Shape {
public:
  Shape() = default;
  explicit Shape(const std::vector<int64_t> &dims) : Dims(dims) {}

  size_t GetDimNum() const { return Dims.size(); }
  std::vector<int64_t> GetDims() const { return Dims; }
  /// 0 if there is no such dimension.
  int64_t GetDim(size_t idx) const { return idx < Dims.size() ? Dims[idx] : 0; }
  graphStatus SetDim(size_t idx, int64_t value);
  /// The product of the dimensions.
  int64_t GetShapeSize() const;

private:
  std::vector<int64_t> Dims;
};

} // namespace ge

namespace gert {

class Shape {
public:
  static constexpr size_t kMaxDimNum = 25;
  static constexpr int64_t kInvalidDimValue = INT64_MIN;

  Shape() = default;
  /// A scalar if there are too many dimensions.
  Shape(const std::initializer_list<int64_t> &args);

  size_t GetDimNum() const { return Rank; }
  void SetDimNum(size_t dim_num) { Rank = dim_num; }
  bool IsScalar() const { return Rank == 0; }
  void SetScalar() { Rank = 0; }

  int64_t GetDim(size_t idx) const {
    return idx < kMaxDimNum ? Dims[idx] : kInvalidDimValue;
  }
  /// Raises the rank if it has to.
  void SetDim(size_t idx, int64_t dim_value);
  Shape &AppendDim(int64_t value) {
    SetDim(Rank, value);
    return *this;
  }
  const int64_t &operator[](size_t idx) const { return Dims[idx]; }
  int64_t &operator[](size_t idx) { return Dims[idx]; }

  /// The number of elements; kInvalidDimValue if that overflows.
  int64_t GetShapeSize() const;

  bool operator==(const Shape &rht) const;
  bool operator!=(const Shape &rht) const { return !(*this == rht); }

private:
  size_t Rank = 0;
  int64_t Dims[kMaxDimNum] = {};
};

/// The steps between the elements of a view, for each dimension.
class Stride {
public:
  static constexpr size_t kMaxDimNum = Shape::kMaxDimNum;
  static constexpr int64_t kInvalidStrideValue = Shape::kInvalidDimValue;

  Stride() = default;
  Stride(const std::initializer_list<int64_t> &args) : Steps(args) {}

  size_t GetDimNum() const { return Steps.GetDimNum(); }
  void SetDimNum(size_t dim_num) { Steps.SetDimNum(dim_num); }
  int64_t GetStride(size_t idx) const { return Steps.GetDim(idx); }
  void SetStride(size_t idx, int64_t stride) { Steps.SetDim(idx, stride); }
  Stride &AppendStride(int64_t value) {
    Steps.AppendDim(value);
    return *this;
  }
  const int64_t &operator[](size_t idx) const { return Steps[idx]; }
  int64_t &operator[](size_t idx) { return Steps[idx]; }

  bool operator==(const Stride &rht) const { return Steps == rht.Steps; }
  bool operator!=(const Stride &rht) const { return Steps != rht.Steps; }

private:
  Shape Steps;
};

/// A shape as the caller gave it, and as the tensor lies in memory.
class StorageShape {
public:
  StorageShape() = default;
  StorageShape(const std::initializer_list<int64_t> &origin_shape,
               const std::initializer_list<int64_t> &storage_shape)
      : Origin(origin_shape), Storage(storage_shape) {}

  const Shape &GetShape() const { return Origin; }
  const Shape &GetOriginShape() const { return Origin; }
  const Shape &GetStorageShape() const { return Storage; }
  Shape &MutableShape() { return Origin; }
  Shape &MutableOriginShape() { return Origin; }
  Shape &MutableStorageShape() { return Storage; }

  bool operator==(const StorageShape &other) const {
    return Origin == other.Origin && Storage == other.Storage;
  }
  bool operator!=(const StorageShape &other) const { return !(*this == other); }

private:
  Shape Origin, Storage;
};

/// Where a format adds dimensions of 1 to a shape.
class ExpandDimsType {
public:
  using AxisIndex = uint64_t;

  ExpandDimsType() = default;
  /// Has a '1' for each dimension that is added, and a '0' for each other.
  explicit ExpandDimsType(const ge::char_t *expand_dims_type);

  AxisIndex GetFullSize() const { return Size; }
  bool IsExpandIndex(AxisIndex index) const { return Added >> index & 1; }
  void SetExpandIndex(AxisIndex index) { Added |= uint64_t{1} << index; }
  bool operator==(const ExpandDimsType &other) const {
    return Size == other.Size && Added == other.Added;
  }

private:
  uint64_t Size = 0, Added = 0;
};

class StorageFormat {
public:
  StorageFormat() = default;
  StorageFormat(ge::Format origin_format, ge::Format storage_format,
                const ExpandDimsType &expand_dims_type)
      : Origin(origin_format), Storage(storage_format),
        Expansion(expand_dims_type) {}

  ge::Format GetOriginFormat() const { return Origin; }
  ge::Format GetStorageFormat() const { return Storage; }
  ExpandDimsType GetExpandDimsType() const { return Expansion; }
  ExpandDimsType &MutableExpandDimsType() { return Expansion; }
  void SetOriginFormat(ge::Format format) { Origin = format; }
  void SetStorageFormat(ge::Format format) { Storage = format; }
  void SetExpandDimsType(const ExpandDimsType &type) { Expansion = type; }

  bool operator==(const StorageFormat &other) const {
    return Origin == other.Origin && Storage == other.Storage &&
           Expansion == other.Expansion;
  }
  bool operator!=(const StorageFormat &other) const {
    return !(*this == other);
  }

private:
  ge::Format Origin = ge::FORMAT_ND, Storage = ge::FORMAT_ND;
  ExpandDimsType Expansion;
};

/// The data type and format of an input or output.
class CompileTimeTensorDesc {
public:
  ge::DataType GetDataType() const { return Type; }
  const StorageFormat &GetFormat() const { return Layout; }
  ge::Format GetOriginFormat() const { return Layout.GetOriginFormat(); }
  ge::Format GetStorageFormat() const { return Layout.GetStorageFormat(); }
  ExpandDimsType GetExpandDimsType() const {
    return Layout.GetExpandDimsType();
  }
  /// False for an optional output that the caller has left out.
  bool IsExist() const { return Exists; }

  void SetDataType(ge::DataType data_type) { Type = data_type; }
  void SetOriginFormat(ge::Format format) { Layout.SetOriginFormat(format); }
  void SetStorageFormat(ge::Format format) { Layout.SetStorageFormat(format); }
  void SetExpandDimsType(const ExpandDimsType &type) {
    Layout.SetExpandDimsType(type);
  }
  void SetExist(bool is_exist) { Exists = is_exist; }

protected:
  ge::DataType Type = ge::DT_UNDEFINED;
  StorageFormat Layout;
  bool Exists = true;
};

enum TensorPlacement {
  kOnDeviceHbm,
  kOnHost,
  kFollowing,
  kOnDeviceP2p,
  kTensorPlacementEnd
};
using TensorAddress = void *;

/// Refers to elements, and never owns them.
class TensorData {
public:
  explicit TensorData(TensorAddress addr = nullptr, std::nullptr_t = nullptr,
                      size_t size = 0,
                      TensorPlacement placement = kTensorPlacementEnd)
      : Address(addr), Bytes(size), Place(placement) {}

  TensorAddress GetAddr() const { return Address; }
  size_t GetSize() const { return Bytes; }
  TensorPlacement GetPlacement() const { return Place; }
  void SetSize(size_t size) { Bytes = size; }
  void SetPlacement(TensorPlacement placement) { Place = placement; }

private:
  TensorAddress Address;
  size_t Bytes;
  TensorPlacement Place;
};

class Tensor : public CompileTimeTensorDesc {
public:
  Tensor() = default;
  Tensor(const StorageShape &storage_shape, const StorageFormat &storage_format,
         TensorPlacement placement, ge::DataType data_type, TensorAddress addr);
  Tensor(const StorageShape &storage_shape, const StorageFormat &storage_format,
         ge::DataType data_type)
      : Tensor(storage_shape, storage_format, kTensorPlacementEnd, data_type,
               nullptr) {}

  const StorageShape &GetShape() const { return Extent; }
  StorageShape &GetShape() { return Extent; }
  const Shape &GetOriginShape() const { return Extent.GetOriginShape(); }
  const Shape &GetStorageShape() const { return Extent.GetStorageShape(); }
  Shape &MutableOriginShape() { return Extent.MutableOriginShape(); }
  Shape &MutableStorageShape() { return Extent.MutableStorageShape(); }
  int64_t GetShapeSize() const { return GetStorageShape().GetShapeSize(); }
  StorageFormat &MutableFormat() { return Layout; }

  /// Null unless the operator declares that its host code reads this input.
  template <class T> const T *GetData() const {
    return static_cast<const T *>(GetAddr());
  }
  template <class T> T *GetData() { return static_cast<T *>(GetAddr()); }
  const void *GetAddr() const { return Elements.GetAddr(); }
  void *GetAddr() { return Elements.GetAddr(); }
  size_t GetSize() const { return Elements.GetSize(); }
  TensorPlacement GetPlacement() const { return Elements.GetPlacement(); }
  const TensorData &GetTensorData() const { return Elements; }
  TensorData &MutableTensorData() { return Elements; }

  void SetData(TensorData &&data) { Elements = data; }
  void SetSize(size_t size) { Elements.SetSize(size); }
  void SetPlacement(TensorPlacement where) { Elements.SetPlacement(where); }

private:
  StorageShape Extent;
  TensorData Elements;
};

template <typename T> class Range {
public:
  Range() = default;
  Range(T *min, T *max) : Min(min), Max(max) {}
  explicit Range(T *same_ele) : Min(same_ele), Max(same_ele) {}

  const T *GetMin() const { return Min; }
  const T *GetMax() const { return Max; }
  T *GetMin() { return Min; }
  T *GetMax() { return Max; }
  void SetMin(T *min) { Min = min; }
  void SetMax(T *max) { Max = max; }

  bool operator==(const Range &rht) const {
    return (Min == rht.Min && Max == rht.Max) ||
           (*Min == *rht.Min && *Max == *rht.Max);
  }

private:
  T *Min = nullptr, *Max = nullptr;
};
using TensorRange = Range<Tensor>;

} // namespace gert

#endif // ASCC_ASCEND_ASCC_HOST_TENSORS_H

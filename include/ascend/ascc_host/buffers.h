//===- buffers.h - Lists, attributes and tiling data ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_HOST_BUFFERS_H
#define ASCC_ASCEND_ASCC_HOST_BUFFERS_H

#include "types.h"
#include <memory>

namespace ascc::ophost {

/// Elements that something else owns.
template <typename T> struct Span {
  /// Null if there is no such element.
  T *at(size_t Index) const { return Index < Size ? First + Index : nullptr; }

  T *First = nullptr;
  size_t Size = 0;
};

} // namespace ascc::ophost

namespace gert {

/// Its elements follow it in memory.
class ContinuousVector {
public:
  /// The result starts with the vector. It is null if the size overflows.
  template <typename T>
  static std::unique_ptr<uint8_t[]> Create(size_t capacity,
                                           size_t &total_size) {
    return create(capacity, sizeof(T), total_size);
  }
  template <typename T>
  static std::unique_ptr<uint8_t[]> Create(size_t capacity) {
    size_t Total = 0;
    return create(capacity, sizeof(T), Total);
  }
  void Init(size_t capacity) { Capacity = capacity, Size = 0; }

  size_t GetSize() const { return Size; }
  size_t GetCapacity() const { return Capacity; }
  ge::graphStatus SetSize(size_t size);
  const void *GetData() const { return this + 1; }
  void *MutableData() { return this + 1; }

private:
  static std::unique_ptr<uint8_t[]> create(size_t Count, size_t Width,
                                           size_t &Total);

  size_t Capacity = 0, Size = 0;
};

template <typename T> class TypedContinuousVector : public ContinuousVector {
public:
  const T *GetData() const {
    return static_cast<const T *>(ContinuousVector::GetData());
  }
  T *MutableData() { return static_cast<T *>(ContinuousVector::MutableData()); }
};

/// The addresses of its vectors follow it in memory.
class ContinuousVectorVector
    : private TypedContinuousVector<const ContinuousVector *> {
public:
  using ContinuousVector::GetSize;
  const ContinuousVector *Get(size_t index) const {
    return index < GetSize() ? GetData()[index] : nullptr;
  }
};

/// The attributes, in the order of the operator's definition. Each function
/// returns null if there are too few.
class RuntimeAttrs {
public:
  size_t GetAttrNum() const { return Values.Size; }
  template <typename T> const T *GetAttrPointer(size_t index) const {
    return index < Values.Size ? static_cast<const T *>(Values.First[index])
                               : nullptr;
  }

#define ASCC_ATTRIBUTE(Name, Type)                                             \
  const Type *Name(size_t index) const { return GetAttrPointer<Type>(index); }
  ASCC_ATTRIBUTE(GetBool, bool)
  ASCC_ATTRIBUTE(GetInt, int64_t)
  ASCC_ATTRIBUTE(GetFloat, float)
  ASCC_ATTRIBUTE(GetStr, char)
  ASCC_ATTRIBUTE(GetListInt, TypedContinuousVector<int64_t>)
  ASCC_ATTRIBUTE(GetListFloat, TypedContinuousVector<float>)
  ASCC_ATTRIBUTE(GetListListInt, ContinuousVectorVector)
  ASCC_ATTRIBUTE(GetListListFloat, ContinuousVectorVector)
#undef ASCC_ATTRIBUTE

  ascc::ophost::Span<const void *> Values;
};

/// The bytes that the tiling function hands to the kernel.
class TilingData {
public:
  TilingData(const TilingData &) = delete;
  TilingData &operator=(const TilingData &) = delete;

  /// The result starts with a TilingData. It is null if the size overflows.
  static std::unique_ptr<uint8_t[]> CreateCap(size_t cap_size);
  static ge::graphStatus CalcTotalSize(size_t cap_size, size_t &total_size);
  void Init(size_t cap_size, void *data) {
    Capacity = cap_size, Size = 0, Data = data;
  }

  size_t GetCapacity() const { return Capacity; }
  size_t GetDataSize() const { return Size; }
  void SetDataSize(size_t size) { Size = size; }
  void *GetData() { return Data; }
  const void *GetData() const { return Data; }

  /// Adds this many bytes, and returns the first; null if they do not fit.
  void *Expand(size_t size);
  template <typename T> ge::graphStatus Append(const T &data) {
    return append(&data, 1, sizeof(T));
  }
  template <typename T>
  ge::graphStatus Append(const T *data, size_t append_num) {
    return append(data, append_num, sizeof(T));
  }

private:
  TilingData() = default;
  ge::graphStatus append(const void *From, size_t Count, size_t Width);

  size_t Capacity = 0, Size = 0;
  void *Data = nullptr;
};

template <typename T> TilingData &operator<<(TilingData &out, const T &data) {
  out.Append(data);
  return out;
}

} // namespace gert

#endif // ASCC_ASCEND_ASCC_HOST_BUFFERS_H

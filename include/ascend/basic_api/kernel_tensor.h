//===- kernel_tensor.h - LocalTensor and GlobalTensor -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_TENSOR_H
#define ASCC_ASCEND_BASIC_API_KERNEL_TENSOR_H

#include "../ascc_detail/tensor_address.h"
#include "../kernel_operator_layout.h"
#include "kernel_shape_info.h"

namespace AscendC {

/// Where a tensor lies, by its role rather than its memory.
enum class TPosition : uint8_t {
  GM,
  A1,
  A2,
  B1,
  B2,
  C1,
  C2,
  CO1,
  CO2,
  VECIN,
  VECOUT,
  VECCALC,
  LCM = VECCALC,
  SPM,
  SHM = SPM,
  TSCM,
  C2PIPE2GM,
  C2PIPE2LOCAL,
  MAX,
};
using QuePosition = TPosition;

enum class Hardware : uint8_t { GM, UB, L1, L0A, L0B, L0C, BIAS, FIXBUF, MAX };

/// The element type of a tensor of T, which may be a TensorTrait.
template <typename T> using PrimT = typename ascc::detail::Primitive<T>::Type;
using TTagType = int32_t;

enum class CacheMode : uint8_t {
  CACHE_MODE_DISABLE = 0,
  CACHE_MODE_NORMAL = 1,
  CACHE_MODE_PERSISTENT = 4,
};
enum class CacheRwMode { READ = 1, WRITE = 2, RW = 3 };

} // namespace AscendC

namespace ascc::detail {

ASCC_COMMON_API constexpr abi::Place placeOf(AscendC::TPosition Position) {
  return abi::Place(Int(abi::Place::FirstPosition) + Int(Position));
}

constexpr AscendC::TPosition positionIn(AscendC::Hardware Memory) {
  using P = AscendC::TPosition;
  constexpr P Positions[] = {P::GM,  P::VECCALC, P::A1,        P::A2, P::B2,
                             P::CO1, P::C2,      P::C2PIPE2GM, P::MAX};
  return Positions[int(Memory)];
}

/// The first bytes of an element, which may be a structure.
template <typename T> ASCC_COMMON_API Int storedBitsOf(const T &Value) {
  Int Bits = 0;
  __builtin_memcpy(&Bits, &Value,
                   sizeof(T) < sizeof Bits ? sizeof(T) : sizeof Bits);
  return Bits;
}

/// The elements of a TensorTrait whose shape is all in its type.
template <typename Trait> ASCC_COMMON_API constexpr uint32_t sizeOf() {
  return uint32_t(volumeOf(typename Trait::LiteLayoutType().GetShape()));
}

} // namespace ascc::detail

namespace AscendC {

/// A run of elements in on-chip memory. Copies of it share those elements.
template <typename T> class LocalTensor {
public:
  using PrimType = PrimT<T>;

  ASCC_API LocalTensor() {}
  /// The 'tileSize' elements at byte 'addr' of the memory behind 'pos'.
  ASCC_API LocalTensor(TPosition pos, uint32_t addr, uint32_t tileSize)
      : Raw{ascc::detail::placeOf(pos), ascc::detail::TypeOf<T>, addr,
            bytesOf(tileSize)} {
    __ascc_place_tensor({Raw.Where, Raw.Address, Raw.Extent});
    // The vendor's programs count either 4-bit floats or pairs of them.
    if constexpr (ascc::detail::IsPacked<T> &&
                  ascc::detail::TypeOf<T> != ascc::abi::ElementType::I4)
      Raw.Extent = tileSize;
  }
  /// The tensor that a TensorTrait describes, at byte 'addr'.
  template <typename Trait = T, TPosition Position = Trait::tPos>
  ASCC_API explicit LocalTensor(uint32_t addr)
      : LocalTensor(Position, addr, ascc::detail::sizeOf<Trait>()) {}
  ASCC_API LocalTensor(ascc::abi::Place Where, int64_t Address, int64_t Extent)
      : Raw{Where, ascc::detail::TypeOf<T>, Address, Extent} {}

  /// Computes an expression such as 'src0 + src1' into every element.
  template <typename Expression, typename = decltype(&Expression::assignTo)>
  ASCC_API void operator=(const Expression &value) const {
    value.assignTo(*this);
  }

  /// The offset of the first element in its memory.
  ASCC_API uint64_t GetPhyAddr() const { return GetPhyAddr(0); }
  /// The offset of element 'offset' in its memory.
  ASCC_API uint64_t GetPhyAddr(const uint32_t offset) const {
    const int64_t Skipped = bytesOf(offset);
    __ascc_expose_tensor(Raw.Address + Skipped, Raw.Extent - Skipped);
    return uint64_t(__builtin_bit_cast(__ubuf__ PrimType *, Raw.Address)) +
           Skipped;
  }
  /// The tensor's TPosition.
  ASCC_API int32_t GetPosition() const {
    return int32_t(Raw.Where) - int32_t(ascc::abi::Place::FirstPosition);
  }
  /// The number of elements.
  ASCC_API uint32_t GetSize() const {
    // It is negative after an offset past the end.
    const int64_t Count = ascc::detail::countOf<T>(length());
    __ascc_require({"the result", Count, 0, UINT32_MAX, 1});
    return uint32_t(Count);
  }
  /// The number of bytes.
  ASCC_API uint32_t GetLength() const { return uint32_t(length()); }
  /// Sets the number of elements.
  ASCC_API void SetSize(const uint32_t size) { Raw.Extent = bytesOf(size); }
  /// Tells the vendor's compiler how much of the tensor is used; it changes no
  /// result.
  ASCC_API void SetBufferLen(uint32_t) {}
  /// Points the tensor at element 'offset' of another.
  template <typename S>
  ASCC_API void SetAddrWithOffset(const LocalTensor<S> &src, uint32_t offset) {
    Raw = src[offset].template ReinterpretCast<T>().Raw;
  }
  /// Gives the tensor its position, address and length.
  ASCC_API void SetAddr(const TBuffAddr &address) { address_ = address; }
  /// Points the tensor at 'bufferSize' elements from byte 'bufferOffset' on.
  ASCC_API void InitBuffer(uint32_t bufferOffset, uint32_t bufferSize) {
    Raw.Address = bufferOffset;
    Raw.Extent = bytesOf(bufferSize);
  }
  /// What stands for the tensor's buffer in GetBufferAddr.
  ASCC_API uint8_t *GetBufferHandle() const {
    return reinterpret_cast<uint8_t *>(Raw.Address);
  }

  /// Gives the tensor's buffer a number, which goes through a queue with it.
  ASCC_API void SetUserTag(const TTagType tag) {
    *__ascc_user_tag(Raw.Address) = tag;
  }
  /// What SetUserTag was given.
  ASCC_API TTagType GetUserTag() const { return *__ascc_user_tag(Raw.Address); }
  /// Gives the tensor a shape, which is only there to be read back.
  ASCC_API void SetShapeInfo(const ShapeInfo &shapeInfo) {
    Shape = static_cast<const ShapeInfo *>(
        __ascc_keep(&shapeInfo, sizeof shapeInfo));
  }
  /// What SetShapeInfo was given.
  ASCC_API ShapeInfo GetShapeInfo() const {
    return Shape ? *Shape : ShapeInfo();
  }

  /// The elements from 'offset' on.
  ASCC_API LocalTensor operator[](const uint32_t offset) const {
    return {Raw.Where, Raw.Address + bytesOf(offset),
            Raw.Extent - bytesOf(offset)};
  }
  /// The same bytes as another type.
  template <typename CAST_T>
  ASCC_API LocalTensor<CAST_T> ReinterpretCast() const {
    return {Raw.Where, Raw.Address, Raw.Extent};
  }

  /// Reads one element of UB on PIPE_S.
  ASCC_API PrimType GetValue(const uint32_t index) const {
    return element(index, false);
  }
  /// Writes one element of UB on PIPE_S.
  template <typename T1>
  ASCC_API void SetValue(const uint32_t index, const T1 value) const {
    element(index, true) = PrimType(value);
  }
  /// One element of UB, to read or write on PIPE_S.
  ASCC_API __ubuf__ PrimType &operator()(const uint32_t offset) const {
    return element(offset, false, true);
  }

  /// Waits for every pipe, then prints 'len' elements, a block to a line.
  ASCC_API void Print(uint32_t len) const {
    __ascc_dump({ascc::abi::DumpForm::Blocks, Raw, len, 0, 0, 0});
  }
  /// Waits for every pipe, then prints every element, a block to a line.
  ASCC_API void Print() const { Print(GetSize()); }
  /// Waits for every pipe, then writes the tensor's bytes to a file. Returns 0
  /// if that worked.
  ASCC_API int32_t ToFile(const char *fileName) const {
    return int32_t(__ascc_dump(
        {ascc::abi::DumpForm::File, Raw, GetSize(), int64_t(fileName), 0, 0}));
  }
  /// The same, for a name in a std::string.
  template <typename String, typename = typename String::traits_type>
  ASCC_API int32_t ToFile(const String &fileName) const {
    return ToFile(fileName.c_str());
  }

  union {
    /// The tensor as the machine sees it; not part of the vendor's API.
    ascc::detail::Operand Raw{ascc::abi::Place::None, ascc::detail::TypeOf<T>,
                              0, ascc::abi::Unbounded};
    /// The same as the fields of a TBuffAddr.
    ascc::detail::AddressFields<T> address_;
  };

private:
  ASCC_COMMON_API static int64_t bytesOf(int64_t Count) {
    return ascc::detail::bytesOf<T>(Count);
  }

  ASCC_API int64_t length() const {
    return Raw.Where == ascc::abi::Place::None ? 0 : Raw.Extent;
  }

  ASCC_API __ubuf__ PrimType &element(uint32_t Index, bool Writes,
                                      bool IsReference = false) const {
    const ascc::detail::Operand Element = (*this)[Index].Raw;
    __ascc_scalar_access({Element, Writes, IsReference, 0});
    return *__builtin_bit_cast(__ubuf__ PrimType *, Element.Address);
  }

  /// The runtime holds it, so that a tensor stays cheap to copy.
  const ShapeInfo *Shape = nullptr;
};

/// A run of elements in global memory.
template <typename T> class GlobalTensor {
public:
  using PrimType = PrimT<T>;

  ASCC_API GlobalTensor() {}
  ASCC_API GlobalTensor(ascc::abi::Place Where, int64_t Address, int64_t Extent)
      : Raw{Where, ascc::detail::TypeOf<T>, Address, Extent} {}

  /// Points the tensor at 'bufferSize' elements.
  ASCC_API void SetGlobalBuffer(__gm__ PrimType *buffer, uint64_t bufferSize) {
    SetGlobalBuffer(buffer);
    Raw.Extent = bytesOf(int64_t(bufferSize));
  }
  /// Points the tensor at an unstated number of elements.
  ASCC_API void SetGlobalBuffer(__gm__ PrimType *buffer) {
    Raw.Where = ascc::abi::Place::GM;
    Raw.Address = int64_t(buffer);
    Raw.Extent = ascc::abi::Unbounded;
  }

  /// The address of the first element.
  ASCC_API const __gm__ PrimType *GetPhyAddr() const { return GetPhyAddr(0); }
  /// The address of element 'offset'.
  ASCC_API __gm__ PrimType *GetPhyAddr(const uint64_t offset) const {
    return reinterpret_cast<__gm__ PrimType *>(Raw.Address) + offset;
  }
  /// The number of elements, or 0 if it was not stated.
  ASCC_API uint64_t GetSize() const {
    return Raw.Extent > ascc::abi::Unbounded / 2
               ? 0
               : ascc::detail::countOf<T>(Raw.Extent);
  }

  /// Says whether accesses use the L2 cache; it changes no result.
  template <CacheRwMode rwMode = CacheRwMode::RW>
  ASCC_API void SetL2CacheHint(CacheMode) {
    __ascc_hint_l2();
  }
  /// Gives the tensor a shape, which is only there to be read back.
  ASCC_API void SetShapeInfo(const ShapeInfo &shapeInfo) {
    Shape = static_cast<const ShapeInfo *>(
        __ascc_keep(&shapeInfo, sizeof shapeInfo));
  }
  /// What SetShapeInfo was given.
  ASCC_API ShapeInfo GetShapeInfo() const {
    return Shape ? *Shape : ShapeInfo();
  }

  /// The elements from 'offset' on.
  ASCC_API GlobalTensor operator[](const uint64_t offset) const {
    const auto Skipped = bytesOf(int64_t(offset));
    return {Raw.Where, Raw.Address + Skipped, Raw.Extent - Skipped};
  }
  /// The same bytes as another type.
  template <typename CAST_T>
  ASCC_API GlobalTensor<CAST_T> ReinterpretCast() const {
    return {Raw.Where, Raw.Address, Raw.Extent};
  }

  /// Reads one element on PIPE_S.
  ASCC_API PrimType GetValue(const uint64_t offset) const {
    return element(offset, false);
  }
  /// Writes one element on PIPE_S.
  ASCC_API void SetValue(const uint64_t offset, PrimType value) {
    element(offset, true, false, ascc::detail::storedBitsOf(value)) = value;
  }
  /// One element, to read or write on PIPE_S.
  ASCC_API __gm__ PrimType &operator()(const uint64_t offset) const {
    return element(offset, false, true);
  }

  union {
    /// The tensor as the machine sees it; not part of the vendor's API.
    ascc::detail::Operand Raw{ascc::abi::Place::None, ascc::detail::TypeOf<T>,
                              0, 0};
    struct {
      int64_t BeforeAddress[2];
      /// As GetPhyAddr.
      __gm__ PrimType *address_;
    };
  };

private:
  ASCC_COMMON_API static int64_t bytesOf(int64_t Count) {
    return ascc::detail::bytesOf<T>(Count);
  }

  ASCC_API __gm__ PrimType &element(uint64_t Index, bool Writes,
                                    bool IsReference = false,
                                    int64_t Value = 0) const {
    __ascc_scalar_access({(*this)[Index].Raw, Writes, IsReference, Value});
    return *GetPhyAddr(Index);
  }

  const ShapeInfo *Shape = nullptr;
};

/// Hands out one on-chip memory from the bottom up, for kernels with no TPipe.
template <Hardware hard = Hardware::UB> class LocalMemAllocator {
  static constexpr TPosition Default = ascc::detail::positionIn(hard);

public:
  ASCC_API LocalMemAllocator()
      : Next(__ascc_first_free({ascc::detail::placeOf(Default)})) {}

  /// The first offset that is free.
  ASCC_API uint32_t GetCurAddr() const { return uint32_t(Next); }

  /// The next 'tileSize' elements.
  template <TPosition pos, class DataType>
  ASCC_API LocalTensor<DataType> Alloc(uint32_t tileSize) {
    const LocalTensor<DataType> Tensor(
        ascc::detail::placeOf(pos), Next,
        ascc::detail::bytesOf<DataType>(tileSize));
    Next = __ascc_place_tensor({Tensor.Raw.Where, Next, Tensor.Raw.Extent});
    return Tensor;
  }
  /// The next 'tileSize' elements.
  template <class DataType>
  ASCC_API LocalTensor<DataType> Alloc(uint32_t tileSize) {
    return Alloc<Default, DataType>(tileSize);
  }
  /// The next 'tileSize' elements.
  template <TPosition pos, class DataType, uint32_t tileSize>
  ASCC_API LocalTensor<DataType> Alloc() {
    return Alloc<pos, DataType>(tileSize);
  }
  /// The next 'tileSize' elements.
  template <class DataType, uint32_t tileSize>
  ASCC_API LocalTensor<DataType> Alloc() {
    return Alloc<Default, DataType>(tileSize);
  }
  /// The tensor that a TensorTrait describes.
  template <class DataType> ASCC_API LocalTensor<DataType> Alloc() {
    return Alloc<DataType::tPos, DataType>(ascc::detail::sizeOf<DataType>());
  }

private:
  int64_t Next;
};

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_TENSOR_H

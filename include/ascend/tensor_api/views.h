//===- views.h - Pointers and tensors ---------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_TENSOR_API_VIEWS_H
#define ASCC_ASCEND_TENSOR_API_VIEWS_H

#include "patterns.h"

namespace AscendC::Te::Location {

#define ASCC_LOCATION(name, memory, space)                                     \
  struct name {                                                                \
    static constexpr ascc::abi::Memory Memory = ascc::abi::Memory::memory;     \
    template <typename T> using Pointer = space T *;                           \
  }
ASCC_LOCATION(GM, GM, __gm__);
ASCC_LOCATION(UB, UB, __ubuf__);
ASCC_LOCATION(L1, L1, __cbuf__);
ASCC_LOCATION(L0A, L0A, __ca__);
ASCC_LOCATION(L0B, L0B, __cb__);
ASCC_LOCATION(L0C, L0C, __cc__);
ASCC_LOCATION(BIAS, BT, __biasbuf__);
ASCC_LOCATION(FIXBUF, FB, __fbuf__);
/// An address here is a sixteenth of that of the matrix in L0A or L0B.
ASCC_LOCATION(L0ScaleA, L0A, __ca__);
ASCC_LOCATION(L0ScaleB, L0B, __cb__);
#undef ASCC_LOCATION

} // namespace AscendC::Te::Location

namespace ascc::detail::te {

template <typename Pointer> struct Pointee {};
#define ASCC_POINTEE(location, space)                                          \
  template <typename T> struct Pointee<space T *> {                            \
    using Type = T;                                                            \
    using Location = Te::Location::location;                                   \
  }
ASCC_POINTEE(GM, __gm__);
ASCC_POINTEE(UB, __ubuf__);
ASCC_POINTEE(L1, __cbuf__);
ASCC_POINTEE(L0A, __ca__);
ASCC_POINTEE(L0B, __cb__);
ASCC_POINTEE(L0C, __cc__);
ASCC_POINTEE(BIAS, __biasbuf__);
ASCC_POINTEE(FIXBUF, __fbuf__);
#undef ASCC_POINTEE

template <typename Pointer, typename = void>
inline constexpr bool HasMemory = false;
template <typename Pointer>
inline constexpr bool HasMemory<
    Pointer, decltype(void(sizeof(typename Pointee<Pointer>::Location)))> =
    true;

} // namespace ascc::detail::te

namespace AscendC::Te {

enum class CacheMode : uint8_t {
  CACHE_MODE_DISABLE = 0,
  CACHE_MODE_NORMAL = 1,
  CACHE_MODE_LAST = 2,
  CACHE_MODE_PERSISTENT = 4
};

/// A pointer and a position beside it.
template <typename T, typename P> struct Pointer {
  T *ptr;
  P position;
};

/// A pointer that knows its memory. It counts 4-bit elements one by one.
template <typename PtrPattern, typename Raw> struct HardwareMemPtr {
  using location = PtrPattern;
  /// With its address space, and without.
  using elementType = Std::remove_pointer_t<Raw>;
  using valueType =
      Std::remove_cv_t<typename ascc::detail::te::Pointee<Raw>::Type>;

  ASCC_API constexpr Raw Get() const { return Address; }
  ASCC_API constexpr HardwareMemPtr operator+(int64_t count) const {
    return {Address + (ascc::detail::IsPacked<valueType> ? count / 2 : count),
            Hint};
  }
  ASCC_API constexpr auto &operator[](int64_t index) const {
    return *(*this + index).Address;
  }
  ASCC_API constexpr auto &operator*() const { return *Address; }

  Raw Address = {};
  CacheMode Hint = CacheMode::CACHE_MODE_NORMAL;
};

/// The elements from byte 'addr' of a memory on.
template <typename Hardware, typename DataType, typename Addr,
          ascc::detail::EnableIf<__is_integral(Addr)> = 0>
ASCC_API auto MakeMemPtr(Addr addr) {
  using Raw = typename Hardware::template Pointer<DataType>;
  return HardwareMemPtr<Hardware, Raw>{reinterpret_cast<Raw>(uint64_t(addr))};
}
/// A pointer into a memory, which by default is that of its type.
template <typename Hardware = void, typename Iterator,
          ascc::detail::EnableIf<__is_pointer(Iterator)> = 0>
ASCC_API constexpr auto MakeMemPtr(Iterator iterator) {
  using Pointee = ascc::detail::te::Pointee<Iterator>;
  if constexpr (__is_void(Hardware))
    return HardwareMemPtr<typename Pointee::Location, Iterator>{iterator};
  else if constexpr (ascc::detail::te::HasMemory<Iterator>)
    return HardwareMemPtr<Hardware, Iterator>{iterator};
  else
    return MakeMemPtr<Hardware, Std::remove_pointer_t<Iterator>>(
        reinterpret_cast<uint64_t>(iterator));
}
/// The same from another such pointer.
template <typename Hardware = void, typename Iterator,
          ascc::detail::EnableIf<__is_class(Iterator)> = 0>
ASCC_API constexpr auto MakeMemPtr(const Iterator &iterator) {
  using Raw = decltype(iterator.Get());
  using Own = typename Iterator::location;
  return HardwareMemPtr<Std::conditional_t<__is_void(Hardware), Own, Hardware>,
                        Raw>{iterator.Get(), iterator.Hint};
}

/// Holds the pointer of a tensor.
template <typename Iterator> struct ViewEngine {
  using iterator = Iterator;
  using elementType = typename Iterator::elementType;
  using valueType = typename Iterator::valueType;
  using reference = decltype(*Iterator());

  ASCC_API constexpr ViewEngine(iterator storage = {}) : Start(storage) {}
  ASCC_API constexpr const iterator &Begin() const { return Start; }
  ASCC_API constexpr iterator &Begin() { return Start; }
  /// The CacheMode that SetL2CacheHint has set.
  ASCC_API constexpr uint8_t GetCacheMode() const {
    return uint8_t(Start.Hint);
  }

private:
  iterator Start;
};

template <typename EngineType, typename LayoutType> struct TensorAttribute {};
template <typename T> struct BaseTensor;
template <typename T> struct GlobalTensor;
template <typename T> struct LocalTensor;

/// The tensor that a layout makes of the elements behind a pointer.
template <typename Iterator, typename T, typename U, typename Info>
ASCC_API constexpr auto MakeTensor(const Iterator &iter,
                                   const Layout<T, U, Info> &layout) {
  using Attribute = TensorAttribute<ViewEngine<Iterator>, Layout<T, U, Info>>;
  using Made =
      Std::conditional_t<__is_same(typename Iterator::location, Location::GM),
                         GlobalTensor<Attribute>, LocalTensor<Attribute>>;
  return Made(iter, layout);
}
/// The same from a shape and, if they are given, its strides.
template <typename Iterator, typename... Extents, typename... Strides>
ASCC_API constexpr auto MakeTensor(const Iterator &iter,
                                   const Shape<Extents...> &shape,
                                   const Strides &...stride) {
  return Te::MakeTensor(iter, Te::MakeLayout(shape, stride...));
}

/// A pointer and a layout. Copies and slices of it share its elements.
template <typename EngineType, typename T, typename U, typename Info>
struct BaseTensor<TensorAttribute<EngineType, Te::Layout<T, U, Info>>> {
  using iterator = typename EngineType::iterator;
  using valueType = typename EngineType::valueType;
  using elementType = typename EngineType::elementType;
  using reference = typename EngineType::reference;
  using engineType = EngineType;
  using layoutType = Te::Layout<T, U, Info>;
  static constexpr int rank = layoutType::rank;

  ASCC_API constexpr BaseTensor() {}
  ASCC_API constexpr BaseTensor(const EngineType &engine,
                                const layoutType &layout)
      : Elements(engine), Places(layout) {}

  ASCC_API constexpr const BaseTensor &Tensor() const { return *this; }
  ASCC_API constexpr const EngineType &Engine() const { return Elements; }
  ASCC_API constexpr EngineType &Engine() { return Elements; }
  ASCC_API constexpr const layoutType &Layout() const { return Places; }
  ASCC_API constexpr const iterator &Data() const { return Elements.Begin(); }
  ASCC_API constexpr iterator &Data() { return Elements.Begin(); }
  ASCC_API constexpr const T &Shape() const { return Places.Shape(); }
  ASCC_API constexpr const U &Stride() const { return Places.Stride(); }
  ASCC_API constexpr auto Size() const { return Places.Size(); }
  ASCC_API constexpr auto Capacity() const { return Places.Capacity(); }

  /// One element of global memory or UB.
  template <typename Coord>
  ASCC_API constexpr reference operator[](const Coord &coord) const {
    return Data()[Places(coord)];
  }
  /// All from a position on.
  template <typename Coord, typename... Coords>
  ASCC_API constexpr auto operator()(const Coord &c0,
                                     const Coords &...cs) const {
    if constexpr (sizeof...(cs) == 0)
      return Slice(c0, Shape());
    else
      return Slice(MakeCoord(c0, cs...), Shape());
  }

  /// The part from a position on that has a shape, or as much as there is.
  template <typename Coord, typename... Extents>
  ASCC_API constexpr auto Slice(const Coord &coord,
                                const Std::tuple<Extents...> &info) const {
    const auto Own = ascc::detail::te::sliceOf(
        Shape(), coord, info, ascc::detail::te::IndicesOf<T>{});
    return Te::MakeTensor(
        Data() + Places(coord),
        Te::Layout<Std::remove_cvref_t<decltype(Own)>, U, Info>(Own, Stride()));
  }
  /// The same with the shape of a layout.
  template <typename Coord, typename... Parts>
  ASCC_API constexpr auto Slice(const Coord &coord,
                                const Te::Layout<Parts...> &info) const {
    return Slice(coord, info.Shape());
  }

private:
  EngineType Elements;
  layoutType Places;
};

template <typename T> struct GlobalTensor : BaseTensor<T> {
  using BaseTensor<T>::BaseTensor;

  /// Says whether accesses use the L2 cache; it changes no result.
  ASCC_API constexpr void SetL2CacheHint(CacheMode mode) {
    this->Data().Hint = mode;
  }
};

template <typename T> struct LocalTensor : BaseTensor<T> {
  using BaseTensor<T>::BaseTensor;
};

/// The part of a tensor from 'coord' on that has the shape of 'info'.
template <typename T, typename Coord, typename Info>
ASCC_API constexpr auto Slice(const BaseTensor<T> &tensor, const Coord &coord,
                              const Info &info) {
  return tensor.Slice(coord, info);
}
/// The same elements without the dimensions of size 1 that are listed.
template <size_t... SqueezeDims, typename T>
ASCC_API constexpr auto Squeeze(const BaseTensor<T> &x) {
  return Te::MakeTensor(x.Data(), Te::Squeeze<SqueezeDims...>(x.Layout()));
}
/// The same without those that have a _1 in 'pattern'.
template <typename Pattern, typename T>
ASCC_API constexpr auto Squeeze(const BaseTensor<T> &x,
                                const Pattern &pattern) {
  return Te::MakeTensor(x.Data(), Te::Squeeze(x.Layout(), pattern));
}

} // namespace AscendC::Te

#endif // ASCC_ASCEND_TENSOR_API_VIEWS_H

//===- kernel_operator_layout.h - Shapes and strides ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_OPERATOR_LAYOUT_H
#define ASCC_ASCEND_KERNEL_OPERATOR_LAYOUT_H

#include "utils/std/tuple.h"

namespace AscendC {

template <typename... Ts> using Shape = Std::tuple<Ts...>;
template <typename... Ts> using Stride = Std::tuple<Ts...>;
template <typename... Ts> using Coord = Std::tuple<Ts...>;

#define ASCC_MAKE(Kind)                                                        \
  template <typename... Ts>                                                    \
  ASCC_COMMON_API constexpr Kind<Ts...> Make##Kind(const Ts &...t) {           \
    return {t...};                                                             \
  }
/// The extent of each dimension; one may be a shape itself.
ASCC_MAKE(Shape)
/// The elements between neighbours in each dimension.
ASCC_MAKE(Stride)
/// A position in each dimension.
ASCC_MAKE(Coord)
#undef ASCC_MAKE

} // namespace AscendC

namespace ascc::detail {

/// The product of the extents from dimension N on.
template <size_t N = 0, typename S>
ASCC_COMMON_API constexpr size_t volumeOf(const S &Extents) {
  using namespace AscendC::Std;
  if constexpr (!is_tuple_v<S>)
    return Extents;
  else if constexpr (N == tuple_size_v<S>)
    return 1;
  else
    return volumeOf(get<N>(Extents)) * volumeOf<N + 1>(Extents);
}

/// What dimensions N and up add to the index of a position.
template <size_t N = 0, typename C, typename S, typename D>
ASCC_COMMON_API constexpr size_t indexOf(const C &At, const S &Extents,
                                         const D &Strides) {
  using namespace AscendC::Std;
  if constexpr (!is_tuple_v<S>) {
    return size_t(At) * size_t(Strides);
  } else if constexpr (N == tuple_size_v<S>) {
    return 0;
  } else if constexpr (is_tuple_v<C>) {
    return indexOf(get<N>(At), get<N>(Extents), get<N>(Strides)) +
           indexOf<N + 1>(At, Extents, Strides);
  } else if constexpr (N + 1 == tuple_size_v<S>) {
    return indexOf(At, get<N>(Extents), get<N>(Strides));
  } else {
    const size_t Size = volumeOf(get<N>(Extents));
    return indexOf(At % Size, get<N>(Extents), get<N>(Strides)) +
           indexOf<N + 1>(At / Size, Extents, Strides);
  }
}

} // namespace ascc::detail

namespace AscendC {

/// The index of a position. One number that stands for several dimensions is
/// split among them, the first varying fastest.
template <typename CoordType, typename ShapeType, typename StrideType>
ASCC_COMMON_API constexpr auto Crd2Idx(const CoordType &coord,
                                       const ShapeType &shape,
                                       const StrideType &stride) {
  return ascc::detail::indexOf(coord, shape, stride);
}

/// Maps positions to indices.
template <typename ShapeType, typename StrideType> struct Layout {
  ASCC_COMMON_API constexpr Layout(const ShapeType &shape = {},
                                   const StrideType &stride = {})
      : Extents(shape), Strides(stride) {}

  ASCC_COMMON_API constexpr Layout &layout() { return *this; }
  ASCC_COMMON_API constexpr const Layout &layout() const { return *this; }
  ASCC_COMMON_API constexpr ShapeType &GetShape() { return Extents; }
  ASCC_COMMON_API constexpr const ShapeType &GetShape() const {
    return Extents;
  }
  ASCC_COMMON_API constexpr StrideType &GetStride() { return Strides; }
  ASCC_COMMON_API constexpr const StrideType &GetStride() const {
    return Strides;
  }
  /// The index of a position.
  template <typename CoordType>
  ASCC_COMMON_API constexpr auto operator()(const CoordType &coord) const {
    return Crd2Idx(coord, Extents, Strides);
  }

private:
  ShapeType Extents;
  StrideType Strides;
};

/// The index of a position in a layout.
template <typename CoordType, typename ShapeType, typename StrideType>
ASCC_COMMON_API constexpr auto
Crd2Idx(const CoordType &coord, const Layout<ShapeType, StrideType> &layout) {
  return layout(coord);
}

/// The layout of a shape with these strides.
template <typename ShapeType, typename StrideType>
ASCC_COMMON_API constexpr auto MakeLayout(const ShapeType &shape,
                                          const StrideType &stride) {
  return Layout<ShapeType, StrideType>(shape, stride);
}

template <typename T> struct is_layout : Std::false_type {};
template <typename ShapeType, typename StrideType>
struct is_layout<Layout<ShapeType, StrideType>> : Std::true_type {};

} // namespace AscendC

#endif // ASCC_ASCEND_KERNEL_OPERATOR_LAYOUT_H

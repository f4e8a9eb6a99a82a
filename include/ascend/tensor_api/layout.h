//===- layout.h - Layouts of the Tensor API ---------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_TENSOR_API_LAYOUT_H
#define ASCC_ASCEND_TENSOR_API_LAYOUT_H

#include "../ascc_detail/operands.h"
#include "../kernel_operator_layout.h"

namespace AscendC::Std {
/// Stands where a layout has no pattern.
struct ignore_t {};
} // namespace AscendC::Std

namespace AscendC::Te {

using AscendC::Coord, AscendC::Shape, AscendC::Stride;
using AscendC::MakeCoord, AscendC::MakeShape, AscendC::MakeStride;

using _0 = Std::Int<0>;
using _1 = Std::Int<1>;
using _2 = Std::Int<2>;
using _3 = Std::Int<3>;
using _4 = Std::Int<4>;
using _8 = Std::Int<8>;
using _16 = Std::Int<16>;
using _32 = Std::Int<32>;
using _64 = Std::Int<64>;
using _128 = Std::Int<128>;
using _256 = Std::Int<256>;
using _512 = Std::Int<512>;
using _1024 = Std::Int<1024>;

/// In a pattern for Squeeze, a dimension that stays.
inline constexpr struct Underscore {
} _;

} // namespace AscendC::Te

namespace ascc::detail::te {

namespace Std = AscendC::Std;

template <typename T>
inline constexpr bool IsTuple = Std::is_tuple_v<Std::remove_cvref_t<T>>;
template <typename T> inline constexpr bool IsConstant = false;
template <typename T, T Value>
inline constexpr bool IsConstant<Std::integral_constant<T, Value>> = true;

template <typename T> inline constexpr size_t RankOf = 1;
template <typename... Modes>
inline constexpr size_t RankOf<Std::tuple<Modes...>> = sizeof...(Modes);

template <typename T> inline constexpr size_t DepthOf = 0;
template <typename... Modes>
inline constexpr size_t DepthOf<Std::tuple<Modes...>> = [] {
  size_t Deepest = 0;
  ((Deepest = DepthOf<Modes> > Deepest ? DepthOf<Modes> : Deepest), ...);
  return Deepest + 1;
}();

template <typename T, T... Index> struct Sequence {};
template <typename Tuple>
using IndicesOf = __make_integer_seq<Sequence, size_t, RankOf<Tuple>>;

/// The product stays in the type if both factors are there.
template <typename X, typename Y>
ASCC_COMMON_API constexpr auto times(const X &First, const Y &Second) {
  if constexpr (IsConstant<X> && IsConstant<Y>)
    return Std::Int<X::value * Y::value>{};
  else
    return Int(First) * Int(Second);
}
template <typename X, typename Y>
ASCC_COMMON_API constexpr auto unitsIn(const X &Count, const Y &Each) {
  if constexpr (IsConstant<X> && IsConstant<Y>)
    return Std::Int<(X::value + Y::value - 1) / Y::value>{};
  else
    return (Int(Count) + Int(Each) - 1) / Int(Each);
}

/// The product of the extents from mode First on.
template <size_t First = 0, typename S>
ASCC_COMMON_API constexpr auto sizeFrom(const S &Extents) {
  if constexpr (!IsTuple<S>)
    return Extents;
  else if constexpr (First == RankOf<S>)
    return Std::Int<1>{};
  else
    return times(sizeFrom(Std::get<First>(Extents)),
                 sizeFrom<First + 1>(Extents));
}

template <size_t First, size_t... Rest, typename T>
ASCC_COMMON_API constexpr auto &descendOnce(T &Whole) {
  if constexpr (sizeof...(Rest) == 0)
    return Std::get<First>(Whole);
  else
    return descendOnce<Rest...>(Std::get<First>(Whole));
}
/// Each index goes one level deeper.
template <size_t... Path, typename T>
ASCC_COMMON_API constexpr auto &descend(T &Whole) {
  if constexpr (sizeof...(Path) == 0)
    return Whole;
  else
    return descendOnce<Path...>(Whole);
}

/// All modes, one mode, or a tuple of several.
template <size_t... Index, typename T>
ASCC_COMMON_API constexpr decltype(auto) pick(T &Whole) {
  if constexpr (sizeof...(Index) < 2)
    return descend<Index...>(Whole);
  else
    return Std::make_tuple(Std::get<Index>(Whole)...);
}

template <typename T> ASCC_COMMON_API constexpr auto asTuple(const T &Value) {
  if constexpr (IsTuple<T>)
    return Value;
  else
    return Std::make_tuple(Value);
}

template <typename S, typename Unit, size_t... Index>
ASCC_COMMON_API constexpr auto rowMajor(const S &Extents, const Unit &Step,
                                        Sequence<size_t, Index...>) {
  if constexpr (!IsTuple<S>)
    return Step;
  else
    return Std::make_tuple(rowMajor(
        Std::get<Index>(Extents), times(Step, sizeFrom<Index + 1>(Extents)),
        IndicesOf<typename Std::tuple_element<Index, S>::type>{})...);
}

/// The largest index, and the largest product of an extent and its stride.
struct Reach {
  Int Last = 0, Capacity = 0;
};
template <size_t First = 0, typename S, typename D>
ASCC_COMMON_API constexpr Reach reachOf(const S &Extents, const D &Strides) {
  if constexpr (!IsTuple<S>) {
    return {(Int(Extents) - 1) * Int(Strides), Int(Extents) * Int(Strides)};
  } else if constexpr (First == RankOf<S>) {
    return {};
  } else {
    const Reach Own =
                    reachOf(Std::get<First>(Extents), Std::get<First>(Strides)),
                Rest = reachOf<First + 1>(Extents, Strides);
    return {Own.Last + Rest.Last,
            Own.Capacity > Rest.Capacity ? Own.Capacity : Rest.Capacity};
  }
}

/// The extents of a slice, which ends where the whole does at the latest. A
/// mode of fractals keeps their size, and so is rounded up to whole ones.
template <typename S, typename C, typename W, size_t... Index>
ASCC_COMMON_API constexpr auto sliceOf(const S &Extents, const C &At,
                                       const W &Wanted,
                                       Sequence<size_t, Index...>) {
  if constexpr (IsTuple<C>) {
    return Std::make_tuple(sliceOf(
        Std::get<Index>(Extents), Std::get<Index>(At), Std::get<Index>(Wanted),
        IndicesOf<typename Std::tuple_element<Index, S>::type>{})...);
  } else {
    const Int Left = Int(sizeFrom(Extents)) - Int(At),
              Asked = Int(sizeFrom(Wanted));
    const Int Size = Asked < Left ? Asked : Left;
    if constexpr (IsTuple<S>)
      return Std::make_tuple(Std::get<0>(Extents),
                             unitsIn(Size, Std::get<0>(Extents)));
    else
      return Size;
  }
}

template <typename Mark, typename Extent>
ASCC_COMMON_API constexpr bool isSqueezed() {
  return __is_same(Mark, Std::Int<1>) && !IsTuple<Extent> &&
         (!IsConstant<Extent> || __is_same(Extent, Std::Int<1>));
}

/// Values without the modes that Pattern marks and that may be 1 in Extents.
template <typename Pattern, typename Extents, size_t Next = 0, typename V,
          typename... Kept>
ASCC_COMMON_API constexpr auto squeeze(const V &Values, const Kept &...Before) {
  if constexpr (!IsTuple<Pattern>) {
    return Values;
  } else if constexpr (Next == RankOf<Extents>) {
    if constexpr (sizeof...(Kept) == 1 && (IsTuple<Kept> && ...))
      return (Before, ...);
    else
      return Std::make_tuple(Before...);
  } else {
    using Mark = typename Std::tuple_element<Next, Pattern>::type;
    using Extent = typename Std::tuple_element<Next, Extents>::type;
    if constexpr (isSqueezed<Mark, Extent>())
      return squeeze<Pattern, Extents, Next + 1>(Values, Before...);
    else
      return squeeze<Pattern, Extents, Next + 1>(
          Values, Before..., squeeze<Mark, Extent>(Std::get<Next>(Values)));
  }
}

template <size_t... Marked> struct Marks {
  template <size_t Index>
  using At = Std::conditional_t<((Index == Marked) || ...), Std::Int<1>,
                                AscendC::Te::Underscore>;
  template <size_t... Index>
  static Std::tuple<At<Index>...> among(Sequence<size_t, Index...>);
};

} // namespace ascc::detail::te

namespace AscendC::Te {

/// Maps positions to indices of elements. Info holds a pattern and its trait.
template <typename T, typename U, typename Info = Std::ignore_t> struct Layout {
  static constexpr auto depth = ascc::detail::te::DepthOf<T>;
  static constexpr auto rank = ascc::detail::te::RankOf<T>;

  ASCC_COMMON_API constexpr Layout(const T &shape = {}, const U &stride = {})
      : Parts(shape, stride) {}

#define ASCC_PARTS(constness)                                                  \
  ASCC_COMMON_API constexpr constness Layout &layout() constness {             \
    return *this;                                                              \
  }                                                                            \
  template <size_t... I>                                                       \
  ASCC_COMMON_API constexpr decltype(auto) Shape() constness {                 \
    return ascc::detail::te::pick<I...>(Std::get<0>(Parts));                   \
  }                                                                            \
  template <size_t... I>                                                       \
  ASCC_COMMON_API constexpr decltype(auto) Stride() constness {                \
    return ascc::detail::te::pick<I...>(Std::get<1>(Parts));                   \
  }                                                                            \
  template <size_t... I> ASCC_COMMON_API constexpr auto &Get() constness {     \
    return ascc::detail::te::descend<I...>(Parts);                             \
  }
  ASCC_PARTS()
  ASCC_PARTS(const)
#undef ASCC_PARTS

  /// The index of a position.
  template <typename S>
  ASCC_COMMON_API constexpr auto operator()(const S &coord) const {
    return int64_t(AscendC::Crd2Idx(coord, Shape(), Stride()));
  }
  /// The number of modes.
  template <size_t... I> ASCC_COMMON_API constexpr auto Rank() const {
    return ascc::detail::te::RankOf<
        Std::remove_cvref_t<decltype(Shape<I...>())>>;
  }
  /// The number of elements.
  template <size_t... I> ASCC_COMMON_API constexpr auto Size() const {
    return ascc::detail::te::sizeFrom(Shape<I...>());
  }
  /// The elements that it needs room for, gaps included.
  template <size_t... I> ASCC_COMMON_API constexpr auto Capacity() const {
    return ascc::detail::te::reachOf(Shape<I...>(), Stride<I...>()).Capacity;
  }

private:
  Std::tuple<T, U> Parts;
};

/// The layout of a shape with these strides.
template <typename T, typename U>
ASCC_COMMON_API constexpr auto MakeLayout(const T &shape, const U &stride) {
  return Layout<T, U>(shape, stride);
}
/// The layout without gaps in which the last dimension varies fastest.
template <typename ShapeType>
ASCC_COMMON_API constexpr auto MakeLayout(const ShapeType &shape) {
  return Te::MakeLayout(
      shape, ascc::detail::te::rowMajor(
                 shape, _1{}, ascc::detail::te::IndicesOf<ShapeType>{}));
}
/// A layout that tells Copy which pattern it has.
template <typename LayoutPattern, typename TraitType, typename ShapeType,
          typename StrideType>
ASCC_COMMON_API constexpr auto MakePatternLayout(const ShapeType &shape,
                                                 const StrideType &stride) {
  return Layout<ShapeType, StrideType, Std::tuple<LayoutPattern, TraitType>>(
      shape, stride);
}

#define ASCC_OF_LAYOUT(name, ...)                                              \
  template <size_t... Is, typename T, typename U, typename Info>               \
  ASCC_COMMON_API constexpr auto name(const Layout<T, U, Info> &layout) {      \
    return __VA_ARGS__;                                                        \
  }
/// The extents of all modes, or of those that are listed.
ASCC_OF_LAYOUT(GetShape, layout.template Shape<Is...>())
/// The strides of all modes, or of those that are listed.
ASCC_OF_LAYOUT(GetStride, layout.template Stride<Is...>())
/// The number of modes.
ASCC_OF_LAYOUT(Rank, layout.template Rank<Is...>())
/// The number of elements.
ASCC_OF_LAYOUT(Size, layout.template Size<Is...>())
/// The elements that a layout needs room for, gaps included.
ASCC_OF_LAYOUT(Capacity, layout.template Capacity<Is...>())
/// The largest index, plus 1.
ASCC_OF_LAYOUT(Coshape, ascc::detail::te::reachOf(Te::GetShape<Is...>(layout),
                                                  Te::GetStride<Is...>(layout))
                                .Last +
                            1)
/// The same as Coshape.
ASCC_OF_LAYOUT(Cosize, Te::Coshape<Is...>(layout))
/// The layout of the modes that are listed.
ASCC_OF_LAYOUT(
    Select,
    Te::MakeLayout(ascc::detail::te::asTuple(Te::GetShape<Is...>(layout)),
                   ascc::detail::te::asTuple(Te::GetStride<Is...>(layout))))
/// The layout of one mode; each index goes one level deeper.
ASCC_OF_LAYOUT(
    Get,
    Te::MakeLayout(ascc::detail::te::asTuple(layout.template Get<0, Is...>()),
                   ascc::detail::te::asTuple(layout.template Get<1, Is...>())))
#undef ASCC_OF_LAYOUT

/// An element of a tuple; each index goes one level deeper.
template <size_t... Is, typename... Ts>
ASCC_COMMON_API constexpr auto Get(const Std::tuple<Ts...> &t) {
  return ascc::detail::te::descend<Is...>(t);
}

/// Drops the dimensions of size 1 that have a _1 in 'pattern'.
template <typename Pattern, typename T, typename U, typename Info>
ASCC_COMMON_API constexpr auto
Squeeze(const Layout<T, U, Info> &x, [[maybe_unused]] const Pattern &pattern) {
  const auto Extents = ascc::detail::te::squeeze<Pattern, T>(x.Shape());
  const auto Strides = ascc::detail::te::squeeze<Pattern, T>(x.Stride());
  return Layout<Std::remove_cvref_t<decltype(Extents)>,
                Std::remove_cvref_t<decltype(Strides)>, Info>(Extents, Strides);
}
/// Drops the dimensions of size 1 that are listed.
template <size_t... SqueezeDims, typename T, typename U, typename Info>
ASCC_COMMON_API constexpr auto Squeeze(const Layout<T, U, Info> &x) {
  return Te::Squeeze(x, decltype(ascc::detail::te::Marks<SqueezeDims...>::among(
                            ascc::detail::te::IndicesOf<T>{})){});
}

} // namespace AscendC::Te

#endif // ASCC_ASCEND_TENSOR_API_LAYOUT_H

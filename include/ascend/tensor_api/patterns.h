//===- patterns.h - The standard layouts ------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_TENSOR_API_PATTERNS_H
#define ASCC_ASCEND_TENSOR_API_PATTERNS_H

#include "layout.h"

namespace ascc::detail::te {

/// How a matrix is stored. Scales come in pairs along K.
enum class Form {
  Unknown,
  ND,
  DN,
  NZ,
  ZN,
  ZZ,
  NN,
  PairsND,
  PairsDN,
  PairsAcross,
  PairsDown
};

template <Form How, size_t DefaultC0 = 16, bool HasChannels = false>
struct Pattern {
  static constexpr Form Is = How;
  static constexpr size_t C0 = DefaultC0;
  /// Whether it is a feature map, with a row for each pixel.
  static constexpr bool IsImage = HasChannels;
};

} // namespace ascc::detail::te

namespace AscendC::Te {

/// The scales along K that lie side by side.
inline constexpr size_t MX_SCALE_K0 = 2;
/// The elements of T in a row of a fractal.
template <typename T>
inline constexpr size_t C0_ELEMENT =
    __is_same(T, fp8_e8m0_t) ? MX_SCALE_K0
                             : size_t(ascc::detail::countOf<T>(32));

/// The elements in 32 bytes, for a type of at most a byte or a tensor of one.
template <typename T, typename = void>
inline constexpr size_t C0_SIZE = ascc::detail::IsPacked<T> ? 64 : 32;
template <typename T>
inline constexpr size_t C0_SIZE<T, decltype(void(T::rank))> =
    C0_SIZE<typename T::valueType>;

template <typename T, typename C0> struct LayoutTrait {
  static constexpr auto C0_ELEMENT = C0{};
};
template <typename T = uint16_t>
using LayoutTraitDefault = LayoutTrait<Std::ignore_t, Std::Int<C0_ELEMENT<T>>>;

#define ASCC_PATTERN(name, form, ...)                                          \
  struct name                                                                  \
      : ascc::detail::te::Pattern<ascc::detail::te::Form::form, __VA_ARGS__> { \
  }
/// Row by row, and column by column.
ASCC_PATTERN(NDLayoutPtn, ND, 1);
ASCC_PATTERN(DNLayoutPtn, DN, 1);
/// The same, as fractals of one element.
ASCC_PATTERN(NDExtLayoutPtn, ND, 1);
ASCC_PATTERN(DNExtLayoutPtn, DN, 1);
/// The first letter is the order of the fractals and the second that within
/// one: Z goes along rows, and N down columns.
ASCC_PATTERN(NZLayoutPtn, NZ, 16);
ASCC_PATTERN(ZNLayoutPtn, ZN, 16);
ASCC_PATTERN(ZZLayoutPtn, ZZ, 16);
ASCC_PATTERN(NNLayoutPtn, NN, 2);
/// The scales of the left and the right matrix, in global memory.
ASCC_PATTERN(ScaleANDLayoutPtn, PairsND, 2);
ASCC_PATTERN(ScaleADNLayoutPtn, PairsAcross, 2);
ASCC_PATTERN(ScaleBNDLayoutPtn, PairsDown, 2);
ASCC_PATTERN(ScaleBDNLayoutPtn, PairsDN, 2);
/// Feature maps.
ASCC_PATTERN(NCHWLayoutPtn, DN, 1, true);
ASCC_PATTERN(NHWCLayoutPtn, ND, 1, true);
ASCC_PATTERN(NC1HWC0LayoutPtn, NZ, 1, true);
#undef ASCC_PATTERN

} // namespace AscendC::Te

namespace ascc::detail::te {

namespace Te = AscendC::Te;

template <typename Trait, typename = void>
inline constexpr size_t C0Of = Te::C0_ELEMENT<Trait>;
template <typename T, T Value>
inline constexpr size_t C0Of<Std::integral_constant<T, Value>> = Value;
template <typename Trait>
inline constexpr size_t C0Of<Trait, decltype(void(Trait::C0_ELEMENT))> =
    Trait::C0_ELEMENT;

/// One axis of a matrix of fractals: within one, and from one to the next.
template <typename Inner, typename Count, typename InnerStride,
          typename OuterStride>
ASCC_COMMON_API constexpr auto axis(Inner Each, Count All, InnerStride Within,
                                    OuterStride Between) {
  return Te::MakeLayout(Std::make_tuple(Each, unitsIn(All, Each)),
                        Std::make_tuple(Within, Between));
}
template <typename Down, typename Across>
ASCC_COMMON_API constexpr auto joined(const Down &Rows, const Across &Columns) {
  return Te::MakeLayout(Std::make_tuple(Rows.Shape(), Columns.Shape()),
                        Std::make_tuple(Rows.Stride(), Columns.Stride()));
}

template <typename P, size_t Width, typename R, typename C>
ASCC_COMMON_API constexpr auto matrixOf(const R &Rows, const C &Columns) {
  constexpr Te::_0 Zero;
  constexpr Te::_1 One;
  constexpr Te::_2 Two;
  constexpr Te::_16 Side;
  constexpr Std::Int<Width> C0;
  constexpr Std::Int<16 * Width> Fractal;
  if constexpr (__is_same(P, Te::NDLayoutPtn))
    return Te::MakeLayout(Std::make_tuple(Rows, Columns),
                          Std::make_tuple(Columns, One));
  else if constexpr (__is_same(P, Te::DNLayoutPtn))
    return Te::MakeLayout(Std::make_tuple(Rows, Columns),
                          Std::make_tuple(One, Rows));
  else if constexpr (P::Is == Form::ND || P::Is == Form::PairsND)
    return joined(axis(One, Rows, Zero, Columns),
                  axis(One, Columns, Zero, One));
  else if constexpr (P::Is == Form::DN || P::Is == Form::PairsDN)
    return joined(axis(One, Rows, Zero, One), axis(One, Columns, Zero, Rows));
  else if constexpr (P::Is == Form::NZ)
    return joined(axis(Side, Rows, C0, Fractal),
                  axis(C0, Columns, One, times(Fractal, unitsIn(Rows, Side))));
  else if constexpr (P::Is == Form::ZN)
    return joined(axis(C0, Rows, One, times(Fractal, unitsIn(Columns, Side))),
                  axis(Side, Columns, C0, Fractal));
  else if constexpr (P::Is == Form::ZZ)
    return joined(axis(Side, Rows, C0, times(Fractal, unitsIn(Columns, C0))),
                  axis(C0, Columns, One, Fractal));
  else if constexpr (P::Is == Form::NN)
    return joined(axis(C0, Rows, One, Fractal),
                  axis(Side, Columns, C0, times(Fractal, unitsIn(Rows, C0))));
  else if constexpr (P::Is == Form::PairsAcross)
    return joined(axis(One, Rows, Zero, Two),
                  axis(Two, Columns, One, times(Two, Rows)));
  else
    return joined(axis(Two, Rows, One, times(Two, Columns)),
                  axis(One, Columns, Zero, Two));
}

template <typename P, size_t Width, typename B, typename R, typename C>
ASCC_COMMON_API constexpr auto matrixOf(const B &Batches, const R &Rows,
                                        const C &Columns) {
  const auto Each = matrixOf<P, Width>(Rows, Columns);
  return Te::MakeLayout(Std::make_tuple(Batches, Each.Shape()),
                        Std::make_tuple(Each.Size(), Each.Stride()));
}

/// The pattern that the types of a shape and its strides give away.
template <typename S, typename D> struct Inferred {
  using Type = Std::ignore_t;
};
template <typename R, typename C, typename RowStride, typename ColumnStride>
struct Inferred<Std::tuple<R, C>, Std::tuple<RowStride, ColumnStride>> {
  using Flat =
      Std::conditional_t<__is_same(ColumnStride, Te::_1), Te::NDLayoutPtn,
                         Std::conditional_t<__is_same(RowStride, Te::_1),
                                            Te::DNLayoutPtn, Std::ignore_t>>;
  using Type =
      Std::conditional_t<IsTuple<C>, typename Inferred<C, ColumnStride>::Type,
                         Flat>;
};
template <typename R0, typename R1, typename C0, typename C1, typename RS0,
          typename RS1, typename CS0, typename CS1>
struct Inferred<Std::tuple<Std::tuple<R0, R1>, Std::tuple<C0, C1>>,
                Std::tuple<Std::tuple<RS0, RS1>, Std::tuple<CS0, CS1>>> {
  template <bool Condition, typename Then, typename Else>
  using If = Std::conditional_t<Condition, Then, Else>;
  template <typename X, typename Y>
  static constexpr bool IsFractal =
      __is_same(X, decltype(times(Y{}, Te::_16{})));
  static constexpr bool IsExt = __is_same(R0, Te::_1) && __is_same(C0, Te::_1);
  static constexpr bool IsZ =
      __is_same(R0, Te::_16) && IsConstant<C0> && __is_same(CS0, Te::_1);
  static constexpr bool IsN =
      __is_same(C0, Te::_16) && IsConstant<R0> && __is_same(RS0, Te::_1);
  using Type = If<IsExt &&__is_same(CS1, Te::_1), Te::NDExtLayoutPtn,
                  If<IsExt &&__is_same(RS1, Te::_1), Te::DNExtLayoutPtn,
                     If<IsZ && IsFractal<RS1, C0>, Te::NZLayoutPtn,
                        If<IsZ && IsFractal<CS1, C0>, Te::ZZLayoutPtn,
                           If<IsN && IsFractal<CS1, R0>, Te::ZNLayoutPtn,
                              If<IsN && IsFractal<RS1, R0>, Te::NNLayoutPtn,
                                 Std::ignore_t>>>>>>;
};

template <typename L> struct PatternOf;
template <typename S, typename D>
struct PatternOf<Te::Layout<S, D>> : Inferred<S, D> {};
template <typename S, typename D, typename P, typename Trait>
struct PatternOf<Te::Layout<S, D, Std::tuple<P, Trait>>> {
  using Type = P;
};

} // namespace ascc::detail::te

namespace AscendC::Te {

/// The pattern of a layout, or Std::ignore_t if its type does not tell.
template <typename T>
using GetLayoutPattern =
    typename ascc::detail::te::PatternOf<Std::remove_cvref_t<T>>::Type;

/// The layout without gaps of a matrix (rows, columns), of a batch (count,
/// rows, columns) or of a feature map. TraitType gives the width of a fractal.
template <typename LayoutPattern,
          typename TraitType = Std::Int<LayoutPattern::C0>, typename... Args>
ASCC_COMMON_API constexpr auto MakeFrameLayout(const Args &...args) {
  constexpr size_t Width = ascc::detail::te::C0Of<TraitType>;
  using Trait = LayoutTrait<Std::ignore_t, Std::Int<Width>>;
  if constexpr (LayoutPattern::IsImage) {
    const auto Plain = Te::MakeLayout(MakeShape(args...));
    return MakePatternLayout<LayoutPattern, Trait>(Plain.Shape(),
                                                   Plain.Stride());
  } else {
    const auto Plain =
        ascc::detail::te::matrixOf<LayoutPattern, Width>(args...);
    return MakePatternLayout<LayoutPattern, Trait>(Plain.Shape(),
                                                   Plain.Stride());
  }
}
/// The same with that width as a number.
template <typename LayoutPattern, size_t C0, typename... Args>
ASCC_COMMON_API constexpr auto MakeFrameLayout(const Args &...args) {
  return MakeFrameLayout<LayoutPattern, Std::Int<C0>>(args...);
}
/// MakeFrameLayout as a type.
template <typename LayoutPattern,
          typename TraitType = Std::Int<LayoutPattern::C0>>
struct FrameLayoutFormat {
  template <typename... Args>
  ASCC_COMMON_API constexpr auto operator()(const Args &...args) const {
    return MakeFrameLayout<LayoutPattern, TraitType>(args...);
  }
};

/// Whether the layout of a tensor has a pattern.
template <typename Tensor, typename LayoutPattern>
inline constexpr bool IsSatisfiedPtnFormatV = __is_same(
    GetLayoutPattern<typename Std::remove_cvref_t<Tensor>::layoutType>,
    LayoutPattern);

struct AttrInfo {
  enum Part : uint8_t { Shape, Stride };
  enum Axis : uint8_t { Row, Column };
};
/// An extent or a stride of a matrix of fractals: within a fractal for a
/// Level of 0, and of the fractals for 1.
template <AttrInfo::Part Part, AttrInfo::Axis Axis, size_t Level, typename T,
          typename U, typename Info>
ASCC_COMMON_API constexpr auto GetElement(const Layout<T, U, Info> &layout) {
  return layout.template Get<Part, Axis, Level>();
}
/// The rows of a matrix, those that fill its last fractals included.
template <typename T, typename U, typename Info>
ASCC_COMMON_API constexpr auto
GetTotalRowShape(const Layout<T, U, Info> &layout) {
  return ascc::detail::te::sizeFrom(
      layout.template Get<AttrInfo::Shape, AttrInfo::Row>());
}
/// The same for its columns.
template <typename T, typename U, typename Info>
ASCC_COMMON_API constexpr auto
GetTotalColumnShape(const Layout<T, U, Info> &layout) {
  return ascc::detail::te::sizeFrom(
      layout.template Get<AttrInfo::Shape, AttrInfo::Column>());
}

} // namespace AscendC::Te

#endif // ASCC_ASCEND_TENSOR_API_PATTERNS_H

//===- copy.h - Copy on tensors ---------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_TENSOR_API_COPY_H
#define ASCC_ASCEND_TENSOR_API_COPY_H

#include "../ascc_detail/cube/tensor_moves.h"

namespace AscendC::Te {

enum class RoundMode : uint8_t { DEFAULT, HYBRID };
enum DualDstMode : uint8_t {
  DUAL_DST_DISABLE,
  DUAL_DST_SPLIT_M,
  DUAL_DST_SPLIT_N
};

/// What is fixed about a copy out of L0C. Only one into UB can be split between
/// the vector cores.
struct CopyL0C2UBTrait {
  RoundMode roundMode = RoundMode::DEFAULT;
  bool enableRelu = false;
  bool enableChannelSplit = false;
  DualDstMode dualDstCtl = DUAL_DST_DISABLE;
};
using CopyL0C2GMTrait = CopyL0C2UBTrait;

struct ASCC_PARAMETERS FixpipeParams {
  ASCC_COMMON_API constexpr FixpipeParams(uint8_t unitFlag = 0,
                                          bool subBlockId = false)
      : unitFlag(unitFlag), subBlockId(subBlockId) {}

  uint8_t unitFlag;
  bool subBlockId;
};

/// The filter that slides over a feature map, and how many rows and columns to
/// load. The padding is left, right, top and bottom.
template <typename T> struct ASCC_PARAMETERS Img2ColParams {
  uint16_t mExtension = 0, kExtension = 0;
  uint8_t padList[4] = {};
  uint8_t strideW = 1, strideH = 1, filterW = 1, filterH = 1,
          dilationFilterW = 1, dilationFilterH = 1;
  bool filterSizeW = false, filterSizeH = false, transpose = false,
       fMatrixCtrl = false;
  T padValue = {};
};

#define ASCC_COPY(name, from, to)                                              \
  struct name##TraitDefault {                                                  \
    using TraitType = CopyL0C2UBTrait;                                         \
    static constexpr TraitType value = {};                                     \
  };                                                                           \
  struct name {                                                                \
    using From = Location::from;                                               \
    using To = Location::to;                                                   \
    using DefaultTrait = name##TraitDefault;                                   \
  }
/// From global memory to L1, on PIPE_MTE2.
ASCC_COPY(CopyGM2L1, GM, L1);
/// From global memory to UB, on PIPE_MTE2.
ASCC_COPY(CopyGM2UB, GM, UB);
/// From UB to global memory, on PIPE_MTE3.
ASCC_COPY(CopyUB2GM, UB, GM);
/// From UB to L1, on PIPE_MTE3.
ASCC_COPY(CopyUB2L1, UB, L1);
/// From L1 to L0A, on PIPE_MTE1.
ASCC_COPY(CopyL12L0A, L1, L0A);
/// From L1 to L0B, on PIPE_MTE1.
ASCC_COPY(CopyL12L0B, L1, L0B);
/// From L1 to the scales of L0A, on PIPE_MTE1.
ASCC_COPY(CopyL12L0ScaleA, L1, L0ScaleA);
/// From L1 to the scales of L0B, on PIPE_MTE1.
ASCC_COPY(CopyL12L0ScaleB, L1, L0ScaleB);
/// From L1 to the bias table, on PIPE_MTE1.
ASCC_COPY(CopyL12BT, L1, BIAS);
/// From L1 to the Fixpipe buffer, on PIPE_FIX.
ASCC_COPY(CopyL12FB, L1, FIXBUF);
/// From L0C to global memory, on PIPE_FIX.
ASCC_COPY(CopyL0C2GM, L0C, GM);
/// From L0C to UB, on PIPE_FIX.
ASCC_COPY(CopyL0C2UB, L0C, UB);
#undef ASCC_COPY

/// A route and its trait. For an operation of its own, a kernel specialises
/// this, and derives it from the form with four arguments.
template <typename Operation, typename... Others>
struct CopyTraits : CopyTraits<Operation, typename Operation::DefaultTrait> {};
template <typename Operation, typename Trait>
struct CopyTraits<Operation, Trait> {
  using Route = Operation;
  using Fixed = Trait;
  using Bound = FixpipeParams;
  static constexpr bool IsBuiltIn = true;
};
/// With the parameters that 'with' has bound to it.
template <typename Operation, typename Trait, typename Params>
struct CopyTraits<Operation, Trait, Params> : CopyTraits<Operation, Trait> {
  using Bound = Params;
};
template <typename Operation, typename Trait, typename With, typename WithTrait>
struct CopyTraits<Operation, Trait, With, WithTrait>
    : CopyTraits<Operation, Trait> {
  static constexpr bool IsBuiltIn = false;
};

template <typename AtomType> struct CopyAtom {
  /// The same copy with a FixpipeParams or an Img2ColParams.
  template <typename Params>
  ASCC_API constexpr auto with(const Params &given) const {
    return CopyAtom<
        CopyTraits<typename AtomType::Route, typename AtomType::Fixed, Params>>{
        given};
  }
  /// The same as Copy with this atom.
  template <typename... Args> ASCC_API void Call(const Args &...args) const {
    Copy(*this, args...);
  }

  typename AtomType::Bound params = {};
};

/// A copy along one route, with the route's default trait if none is given.
template <typename CopyOperationType, typename... CopyTraitType>
ASCC_COMMON_API constexpr auto MakeCopy(const CopyOperationType &,
                                        const CopyTraitType &...) {
  return CopyAtom<CopyTraits<CopyOperationType, CopyTraitType...>>{};
}

/// Calls the static member Copy of an operation that the kernel has defined.
template <typename AtomType, typename... Args,
          ascc::detail::EnableIf<!AtomType::IsBuiltIn> = 0>
ASCC_API void Copy(const CopyAtom<AtomType> &, const Args &...args) {
  using Trait = typename AtomType::Fixed;
  AtomType::Route::template Copy<typename Trait::TraitType, Trait::value>(
      args...);
}

} // namespace AscendC::Te

namespace ascc::detail::te {

template <typename Atom, typename Dst, typename Src>
inline constexpr bool FollowsRoute =
    __is_same(LocationOf<Dst>, typename Atom::Route::To) &&
    __is_same(LocationOf<Src>, typename Atom::Route::From);
template <typename Tensor, typename... Locations>
inline constexpr bool LiesIn =
    (__is_same(LocationOf<Tensor>, Locations) || ...);

/// Whether the route between two tensors turns the one's form into the other's.
template <typename Dst, typename Src>
ASCC_COMMON_API constexpr bool convertsForms() {
  using namespace Te::Location;
  constexpr Form To = formOf<Dst>(), From = goesDown(To)
                                                ? transposed(formOf<Src>())
                                                : formOf<Src>();
  constexpr bool AreFractals = From == Form::NZ || From == Form::ZN;
  if (LiesIn<Src, L0C>)
    return formOf<Src>() == Form::NZ &&
           (To == Form::ND || To == Form::DN || To == Form::NZ);
  if (LiesIn<Dst, L0A, L0B>)
    return To == (LiesIn<Dst, L0A> ? Form::NZ : Form::ZN) && AreFractals;
  if (LiesIn<Dst, L0ScaleA, L0ScaleB>)
    return To == (LiesIn<Dst, L0ScaleA> ? Form::ZZ : Form::NN) &&
           From == Form::ZZ;
  if (To == Form::ND || To == Form::DN)
    return From == Form::ND;
  if (To == Form::NZ || To == Form::ZN)
    return LiesIn<Dst, L1, UB> &&
           (From == Form::NZ ||
            (LiesIn<Dst, L1> && LiesIn<Src, GM> &&
             (From == Form::ND ||
              (From == Form::DN && !IsPacked<typename Src::valueType>))));
  return LiesIn<Dst, L1> && (To == Form::ZZ || To == Form::NN) &&
         __is_same(typename Src::valueType, fp8_e8m0_t) &&
         (From == Form::ZZ || From == Form::PairsND ||
          From == Form::PairsAcross);
}

template <typename Atom, typename Dst, typename Src>
ASCC_COMMON_API constexpr Int modeOf(Scaling Scales) {
  return quantisationOf(TypeOf<typename Src::valueType>,
                        TypeOf<typename Dst::valueType>, Scales,
                        Atom::Fixed::value.roundMode == Te::RoundMode::HYBRID);
}

template <typename Atom, typename Dst, typename Src>
ASCC_COMMON_API constexpr bool convertsTypes(Scaling Scales) {
  using To = typename Dst::valueType;
  using From = typename Src::valueType;
  if constexpr (LiesIn<Src, Te::Location::L0C>)
    return modeOf<Atom, Dst, Src>(Scales) >= 0;
  else if constexpr (LiesIn<Dst, Te::Location::BIAS>)
    return __is_same(To, float)
               ? __is_same(From, half) || __is_same(From, bfloat16_t) ||
                     __is_same(From, float)
               : __is_same(To, int32_t) && __is_same(From, int32_t);
  else
    return __is_same(To, From) && Scales == Scaling::None;
}

template <typename Atom, typename Dst, typename Src>
ASCC_API FixpipeOp storeOf(const Te::CopyAtom<Atom> &How, const Dst &To,
                           const Src &From, Scaling Scales) {
  constexpr Te::CopyL0C2UBTrait Fixed = Atom::Fixed::value;
  FixpipeOp Op = storeOf(To, From);
  Op.Mode = abi::Quantisation(modeOf<Atom, Dst, Src>(Scales));
  Op.Relu = Fixed.enableRelu;
  Op.SplitsChannels = Fixed.enableChannelSplit;
  Op.Halves = Fixed.dualDstCtl;
  Op.Peer = LiesIn<Dst, Te::Location::UB> && How.params.subBlockId;
  Op.UnitFlag = How.params.unitFlag;
  return Op;
}

template <typename T>
ASCC_API void loadImageColumns(const MatrixBatch &Dst, const MatrixBatch &Src,
                               const Te::Img2ColParams<T> &P) {
  require("'strideW'", P.strideW, 0, 63);
  require("'strideH'", P.strideH, 0, 63);
  require("'fMatrixCtrl'", P.fMatrixCtrl, 0, 0);
  __ascc_img2col(
      {Dst.Data,
       Src.Data,
       {Src.Rows.Size, P.padList[0], P.padList[1],
        P.filterW + 256 * P.filterSizeW, P.strideW, P.dilationFilterW},
       {Src.Count, P.padList[2], P.padList[3], P.filterH + 256 * P.filterSizeH,
        P.strideH, P.dilationFilterH},
       Src.Columns.Size,
       {0, P.mExtension, 1, 0},
       {0, P.kExtension, 1, 0},
       P.transpose,
       bitsOf(P.padValue),
       bytesOf<T>(Dst.Columns.Stride) / FractalBytes});
}

template <typename Dst, typename Src>
ASCC_API void move(const Dst &To, const Src &From) {
  using namespace Te::Location;
  MatrixBatch Target = batchOf(To, "dst"), Source = batchOf(From, "src");
  // A load into L0 fills its destination, and any other takes all its source.
  if constexpr (LiesIn<Dst, L0A, L0B, L0ScaleA, L0ScaleB>) {
    Source.Rows.Size = Target.Rows.Size;
    Source.Columns.Size = Target.Columns.Size;
  }
  if constexpr (!LiesIn<Src, GM>)
    limit(Source.Count, Target.Count);
  using Both = Move<typename Dst::valueType, typename Src::valueType>;
  if constexpr (goesDown(formOf<Dst>()))
    Both{Target.transposed(), Source.transposed()}
        .template run<transposed(formOf<Dst>()), transposed(formOf<Src>())>();
  else
    Both{Target, Source}.template run<formOf<Dst>(), formOf<Src>()>();
}

} // namespace ascc::detail::te

namespace AscendC::Te {

#define ASCC_COPIES(scales)                                                    \
  ASCC_REQUIRES(                                                               \
      (ascc::detail::te::FollowsRoute<AtomType, DstTensor, SrcTensor>),        \
      "address-space",                                                         \
      "is given tensors in other memories than those of its route")            \
  ASCC_REQUIRES((ascc::detail::te::convertsForms<DstTensor, SrcTensor>()),     \
                "arch-support",                                                \
                "cannot turn the layout pattern of 'src' into that of 'dst' "  \
                "on this route")                                               \
  ASCC_REQUIRES(                                                               \
      (ascc::detail::te::convertsTypes<AtomType, DstTensor, SrcTensor>(        \
          ascc::detail::te::Scaling::scales)),                                 \
      "arch-support",                                                          \
      "cannot turn the type of 'src' into that of 'dst' in this way")

/// Moves 'src' to 'dst', on the pipe of the atom's route. The layouts give the
/// sizes and strides, and say whether the format changes.
template <typename AtomType, typename DstTensor, typename SrcTensor,
          ascc::detail::EnableIf<AtomType::IsBuiltIn> = 0>
ASCC_COPIES(None)
ASCC_API void Copy(const CopyAtom<AtomType> &atomCopy, const DstTensor &dst,
                   const SrcTensor &src) {
  namespace te = ascc::detail::te;
  if constexpr (!te::convertsForms<DstTensor, SrcTensor>())
    return;
  else if constexpr (te::LiesIn<SrcTensor, Location::L0C>)
    __ascc_fixpipe(te::storeOf(atomCopy, dst, src, te::Scaling::None));
  else if constexpr (te::LiesIn<DstTensor, Location::L0A> &&
                     te::PatternIn<SrcTensor>::IsImage)
    te::loadImageColumns<typename DstTensor::valueType>(
        te::batchOf(dst, "dst"), te::batchOf(src, "src"), atomCopy.params);
  else
    te::move(dst, src);
}

/// Moves sums out of L0C with one scale for all, on PIPE_FIX.
template <typename AtomType, typename DstTensor, typename SrcTensor,
          ascc::detail::EnableIf<AtomType::IsBuiltIn> = 0>
ASCC_COPIES(One)
ASCC_API void Copy(const CopyAtom<AtomType> &atomCopy, const DstTensor &dst,
                   const SrcTensor &src, uint64_t quant) {
  ascc::detail::FixpipeOp Op = ascc::detail::te::storeOf(
      atomCopy, dst, src, ascc::detail::te::Scaling::One);
  Op.Scale = int64_t(quant);
  __ascc_fixpipe(Op);
}

/// The same with a scale in L1 for each column. If 'quant' is a batch, each
/// matrix has its own.
template <typename AtomType, typename DstTensor, typename SrcTensor,
          typename Attribute, ascc::detail::EnableIf<AtomType::IsBuiltIn> = 0>
ASCC_COPIES(Each)
ASCC_API void Copy(const CopyAtom<AtomType> &atomCopy, const DstTensor &dst,
                   const SrcTensor &src, const BaseTensor<Attribute> &quant) {
  const ascc::detail::te::MatrixBatch Scales =
      ascc::detail::te::batchOf(quant, "quant");
  ascc::detail::FixpipeOp Op = ascc::detail::te::storeOf(
      atomCopy, dst, src, ascc::detail::te::Scaling::Each);
  Op.Scales = Scales.Data;
  if (Scales.Stride == 0) {
    __ascc_fixpipe(Op);
    return;
  }
  const int64_t Count = __ascc_count_rounds({Op.Matrices});
  Op.Matrices = 1;
  for (int64_t Done = 0; Done < Count; ++Done) {
    __ascc_fixpipe(Op);
    Op.Dst.Address += Op.DstMatrixStride;
    Op.Src.Address += Op.SrcMatrixStride;
    Op.Scales.Address += ascc::detail::bytesOf<uint64_t>(Scales.Stride);
  }
}

#undef ASCC_COPIES

} // namespace AscendC::Te

#endif // ASCC_ASCEND_TENSOR_API_COPY_H

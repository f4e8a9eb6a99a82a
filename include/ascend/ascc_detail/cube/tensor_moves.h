//===- tensor_moves.h - From layouts to moves -------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_CUBE_TENSOR_MOVES_H
#define ASCC_ASCEND_ASCC_DETAIL_CUBE_TENSOR_MOVES_H

#include "../../tensor_api/views.h"
#include "fixpipe.h"
#include "load_2d.h"
#include "nd2nz.h"

namespace ascc::detail::te {

/// The rows or columns of a matrix. Stride counts the elements from one fractal
/// to the next, or from one element if there are no fractals.
struct Axis {
  Int Size, Stride;
};

/// A tensor as a batch of matrices. Each row of pixels of a feature map is one.
struct MatrixBatch {
  ASCC_API MatrixBatch transposed() const {
    return {Data, Count, Stride, Columns, Rows};
  }

  Operand Data;
  Int Count, Stride;
  Axis Rows, Columns;
};

template <typename Tensor>
using PatternIn = Te::GetLayoutPattern<typename Tensor::layoutType>;
template <typename Tensor>
using LocationOf = typename Tensor::iterator::location;

template <typename Tensor> ASCC_COMMON_API constexpr Form formOf() {
  if constexpr (__is_same(PatternIn<Tensor>, Std::ignore_t))
    return Form::Unknown;
  else
    return PatternIn<Tensor>::Is;
}

ASCC_COMMON_API constexpr Form transposed(Form Of) {
  constexpr Form Pairs[][2] = {{Form::ND, Form::DN},
                               {Form::NZ, Form::ZN},
                               {Form::ZZ, Form::NN},
                               {Form::PairsND, Form::PairsDN},
                               {Form::PairsAcross, Form::PairsDown}};
  for (const auto &Pair : Pairs)
    if (Of == Pair[0] || Of == Pair[1])
      return Pair[Of == Pair[0]];
  return Of;
}
/// A move into such a form is that of the transposed matrices into the other.
ASCC_COMMON_API constexpr bool goesDown(Form Of) {
  return Of == Form::DN || Of == Form::ZN || Of == Form::NN;
}

template <typename S, typename D>
ASCC_API Axis axisOf(const S &Extents, const D &Strides) {
  if constexpr (IsTuple<S>)
    return {Int(sizeFrom(Extents)), Int(Std::get<1>(Strides))};
  else
    return {Int(Extents), Int(Strides)};
}

template <typename Tensor>
ASCC_API Operand operandOf(const Tensor &Of, const char *Name) {
  return {abi::Place(LocationOf<Tensor>::Memory),
          TypeOf<typename Tensor::valueType>,
          __builtin_bit_cast(Int, Of.Data().Get()), abi::Unbounded, Name};
}

template <typename Tensor>
ASCC_API MatrixBatch batchOf(const Tensor &Of, const char *Name) {
  const auto &L = Of.Layout();
  const Operand Data = operandOf(Of, Name);
#define ASCC_AXIS(...)                                                         \
  axisOf(L.template Get<0, __VA_ARGS__>(), L.template Get<1, __VA_ARGS__>())
  if constexpr (PatternIn<Tensor>::IsImage) {
    constexpr size_t Height = formOf<Tensor>() == Form::ND ? 1 : 2;
    const Axis Lines = ASCC_AXIS(Height);
    Axis Channels = ASCC_AXIS(Height == 1 ? 3 : 1);
    if constexpr (formOf<Tensor>() == Form::NZ)
      Channels.Size *= ASCC_AXIS(4).Size;
    require("the number of feature maps", ASCC_AXIS(0).Size, 1, 1);
    return {Data, Lines.Size, Lines.Stride, ASCC_AXIS(Height + 1), Channels};
  } else if constexpr (IsTuple<decltype(L.template Shape<1>())> &&
                       !IsTuple<decltype(L.template Shape<0>())>) {
    const Axis Batches = ASCC_AXIS(0);
    return {Data, Batches.Size, Batches.Stride, ASCC_AXIS(1, 0),
            ASCC_AXIS(1, 1)};
  } else {
    return {Data, 1, 0, ASCC_AXIS(0), ASCC_AXIS(1)};
  }
#undef ASCC_AXIS
}

/// Takes the smaller of two sizes.
ASCC_API void limit(Int &Size, Int Other) {
  Size = Other < Size ? Other : Size;
}

/// A move of the matrices of one batch to those of another, whose form is ND,
/// NZ or ZZ. It takes as many rows and columns as the source has.
template <typename To, typename From> struct Move {
  template <Form DstForm, Form SrcForm> ASCC_API void run() const {
    if constexpr (DstForm == Form::ND)
      rows();
    else if constexpr (DstForm == Form::ZZ)
      scales<SrcForm>();
    else if constexpr (SrcForm == Form::NZ)
      fractals();
    else if constexpr (SrcForm == Form::ZN)
      transposedFractals();
    else
      intoFractals<SrcForm == Form::DN>();
  }

  MatrixBatch Dst, Src;

private:
  static constexpr Int Depth = countOf<From>(32);

  ASCC_API static Int to(Int Elements) { return bytesOf<To>(Elements); }
  ASCC_API static Int from(Int Elements) { return bytesOf<From>(Elements); }
  ASCC_API void moveEach(Tiles Each) const {
    Each.loop(Src.Count, to(Dst.Stride), from(Src.Stride)).move();
  }

  ASCC_API void rows() const {
    const Int Bytes = from(Src.Columns.Size);
    if (Dst.Data.Where != abi::Place(abi::Memory::GM))
      return moveEach(
          Tiles(__is_same(To, From) ? TileKind::Bytes : TileKind::Converted,
                Dst.Data, Src.Data, to(Src.Columns.Size), Bytes)
              .loop(Src.Rows.Size, to(Dst.Rows.Stride), from(Src.Rows.Stride)));
    require("the bytes between the rows in UB",
            Src.Rows.Size > 1 ? from(Src.Rows.Stride) : 0, 0, largestOf(32),
            32);
    abi::NestedCopy<Int> Op{Dst.Data, Src.Data, false, 0, {}};
    for (abi::Axis<Int> &Unused : Op.Axes)
      Unused.Count = 1;
    Op.Axes[0] = {Bytes / WidthOf<From>, WidthOf<From>, WidthOf<From>, 0, 0};
    Op.Axes[1] = {Src.Rows.Size, to(Dst.Rows.Stride), from(Src.Rows.Stride), 0,
                  0};
    Op.Axes[2] = {Src.Count, to(Dst.Stride), from(Src.Stride), 0, 0};
    __ascc_nested_copy(Op);
  }

  ASCC_API void fractals() const {
    moveEach(Tiles(Dst.Data, Src.Data, 32 * Src.Rows.Size)
                 .loop((Src.Columns.Size + Depth - 1) / Depth,
                       to(Dst.Columns.Stride), from(Src.Columns.Stride)));
  }

  ASCC_API void transposedFractals() const {
    constexpr Int Side = Depth > 16 ? Depth : 16, Wide = Side / Depth;
    const Int DstColumn = to(Dst.Columns.Stride),
              SrcColumn = from(Src.Rows.Stride);
    require("the rows or columns of a transposed matrix",
            Wide == 1 ? Src.Rows.Size : Src.Columns.Size, 0, largestOf(32),
            Side);
    moveEach(squares(Dst.Data, Src.Data)
                 .loop(SquareOf<From>, Wide == 1 ? FractalBytes : DstColumn,
                       Wide == 1 ? FractalBytes : SrcColumn)
                 .loop((Src.Columns.Size + Side - 1) / Side, Wide * DstColumn,
                       32 * Side)
                 .loop((Src.Rows.Size + Side - 1) / Side, 32 * Side,
                       Wide * SrcColumn));
  }

  template <bool IsColumnMajor> ASCC_API void intoFractals() const {
    require("the number of matrices", Src.Count, 0, 4095);
    loadAsNz<From, IsColumnMajor>(
        Dst.Data, Src.Data,
        {Src.Count, Src.Rows.Size, from(Src.Columns.Size) / WidthOf<From>,
         from(IsColumnMajor ? Src.Columns.Stride : Src.Rows.Stride),
         from(Src.Stride), 32, to(Dst.Columns.Stride), to(Dst.Stride)},
        /*MayBeNarrow=*/false);
  }

  /// A fractal of scales has a pair for each of 16 rows.
  template <Form SrcForm> ASCC_API void scales() const {
    const Int Pairs = (Src.Columns.Size + 1) / 2, Whole = Src.Rows.Size / 16;
    if constexpr (SrcForm == Form::ZZ) {
      const bool IsInL1 = Dst.Data.Where == abi::Place(abi::Memory::L1);
      Operand Matrix = Dst.Data;
      Matrix.Address = IsInL1 ? Matrix.Address : 0;
      moveEach(Tiles(IsInL1 ? TileKind::Bytes : TileKind::Scales, Matrix,
                     Src.Data, 32 * Pairs, 32 * Pairs)
                   .from(Dst.Data.Address - Matrix.Address, 0)
                   .loop(Whole, Dst.Rows.Stride, Src.Rows.Stride));
    } else {
      const Int Down = Src.Rows.Stride,
                Across = SrcForm == Form::PairsND ? 2 : Src.Columns.Stride;
      moveEach(Tiles(Dst.Data, Src.Data, 2)
                   .loop(16, 2, Down)
                   .loop(Pairs, 32, Across)
                   .loop(Whole, Dst.Rows.Stride, 16 * Down));
      moveEach(Tiles(Dst.Data, Src.Data, 2)
                   .from(Whole * Dst.Rows.Stride, 16 * Whole * Down)
                   .loop(Src.Rows.Size % 16, 2, Down)
                   .loop(Pairs, 32, Across));
    }
  }
};

enum class Scaling { None, One, Each };

/// The mode that stores sums as another type, or -1.
ASCC_COMMON_API constexpr Int quantisationOf(ElementType Sums,
                                             ElementType Results,
                                             Scaling Scales, bool IsHybrid) {
  if (Sums == Results && Scales == Scaling::None)
    return NoQuant;
#define QUANTISATION(Name, From, To, HasScales, Rounds, IsEverywhere)          \
  if (Sums == ElementType::From &&                                             \
      (Results == ElementType::U8 ? ElementType::I8 : Results) ==              \
          ElementType::To &&                                                   \
      Scales == Scaling::HasScales &&                                          \
      IsHybrid == (abi::Rounding::Rounds == abi::Rounding::Hybrid))            \
    return Name;
#include "../../../ascc/ABI/Quantisations.def"
  return -1;
}

/// The store of as much of each matrix as both tensors have.
template <typename DstTensor, typename SrcTensor>
ASCC_API FixpipeOp storeOf(const DstTensor &To, const SrcTensor &From) {
  using T = typename DstTensor::valueType;
  constexpr Form Stored = formOf<DstTensor>();
  MatrixBatch Dst = batchOf(To, "dst"), Src = batchOf(From, "src");
  if constexpr (PatternIn<DstTensor>::IsImage) {
    decline("a feature map with gaps between its rows",
            Dst.Count > 1 && Dst.Stride != Dst.Rows.Size * Dst.Rows.Stride);
    Dst.Rows.Size *= Dst.Count;
    Dst.Count = 1;
  }
  limit(Dst.Rows.Size, Src.Rows.Size);
  limit(Dst.Columns.Size, Src.Columns.Size);
  limit(Dst.Count, Src.Count);
  FixpipeOp Op = fixpipeOf(
      Stored == Form::ND   ? MatrixLayout::Rows
      : Stored == Form::DN ? MatrixLayout::Columns
                           : MatrixLayout::Fractals,
      Dst.Data, Src.Data, Dst.Rows.Size, Dst.Columns.Size,
      Src.Columns.Stride / 16,
      bytesOf<T>(Stored == Form::ND ? Dst.Rows.Stride : Dst.Columns.Stride));
  Op.Matrices = Dst.Count;
  Op.DstMatrixStride = bytesOf<T>(Dst.Stride);
  Op.SrcMatrixStride = bytesOf<float>(Src.Stride);
  return Op;
}

} // namespace ascc::detail::te

#endif // ASCC_ASCEND_ASCC_DETAIL_CUBE_TENSOR_MOVES_H

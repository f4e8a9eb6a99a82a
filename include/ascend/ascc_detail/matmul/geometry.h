//===- geometry.h - Where blocks of matrices lie ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_MATMUL_GEOMETRY_H
#define ASCC_ASCEND_ASCC_DETAIL_MATMUL_GEOMETRY_H

#include "../../adv_api/matmul/matmul_types.h"
#include "../cube/fixpipe.h"

namespace ascc::detail {

using AscendC::CubeFormat;
using MatmulInput = abi::MatmulInput<Int>;
using MatmulOutput = abi::MatmulOutput<Int>;

ASCC_COMMON_API constexpr Int unitsOf(Int Count, Int Each) {
  return (Count + Each - 1) / Each;
}
/// Multiple is a power of two.
ASCC_COMMON_API constexpr Int roundedUp(Int Count, Int Multiple) {
  return (Count + Multiple - 1) & -Multiple;
}

ASCC_API Operand advanced(const Operand &O, Int Bytes) {
  return {O.Where, O.Type, O.Address + Bytes, O.Extent - Bytes, O.Name};
}
ASCC_API bool isGlobal(const Operand &O) { return O.Where == abi::Place::GM; }
ASCC_API bool isInL1(const Operand &O) {
  using P = abi::Place;
  return O.Where == P::TSCM || O.Where == P::A1 || O.Where == P::B1;
}

ASCC_API void reject(abi::MatmulMisuse What, Int IsSo) {
  __ascc_reject_misuse({What, IsSo});
}

template <typename Type, typename = void>
inline constexpr bool HasScales = false;
template <typename Type>
inline constexpr bool HasScales<Type, decltype(void(Type::scalePosition))> =
    true;
template <typename Type, typename = void>
inline constexpr bool IsSparse = false;
template <typename Type>
inline constexpr bool IsSparse<Type, decltype(void(Type::indexPosition))> =
    true;

struct ProductShape {
  Int Rows = 0, Columns = 0, K = 0;
};

/// A part of a product.
struct ProductWindow {
  ProductShape First, Size;
};

/// Of one input. A line is a row of the left matrix or a column of the right.
struct InputShape {
  Int Lines, K;
};

/// Goes through the base blocks of a share.
class BlockCursor {
public:
  ASCC_API void start(const ProductShape &Share, const ProductShape &Block,
                      bool GoesAcross) {
    Whole = Share;
    Base = Block;
    Next = {};
    IsByRows = GoesAcross;
  }
  ASCC_API bool hasMore() const {
    return (Next.Rows < Whole.Rows) & (Next.Columns < Whole.Columns);
  }
  ASCC_API Int count() const {
    return unitsOf(Whole.Rows, Base.Rows) *
           unitsOf(Whole.Columns, Base.Columns) * unitsOf(Whole.K, Base.K);
  }

  ASCC_API ProductWindow take() {
    const ProductWindow Taken{
        Next,
        {smallerOf(Base.Rows, Whole.Rows - Next.Rows),
         smallerOf(Base.Columns, Whole.Columns - Next.Columns),
         smallerOf(Base.K, Whole.K - Next.K)}};
    // Without branches, so that the analysis has only one path to follow.
    const Int EndsK = Next.K + Base.K >= Whole.K;
    const Int EndsRow = Next.Columns + Base.Columns >= Whole.Columns,
              EndsColumn = Next.Rows + Base.Rows >= Whole.Rows;
    const Int Across = EndsK & IsByRows, Down = EndsK & !IsByRows;
    Next = {(Next.Rows + Base.Rows * (Down | (Across & EndsRow))) *
                !(Down & EndsColumn),
            (Next.Columns + Base.Columns * (Across | (Down & EndsColumn))) *
                !(Across & EndsRow),
            (Next.K + Base.K) * !EndsK};
    return Taken;
  }

private:
  ProductShape Whole, Base, Next;
  bool IsByRows = false;
};

/// A matrix of the shape Whole that lies in Data.
template <typename T>
ASCC_API MatmulInput matrixIn(const Operand &Data, bool IsNz, bool IsAlongK,
                              const InputShape &Whole) {
  const Int Inner = IsAlongK ? Whole.K : Whole.Lines,
            Outer = IsAlongK ? Whole.Lines : Whole.K;
  // L1 holds bytes that are to be transposed in whole squares.
  const Int Rows =
      sizeof(T) == 1 && isInL1(Data) && !IsAlongK ? countOf<T>(32) : 16;
  return {Data, IsNz ? abi::InputFormat::Nz : abi::InputFormat::Nd, IsAlongK,
          IsNz ? 32 * roundedUp(Outer, Rows)
               : roundedUp(bytesOf<T>(Inner), isGlobal(Data) ? 1 : 32)};
}

/// The same matrix, from one of its elements on.
template <typename T>
ASCC_API MatmulInput matrixFrom(MatmulInput In, const InputShape &First) {
  const Int Inner = bytesOf<T>(In.IsAlongK ? First.K : First.Lines),
            Outer = In.IsAlongK ? First.Lines : First.K;
  if (In.Format == abi::InputFormat::Nd) {
    In.Data = advanced(In.Data, Outer * In.Pitch + Inner);
  } else if (In.Format == abi::InputFormat::Nz) {
    decline("a block that starts inside a fractal", Inner & 31);
    In.Data = advanced(In.Data, Inner / 32 * In.Pitch + 32 * Outer);
  }
  return In;
}

/// The scales of a matrix, from those of one of its elements on. Each pair of
/// them belongs to 64 elements along K.
ASCC_API MatmulInput scalesIn(const Operand &Data, bool IsNz, bool IsAlongK,
                              const InputShape &Whole,
                              const InputShape &First) {
  const Int Pairs = unitsOf(Whole.K, 64), Pair = First.K / 64,
            Rounding = isGlobal(Data) ? 1 : 32;
  if (IsNz)
    return {advanced(Data, 32 * (First.Lines / 16 * Pairs + Pair)),
            abi::InputFormat::Nz, true, 32 * Pairs};
  const Int Pitch = IsAlongK ? roundedUp(2 * Pairs, Rounding)
                             : 2 * roundedUp(Whole.Lines, Rounding);
  return {advanced(Data, IsAlongK ? First.Lines * Pitch + 2 * Pair
                                  : Pair * Pitch + 2 * First.Lines),
          abi::InputFormat::Nd, IsAlongK, Pitch};
}

/// The indices of a sparse matrix have 8 bytes for each line and 64 along K.
ASCC_API MatmulInput indicesIn(const Operand &Data, const InputShape &Whole,
                               const InputShape &First) {
  const Int Pitch = 8 * roundedUp(Whole.Lines, 16);
  return {advanced(Data, First.K / 64 * Pitch + 8 * First.Lines),
          abi::InputFormat::Nz, true, Pitch};
}

/// The layout of a result in one format.
template <typename T, CubeFormat Format, bool SplitsChannels>
struct ResultLayout {
  static constexpr MatrixLayout Layout =
      Format == CubeFormat::NZ             ? MatrixLayout::Fractals
      : Format == CubeFormat::COLUMN_MAJOR ? MatrixLayout::Columns
                                           : MatrixLayout::Rows;
  /// The columns are filled up to a multiple of this.
  static constexpr Int Multiple =
      Format == CubeFormat::ND_ALIGN     ? countOf<T>(32)
      : Format != CubeFormat::NZ         ? 1
      : sizeof(T) == 1 || SplitsChannels ? countOf<T>(32)
                                         : 16;

  ASCC_API static Int bytesIn(const ProductShape &Whole) {
    return bytesOf<T>(Whole.Rows * roundedUp(Whole.Columns, Multiple));
  }

  /// A result of the shape Whole that lies in Data, from one of its elements
  /// on.
  ASCC_API static MatmulOutput in(const Operand &Data,
                                  const ProductShape &Whole,
                                  const ProductShape &First = {}) {
    MatmulOutput Out{};
    Out.Layout = Layout;
    Out.Multiple = Multiple;
    if constexpr (Layout == MatrixLayout::Rows) {
      Out.Pitch = bytesOf<T>(roundedUp(Whole.Columns, Multiple));
      Out.Dst =
          advanced(Data, First.Rows * Out.Pitch + bytesOf<T>(First.Columns));
    } else if constexpr (Layout == MatrixLayout::Columns) {
      Out.Pitch = bytesOf<T>(Whole.Rows);
      Out.Dst =
          advanced(Data, First.Columns * Out.Pitch + bytesOf<T>(First.Rows));
    } else {
      decline("a block that starts inside a fractal",
              First.Columns & (Multiple - 1));
      Out.Pitch = bytesOf<T>(Whole.Rows * Multiple);
      Out.Dst = advanced(Data, First.Columns / Multiple * Out.Pitch +
                                   bytesOf<T>(First.Rows * Multiple));
    }
    return Out;
  }
};

/// The axes of a tensor of batches, as a TCubeTiling gives them.
struct BatchAxes {
  Int Batches, Rows, Heads, Groups, Width;

  /// The elements from one row of a matrix to the next.
  ASCC_API Int pitch(AscendC::LayoutMode Layout) const {
    return (Layout == AscendC::LayoutMode::SBNGD ? Batches : 1) * Heads *
           Groups * Width;
  }
};

/// Whether the rows of the matrices of a batch take turns.
ASCC_COMMON_API constexpr bool isInterleaved(AscendC::LayoutMode Layout) {
  return Layout == AscendC::LayoutMode::BSNGD ||
         Layout == AscendC::LayoutMode::SBNGD;
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_MATMUL_GEOMETRY_H

//===- FloatProduct.cpp - The inner loop of every product -----------------===//

#include "CubeUnit.h"
#include <cfloat>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "Units/Cube/FloatProduct.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ascc::runtime::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, FractalRows>;
using Vector = hn::Vec<Floats>;
constexpr int64_t Width = hn::MaxLanes(Floats());
/// As many sums as leave registers for the operands.
constexpr int64_t TileRows = Width == FractalRows ? 8 : 4;

/// Computes Rows rows of Vectors vectors, with all their sums in registers.
template <int64_t Rows, int64_t Vectors>
static void multiplyTile(const FloatProduct &P, int64_t Row, int64_t Column) {
  const Floats Tag;
  float *Sums[Vectors];
  const float *Right[Vectors];
  Vector Total[Rows][Vectors];
  for (int64_t V = 0; V < Vectors; ++V, Column += Width) {
    const int64_t Panel = Column / FractalRows, Lane = Column % FractalRows;
    Sums[V] = P.Sums + Panel * P.SumStride + Row * FractalRows + Lane;
    Right[V] = P.Right + Panel * P.RightStride + Lane;
    for (int64_t R = 0; R < Rows; ++R)
      Total[R][V] =
          P.Clears ? hn::Zero(Tag) : hn::LoadU(Tag, Sums[V] + R * FractalRows);
  }

  const int64_t Depth = P.Left.Depth;
  const float *Left = P.Left.Data + Row / FractalRows * P.Left.DownStride +
                      Row % FractalRows * Depth;
  for (int64_t First = 0; First < P.K;
       First += Depth, Left += P.Left.AcrossStride) {
    for (int64_t Step = 0, Steps = std::min(Depth, P.K - First); Step < Steps;
         ++Step) {
      Vector Factors[Vectors];
      for (int64_t V = 0; V < Vectors; ++V)
        Factors[V] = hn::LoadU(Tag, Right[V] + (First + Step) * FractalRows);
      for (int64_t R = 0; R < Rows; ++R) {
        const Vector Own = hn::Set(Tag, Left[R * Depth + Step]);
        for (int64_t V = 0; V < Vectors; ++V)
          Total[R][V] = hn::MulAdd(Own, Factors[V], Total[R][V]);
      }
    }
  }

  for (int64_t R = 0; R < Rows; ++R) {
    for (int64_t V = 0; V < Vectors; ++V) {
      Vector Sum = Total[R][V];
      if (P.Saturates)
        Sum = hn::IfThenElseZero(hn::Eq(Sum, Sum),
                                 hn::Min(hn::Max(Sum, hn::Set(Tag, -FLT_MAX)),
                                         hn::Set(Tag, FLT_MAX)));
      hn::StoreU(Sum, Tag, Sums[V] + R * FractalRows);
    }
  }
}

template <int64_t Vectors>
static void multiplyColumns(const FloatProduct &P, int64_t Column) {
  if (P.Rows == 1)
    return multiplyTile<1, Vectors>(P, 0, Column);
  for (int64_t Row = 0; Row < P.Rows; Row += TileRows)
    multiplyTile<TileRows, Vectors>(P, Row, Column);
}

static void multiply(const FloatProduct &P) {
  const int64_t Columns = P.Panels * FractalRows;
  int64_t Column = 0;
  for (; Columns - Column >= 3 * Width && Columns - Column != 4 * Width;
       Column += 3 * Width)
    multiplyColumns<3>(P, Column);
  for (; Columns - Column >= 2 * Width; Column += 2 * Width)
    multiplyColumns<2>(P, Column);
  if (Column < Columns)
    multiplyColumns<1>(P, Column);
}

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ascc::runtime {

HWY_EXPORT(multiply);

void multiplyFloats(const FloatProduct &P) {
  HWY_DYNAMIC_DISPATCH(multiply)(P);
}

} // namespace ascc::runtime
#endif

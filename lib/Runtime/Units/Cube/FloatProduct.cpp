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
/// Whether there are 32 registers. x86 has 16 of the narrower ones.
constexpr bool HasManyRegisters = !HWY_ARCH_X86 || Width == FractalRows;

/// Computes Rows rows of Vectors vectors, with all their sums in registers. The
/// rows lie in one fractal, Depth elements apart.
template <int64_t Rows, int64_t Vectors, int64_t Depth>
static void multiplyTile(const FloatProduct &P, int64_t Row, int64_t Column) {
  const Floats Tag;
  // From a tile's first column to the start of one of its vectors.
  auto OffsetOf = [](int64_t V, int64_t PanelStride) {
    return V * Width / FractalRows * PanelStride + V * Width % FractalRows;
  };
  float *Sums =
      P.Sums + OffsetOf(Column / Width, P.SumStride) + Row * FractalRows;
  const float *Right = P.Right + OffsetOf(Column / Width, P.RightStride);
  Vector Total[Rows][Vectors];
  for (int64_t R = 0; R < Rows; ++R)
    for (int64_t V = 0; V < Vectors; ++V)
      Total[R][V] = P.Clears ? hn::Zero(Tag)
                             : hn::LoadU(Tag, Sums + OffsetOf(V, P.SumStride) +
                                                  R * FractalRows);
  // The sums of a large product lie in the second cache.
  for (int64_t R = Rows; R < 2 * Rows; ++R)
    for (int64_t V = 0; V < Vectors; V += FractalRows / Width)
      __builtin_prefetch(Sums + OffsetOf(V, P.SumStride) + R * FractalRows);

  const float *Left = P.Left.Data + Row / FractalRows * P.Left.DownStride +
                      Row % FractalRows * Depth;
  for (int64_t First = 0; First < P.K;
       First += Depth, Left += P.Left.AcrossStride) {
    HWY_UNROLL(2)
    for (int64_t Step = 0, Steps = std::min(Depth, P.K - First); Step < Steps;
         ++Step, Right += FractalRows) {
      Vector Factors[Vectors];
      for (int64_t V = 0; V < Vectors; ++V)
        Factors[V] = hn::LoadU(Tag, Right + OffsetOf(V, P.RightStride));
      for (int64_t R = 0; R < Rows; ++R) {
        const Vector Own = hn::Set(Tag, Left[R * Depth + Step]);
        for (int64_t V = 0; V < Vectors; ++V)
          Total[R][V] = hn::MulAdd(Own, Factors[V], Total[R][V]);
      }
    }
  }

  for (int64_t R = 0; R < Rows; ++R)
    for (int64_t V = 0; V < Vectors; ++V)
      hn::StoreU(Total[R][V], Tag,
                 Sums + OffsetOf(V, P.SumStride) + R * FractalRows);
}

/// Takes as many rows at once as leave registers for the operands.
template <int64_t Vectors, int64_t Depth>
static void multiplyColumns(const FloatProduct &P, int64_t Column) {
  if (P.Rows == 1)
    return multiplyTile<1, Vectors, Depth>(P, 0, Column);
  for (int64_t Row = 0; Row < P.Rows; Row += FractalRows) {
    if constexpr (HasManyRegisters) {
      for (const int64_t Part : {0, 8})
        multiplyTile<8, Vectors, Depth>(P, Row + Part, Column);
    } else {
      multiplyTile<6, Vectors, Depth>(P, Row, Column);
      for (const int64_t Part : {6, 11})
        multiplyTile<5, Vectors, Depth>(P, Row + Part, Column);
    }
  }
}

template <int64_t Depth> static void multiplyPanels(const FloatProduct &P) {
  if constexpr (Width == FractalRows) {
    static_assert(MaxPanelsAtOnce == 3);
    if (P.Panels == 3)
      multiplyColumns<3, Depth>(P, 0);
    else if (P.Panels == 2)
      multiplyColumns<2, Depth>(P, 0);
    else
      multiplyColumns<1, Depth>(P, 0);
  } else {
    for (int64_t Column = 0; Column < P.Panels * FractalRows;
         Column += 2 * Width)
      multiplyColumns<2, Depth>(P, Column);
  }
}

static void saturate(const FloatProduct &P) {
  const Floats Tag;
  for (int64_t Panel = 0; Panel < P.Panels; ++Panel) {
    float *Sums = P.Sums + Panel * P.SumStride;
    for (int64_t At = 0; At < P.Rows * FractalRows; At += Width) {
      const Vector Sum = hn::LoadU(Tag, Sums + At);
      const Vector Finite =
          hn::Min(hn::Max(Sum, hn::Set(Tag, -FLT_MAX)), hn::Set(Tag, FLT_MAX));
      hn::StoreU(hn::IfThenElseZero(hn::Eq(Sum, Sum), Finite), Tag, Sums + At);
    }
  }
}

// A depth that is known puts each row at a fixed distance from the first.
static void multiply(const FloatProduct &P) {
  switch (P.Left.Depth) {
  case 8:
    multiplyPanels<8>(P);
    break;
  case 16:
    multiplyPanels<16>(P);
    break;
  case 32:
    multiplyPanels<32>(P);
    break;
  default:
    multiplyPanels<64>(P);
  }
  if (P.Saturates)
    saturate(P);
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

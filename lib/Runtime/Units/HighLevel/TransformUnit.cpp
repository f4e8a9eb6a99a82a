//===- TransformUnit.cpp - Broadcasts, layouts and padding ----------------===//

#include "HighLevelTask.h"
#include "Units/Elementwise/Units.h"
#include "ascc/Machine/Layout.h"

using namespace ascc;
using namespace ascc::runtime;

/// Copies the part of Src that starts at From, stretching the axes from Axis
/// on. Returns where both have got to.
static std::pair<char *, const char *>
stretch(const abi::Broadcast<int64_t> &Op, int Axis, char *To, const char *From,
        int64_t Width) {
  const int64_t Count = Op.DstShape[Axis];
  const bool Repeats = Op.SrcShape[Axis] == 1;
  if (Axis + 1 == abi::MaxBroadcastRank) {
    uint64_t Bits = 0;
    std::memcpy(&Bits, From, Width);
    if (Repeats)
      fillBytes(To, Count * Width, Bits, Width);
    else
      std::memcpy(To, From, Count * Width);
    return {To + Count * Width, From + Op.SrcShape[Axis] * Width};
  }
  const char *Next = From;
  for (int64_t N = 0; N < Count; ++N)
    std::tie(To, Next) =
        stretch(Op, Axis + 1, To, Repeats ? From : Next, Width);
  return {To, Next};
}

void runtime::compute(const abi::Broadcast<int64_t> &Op,
                      const HighLevelTask &T) {
  stretch(Op, 0, T[Op.Dst].Data, T[Op.Src].Data, T[Op.Dst].width());
}

/// The place of an element among all those of a tensor.
static int64_t placeOf(abi::TensorLayout Layout, const int64_t (&Extents)[4],
                       const std::array<int64_t, 4> &Index) {
  auto Whole = [](int64_t Extent) { return alignUp(Extent, FractalSide); };
  // Each gives the place in matrix number N of a row of matrices.
  auto InND = [&](int64_t N, int64_t Rows, int64_t Columns, int64_t Row,
                  int64_t Column) {
    return (N * Rows + Row) * Whole(Columns) + Column;
  };
  auto InNZ = [&](int64_t N, int64_t Rows, int64_t Columns, int64_t Row,
                  int64_t Column, int64_t Side = FractalSide) {
    return (N * alignUp(Columns, Side) + Column - Column % Side) * Whole(Rows) +
           Row * Side + Column % Side;
  };
  const auto &[A, B, C, D] = Extents;
  const auto [I, J, K, L] = Index;
  const int64_t C1 = Whole(B) / FractalSide;
  switch (Layout) {
    using enum abi::TensorLayout;
  case HeadsND:
  case NCDHW:
    return InND(I * B + J, C, D, K, L);
  case HeadsNZ:
    return InNZ(I * B + J, C, D, K, L);
  case TokensND:
    return InND(I * C + K, B, D, J, L);
  case TokensNZ:
    return InNZ(I * C + K, B, D, J, L);
  case MergedND:
    return InND(I, C, B * D, K, J * D + L);
  case MergedNZ:
    return InNZ(I, C, B * D, K, J * D + L);
  case Order012:
    return (J * C + K) * D + L;
  case Order021:
    return (J * D + L) * C + K;
  case Order102:
    return (K * B + J) * D + L;
  case Order210:
    return (L * C + K) * B + J;
  case Interleaved:
    return InNZ(J, C, D, K, L, InterleavedColumns);
  case NDC1HWC0:
    return (((I * C + K) * C1 + J / FractalSide) * D + L) * FractalSide +
           J % FractalSide;
  case FractalZ3D:
    return (((K * C1 + J / FractalSide) * D + L) * Whole(A) + I) * FractalSide +
           J % FractalSide;
  }
  return 0;
}

void runtime::compute(const abi::ChangeLayout<int64_t> &Op,
                      const HighLevelTask &T) {
  const Tensor Dst = T[Op.Dst];
  const Tensor Src = T[Op.Src];
  std::fill(Dst.Data, Dst.at(0, Dst.Columns), 0);
  const auto &[A, B, C, D] = Op.Extents;
  for (int64_t Row = 0; Row < A * B * C; ++Row) {
    for (int64_t Column = 0; Column < D; ++Column) {
      const std::array Index = {Row / C / B, Row / C % B, Row % C, Column};
      std::memcpy(Dst.at(0, placeOf(Op.To, Op.Extents, Index)),
                  Src.at(0, placeOf(Op.From, Op.Extents, Index)), Dst.width());
    }
  }
}

void runtime::compute(const abi::PadRows<int64_t> &Op, const HighLevelTask &T) {
  const Tensor Dst = T[Op.Dst];
  const Tensor Src = T[Op.Src];
  for (int64_t Row = 0; Row < Dst.Rows; ++Row) {
    fillBytes(Dst.at(Row), Dst.Columns * Dst.width(), Op.Value, Dst.width());
    std::memcpy(Dst.at(Row, Op.Left), Src.at(Row), Src.Columns * Src.width());
  }
}

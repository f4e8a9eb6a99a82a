//===- CubeFlows.cpp - Where the cube path takes bad data -----------------===//

#include "ascc/Checker/Data/CubeFlows.h"
#include "ascc/Machine/CubeWork.h"

using namespace ascc;
using Pieces = std::vector<Piece>;

template <typename Function>
static void forEachElement(const Pieces &Bad, int64_t Bytes, Function Each) {
  for (auto [Begin, End] : Bad)
    for (int64_t At = Begin / Bytes * Bytes; At < End; At += Bytes)
      Each(At);
}

static void append(Pieces &To, int64_t Begin, int64_t Bytes) {
  if (!To.empty() && To.back().second == Begin)
    To.back().second += Bytes;
  else
    To.emplace_back(Begin, Begin + Bytes);
}

namespace {

/// A row of the left matrix or a column of the right one, and a place along K.
struct Element {
  int64_t Line, K;
};

class MmadFlows {
public:
  MmadFlows(const checker::Instruction &I, const MmadWork &W,
            const checker::ObservedCore &Core)
      : I(I), W(W), Core(Core), Depth(depthOf(W.Left)), Rows(W.rows()),
        Columns(W.panels() * FractalRows) {}

  Pieces spoiledBy(Role Is, const Pieces &Bad) {
    const bool IsMatrix = Is == Role::Left || Is == Role::Right;
    std::vector<bool> &Lines =
        Is == Role::Left || Is == Role::LeftScales ? Rows : Columns;
    const std::vector<bool> Matters =
        IsMatrix ? findNonZero(Is == Role::Left ? Role::Right : Role::Left)
                 : std::vector<bool>();
    forEachElement(Bad, 1, [&](int64_t Offset) {
      if (IsMatrix) {
        if (const Element E = elementAt(Is, Offset); E.K < W.K && Matters[E.K])
          Lines[E.Line] = true;
      } else if (Is == Role::Bias) {
        Lines[Offset / 4] = true;
      } else if (Is == Role::Indices) {
        Lines[elementAt(Role::Right, 4 * Offset).Line] = true;
      } else if (const size_t Line = Offset / BlockBytes /
                                         divideUp(W.K, ScaleFractalDepth) *
                                         FractalRows +
                                     Offset % BlockBytes / 2;
                 Line < Lines.size()) {
        Lines[Line] = true;
      }
    });
    Pieces Spoiled;
    for (int64_t Panel = 0; Panel < W.panels(); ++Panel)
      for (int64_t Row = 0; Row < W.rows(); ++Row)
        for (int64_t Lane = 0; Lane < FractalRows; ++Lane)
          if (Rows[Row] || Columns[Panel * FractalRows + Lane])
            append(Spoiled,
                   Panel * W.panelBytes() + Row * SumRowBytes + 4 * Lane, 4);
    return Spoiled;
  }

private:
  Element elementAt(Role Matrix, int64_t Offset) const {
    const int64_t Row = Offset % FractalBytes / BlockBytes,
                  K = Offset % BlockBytes * Depth / BlockBytes;
    if (Matrix == Role::Right) {
      const int64_t Fractal = Offset / FractalBytes,
                    Dense = Fractal / W.panels() * Depth + K;
      return {Fractal % W.panels() * FractalRows + Row,
              W.Form == abi::MmadForm::Sparse ? 2 * Dense : Dense};
    }
    if (W.IsVector)
      return {0, Offset * Depth / BlockBytes};
    const bool IsByRows = W.DownStride > W.AcrossStride;
    const int64_t Down =
        (IsByRows ? Offset : Offset % W.AcrossStride) / W.DownStride;
    const int64_t Across =
        (IsByRows ? Offset % W.DownStride : Offset) / W.AcrossStride;
    return {Down * FractalRows + Row, Across * Depth + K};
  }

  /// Whatever an integer is, it gives 0 with a 0; a float may be a NaN.
  std::vector<bool> findNonZero(Role Matrix) const {
    const bool KnowsZeros = isInteger(W.Left) && W.Form == abi::MmadForm::Plain;
    std::vector<bool> Found(W.K, !KnowsZeros);
    const checker::Access &A = I[Matrix];
    const char *Data = Core.hostAddress(A.Where, A.Address);
    for (int64_t Offset = 0; KnowsZeros && Offset < A.Bytes.span(); ++Offset)
      if (const Element E = elementAt(Matrix, Offset);
          Data[Offset] && E.K < W.K &&
          E.Line < (Matrix == Role::Left ? W.M : W.N))
        Found[E.K] = true;
    return Found;
  }

  const checker::Instruction &I;
  const MmadWork &W;
  const checker::ObservedCore &Core;
  const int64_t Depth;
  std::vector<bool> Rows, Columns;
};

} // namespace

static Pieces spoiledInFixpipe(const FixpipeWork &W, Role Is,
                               const Pieces &Bad) {
  const bool AreSums = Is == Role::Src;
  Pieces Spoiled;
  auto Spoil = [&](int64_t Row, int64_t Column) {
    if (Row < W.Rows && Column < W.Columns)
      append(Spoiled, W.offsetOf(Row, Column), infoOf(W.To).Bytes);
  };
  if (Is == Role::Src1) {
    forEachElement(Bad, 2, [&](int64_t Offset) {
      for (int64_t First = 0, Within = Offset; First < W.Columns && Within >= 0;
           First += FractalRows, Within -= W.AddendStride)
        Spoil(Within / BlockBytes, First + Within % BlockBytes / 2);
    });
    return Spoiled;
  }
  forEachElement(Bad, AreSums ? 4 : 8, [&](int64_t Offset) {
    for (int64_t Row = 0; !AreSums && Row < W.Rows; ++Row)
      Spoil(Row, Offset / 8);
    const int64_t Panel =
        W.SrcStride && W.Columns > FractalRows ? Offset / W.SrcStride : 0;
    const int64_t Within = Offset - Panel * W.SrcStride,
                  Pitch = std::max(W.SrcRowStride, SumRowBytes);
    if (AreSums && Within % Pitch < SumRowBytes)
      Spoil(Within / Pitch, Panel * FractalRows + Within % SumRowBytes / 4);
  });
  return Spoiled;
}

static Pieces spoiledInDequantise(const DequantiseWork &W, Role Is,
                                  const Pieces &Bad) {
  const bool AreSums = Is == Role::Src;
  const int64_t Each = AreSums ? infoOf(W.From).Bytes : scaleBytesOf(W.Factor),
                Bytes = infoOf(W.To).Bytes;
  Pieces Spoiled;
  forEachElement(Bad, Each, [&](int64_t Offset) {
    const int64_t First = AreSums ? Offset / W.Rows.SrcStride : 0,
                  Column = Offset / Each % FractalRows;
    for (int64_t Row = First; Row < (AreSums ? First + 1 : W.Rows.Count); ++Row)
      append(Spoiled, Row * W.Rows.DstStride + Column * Bytes, Bytes);
  });
  return Spoiled;
}

Pieces checker::findSpoiled(const Instruction &I, Role Is, const Pieces &Bad,
                            const ObservedCore &Core) {
  if (const auto *Store = std::get_if<FixpipeWork>(&I.Cube->Is))
    return spoiledInFixpipe(*Store, Is, Bad);
  if (const auto *Copy = std::get_if<DequantiseWork>(&I.Cube->Is))
    return spoiledInDequantise(*Copy, Is, Bad);
  return Is == Role::Dst ? Bad
                         : MmadFlows(I, std::get<MmadWork>(I.Cube->Is), Core)
                               .spoiledBy(Is, Bad);
}

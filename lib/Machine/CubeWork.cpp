//===- CubeWork.cpp - Routes, types and sizes of the cube path ------------===//

#include "ascc/Machine/CubeWork.h"
#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/FieldRange.h"

using namespace ascc;
using E = ElementType;

std::optional<Pipe> ascc::findTilePipe(const Product &Chip, Memory From,
                                       Memory To) {
  using M = Memory;
  const struct {
    Memory From, To;
    Pipe On;
    bool Exists;
  } Routes[] = {
      {M::GM, M::L1, Pipe::MTE2, true},
      {M::GM, M::UB, Pipe::MTE2, true},
      {M::GM, M::L0A, Pipe::MTE2, Chip.has(Feature::CopyGlobalToL0)},
      {M::GM, M::L0B, Pipe::MTE2, Chip.has(Feature::CopyGlobalToL0)},
      {M::L1, M::L0A, Pipe::MTE1, true},
      {M::L1, M::L0B, Pipe::MTE1, true},
      {M::L1, M::L0C, Pipe::MTE1, Chip.has(Feature::CopyL1ToL0C)},
      {M::L1, M::BT, Pipe::MTE1, true},
      {M::L1, M::FB, Pipe::FIX, true},
      {M::L1, M::UB, Pipe::MTE1, Chip.has(Feature::CopyL1ToUB)},
      {M::UB, M::L1, Pipe::MTE3, true},
      {M::UB, M::L0C, Pipe::V, !Chip.has(Feature::SplitCores)},
      {M::L0C, M::UB, Pipe::V, !Chip.has(Feature::SplitCores)},
  };
  for (const auto &R : Routes)
    if (R.From == From && R.To == To && R.Exists)
      return R.On;
  return std::nullopt;
}

static bool multiplies(const Product &Chip, abi::MmadForm Form, E Left, E Right,
                       E Sums) {
  auto Both = [&](E A, E B) {
    return (Left == A || Left == B) && (Right == A || Right == B);
  };
  if (Form == abi::MmadForm::Scaled)
    return Sums == E::F32 &&
           (Both(E::F8E4M3, E::F8E5M2) || Both(E::F4E2M1, E::F4E1M2));
  if (Sums == E::I32)
    return Both(E::I8, E::I8) ||
           (Both(E::I4, E::I4) && Chip.has(Feature::MmadInt4)) ||
           (Chip.has(Feature::MmadUInt8) && Left == E::U8 &&
            Both(E::U8, E::I8));
  return Sums == E::F32 &&
         (Both(E::F16, E::F16) ||
          (Chip.has(Feature::MmadFloatAndBFloat16) &&
           (Both(E::F32, E::F32) || Both(E::BF16, E::BF16))) ||
          (Chip.has(Feature::MmadFloat8) &&
           (Both(E::F8E4M3, E::F8E5M2) || Both(E::HiF8, E::HiF8))));
}

std::optional<Fault> ascc::findMmadFault(const Product &Chip,
                                         abi::MmadForm Form, E Left, E Right,
                                         E Sums) {
  if (multiplies(Chip, Form, Left, Right, Sums))
    return std::nullopt;
  return msg::NoSuchMmad(Left, Right, Sums, Chip);
}

std::optional<Finding> ascc::findQuantisationFault(const Product &Chip,
                                                   abi::Quantisation Mode,
                                                   E From, E To,
                                                   const Site *Where) {
  if (size_t(Mode) >= std::size(AllQuantisations))
    return Finding{Where, msg::UnknownQuantisation(int64_t(Mode))};
  const QuantisationInfo &Info = AllQuantisations[size_t(Mode)];
  if (!Info.IsEverywhere && !Chip.has(Feature::FixpipeAllQuantisations))
    return Finding{
        Where, msg::NoSuchQuantisation(Info.Name, Chip,
                                       listProducts(productsWith(
                                           Feature::FixpipeAllQuantisations)))};
  const bool Fits =
      Info.From == E::None
          ? From == To && infoOf(From).Bytes == 4
          : From == Info.From &&
                (To == Info.To || (To == E::U8 && Info.To == E::I8));
  if (Fits)
    return std::nullopt;
  return Finding{Where, msg::QuantisationMismatch(From, To, Info.Name,
                                                  Info.From != E::None,
                                                  Info.From, Info.To)};
}

std::optional<Fault> ascc::findDequantiseFault(abi::DeqFactor Factor,
                                               bool IsEach, E From, E To) {
  const bool AreWhole = From == E::I32;
  // In the order of the enumerators.
  const struct {
    const char *Name;
    bool Fits;
  } Modes[] = {
      {"DEQ_NONE", From == To || (From == E::F32 && To == E::F16)},
      {"DEQ", To == E::F16 && (AreWhole || (From == E::F16 && !IsEach))},
      {"DEQ8", AreWhole && (To == E::I8 || To == E::U8)},
      {"DEQ16", AreWhole && (To == E::F16 || To == E::I16)}};
  const auto &[Name, Fits] = Modes[size_t(Factor)];
  if (Fits)
    return std::nullopt;
  return msg::DeqScaleMismatch(From, To, concat(IsEach ? "V" : "", Name));
}

static int64_t placesOf(const abi::Window<int64_t> &W) {
  const int64_t Slack =
      W.Size + W.PadBefore + W.PadAfter - (W.Filter - 1) * W.Dilation - 1;
  return Slack < 0 ? 0 : Slack / std::max<int64_t>(W.Step, 1) + 1;
}

Img2ColWork::Img2ColWork(const abi::Img2Col<int64_t> &Op, bool IsL0B,
                         bool IsByColumns)
    : Op(Op), Depth(depthOf(Op.Src.Type)), PlacesAcross(placesOf(Op.Across)),
      PlacesDown(placesOf(Op.Down)), Taps(Op.Across.Filter * Op.Down.Filter),
      Transposes(IsL0B || Op.Transposes),
      Rows(Op.Rows.Repeats * divideUp(Op.Rows.Count, FractalRows) *
           FractalRows),
      Columns(Op.Columns.Repeats * divideUp(Op.Columns.Count, Depth) * Depth) {
  const int64_t Down = divideUp(Transposes ? Columns : Rows, FractalRows);
  // Only dav-2201 keeps the whole last square of transposed floats in L0A.
  const bool IsTrimmed = (IsL0B || IsByColumns) && Op.Rows.Repeats == 1;
  const int64_t Across = divideUp(!Transposes ? Columns
                                  : IsTrimmed ? Op.Rows.Count
                                              : Rows,
                                  Depth);
  if (IsL0B || IsByColumns) {
    DownStride = FractalBytes;
    AcrossStride =
        FractalBytes * (IsByColumns && Op.DstStride ? Op.DstStride : Down);
    Written = {Across, Down * FractalBytes, AcrossStride};
  } else {
    DownStride = Across * FractalBytes;
    AcrossStride = FractalBytes;
    Written = Shape<int64_t>::contiguous(Down * DownStride);
  }
}

Piece Img2ColWork::reach() const {
  auto LastOf = [](const abi::Stretches<int64_t> &S, int64_t End) {
    return std::min(S.First + (S.Repeats - 1) * S.Apart + S.Count, End) - 1;
  };
  const int64_t LastRow = LastOf(Op.Rows, PlacesAcross * PlacesDown);
  const int64_t LastColumn = LastOf(Op.Columns, Taps * Op.Channels);
  if (LastRow < Op.Rows.First || LastColumn < Op.Columns.First)
    return {0, 0};
  // The pixel under the first or last tap, or one that lies further out.
  auto PixelAt = [&](int64_t Row, bool IsLast) {
    auto Under = [&](const abi::Window<int64_t> &W, int64_t Place) {
      return pixelUnder(W, Place, IsLast ? W.Filter - 1 : 0);
    };
    const int64_t Y = Under(Op.Down, Row / PlacesAcross);
    const int64_t X = Under(Op.Across, Row % PlacesAcross);
    return std::clamp<int64_t>(
        Y * Op.Across.Size + std::clamp<int64_t>(X, 0, Op.Across.Size - 1), 0,
        Op.Across.Size * Op.Down.Size - 1);
  };
  return {offsetOf(Op.Columns.First / (Taps * Depth),
                   PixelAt(Op.Rows.First, false)),
          offsetOf(LastColumn / (Taps * Depth), PixelAt(LastRow, true) + 1)};
}

//===- TileOperations.h - Loads of the cube path ----------------*- C++ -*-===//

#ifndef ASCC_MACHINE_TILEOPERATIONS_H
#define ASCC_MACHINE_TILEOPERATIONS_H

#include "ascc/Findings/Messages/AddressSpace.h"
#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/Bounds.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/CubeWork.h"
#include "ascc/Machine/DataOperations.h"

namespace ascc {

/// The bytes of one side of a MoveTiles.
template <typename Word> struct Outline {
  Word Start;
  Shape<Word> Bytes;
};

/// Empty if the tiles need more than one stride.
template <typename Domain, typename Word>
std::optional<Outline<Word>>
outlineOf(const Domain &D, const abi::MoveTiles<Word> &Op, bool IsDst) {
  Word Start = IsDst ? Op.DstStart : Op.SrcStart;
  // A count and a stride each; the first stands for the bytes of a tile.
  std::array<std::pair<Word, Word>, abi::MaxTileLoops + 1> Axes;
  size_t NumAxes = 0;
  Axes[NumAxes++] = {IsDst ? Op.DstBytes : Op.SrcBytes, Word(1)};
  for (const abi::TileLoop<Word> &L : Op.Loops) {
    Word Stride = IsDst ? L.DstStride : L.SrcStride;
    if (D.known(L.Count) == 1 || D.known(Stride) == 0)
      continue;
    if (D.greatest(Stride) < 0) {
      Start = Start + (L.Count - Word(1)) * Stride;
      Stride = Word(0) - Stride;
    }
    Axes[NumAxes++] = {L.Count, Stride};
  }
  auto JoinTwo = [&] {
    for (size_t Inner = 0; Inner < NumAxes; ++Inner) {
      auto &[Count, Stride] = Axes[Inner];
      for (size_t Outer = 1; Outer < NumAxes; ++Outer) {
        if (Outer == Inner || D.known(Axes[Outer].second - Count * Stride) != 0)
          continue;
        Count = Count * Axes[Outer].first;
        Axes[Outer] = Axes[--NumAxes];
        return true;
      }
    }
    return false;
  };
  while (JoinTwo()) {
  }
  if (NumAxes > 2)
    return std::nullopt;
  return Outline<Word>{
      Start, NumAxes == 1
                 ? Shape<Word>::contiguous(Axes[0].first)
                 : Shape<Word>{Axes[1].first, Axes[0].first, Axes[1].second}};
}

/// Scales and sparse indices have memories that no kernel can name. Here they
/// follow the end of L0A and L0B, with a byte for each Ratio bytes of those.
template <typename Domain>
bool Core<Domain>::addBeside(Instruction<Word> &I,
                             const abi::Operand<Word> &Matrix, int64_t Ratio,
                             Word Start, const OperandUse<Word> &Use) {
  const Memory M = Target->memoryOf(Matrix.Where);
  const Word Offset = D->divide(OnChip.offsetOf(Matrix.Address), Ratio) + Start;
  const int64_t Room = Target->capacity(M) / Ratio;
  if (D->checksOperands() && D->least(Offset + Use.Bytes.span()) > Room) {
    D->report(
        Finding{I.Where, msg::OverrunBeside(Use.Role, D->show(Use.Bytes.span()),
                                            D->show(Offset), M, Room)}
            .leftOut());
    return false;
  }
  I.add({M, ElementType::U8, Use.Writes, false, 0, Use.Role,
         Offset + Word(Target->capacity(M)), Use.Bytes});
  return true;
}

/// Adds the destination, which may belong to another core of the block.
template <typename Domain>
bool Core<Domain>::addTarget(Instruction<Word> &I,
                             std::optional<Access<Word>> &Remote,
                             const abi::Operand<Word> &Dst,
                             const OperandUse<Word> &Use) {
  if (hasMemory(Kind, Target->memoryOf(Dst.Where)))
    return checker(I.Where).add(I, Dst, Use);
  Instruction<Word> Theirs;
  if (!OperandChecker<Domain>(*D, *Target, CoreKind::Coupled, OnChip, I.Where)
           .add(Theirs, Dst, Use))
    return false;
  Remote = Theirs.Operands[0];
  return true;
}

template <typename Domain>
bool Core<Domain>::issueTiles(abi::MoveTiles<Word> Op, Pipe On, bool IsFirst,
                              const Site *Where) {
  using abi::TileKind;
  const std::optional<Outline<Word>> To = outlineOf(*D, Op, true);
  const std::optional<Outline<Word>> From = outlineOf(*D, Op, false);
  if (!To || !From) {
    abi::TileLoop<Word> *Outer = std::end(Op.Loops) - 1;
    while (D->known(Outer->Count) == 1)
      --Outer;
    const Word Count = std::exchange(Outer->Count, Word(1));
    return forEachIndex(Count, [&](Word Index) {
      abi::MoveTiles<Word> Slice = Op;
      Slice.DstStart = Op.DstStart + Index * Outer->DstStride;
      Slice.SrcStart = Op.SrcStart + Index * Outer->SrcStride;
      return issueTiles(Slice, On, std::exchange(IsFirst, false), Where);
    });
  }

  // Only the operand itself has to be aligned, not every start within it.
  auto AlignmentOf = [&](const abi::Operand<Word> &O, Word Start) -> int64_t {
    const Memory M = Target->memoryOf(O.Where);
    const int64_t Needed = M == Memory::FB ? 128 : infoOf(M).Alignment;
    return IsFirst && D->remainder(Start, Needed) == 0 ? Needed : 1;
  };
  Instruction<Word> I = instruction(Opcode::Cube, On, Where);
  std::optional<Access<Word>> Remote;
  const bool HasTarget =
      Op.Kind == TileKind::Scales
          ? addBeside(I, Op.Dst, 16, To->Start, {"scales", true, To->Bytes})
      : Op.Kind == TileKind::Indices
          ? addBeside(I, Op.Dst, 4, To->Start, {"indices", true, To->Bytes})
          : addTarget(I, Remote, advance(Op.Dst, To->Start),
                      {"dst", true, To->Bytes, AlignmentOf(Op.Dst, To->Start)});
  if (!HasTarget || (D->greatest(Op.SrcBytes) != 0 &&
                     !checker(Where).add(I, advance(Op.Src, From->Start),
                                         {"src", false, From->Bytes,
                                          AlignmentOf(Op.Src, From->Start)})))
    return false;
  if constexpr (!Domain::IsStatic) {
    Op.DstStart -= To->Start;
    Op.SrcStart -= From->Start;
    I.Cube =
        std::make_shared<CubeWork>(CubeWork{TileWork{Op}, Remote, Op.Peer});
  }
  Pipes.issue(I);
  return true;
}

template <typename Domain>
auto Core<Domain>::run(const abi::MoveTiles<Word> &Op, const Site *Where)
    -> Word {
  const OperandChecker<Domain> Check = checker(Where);
  if (!Check.hasAddress(Op.Dst, "dst") || !Check.hasAddress(Op.Src, "src"))
    return {};
  const Memory From = Check.memoryOf(Op.Src), To = Check.memoryOf(Op.Dst);
  const std::optional<Pipe> On = findTilePipe(*Target->Chip, From, To);
  if (!On) {
    const bool IsElsewhere = std::any_of(
        AllProducts.begin(), AllProducts.end(),
        [&](const Product &P) { return findTilePipe(P, From, To); });
    D->report({Where, IsElsewhere ? msg::NoSuchCopyHere(From, To, *Target->Chip)
                                  : msg::NoSuchCopy(From, To)});
    return {};
  }
  auto IsEmpty = [&](const abi::TileLoop<Word> &L) {
    return D->greatest(L.Count) <= 0;
  };
  if (Check.isOnThisCore(From == Memory::GM ? To : From) &&
      checkRange(Op.Peer, 0, 1, "the sub-block", Where) &&
      D->greatest(Op.DstBytes) > 0 &&
      std::none_of(std::begin(Op.Loops), std::end(Op.Loops), IsEmpty))
    issueTiles(Op, *On, /*IsFirst=*/true, Where);
  return {};
}

/// The operation, if the analysis knows every number in it.
template <typename Domain, typename Word>
std::optional<abi::Img2Col<int64_t>>
knownSizesOf(const Domain &D, const abi::Img2Col<Word> &Op) {
  bool IsKnown = true;
  auto Of = [&](Word Value) {
    IsKnown &= D.known(Value).has_value();
    return D.least(Value);
  };
  auto OfWindow = [&](const abi::Window<Word> &W) {
    return abi::Window<int64_t>{Of(W.Size),   Of(W.PadBefore), Of(W.PadAfter),
                                Of(W.Filter), Of(W.Step),      Of(W.Dilation)};
  };
  auto OfStretches = [&](const abi::Stretches<Word> &S) {
    return abi::Stretches<int64_t>{Of(S.First), Of(S.Count), Of(S.Repeats),
                                   Of(S.Apart)};
  };
  const abi::Operand<int64_t> Typed{Op.Src.Where, Op.Src.Type, 0, 0};
  const abi::Img2Col<int64_t> Sizes{Typed,
                                    Typed,
                                    OfWindow(Op.Across),
                                    OfWindow(Op.Down),
                                    Of(Op.Channels),
                                    OfStretches(Op.Rows),
                                    OfStretches(Op.Columns),
                                    Op.Transposes,
                                    D.least(Op.PadValue),
                                    Of(Op.DstStride)};
  return IsKnown ? std::optional(Sizes) : std::nullopt;
}

template <typename Domain>
auto Core<Domain>::run(const abi::Img2Col<Word> &Op, const Site *Where)
    -> Word {
  const OperandChecker<Domain> Check = checker(Where);
  const bool IsL0B = Check.memoryOf(Op.Dst) == Memory::L0B;
  const int64_t Bits = bitsOf(Op.Src.Type);
  if (!Check.isIn(Op.Dst, "dst", {Memory::L0A, Memory::L0B}) ||
      !Check.isIn(Op.Src, "src", {Memory::L1}) ||
      !checkSupport(!(IsL0B || Op.Transposes) ||
                        Bits >= (has(Feature::Img2ColTransposes8Bits) ? 8 : 16),
                    IsL0B ? "this type into L0B"
                          : "this type for a transposition",
                    Where))
    return {};
  for (Word Size : {Op.Across.Size, Op.Down.Size, Op.Across.Filter,
                    Op.Down.Filter, Op.Channels, Op.Rows.Count, Op.Rows.Repeats,
                    Op.Columns.Count, Op.Columns.Repeats})
    if (D->greatest(Size) == 0)
      return {};

  Instruction<Word> I = instruction(Opcode::Cube, Pipe::MTE1, Where);
  const std::optional<abi::Img2Col<int64_t>> Sizes = knownSizesOf(*D, Op);
  if (!Sizes) {
    if (Check.add(I, Op.Dst,
                  {"dst", true, Shape<Word>::contiguous(Word(FractalBytes))}) &&
        Check.add(I, Op.Src, {"src", false, Shape<Word>::contiguous(Word(0))}))
      Pipes.issue(I);
    return {};
  }
  Img2ColWork Work(*Sizes, IsL0B, has(Feature::L0AInColumns));
  auto [Begin, End] = Work.reach();
  Begin = Begin / BlockBytes * BlockBytes;
  abi::Operand<Word> Src = advance(Op.Src, Word(Begin));
  const int64_t Boundary =
      D->known(Settings.at(abi::Setting::Img2ColBoundary)).value_or(0);
  if (const int64_t Offset = D->least(OnChip.offsetOf(Op.Src.Address));
      Boundary && Offset + End > Boundary) {
    Src = {Op.Src.Where, Op.Src.Type, Word(0), Word(abi::Unbounded)};
    Work.Boundary = Boundary;
    Begin = -Offset;
    End = Boundary - Offset;
  }
  Work.SrcStart = Begin;
  const Shape<int64_t> &To = Work.Written;
  if (!Check.add(
          I, Op.Dst,
          {"dst", true, {Word(To.Runs), Word(To.RunBytes), Word(To.Stride)}}) ||
      !Check.add(I, Src,
                 {"src", false, Shape<Word>::contiguous(Word(End - Begin))}))
    return {};
  if constexpr (!Domain::IsStatic)
    I.Cube = std::make_shared<CubeWork>(CubeWork{Work});
  Pipes.issue(I);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::LoadImage<Word> &Op, const Site *Where)
    -> Word {
  const OperandChecker<Domain> Check = checker(Where);
  Instruction<Word> I = instruction(Opcode::Cube, Pipe::MTE2, Where);
  if (!(has(Feature::LoadImageToUB) && Check.memoryOf(Op.Dst) == Memory::UB) &&
      !Check.isIn(Op.Dst, "dst", {Memory::L1}))
    return {};
  if constexpr (Domain::IsStatic) {
    // The recipe is out of sight, and a pixel has at least four bytes.
    if (!Check.add(I, Op.Dst,
                   {"dst", true, Shape<Word>::contiguous(Op.Width * Word(4))}))
      return {};
  } else {
    const auto *Recipe = reinterpret_cast<const abi::ImageRecipe *>(
        Settings.at(abi::Setting::Image));
    if (!Recipe || Recipe->To != Op.Dst.Type) {
      D->report(Finding{Where, msg::ImageWithoutRecipe(Op.Dst.Type)}.leftOut());
      return {};
    }
    ImageWork Work{Op, *Recipe};
    const int64_t Height = Work.Op.Height = Recipe->IsOneLine ? 1 : Op.Height;
    const bool Repeats = Recipe->Pads >= abi::ImageRecipe::Block;
    const int64_t MostAcross = Repeats ? Op.Width : 32;
    const int64_t MostDown = Repeats ? Height
                             : Recipe->Pads == abi::ImageRecipe::Constant ? 0
                                                                          : 32;
    const int64_t Pixels = (Op.Width + Op.PadLeft + Op.PadRight) *
                           (Height + Op.PadTop + Op.PadBottom);
    auto AddPlane = [&](size_t N, int64_t Top, int64_t Rows, int64_t Width) {
      const int64_t Each = Work.srcPixelBytes();
      const abi::Operand<Word> Plane{Place::GM, ElementType::U8,
                                     Recipe->Planes[N], abi::Unbounded};
      return Check.add(I, advance(Plane, (Top * Op.SrcWidth + Op.Left) * Each),
                       {N ? "src1" : "src0",
                        false,
                        {Rows, Width * Each, Op.SrcWidth * Each},
                        Each == 4 ? 4 : 1});
    };
    if (!checkRange(std::max(Op.PadLeft, Op.PadRight), 0, MostAcross,
                    "the padding at the sides", Where) ||
        !checkRange(std::max(Op.PadTop, Op.PadBottom), 0, MostDown,
                    "the padding above and below", Where) ||
        !Check.add(I, Op.Dst,
                   {"dst", true,
                    Shape<Word>::contiguous(Pixels * Work.pixelBytes())}) ||
        !AddPlane(0, Op.Top, Height, Op.Width) ||
        (Recipe->Is == abi::ImageRecipe::Yuv420 &&
         !AddPlane(1, Op.Top / 2, divideUp(Height, 2),
                   2 * divideUp(Op.Width, 2))))
      return {};
    I.Cube = std::make_shared<CubeWork>(CubeWork{Work});
  }
  Pipes.issue(I);
  return {};
}

} // namespace ascc

#endif // ASCC_MACHINE_TILEOPERATIONS_H

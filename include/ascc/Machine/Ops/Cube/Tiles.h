//===- Tiles.h - Moving tiles into L1 and L0 --------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_CUBE_TILES_H
#define ASCC_MACHINE_OPS_CUBE_TILES_H

#include "ascc/Findings/Messages/AddressSpace.h"
#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/Bounds.h"
#include "ascc/Machine/CubeWork.h"
#include "ascc/Machine/OpHelpers.h"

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
struct SideMemory {
  const char *Name;
  int64_t Ratio;
};
inline constexpr SideMemory ScalesBeside{"scales", 16},
    IndicesBeside{"indices", 4};

/// Adds an operand in such a memory.
template <typename Domain, typename Word = WordOf<Domain>>
bool addBeside(OpContext<Domain> &C, Instruction<Word> &I,
               const abi::Operand<Word> &Matrix, SideMemory Side, Word Start,
               const OperandUse<Word> &Use) {
  const Memory M = C.Target.memoryOf(Matrix.Where);
  const Word Offset =
      C.D.divide(C.OnChip.offsetOf(Matrix.Address), Side.Ratio) + Start;
  const int64_t Room = C.Target.capacity(M) / Side.Ratio;
  if (C.D.checksOperands() && C.D.least(Offset + Use.Bytes.span()) > Room) {
    C.leaveOut(msg::OverrunBeside(Side.Name, C.D.show(Use.Bytes.span()),
                                  C.D.show(Offset), M, Room));
    return false;
  }
  I.add({.Where = M,
         .Type = ElementType::U8,
         .Is = Use.Is,
         .Writes = isWritten(Use.Is),
         .Name = Side.Name,
         .Address = Offset + Word(C.Target.capacity(M)),
         .Bytes = Use.Bytes});
  return true;
}

/// Adds the destination, which may belong to another core of the block.
template <typename Domain, typename Word = WordOf<Domain>>
bool addTarget(OpContext<Domain> &C, Instruction<Word> &I,
               std::optional<Access<Word>> &Remote,
               const abi::Operand<Word> &Dst, const OperandUse<Word> &Use) {
  if (C.Check.reaches(C.Target.memoryOf(Dst.Where)))
    return C.Check.add(I, Dst, Use);
  Remote = OperandChecker<Domain>(C.D, C.Target, CoreKind::Coupled, C.OnChip,
                                  C.Where)
               .admit(Dst, Use);
  return Remote.has_value();
}

template <typename Domain, typename Word = WordOf<Domain>>
bool issueTiles(OpContext<Domain> &C, abi::MoveTiles<Word> Op, Pipe On,
                bool IsFirst) {
  using abi::TileKind;
  const std::optional<Outline<Word>> To = outlineOf(C.D, Op, true);
  const std::optional<Outline<Word>> From = outlineOf(C.D, Op, false);
  if (!To || !From) {
    abi::TileLoop<Word> *Outer = std::end(Op.Loops) - 1;
    while (C.D.known(Outer->Count) == 1)
      --Outer;
    const Word Count = std::exchange(Outer->Count, Word(1));
    return forEachIndex(C, Count, [&](Word Index) {
      abi::MoveTiles<Word> Slice = Op;
      Slice.DstStart = Op.DstStart + Index * Outer->DstStride;
      Slice.SrcStart = Op.SrcStart + Index * Outer->SrcStride;
      return issueTiles(C, Slice, On, std::exchange(IsFirst, false));
    });
  }

  // Only the operand itself has to be aligned, not every start within it.
  auto AlignmentOf = [&](const abi::Operand<Word> &O, Word Start) -> int64_t {
    const Memory M = C.Target.memoryOf(O.Where);
    const int64_t Needed = M == Memory::FB ? 128 : infoOf(M).Alignment;
    return IsFirst && C.D.remainder(Start, Needed) == 0 ? Needed : 1;
  };
  Instruction<Word> I = C.instruction(Opcode::Cube, On);
  std::optional<Access<Word>> Remote;
  const bool HasTarget =
      Op.Kind == TileKind::Scales ? addBeside(C, I, Op.Dst, ScalesBeside,
                                              To->Start, {Role::Dst, To->Bytes})
      : Op.Kind == TileKind::Indices
          ? addBeside(C, I, Op.Dst, IndicesBeside, To->Start,
                      {Role::Dst, To->Bytes})
          : addTarget(C, I, Remote, advance(Op.Dst, To->Start),
                      {Role::Dst, To->Bytes, AlignmentOf(Op.Dst, To->Start)});
  if (!HasTarget || (C.D.greatest(Op.SrcBytes) != 0 &&
                     !C.Check.add(I, advance(Op.Src, From->Start),
                                  {Role::Src, From->Bytes,
                                   AlignmentOf(Op.Src, From->Start)})))
    return false;
  if constexpr (!Domain::IsStatic) {
    Op.DstStart -= To->Start;
    Op.SrcStart -= From->Start;
    I.Cube =
        std::make_shared<CubeWork>(CubeWork{TileWork{Op}, Remote, Op.Peer});
  }
  C.Pipes.issue(I);
  return true;
}

/// The pipe between two memories, or nothing after a report.
template <typename Domain>
std::optional<Pipe> routeOf(const OpContext<Domain> &C, Memory From,
                            Memory To) {
  const std::optional<Pipe> On = findTilePipe(*C.Target.Chip, From, To);
  if (!On) {
    const bool IsElsewhere = std::any_of(
        AllProducts.begin(), AllProducts.end(),
        [&](const Product &P) { return findTilePipe(P, From, To); });
    C.report(IsElsewhere ? msg::NoSuchCopyHere(From, To, *C.Target.Chip)
                         : msg::NoSuchCopy(From, To));
  }
  return On;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::MoveTiles<Word> &Op) {
  if (!C.Check.hasAddress(Op.Dst) || !C.Check.hasAddress(Op.Src))
    return;
  const Memory From = C.Check.memoryOf(Op.Src), To = C.Check.memoryOf(Op.Dst);
  const std::optional<Pipe> On = routeOf(C, From, To);
  if (!On)
    return;
  auto IsEmpty = [&](const abi::TileLoop<Word> &L) {
    return C.D.greatest(L.Count) <= 0;
  };
  if (C.Check.isOnThisCore(From == Memory::GM ? To : From) &&
      C.checkRange(Op.Peer, 0, 1, "the sub-block") &&
      C.D.greatest(Op.DstBytes) > 0 &&
      std::none_of(std::begin(Op.Loops), std::end(Op.Loops), IsEmpty))
    issueTiles(C, Op, *On, /*IsFirst=*/true);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_CUBE_TILES_H

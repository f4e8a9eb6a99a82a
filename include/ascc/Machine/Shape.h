//===- Shape.h - The bytes of one operand -----------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_SHAPE_H
#define ASCC_MACHINE_SHAPE_H

#include "ascc/Target/Hardware.h"
#include <array>
#include <vector>

namespace ascc {

/// The holes that a mask or a block stride leaves in each repeat.
struct LaneMask {
  static constexpr int MaxLanes = 128;

  std::array<uint64_t, 2> Bits = {};
  /// 0 if there are no holes.
  int32_t ElementBytes = 0;
  /// In bytes.
  int32_t BlockStride = 0;
  /// The bytes of each block that hold lanes: BlockFill, from byte Lead on.
  int16_t BlockFill = BlockBytes, Lead = 0;

  bool isDense() const { return ElementBytes == 0; }
  /// A mask that the analysis does not know, or bytes that data will choose.
  bool isUnknown() const { return !isDense() && !Bits[0] && !Bits[1]; }
  bool has(int Lane) const { return Bits[Lane / 64] >> Lane % 64 & 1; }
  int64_t offsetOf(int64_t Lane) const {
    int64_t Packed = Lane * ElementBytes;
    return Packed / BlockFill * BlockStride + Lead + Packed % BlockFill;
  }
  /// The end of the last byte that it picks.
  int64_t span() const;

  /// Calls Each(First, Count) for neighbouring lanes that are picked. No group
  /// crosses a multiple of Boundary.
  template <typename Function>
  void forEachGroup(int64_t Boundary, Function Each) const {
    for (int First = 0; First < MaxLanes; ++First) {
      if (!has(First))
        continue;
      int Last = First;
      while (((Last + 1) & (Boundary - 1)) != 0 && has(Last + 1))
        ++Last;
      Each(First, Last + 1 - First);
      First = Last;
    }
  }

  bool operator==(const LaneMask &Other) const {
    return Bits == Other.Bits && ElementBytes == Other.ElementBytes &&
           BlockStride == Other.BlockStride && BlockFill == Other.BlockFill &&
           Lead == Other.Lead;
  }
};

/// The offsets at which some bytes begin and end.
using Piece = std::pair<int64_t, int64_t>;

/// Runs runs of RunBytes bytes, Stride bytes from start to start.
template <typename Word> struct Shape {
  Word Runs{}, RunBytes{}, Stride{};
  LaneMask Mask = {};
  /// What data has chosen of a single run, while its instruction is running.
  const std::vector<Piece> *Pieces = nullptr;

  static Shape contiguous(Word Bytes) { return {Word(1), Bytes, Bytes}; }
  /// From the first byte to the last.
  Word span() const { return (Runs - Word(1)) * Stride + RunBytes; }
};

/// Calls Each(Begin, End) for pieces that make up a shape at Address. They
/// overlap where the shape visits a byte twice.
template <typename Function>
void forEachPiece(const Shape<int64_t> &S, int64_t Address, Function Each) {
  if (S.Pieces) {
    for (auto [Begin, End] : *S.Pieces)
      Each(Address + Begin, Address + End);
    return;
  }
  if (S.Mask.isDense() && (S.Runs == 1 || S.Stride <= S.RunBytes))
    return Each(Address, Address + S.span());
  for (int64_t Run = 0; Run < S.Runs; ++Run, Address += S.Stride) {
    if (S.Mask.isDense()) {
      Each(Address, Address + S.RunBytes);
      continue;
    }
    int64_t Together = S.Mask.BlockStride == S.Mask.BlockFill
                           ? LaneMask::MaxLanes
                           : S.Mask.BlockFill / S.Mask.ElementBytes;
    S.Mask.forEachGroup(Together, [&](int Lane, int Count) {
      int64_t Begin = Address + S.Mask.offsetOf(Lane);
      Each(Begin, Begin + Count * S.Mask.ElementBytes);
    });
  }
}

/// Whether two shapes share a byte, the second starting Distance after the
/// first.
bool overlap(const Shape<int64_t> &First, const Shape<int64_t> &Second,
             int64_t Distance);

struct Elements {
  Shape<int64_t> Bytes;
  int64_t Width;
};

/// How the destination of an instruction gets in the way of a source.
enum class Clash : uint8_t {
  None,
  /// Within a repeat they are neither the same nor apart.
  InPart,
  /// It is written where later work still has to read.
  AcrossRepeats,
};

/// The source starts Ahead bytes after the destination.
Clash findClash(const Elements &Dst, const Elements &Src, int64_t Ahead);

} // namespace ascc

#endif // ASCC_MACHINE_SHAPE_H

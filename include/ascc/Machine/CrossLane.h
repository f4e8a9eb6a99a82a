//===- CrossLane.h - Instructions that are not element-wise -----*- C++ -*-===//
//
// Comparisons, reductions, gathers, transpositions and sorts. The first operand
// is the destination, if there is one; any other that is written is scratch.
// Where data chooses the bytes of an operand, its shape is unknown until the
// instruction runs, and is checked then.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_CROSSLANE_H
#define ASCC_MACHINE_CROSSLANE_H

#include "ascc/Machine/Instruction.h"
#include <variant>

namespace ascc {

inline constexpr int64_t CompareRegisterBytes = 16;
inline constexpr int64_t BlocksPerRepeat = RepeatBytes / BlockBytes;
/// The side of a square that is transposed, and the rows of two row registers.
inline constexpr int64_t NumRows = 16;
/// A record is a score, and at byte 4 its index.
inline constexpr int64_t RecordBytes = 8, RecordsPerRepeat = 32;
/// A region proposal is eight elements, of which the fifth is its score.
inline constexpr int64_t ProposalFields = 8, ProposalsPerRepeat = 16;

/// The lanes in a repeat. A mask has none for the upper half of 8-bit ones.
constexpr int64_t lanesOf(ElementType T) {
  return RepeatBytes / std::max<int64_t>(infoOf(T).Bytes, 2);
}

template <typename Word> bool isUsed(const abi::Operand<Word> &O) {
  return O.Where != Place::Unused;
}
template <typename Word> bool isTensor(const abi::Operand<Word> &O) {
  return O.Where >= Place::FirstPosition;
}

/// The bytes of one result of a reduction.
constexpr int64_t bytesOf(abi::ReduceOutput Output, ElementType Type) {
  if (Output == abi::ReduceOutput::Index)
    return 4;
  return infoOf(Type).Bytes * (Output == abi::ReduceOutput::Value ? 1 : 2);
}

/// The lanes that give one result of a reduction within a repeat.
constexpr int64_t lanesOf(abi::ReduceScope Scope, ElementType Type) {
  if (Scope == abi::ReduceScope::Pair)
    return 2;
  return lanesOf(Type) /
         (Scope == abi::ReduceScope::Block ? BlocksPerRepeat : 1);
}

/// A built-in pattern of GatherMask picks the lanes that are Phase modulo
/// Period.
struct GatherMaskPattern {
  int64_t Period, Phase;
};
constexpr GatherMaskPattern gatherMaskPattern(int64_t Number) {
  if (Number == 7)
    return {1, 0};
  return Number < 3 ? GatherMaskPattern{2, Number - 1}
                    : GatherMaskPattern{4, Number - 3};
}

/// How a destination may share bytes with a source.
enum class Sharing : uint8_t {
  Never,
  /// As in element-wise work: they are the same or apart.
  InPlace,
  /// In any way, as long as no repeat reads what an earlier one has written.
  Trailing,
  /// In any way, because it is written after everything has been read.
  Freely,
};

/// The rule that a source breaks, if any, which starts Ahead bytes after the
/// destination.
std::optional<Sharing> findOverlap(Sharing Allowed, const Elements &Dst,
                                   const Elements &Src, int64_t Ahead);

Fault describeOverlap(Sharing Broken, const char *SrcName, const char *DstName);

/// What an instruction needs besides its operands in order to run.
struct CrossLaneWork {
  std::variant<std::monostate
#define OPERATION(...)
#define CROSS_LANE_OPERATION(Name, ...) , abi::Name<int64_t>
#include "ascc/ABI/Operations.def"
               >
      Op;
  /// If Op takes two instructions: the repeats, or destinations, before this.
  int64_t First = 0;

  struct Given {
    abi::Operand<int64_t> Operand = {};
    Sharing WithDst = Sharing::Trailing;
  };
  /// As the kernel gave them, in the order of the instruction's.
  std::array<Given, MaxOperands> Operands;
  /// What the row registers held: the destination's, then the source's.
  std::vector<int64_t> Rows;
};

/// How some bytes of the destination come from some bytes of a source.
struct Flow {
  enum Kind : uint8_t {
    /// They are copies, repeated as often as they fit. Without a source, zeros.
    Copies,
    /// They are worthless if any of the source is.
    NeedsAll,
    /// They are packed results, which are worth something if any one is.
    NeedsAny,
  };

  /// Offsets in UB.
  int64_t To, From;
  int32_t ToBytes, FromBytes;
  Role Source;
  Kind Is = Copies;
  uint32_t Repeat = 0;
};

} // namespace ascc

#endif // ASCC_MACHINE_CROSSLANE_H

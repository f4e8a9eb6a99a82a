//===- Instruction.h - What goes into a pipe --------------------*- C++ -*-===//
//
// A Core turns each operation into instructions. An instruction states every
// byte that it touches, so its observers need not know what it computes.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_INSTRUCTION_H
#define ASCC_MACHINE_INSTRUCTION_H

#include "ascc/Findings/Finding.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/ElementwiseOps.h"
#include "ascc/Machine/Ordering.h"
#include "ascc/Machine/Shape.h"
#include <memory>
#include <span>

namespace ascc {

/// A variable, a buffer or an allocation: what an access has to stay inside.
template <typename Word> struct Region {
  Word Begin{}, Bytes{};
  /// Null for an allocation of the program's own.
  const char *Name = nullptr;
  const Site *Origin = nullptr;
  /// The bytes behind an operator's tensor that the framework allocates too.
  int64_t Padding = 0;
  /// Whether it is an operator's workspace, which only the kernel reads.
  bool IsWorkspace = false;
};

/// The path of a queue: where its buffers lie, and who fills and reads them.
struct QueueRoute {
  Place Storage;
  Pipe Producer, Consumer;
};

/// What an operand is to its instruction.
enum class Role : uint8_t {
  Dst,
  /// Written, and of no use afterwards.
  Scratch,
  /// The only source or the first; then further ones.
  Src,
  Src1,
  Src2,
  Src3,
  /// One element that stands for a whole source.
  Uniform,
  /// A bit for each lane.
  Mask,
  /// The offsets of a gather, or the indices of a sort or a sparse matrix.
  Indices,
  /// Tables of the addresses of rows.
  DstList,
  SrcList,
  Scales,
  // Of Mmad.
  Left,
  Right,
  LeftScales,
  RightScales,
  Bias,
};
inline constexpr size_t NumRoles = size_t(Role::Bias) + 1;

constexpr bool isWritten(Role R) {
  return R == Role::Dst || R == Role::Scratch;
}
constexpr Role roleOfAccess(bool Writes) {
  return Writes ? Role::Dst : Role::Src;
}
constexpr Role nthSource(size_t N) { return Role(size_t(Role::Src) + N); }

template <typename Word> struct Access {
  Memory Where = Memory::Private;
  ElementType Type = ElementType::None;
  Role Is = Role::Src;
  bool Writes = false;
  bool IsTensor = false;
  /// The variable or buffer of an on-chip access, or 0.
  uint32_t RegionId = 0;
  /// The name of the API's parameter; null for the staging area of Fill.
  const char *Name = nullptr;
  /// A host address in global memory, else an offset.
  Word Address{};
  Shape<Word> Bytes;
  /// The bytes of each lane of a vector instruction. Where an operand has 4-bit
  /// elements, a lane is two of them.
  int64_t Width = 1;
  /// The bytes that its tensor has from Address on.
  Word Extent = Word(abi::Unbounded);
};

enum class Opcode : uint8_t {
  /// Src to Dst, combined by Atomic.
  Copy,
  /// Src into Dst, and padding into the rest of that.
  PaddedCopy,
  /// Tiles Dst with the ScalarBytes low bytes of Scalar.
  Fill,
  /// Dst = Function(the other operands, Scalar).
  Vector,
  /// Work across lanes, as CrossLane.h describes it.
  CrossLane,
  /// Work of the cube path, as CubeWork.h describes it.
  Cube,
  /// A call of the high-level API, as HighLevel.h describes it.
  HighLevel,
  /// An access that the kernel makes itself, on the scalar pipe. A store of one
  /// value may have that in Scalar.
  Scalar,
  /// What one load or store of a vector function has done with a register.
  Register,
  /// Does Cache to the scalar unit's data cache, at the address in Scalar.
  CacheControl,
  /// Runs the oldest vector function that has not run yet.
  Call,
  Set,
  Wait,
  /// As Wait, but nothing after it is ordered by the flag.
  Lower,
  Barrier,
  /// Tells other cores that the pipe's earlier work has ended.
  Send,
  /// Stalls the pipe until other cores have sent.
  Receive,
};

/// Identifies a one-bit flag of a core. It fits a register, since each call on
/// a queue passes one on.
struct Flag {
  static constexpr int IdBits = 55;
  static constexpr int64_t MinId = -(int64_t{1} << (IdBits - 1));

  Pipe From : 4 = Pipe::S, To : 4 = Pipe::S;
  /// An event id if not negative; else a flag that takes none of the kernel's.
  int64_t Id : IdBits = 0;
  /// Whether a queue has taken the id, to hand a tensor over.
  bool IsOfQueue : 1 = false;

  bool isInternal() const { return Id < 0 || IsOfQueue; }
  bool hasSameBit(const Flag &Other) const {
    return From == Other.From && To == Other.To && Id == Other.Id;
  }
  bool operator==(const Flag &Other) const {
    return hasSameBit(Other) && IsOfQueue == Other.IsOfQueue;
  }
  /// "MTE2_V".
  std::string event() const { return concat(nameOf(From), "_", nameOf(To)); }
  Message describe() const { return msg::FlagName(From, To, Id); }
};

/// Who has to send before whom a message between cores is delivered to.
enum class SyncScope : uint8_t {
  /// Every core, to every core.
  AllCores,
  /// The first Id vector cores, or all if that is 0, to every vector core.
  VectorCores,
  /// The hardware's flags: among all cores of one kind, among the vector cores
  /// of a block, between those and its cube core, and between it and just one.
  SameKind,
  Siblings,
  Partners,
  OnePartner,
  /// As abi::Post says, with the address of the workspace as Id.
  Mailboxes,
};

template <typename Word> struct CrossCoreMessage {
  SyncScope Scope = SyncScope::AllCores;
  Word Id{}, Box{}, Boxes{}, Senders{};
};

/// Where a padded copy puts its runs, and what it puts around them.
template <typename Word> struct Padding {
  enum Kind : uint8_t { Arbitrary, Scalar, FirstElement } Holds = Arbitrary;
  /// The offset of the first run, and the distance to each next one.
  Word Lead{}, Pitch{};
};

/// What an instruction does with the unit flags of L0C.
enum class UnitUse : uint8_t { None, Keeps, HandsOver, Clears };

/// How a load or store of the kernel's own gets to global memory.
enum class ScalarPath : uint8_t { Cached, Volatile, Uncached };

struct CrossLaneWork;
struct CubeWork;
struct HighLevelWork;

inline constexpr size_t MaxOperands = 6;

template <typename Word> struct Instruction {
  Opcode Does = Opcode::Barrier;
  Pipe On = Pipe::S;
  UnitUse Units = UnitUse::None;
  ScalarPath Path = ScalarPath::Cached;
  abi::CacheAction Cache = abi::CacheAction::CleanLine;
  const Site *Where = nullptr;

  uint8_t NumOperands = 0;
  std::array<Access<Word>, MaxOperands> Operands = {};
  /// All operands of a high-level call, which may have more. Operands then
  /// holds only the first.
  std::vector<Access<Word>> ManyOperands;

  Word Scalar{};
  int64_t ScalarBytes = 0;
  abi::ElementwiseOp Function = abi::ElementwiseOp::Duplicate;
  MapModes Map;
  abi::AtomicFunction Atomic = abi::AtomicFunction::None;
  ElementType AtomicType = ElementType::None;
  Flag Signal;
  Padding<Word> Pad;
  /// Only at run time.
  std::shared_ptr<const CrossLaneWork> Work;
  std::shared_ptr<const CubeWork> Cube;
  std::shared_ptr<const HighLevelWork> HighLevel;
  CrossCoreMessage<Word> Sync;

  void add(const Access<Word> &Operand) { Operands[NumOperands++] = Operand; }

  std::span<const Access<Word>> operands() const {
    if (!ManyOperands.empty())
      return ManyOperands;
    return {Operands.data(), NumOperands};
  }

  /// Null if the instruction has no such operand.
  const Access<Word> *find(Role Is) const {
    const auto Found = std::ranges::find(operands(), Is, &Access<Word>::Is);
    return Found == operands().end() ? nullptr : &*Found;
  }
  const Access<Word> &operator[](Role Is) const { return *find(Is); }

  /// The destination comes first. If there is none, the result does not write.
  const Access<Word> &dst() const { return Operands.front(); }
  const Access<Word> &src() const { return (*this)[Role::Src]; }
  /// The one operand of a scalar access.
  const Access<Word> &element() const { return Operands.front(); }
};

/// Calls Each(Offsets, Count) for each stretch of Count elements that is
/// contiguous in all operands of a vector instruction, in the order of work.
template <typename Function>
void forEachStretch(const Instruction<int64_t> &I, Function Each) {
  const Shape<int64_t> &Dst = I.dst().Bytes;
  std::array<int64_t, 3> Offsets = {};
  auto Visit = [&](int64_t Run, int64_t Lane, int64_t Count) {
    for (size_t N = 0; N < I.NumOperands; ++N) {
      const Shape<int64_t> &Own = I.Operands[N].Bytes;
      Offsets[N] = Run * Own.Stride + Own.Mask.offsetOf(Lane);
    }
    Each(Offsets, Count);
  };
  int64_t Widest = 1;
  bool IsOneStretch = Dst.Mask.isDense();
  for (const Access<int64_t> &A : I.operands()) {
    const Shape<int64_t> &Own = A.Bytes;
    Widest = std::max(Widest, A.Width);
    IsOneStretch &= Own.Runs == 1 || Own.Stride == Own.RunBytes;
  }
  if (IsOneStretch)
    return Each(Offsets, Dst.Runs * Dst.RunBytes / I.dst().Width);
  for (int64_t Run = 0; Run < Dst.Runs; ++Run) {
    if (Dst.Mask.isDense())
      Visit(Run, 0, Dst.RunBytes / I.dst().Width);
    else
      Dst.Mask.forEachGroup(BlockBytes / Widest, [&](int Lane, int Count) {
        Visit(Run, Lane, Count);
      });
  }
}

} // namespace ascc

#endif // ASCC_MACHINE_INSTRUCTION_H

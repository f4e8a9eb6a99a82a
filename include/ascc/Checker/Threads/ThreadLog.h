//===- ThreadLog.h - What the SIMT threads of a core have done --*- C++ -*-===//
//
// The 'thread-race' check only lists accesses while threads run, and compares
// them afterwards: those in UB at each barrier, and those in global memory when
// the launch is over. So no report depends on which core was faster.
//
// Time is a count of the events that may order threads. An access has the time
// of the last event before it.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_THREADS_THREADLOG_H
#define ASCC_CHECKER_THREADS_THREADLOG_H

#include "ascc/ABI/Threads.h"
#include "ascc/Checker/Threads/BlockFootprints.h"

namespace ascc::checker {

enum class ThreadAccessKind : uint8_t {
  Read,
  Write,
  /// A plain store after a fence. It may be a flag.
  FencedWrite,
  // These are volatile or atomic, and do not race with each other.
  FlagRead,
  FlagWrite,
  Update,
};

constexpr bool writes(ThreadAccessKind D) {
  return D != ThreadAccessKind::Read && D != ThreadAccessKind::FlagRead;
}

/// Some flags. Each word of memory has one of the bits, which it shares with
/// few.
using FlagSet = uint32_t;

/// By each bit, the flags that a thread has written after it read that one.
using FlagRelays = std::array<FlagSet, 32>;

/// When a thread last read a flag, itself or through one that it has met since.
struct Acquired {
  uint32_t Time : 31;
  /// Whether any such flag was in global memory.
  uint32_t IsGlobal : 1;
  FlagSet Flags;

  bool operator==(Acquired Other) const {
    return Time == Other.Time && IsGlobal == Other.IsGlobal &&
           Flags == Other.Flags;
  }
};

/// Accesses of one instruction, evenly spaced in memory and among the threads.
struct ThreadRun {
  /// A host address.
  int64_t Address;
  const Site *Where;
  /// What every one stores, if IsConstant.
  uint64_t Value;
  uint32_t Bytes;
  uint16_t Rank;
  ThreadAccessKind Does;
  bool IsConstant;
  int32_t Stride = 0, RankStep = 0;
  uint32_t Count = 1;
  /// It may come again as evenly, as for the rows of a tile.
  int32_t RowStride = 0, RowRankStep = 0;
  uint32_t Rows = 1;

  // The log sets these.
  uint32_t Time = 0;
  /// That of the last barrier of the whole block before it.
  uint32_t BarrierTime = 0;
  Acquired After = {};
  /// A position in the log's blocks.
  uint32_t Block = 0;

  /// Makes a single access a row, or a row several.
  void repeat(int64_t Times, int64_t Distance, int64_t Ranks) {
    if (Times == 1 || (!Distance && !Ranks))
      return;
    const bool IsSingle = Count == 1;
    (IsSingle ? Stride : RowStride) = int32_t(Distance);
    (IsSingle ? RankStep : RowRankStep) = int32_t(Ranks);
    (IsSingle ? Count : Rows) = uint32_t(Times);
  }
  ThreadRun row(int64_t Index) const;
  /// Takes in a run that is its next row. Returns false if that is not.
  bool appendRow(const ThreadRun &Next);
  /// From its lowest byte to its highest.
  Piece span() const {
    const int64_t Across = int64_t{Stride} * (Count - 1),
                  Down = int64_t{RowStride} * (Rows - 1);
    return {Address + std::min<int64_t>(Across, 0) + std::min<int64_t>(Down, 0),
            Address + std::max<int64_t>(Across, 0) +
                std::max<int64_t>(Down, 0) + Bytes};
  }

  /// Calls Each(MemoryUse) for its bytes.
  template <typename Function> void forEachUse(Function Each) const {
    const MemoryUse First = bytesOfRow();
    if (First.Runs == 1) {
      const int64_t Back =
          std::min<int64_t>(int64_t{RowStride} * (Rows - 1), 0);
      return Each(MemoryUse::of(First.Address + Back,
                                {Rows, First.RunBytes, std::abs(RowStride)},
                                First.Does));
    }
    for (int64_t Row = 0; Row < Rows; ++Row)
      Each(row(Row).bytesOfRow());
  }
  /// Those of the first.
  MemoryUse bytesOfRow() const {
    const int64_t Reach = int64_t{Stride} * (Count - 1);
    return MemoryUse::of(Address + std::min<int64_t>(Reach, 0),
                         {Count, Bytes, std::abs(Stride)},
                         Does == ThreadAccessKind::Update ? MemoryUse::Atomic
                         : writes(Does)                   ? MemoryUse::Write
                                                          : MemoryUse::Read);
  }
};

/// Some lanes of the warp that starts with First or, if there are none, all the
/// threads from First to End.
struct ThreadGroup {
  uint16_t First, End;
  uint32_t Lanes;

  static ThreadGroup of(unsigned Rank) {
    return {uint16_t(Rank - Rank % abi::WarpSize), 0,
            1U << Rank % abi::WarpSize};
  }
  bool has(unsigned Rank) const {
    return Lanes ? Rank - First < abi::WarpSize && Lanes >> (Rank - First) & 1
                 : First <= Rank && Rank < End;
  }
  bool overlaps(const ThreadGroup &Other) const {
    if (Lanes && Other.Lanes)
      return First == Other.First && Lanes & Other.Lanes;
    return (!Lanes && has(Other.First)) || (!Other.Lanes && Other.has(First));
  }
  bool operator==(const ThreadGroup &Other) const {
    return First == Other.First && End == Other.End && Lanes == Other.Lanes;
  }
  template <typename Function> void forEach(Function Each) const {
    for (uint32_t Rest = Lanes; Rest; Rest &= Rest - 1)
      Each(First + unsigned(__builtin_ctz(Rest)));
    for (unsigned Rank = First; Rank < End; ++Rank)
      Each(Rank);
  }
};

struct ThreadEvent {
  enum Kind : uint8_t { SyncPoint, BlockFence, DeviceFence, Flag, GlobalFlag };
  ThreadGroup Of;
  uint32_t Time;
  Kind Is;
  FlagSet Flags = 0;
};

/// One block of a SIMT kernel, or one call of a SIMT vector function.
struct ThreadBlock {
  /// As blockIdx would be in a grid of one dimension.
  int64_t Index;
  abi::Extent3 Threads;
  /// The core, its block and instruction, and what it had heard of others.
  const CoreOrder *Core;
  int64_t OfBlock;
  Stamp When;
  uint32_t Heard;

  /// The barriers of less than the whole block.
  std::vector<ThreadEvent> Syncs = {};
  /// What a hand-over through a flag can be made of.
  std::vector<ThreadEvent> Signals = {};
};

class ThreadLog {
public:
  /// Room is for how many runs in global memory.
  explicit ThreadLog(size_t Room) : Room(Room) {}

  void beginBlock(ThreadBlock &&Block);
  /// Without fences there is no hand-over, so flags need not be followed.
  void expectFences();
  void endBlock();
  /// Makes room for so many blocks like the first.
  void reserve(size_t NumBlocks);

  bool hasFences() const { return HasFences; }
  /// Whether no thread has fenced or read a flag since the last barrier. If one
  /// has, a run must not go from one thread to another.
  bool areThreadsAlike() const { return AreThreadsAlike; }

  enum Outcome : uint8_t {
    Kept,
    /// There was no room.
    Dropped,
    /// The log has the same access by this thread.
    RepeatsThread,
    /// It has that of enough threads to stand for any.
    RepeatsAll
  };
  /// Gives a run its time. Flags stands for its bytes.
  Outcome add(ThreadRun &R, bool IsLocal, FlagSet Flags);
  void fence(unsigned Rank, bool IsOfDevice);
  /// The whole block has met. Its accesses in UB can then be forgotten.
  void barrier();
  /// Orders is false for a sync point that is no barrier, such as a shuffle.
  void syncThreads(ThreadGroup Threads, bool Orders);

  const std::vector<ThreadRun> &local() const { return Local; }
  const std::vector<ThreadRun> &global() const { return Global; }
  const FlagRelays &relays() const { return Relays; }
  /// Around the reads or writes of global memory that it had no room for.
  const ByteSet &dropped(bool Writes) const { return Lost[Writes]; }
  const std::vector<ThreadBlock> &blocks() const { return Blocks; }
  /// Null unless these stand for all accesses to global memory.
  const BlockFootprints *footprints() const;

private:
  /// Two threads that have done the same stand for any number.
  struct Repeat {
    int64_t Address;
    const Site *Where;
    uint32_t Time;
    Acquired After;
    uint16_t Rank;
    ThreadAccessKind Does;
    bool IsShared;
    /// Two blocks stand for any number too.
    bool IsOfTwoBlocks;
  };

  std::optional<Outcome> findRepeat(const ThreadRun &R, bool IsLocal);
  Outcome keep(const ThreadRun &R, bool IsLocal);
  void signal(ThreadGroup Threads, ThreadEvent::Kind Is, FlagSet Flags = 0);

  const size_t Room;
  std::vector<ThreadBlock> Blocks;
  std::vector<ThreadRun> Local, Global;
  BlockFootprints Footprints;
  /// How many of Global are of blocks that have ended.
  size_t NumEnded = 0;
  std::vector<Repeat> Repeats;
  FlagRelays Relays = {};
  std::array<ByteSet, 2> Lost;
  uint32_t Time = 0, LastPlainAccess = 0, BlockBegin = 0, BarrierTime = 0;
  /// Since then no block has had a fence or a core heard of another.
  uint32_t AlikeSince = 0;
  size_t NumMisses = 0;
  bool HasFences = false, AreThreadsAlike = true;

  struct Thread {
    Acquired After;
    /// Since the last barrier.
    bool HasFenced;
  };
  std::vector<Thread> Threads;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_THREADS_THREADLOG_H

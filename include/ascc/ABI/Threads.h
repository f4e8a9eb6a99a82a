//===- Threads.h - What SIMT threads ask of the runtime ---------*- C++ -*-===//
//
// The first half is for the API's headers, and the second for the code that
// lib/Lowering makes of them.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ABI_THREADS_H
#define ASCC_ABI_THREADS_H

#include "Launch.h"

namespace ascc::abi {

inline constexpr unsigned WarpSize = 32;

/// Why a thread waits for others. Each brings a value and an operand.
enum class SyncKind : Int {
  /// For every thread of the block.
  Block,
  /// For a tile of Operand threads. Gives the bitwise or of their values.
  Tile,

  // The rest are for the lanes of a warp that take the same path.

  /// The lanes in the mask Operand have to be among them.
  Group,
  /// Gives the value of lane Operand.
  Shuffle,
  /// Gives the mask of the lanes whose value is not 0.
  Ballot,
  /// These combine the values, which are of the Number type Operand.
  Sum,
  Greatest,
  Least,

  // Only lowering makes these.

  /// Keeps lanes in the same iteration of a loop that has a sync point.
  Rejoin,
  /// Keeps lanes in step, but does not wait for one that spins.
  Lockstep,
  /// Stands for the sync points in a function that is not inlined.
  Call,
};

/// The types of atomics and reductions. A value is the low bits of an Int.
enum class Number : Int { I32, U32, F32, F16x2, BF16x2, I64, U64, F16, BF16 };

enum class Update : Int {
  Add,
  Subtract,
  Max,
  Min,
  And,
  Or,
  Xor,
  Increment,
  Decrement,
  Exchange,
  CompareExchange,
};

enum class Fence : Int {
  /// Orders nothing, but memory may have changed after it.
  Pause,
  /// Later loads see what other cores have written.
  Invalidate,
  Block,
  Device,
};

/// An argument that an API cannot take.
enum class Misuse : Int {
  ShuffleWidth,
  TileSize,
  /// Limit threads do not divide into tiles of this size.
  TileRemainder,
  /// The block has more threads than the Limit of its block_tile_memory.
  TileMemory,
  /// A tile of this size needs a block_tile_memory.
  NoTileMemory,
};

/// A place where threads meet. Those of a function are an array, in the order
/// of the source.
struct Point {
  SyncKind Does;
  /// Whether it ends a loop that may be waiting for another thread.
  Int Spins;
  const Site *Where;
  Int Index;
  /// One bit for each earlier point: whether a thread can get from there to
  /// here without starting another iteration of a loop around this point.
  const unsigned char *Follows;
};

/// What a waiting thread leaves for the runtime, which answers in Value.
struct Request {
  /// Null once the thread has returned.
  const Point *At;
  Int Value, Operand;
};

/// A SIMT function whose threads the runtime has to schedule.
struct ThreadCode {
  /// Runs the current thread until it waits, and returns its coroutine.
  void *(*Start)(const void *Arguments, Request *Own);
  /// Null if Start is no coroutine. It then needs a stack for each thread, with
  /// StackBytes for its own variables.
  void (*Resume)(void *Coroutine);
  Int StackBytes;
};

struct ThreadState {
  /// The built-in variables, for code that is not inlined.
  unsigned GridDim[3], BlockDim[3], BlockIdx[3], ThreadIdx[3];
  /// The linear index of the running thread, for reports.
  unsigned Rank;
};

/// A range in which atomics need no further check.
struct AtomicWindow {
  /// An address as the kernel has it, and how many from there start a word.
  Int Begin, Bytes;
  char *Host;
  /// Whether other cores can reach it.
  Int IsShared;
  /// In checked code, a byte for each word. If that is Mark, the log of races
  /// has heard enough of this atomic on that word.
  const unsigned char *Logged;
  Int Mark;
};

/// In SIMT code a strided run also goes evenly through the threads: Next and
/// Stride have the rank in their top bits.
inline constexpr Int RankShift = 48;
struct ThreadStridedRun : StridedRun {
  /// What its first store stored, and the bits in which a later one differed.
  Int Value, Differences;
};

/// A value that is 'First + Step * iteration + RowStep * row'.
struct Progression {
  Int First, Step, RowStep;
};

/// What one load or store does in all iterations of a loop.
struct BatchedAccess {
  const PlainAccess *What;
  const Site *Caller;
  Int Bytes;
  Progression Address;
  /// The bits that are set in any of the values that it has stored, and in all.
  Int AnyBits, AllBits;
};

/// A loop, or a nest of two whose outer iterations are the rows. Its accesses
/// lie behind it.
struct Batch {
  Int Iterations, Rows;
  Progression Rank;
  Int NumAccesses;

  const BatchedAccess *begin() const {
    return reinterpret_cast<const BatchedAccess *>(this + 1);
  }
  const BatchedAccess *end() const { return begin() + NumAccesses; }
};

} // namespace ascc::abi

extern "C" {
/// Never a real call: lowering replaces it. Does has to be a constant.
ascc::abi::Int __ascc_sync_threads(ascc::abi::SyncKind Does,
                                   ascc::abi::Int Value,
                                   ascc::abi::Int Operand) noexcept;
/// Returns the old value. Private memory stands for a plain pointer.
ascc::abi::Int __ascc_atomic(ascc::abi::Update, ascc::abi::Number,
                             ascc::abi::Memory, ascc::abi::Int Address,
                             ascc::abi::Int Value,
                             ascc::abi::Int Expected) noexcept;
void __ascc_fence(ascc::abi::Fence) noexcept;
void __ascc_misuse(ascc::abi::Misuse, ascc::abi::Int Given,
                   ascc::abi::Int Limit) noexcept;
/// Whether a plain pointer is into GM, UB or a thread's private memory.
bool __ascc_points_into(ascc::abi::Memory, const void *Pointer) noexcept;
/// The address from which the offsets in one of those count.
ascc::abi::Int __ascc_origin(ascc::abi::Memory) noexcept;
ascc::abi::Int __ascc_clock() noexcept;

/// For checked code: the shifted rank of the running thread, or 0.
extern __thread ascc::abi::Int __ascc_shifted_rank
    __attribute__((tls_model("initial-exec")));
/// The block's threads may hand data over through flags.
void __ascc_expect_fences() noexcept;
/// Whether a loop may make its accesses without checking any. If so, it calls
/// the second function when it is done.
bool __ascc_begin_batch(const ascc::abi::Batch &) noexcept;
void __ascc_end_batch(const ascc::abi::Batch &) noexcept;

ascc::abi::ThreadState *__ascc_thread_state() noexcept;
/// Private memory, which lasts until the block's threads have ended.
void *__ascc_thread_storage(ascc::abi::Int Bytes,
                            ascc::abi::Int Alignment) noexcept;

/// For threads that are loop iterations: all of them have come to a point.
void __ascc_sync_all_threads(const ascc::abi::Point *,
                             ascc::abi::Request *) noexcept;
/// They have not. The second point is null if some have returned.
[[noreturn]] void __ascc_diverge(const ascc::abi::Point *,
                                 const ascc::abi::Point *) noexcept;
/// Describes the variable or allocation that an atomic has just updated.
void __ascc_find_window(ascc::abi::Memory, ascc::abi::Int Address,
                        ascc::abi::AtomicWindow *) noexcept;

void __ascc_run_threads(const ascc::abi::ThreadCode *,
                        const void *Arguments) noexcept;
/// For threads with stacks: a sync point, and the two ends of a Call point.
ascc::abi::Int __ascc_wait(const ascc::abi::Point *, ascc::abi::Int Value,
                           ascc::abi::Int Operand) noexcept;
void __ascc_enter(const ascc::abi::Point *) noexcept;
void __ascc_leave() noexcept;
}

#endif // ASCC_ABI_THREADS_H

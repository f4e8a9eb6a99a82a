//===- Threads.h - The steps of lowering SIMT threads -----------*- C++ -*-===//
//
// A SIMT kernel or vector function first becomes a thread function, which has
// the built-in variables as parameters and into which all code that concerns
// threads is inlined. Its abi::Entry then runs that in one of three ways:
//
//   in loops       if all threads come to the same sync points, and none spins
//   as coroutines  if not, but every sync point is in the thread function
//   itself on stacks      if not, or if the code is not to be optimised
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_LOWERING_SIMT_THREADS_H
#define ASCC_LIB_LOWERING_SIMT_THREADS_H

#include "Common/RuntimeInterface.h"
#include "ascc/ABI/Threads.h"
#include "llvm/IR/PassManager.h"

namespace ascc {

/// The parameters of a thread function. All but the first are 32 bits wide.
struct ThreadParameter {
  enum : unsigned {
    Arguments,
    /// Three each, as in abi::ThreadState.
    GridDim,
    BlockDim = GridDim + 3,
    BlockIdx = BlockDim + 3,
    ThreadIdx = BlockIdx + 3,
    Rank = ThreadIdx + 3,
    /// The number of the sync point to go on from, or 0 for the start. The
    /// result is the number of the sync point that the thread stopped at, or 0.
    Resume,
    Count
  };
};

/// What the functions of a module do, themselves or through their callees.
class ThreadEffects {
public:
  explicit ThreadEffects(llvm::Module &M);

  /// A call of code that is not in sight may do anything.
  bool maySync(const llvm::CallBase &Call) const { return has(Syncing, Call); }
  bool mayPoll(const llvm::CallBase &Call) const { return has(Polling, Call); }
  bool mayReport(const llvm::CallBase &Call) const {
    return has(Reporting, Call);
  }
  /// Whether it does either of the first two, or tells threads apart.
  bool concernsThreads(const llvm::CallBase &Call) const {
    return has(Concerned, Call);
  }

  bool syncs(llvm::Function &F) const { return Syncing.contains(&F); }
  bool polls(llvm::Function &F) const { return Polling.contains(&F); }
  bool isRecursive(llvm::Function &F) const { return Recursive.contains(&F); }

private:
  static bool has(const FunctionSet &Set, const llvm::CallBase &Call);

  FunctionSet Syncing, Polling, Reporting, Concerned, Recursive;
};

inline constexpr llvm::StringRef SyncName = "__ascc_sync_threads";
inline constexpr llvm::StringRef WaitName = "__ascc_wait";
inline constexpr llvm::StringRef BeginRoundName = "__ascc_begin_round";
inline constexpr llvm::StringRef LeaveLoopName = "__ascc_leave_loop";
inline constexpr llvm::StringRef FenceName = "__ascc_fence";
inline constexpr llvm::StringRef AtomicName = "__ascc_atomic";
abi::SyncKind kindOfSync(const llvm::CallInst &Sync);
llvm::CallInst *emitSyncPoint(RuntimeInterface &Runtime, llvm::IRBuilderBase &B,
                              abi::SyncKind Does, llvm::Value *Own = nullptr);

/// Whether an address lies in a local variable.
bool isPrivateVariable(const llvm::Value *Address);
/// Whether an instruction starts a round of a loop that only a change in memory
/// can end.
bool beginsEndlessRound(llvm::Instruction &I);
/// Whether an instruction is volatile, on memory that may be shared.
bool isSharedVolatile(const llvm::Instruction &I);
/// Whether an instruction may be how a thread sees another's progress.
bool isPoll(llvm::Instruction &I);

/// The address of a field of the core's abi::ThreadState, by the number of its
/// parameter.
llvm::Value *threadStateField(RuntimeInterface &Runtime, llvm::IRBuilderBase &B,
                              unsigned Parameter);
llvm::Value *emitThreadStorage(RuntimeInterface &Runtime,
                               llvm::IRBuilderBase &B, llvm::Value *Bytes,
                               llvm::Value *Alignment);
/// The address of a field of an abi::Request.
enum class RequestField : unsigned { At, Value, Operand };
llvm::Value *fieldOf(llvm::IRBuilderBase &B, llvm::Value *Request,
                     RequestField Field);
void inlineCall(llvm::CallBase &Call);
/// Nothing throws on the device.
void dropUnwinding(llvm::Function &F);

/// Lowers the SIMT functions of a module.
class ThreadLowering {
public:
  ThreadLowering(RuntimeInterface &Runtime,
                 llvm::FunctionAnalysisManager &Analyses);

  /// Gives an empty abi::Entry its code. CallBody emits the call of the user's
  /// function, given the packed arguments.
  void emitEntry(
      llvm::Function &Entry, int64_t ThreadBound,
      llvm::function_ref<llvm::CallInst *(llvm::IRBuilderBase &, llvm::Value *)>
          CallBody);
  /// Lowers the code that is not inlined into any entry.
  void finish();

private:
  void flatten(llvm::CallInst &Body);
  bool tryLoops(llvm::Function &Entry, llvm::Function &Thread,
                int64_t ThreadBound);
  void run(llvm::FunctionPassManager Passes, llvm::Function &F);

  RuntimeInterface &Runtime;
  llvm::FunctionAnalysisManager &Analyses;
  const ThreadEffects Effects;
  llvm::SmallVector<llvm::WeakVH> Helpers;
};

// Points.cpp

/// Whether threads have to take turns: one may spin until another acts, or the
/// lanes of a warp may count on running in step.
bool needsTurns(llvm::Function &F, const ThreadEffects &Effects);
/// Turns each sync point into a call of __ascc_wait, and adds those that keep
/// the lanes of a warp together. The blocks have to be in the order of the
/// source.
void insertWaits(RuntimeInterface &Runtime, llvm::Function &F,
                 const ThreadEffects &Effects);
/// The abi::Points of sync points that all threads come to at once.
llvm::GlobalVariable *
describePoints(RuntimeInterface &Runtime,
               llvm::ArrayRef<llvm::CallInst *> SyncPoints);

// Coroutines.cpp

/// Makes an entry hand a thread function that waits to the runtime's scheduler.
void emitScheduledThreads(RuntimeInterface &Runtime, llvm::Function &Entry,
                          llvm::Function &Thread, bool NeedsStacks);

// Divergence.cpp

/// Whether a block stops the core, as after a division by zero.
bool endsInFault(llvm::BasicBlock &B);

/// Which values and branches of a thread function differ between threads.
class Divergence {
public:
  /// Unless there is a race, threads that load from one address get one value.
  enum Loads : bool { MayRace, DoNotRace };
  Divergence(llvm::Function &Thread, Loads Assume);

  bool isUniform(const llvm::Value &V) const { return !Values.contains(&V); }
  /// Whether all threads come to a block equally often.
  bool isReachedByAll(const llvm::BasicBlock &B) const {
    return !Blocks.contains(&B);
  }

private:
  llvm::DenseSet<const llvm::Value *> Values;
  llvm::DenseSet<const llvm::BasicBlock *> Blocks;
};

// Interchange.cpp

/// Makes all threads go through the iterations of each grid-stride loop
/// together, by adding Rejoin sync points. Such a sync point gives the greatest
/// of the threads' values.
void interchangeStridedLoops(RuntimeInterface &Runtime, llvm::Function &Thread);

// Loops.cpp

struct LoopOptions {
  int64_t ThreadBound;
  /// Whether to check that all threads come to the same sync point.
  bool MayDiverge;
  /// Whether the runtime has to know which thread is running.
  bool MayReport;
  bool IsChecked;
};
/// Makes an entry run a thread function in loops, one from each sync point to
/// the next, and erases the function.
void emitThreadLoops(RuntimeInterface &Runtime, llvm::Function &Entry,
                     llvm::Function &Thread, LoopOptions Options);

// Atomics.cpp

/// Does the common atomics of an entry with loops without calling the runtime.
void inlineAtomics(RuntimeInterface &Runtime, llvm::Function &Entry);

// Guards.cpp

/// The attribute of an entry whose threads are iterations.
inline constexpr llvm::StringRef HasThreadLoops = "ascc.thread-loops";
/// Turns a guard such as 'if (i < n)' into a bound of the loop over the
/// threads, where it no longer keeps that from being vectorised.
struct FoldGuardsPass : llvm::PassInfoMixin<FoldGuardsPass> {
  static llvm::PreservedAnalyses run(llvm::Function &F,
                                     llvm::FunctionAnalysisManager &Analyses);
};

/// Also takes the branches on which all threads agree out of their loops.
void simplifyLoops(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);

// Prefetches.cpp

/// Makes each row of an unchecked tile prefetch the global memory behind it.
struct PrefetchRowsPass : llvm::PassInfoMixin<PrefetchRowsPass> {
  static llvm::PreservedAnalyses run(llvm::Function &F,
                                     llvm::FunctionAnalysisManager &Analyses);
};

// Batches.cpp

/// Checks all accesses of a nest of two loops at once, if they are evenly
/// spaced. It has to run before guards split the inner loop.
struct BatchNestsPass : llvm::PassInfoMixin<BatchNestsPass> {
  NpuTarget Target;

  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &Analyses) const;
};

/// Checks the evenly spaced accesses of a loop all at once, and the others one
/// by one.
struct BatchAccessesPass : llvm::PassInfoMixin<BatchAccessesPass> {
  NpuTarget Target;

  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &Analyses) const;
  static bool isRequired() { return true; }
};

} // namespace ascc

#endif // ASCC_LIB_LOWERING_SIMT_THREADS_H

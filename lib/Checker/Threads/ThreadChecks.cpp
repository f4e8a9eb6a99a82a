//===- ThreadChecks.cpp - The checks of SIMT code -------------------------===//

#include "ascc/Checker/Threads/ThreadChecks.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Findings/Messages/Uninit.h"
#include "ascc/Machine/LaunchLimits.h"
#include "ascc/Support/Address.h"
#include <climits>

using namespace ascc;
using namespace ascc::checker;

/// The runs that all cores together keep of accesses other than stores.
static constexpr size_t LogRoom = 8 << 20;
static constexpr size_t MaxDeferred = 4096;
/// No access has this key.
static constexpr int64_t Nowhere = INT64_MIN;

ThreadChecks::ThreadChecks(InstrumentedCore &Core, const CoreOrder &Order,
                           PlainAccesses &Plain, UninitCheck &Unwritten,
                           const ThreadMemory &Reach, abi::ThreadState &State,
                           size_t NumCores)
    : Core(Core), Order(Order), Plain(Plain), Unwritten(Unwritten),
      Reach(Reach), State(State), NumCores(NumCores), Log(LogRoom / NumCores) {}

void ThreadChecks::beginBlock(const abi::ThreadBlock &Shape) {
  const bool IsPure = Core.Traits.IsPureSimt;
  // Tensors may move between the calls of a vector function.
  if (!IsPure)
    Ranges.clear();
  else if (Log.blocks().size() == 1)
    Log.reserve(volume(Shape.Grid) / NumCores + 1);
  Counts.Threads += volume(Shape.Threads);
  const auto [X, Y, Z] = Shape.Index;
  Log.beginBlock({(Z * Shape.Grid.Y + Y) * Shape.Grid.X + X, Shape.Threads,
                  &Order, Core.block(),
                  IsPure ? Stamp() : Core.earliestAlike(Pipe::V),
                  IsPure ? 0 : Order.positionOf(Core.knownTo(Pipe::V))});
}

void ThreadChecks::reportRaces() {
  if (areFewAndApart(Log.local()) || Core.waives(Rule::ThreadRace))
    return;
  for (const ThreadRace &Race : Races.findInUB(Log)) {
    State.Rank = NoThread;
    Core.reportAccess(
        Race.describe(Core.locationInUB(Race.Address - Reach.UB.Begin)), {});
  }
}

void ThreadChecks::endBlock() {
  freeRuns();
  reportRaces();
  Log.endBlock();
  Deferred.clear();
  forgetAtomics();
}

void ThreadChecks::fence(bool IsOfDevice) {
  closeAll();
  Log.fence(State.Rank, IsOfDevice);
}

void ThreadChecks::barrier() {
  closeAll();
  reportRaces();
  ++Counts.Barriers;
  Log.barrier();
  forgetAtomics();
}

void ThreadChecks::syncThreads(ThreadGroup Threads, bool Orders) {
  if (!Orders && !Log.hasFences())
    return;
  closeAll();
  Log.syncThreads(Threads, Orders);
  forgetAtomics();
}

/// The same in every run, wherever the host puts an allocation.
FlagSet ThreadChecks::flagsAt(int64_t Host, int64_t Bytes) const {
  constexpr int64_t NumBits = 31, BetweenAllocations = 7;
  int64_t First = (Host - Reach.UB.Begin) / 4;
  if (const std::optional<AllocationId> A =
          Reach.isInUB(Host) ? std::nullopt : Core.allocationIdAt(Host))
    First = (Host - A->Begin) / 4 + BetweenAllocations * A->Number;
  FlagSet Flags = 0;
  for (int64_t Word = 0; Word < std::min(NumBits, (Bytes + 3) / 4); ++Word)
    Flags |= 1U << uint64_t(First + Word) % NumBits;
  return Flags;
}

/// Address is where the run starts, as the kernel has it.
ThreadLog::Outcome ThreadChecks::add(const abi::PlainAccess &What,
                                     int64_t Address, ThreadRun &R) {
  R.Address = Reach.locate(What.Space, Address);
  const bool IsLocal = Reach.isInUB(R.Address);
  ThreadCounts::OfMemory &Made = IsLocal ? Counts.Local : Counts.Global;
  (What.Is == abi::PlainAccess::Atomic ? Made.Atomics
   : What.Writes ? Made.Stores
                 : Made.Loads) += int64_t{R.Count} * R.Rows;
  const FlagSet Flags = Log.hasFences() && R.Does != ThreadAccessKind::Read
                            ? flagsAt(R.Address, R.Bytes)
                            : 0;
  const ThreadLog::Outcome Result = Log.add(R, IsLocal, Flags);
  if (Result >= ThreadLog::RepeatsThread && !Unwritten.hasLoaded())
    return Result;

  // A pure SIMT kernel has no pipes, so only 'uninit' needs to hear of it.
  const bool IsPure = Core.Traits.IsPureSimt;
  if (IsPure && !What.Writes)
    return Result;
  const int64_t Span = int64_t{R.Stride} * (R.Count - 1);
  const Store Own{&What,          Address + std::min<int64_t>(Span, 0),
                  std::abs(Span), std::abs(R.Stride),
                  R.Bytes,        R.Rows,
                  R.RowStride};
  const bool CanWait = IsPure && !Unwritten.hasLoaded();
  // The launch finds the plain stores to global memory in the log.
  if (CanWait && IsLocal && Deferred.size() < MaxDeferred)
    Deferred.push_back(Own);
  else if (!CanWait || IsLocal || Result != ThreadLog::Kept ||
           R.Does != ThreadAccessKind::Write)
    collect(Own);
  return Result;
}

void ThreadChecks::collect(const Store &S) {
  for (int64_t Row = 0; Row < S.Rows; ++Row)
    Plain.collect(*S.What, S.Low + Row * S.RowStride,
                  shapeOf(S.Reach, S.Stride, S.Bytes));
}

static ThreadRun runOf(const abi::PlainAccess &What, unsigned Rank,
                       int64_t Bytes, uint64_t Value) {
  const bool IsFlag = What.Is != abi::PlainAccess::Ordinary;
  const ThreadAccessKind Does =
      What.Is == abi::PlainAccess::Atomic ? ThreadAccessKind::Update
      : What.Writes
          ? (IsFlag ? ThreadAccessKind::FlagWrite : ThreadAccessKind::Write)
          : (IsFlag ? ThreadAccessKind::FlagRead : ThreadAccessKind::Read);
  return {0,    What.Where,        Value, uint32_t(Bytes), uint16_t(Rank),
          Does, What.HasValue != 0};
}

/// Takes the rank, or a difference of ranks, out of a key or a stride.
static int32_t takeRank(int64_t &Key) {
  constexpr int64_t Unit = int64_t{1} << abi::RankShift;
  const int64_t Rank = (Key + Unit / 2) >> abi::RankShift;
  Key -= Rank * Unit;
  return int32_t(Rank);
}

void ThreadChecks::close(StridedRun &S) {
  if (!std::exchange(S.IsOpen, false))
    return;
  abi::ThreadStridedRun &Live = *S.Live;
  int64_t Address = S.First, Stride = Live.Stride;
  const int64_t Covered = std::exchange(Live.Next, Nowhere) - S.First;
  ThreadRun R = runOf(*S.What, takeRank(Address), S.Bytes, Live.Value);
  R.IsConstant &= !Live.Differences;
  if (Stride && Covered != Stride) {
    R.Count = uint32_t(Covered / Stride);
    R.RankStep = takeRank(Stride);
    R.Stride = int32_t(Stride);
  }
  add(*S.What, Address, R);
}

void ThreadChecks::closeAll() {
  for (StridedRun &S : StridedRuns)
    close(S);
}

void ThreadChecks::freeRuns() {
  closeAll();
  for (const StridedRun &S : StridedRuns)
    *S.Live = {};
  StridedRuns.clear();
}

void ThreadChecks::access(const abi::PlainAccess &What,
                          abi::ThreadStridedRun &Live, int64_t Address,
                          int64_t Bytes, uint64_t Value) {
  if (Bytes <= 0 || Reach.isPrivate(Address))
    return;
  if (!Live.Slot) {
    // Scalar code may have left a range for which it needs no check.
    Live = {};
    StridedRuns.push_back({&What, &Live, 0, 0, false});
    Live.Slot = int64_t(StridedRuns.size());
  }
  StridedRun &S = StridedRuns[Live.Slot - 1];
  const bool WasSingle = S.IsOpen && Live.Next - Live.Stride == S.First;
  close(S);
  S.What = &What;
  if ((uint64_t(Address - Live.Low) >= uint64_t(Live.Size) ||
       Bytes != S.Bytes || Address & (What.Alignment - 1)) &&
      !Plain.admit(What, Live, Address, Bytes)) {
    Live.Size = 0;
    return;
  }

  const unsigned Rank = State.Rank;
  const int64_t Key = Address + (int64_t{Rank} << abi::RankShift);
  const int64_t Step = Key - std::exchange(S.First, Key);
  S.Bytes = Bytes;
  // A hand-over goes by the order of single accesses.
  const bool IsFlag = What.Is != abi::PlainAccess::Ordinary;
  if (IsFlag || !Log.areThreadsAlike()) {
    if (IsFlag && Log.hasFences())
      closeAll();
    Live.Next = Nowhere;
    ThreadRun Single = runOf(What, Rank, Bytes, Value);
    add(What, Address, Single);
    return;
  }
  // The last stride is the best guess, unless it was wrong at once.
  if (int64_t Distance = Step; WasSingle) {
    takeRank(Distance);
    Live.Stride = std::abs(Distance) <= INT32_MAX ? Step : 0;
  }
  Live.Next = Key + Live.Stride;
  Live.Value = int64_t(Value);
  Live.Differences = 0;
  S.IsOpen = true;
}

bool ThreadChecks::admits(const abi::Batch &Loop) {
  if (Log.hasFences() || Unwritten.hasLoaded() ||
      std::min(Loop.Iterations, Loop.Rows) < 1 ||
      std::max(Loop.Iterations, Loop.Rows) > INT32_MAX ||
      Loop.Iterations * Loop.Rows > INT32_MAX)
    return false;
  return std::ranges::all_of(Loop, [&](const abi::BatchedAccess &Each) {
    // Whether such threads race depends on the values of each row.
    const bool SharesBytes = Loop.Rows > 1 && Each.What->Writes &&
                             Loop.Rank.Step && !Each.Address.Step;
    return !SharesBytes && Ranges.admits(Loop, Each);
  });
}

void ThreadChecks::add(const abi::PlainAccess &What, const abi::Batch &Loop,
                       const abi::BatchedAccess &Own) {
  const abi::Progression &Address = Own.Address, &Rank = Loop.Rank;
  if (Reach.isPrivate(Address.First))
    return;
  ThreadRun R = runOf(What, unsigned(Rank.First), Own.Bytes,
                      What.HasValue ? Own.AnyBits : 0);
  R.IsConstant = What.HasValue && Own.AnyBits == Own.AllBits;
  R.repeat(Loop.Iterations, Address.Step, Rank.Step);
  R.repeat(Loop.Rows, Address.RowStep, Rank.RowStep);
  add(What, Address.First, R);
}

size_t ThreadChecks::indexOf(const Atomic &A, bool Writes) {
  size_t Index = 0;
  for (const abi::PlainAccess &Known : Atomics) {
    if (Known.Where == A.Where && Known.Space == A.Space &&
        Known.Writes == Writes && Known.Alignment == A.Bytes)
      return Index;
    ++Index;
  }
  Atomics.push_back(
      {A.Where, A.Space, Writes, A.Bytes, abi::PlainAccess::Atomic, false});
  return Index;
}

static bool holdsPoison(const ThreadChecks::Atomic &A) {
  return *A.Host == char(Poison) && isPoison(A.Host, A.Bytes);
}

/// A lock or a slot that was never cleared would keep threads spinning for
/// ever, so the core stops.
void ThreadChecks::checkComparand(const Atomic &A) {
  if (!holdsPoison(A) || Core.waives(Rule::Uninit))
    return;
  const int64_t Host = addressOf(A.Host);
  const ByteSet *Fresh = Core.unwrittenAround(Host);
  if (!Fresh || !Fresh->findIn(Host, Host + A.Bytes))
    return;
  const Location At{Memory::GM, Host, Core.findAllocation(Host)};
  Core.reportAccess(
      At.noteOrigin({A.Where, msg::ExchangeComparesUnwritten(At.describe())}),
      {});
  Core.stop();
}

bool ThreadChecks::findsUnwritten(const Atomic &A) {
  if (!holdsPoison(A))
    return false;
  inspect(Atomics[indexOf(A, /*Writes=*/false)], A.Address, A.Bytes);
  return Unwritten.hasLoaded();
}

bool ThreadChecks::beforeAtomic(const Atomic &A) {
  using abi::Update;
  if (A.Does == Update::CompareExchange)
    checkComparand(A);
  // Bits may be set and cleared one by one, and an exchange needs no old value.
  const bool Accumulates = A.Does != Update::And && A.Does != Update::Or &&
                           A.Does != Update::Exchange && findsUnwritten(A);
  const bool Brings =
      A.Bytes >= 4 && Unwritten.hasLoaded() &&
      isPoison(reinterpret_cast<const char *>(&A.Value), A.Bytes);
  if (!Accumulates && !Brings)
    return true;
  if (Reach.isInUB(addressOf(A.Host)) && A.Does != Update::CompareExchange) {
    poison(A.Host, A.Bytes);
    return false;
  }
  Unwritten.reportUse(A.Where, msg::AtomicOnUnwritten(Accumulates));
  return true;
}

void ThreadChecks::afterAtomic(const Atomic &A, bool HasChanged) {
  if (Log.hasFences())
    closeAll();
  const size_t Index = indexOf(A, /*Writes=*/true);
  const abi::PlainAccess &What = Atomics[Index];
  ThreadRun R = runOf(What, State.Rank, A.Bytes, 0);
  // One that changes nothing, as on a lock that is taken, is how a thread
  // polls.
  if (!HasChanged)
    R.Does = ThreadAccessKind::FlagRead;
  LastMark = Index + 1;
  if (add(What, A.Address, R) != ThreadLog::RepeatsAll || !HasChanged ||
      Log.hasFences() || !Reach.isInUB(R.Address) || Logged.empty() ||
      LastMark > UCHAR_MAX)
    return;
  const size_t Word = (R.Address - Reach.UB.Begin) / sizeof(uint32_t);
  if (!std::exchange(Logged[Word], LastMark))
    MarkedWords.push_back(Word);
}

void ThreadChecks::narrow(abi::AtomicWindow &Window) {
  if (Window.IsShared || !Window.Bytes) {
    Window.Bytes = 0;
    return;
  }
  Logged.resize(Reach.UB.Bytes / sizeof(uint32_t));
  Window.Logged =
      &Logged[(addressOf(Window.Host) - Reach.UB.Begin) / sizeof(uint32_t)];
  Window.Mark = int64_t(LastMark);
}

void ThreadChecks::forgetAtomics() {
  for (const size_t Word : MarkedWords)
    Logged[Word] = 0;
  MarkedWords.clear();
}

void ThreadChecks::inspect(const abi::PlainAccess &What, int64_t Address,
                           int64_t Bytes) {
  const int64_t Host = Reach.locate(What.Space, Address);
  const bool IsLocal = Reach.isInUB(Host);
  if (Bytes <= 0 || Reach.isPrivate(Host) ||
      (What.Space == Memory::Private && !IsLocal && !Core.findAllocation(Host)))
    return;
  if (!isPoison(pointerTo(Host & -4), 4)) {
    // What a structure lacks behind its first field is most likely padding.
    for (int64_t At = 4; IsLocal && Bytes <= 64 && At + 4 <= Bytes; At += 4)
      if (char *Word = pointerTo(Host + At); isPoison(Word, 4))
        *Word = char(~*Word);
    return;
  }
  if (Unwritten.hasLoaded())
    return;
  // The stores so far tell whether it only looks never written.
  closeAll();
  for (const Store &S : std::exchange(Deferred, {}))
    collect(S);
  Plain.flush();
  Plain.collect(What, Address, Shape<int64_t>::contiguous(Bytes));
  Plain.flush();
}

//===- WarpScheduler.cpp - SIMT threads that take turns -------------------===//

#include "WarpScheduler.h"

#include "ascc/Findings/Messages/BarrierDivergence.h"
#include "ascc/Findings/Messages/Places.h"
#include <boost/context/fiber.hpp>

using namespace ascc;
using namespace ascc::runtime;
namespace context = boost::context;
using ascc::abi::SyncKind;
using ascc::abi::WarpSize;

/// A warp that never blocks lets the next one run after this many steps.
static constexpr unsigned StepsPerTurn = 16;
/// Spins of a warp, before the scalar unit first gets a turn.
static constexpr uint64_t FirstPatience = 4096;
/// For the functions that a thread calls, the runtime's among them.
static constexpr int64_t CalleeStackBytes = 256 << 10;

struct WarpScheduler::Stack {
  /// Boost's interface of an allocator.
  struct Lent {
    context::stack_context Memory;
    context::stack_context allocate() const { return Memory; }
    void deallocate(context::stack_context &) const {}
  } Space;
  context::fiber Own, Scheduler;
};

template <typename T> T *WarpScheduler::allocate(size_t Count) {
  auto *First =
      static_cast<T *>(Threads.allocate(Count * sizeof(T), alignof(T)));
  std::uninitialized_value_construct_n(First, Count);
  return First;
}

WarpScheduler::WarpScheduler(RunningThreads &Threads,
                             const abi::ThreadCode &Code, const void *Arguments)
    : Threads(Threads), Code(Code), Arguments(Arguments),
      Requests(allocate<abi::Request>(Threads.count())),
      All(allocate<Thread>(Threads.count())) {
  auto [Width, Height, Depth] = Threads.State.BlockDim;
  Thread *Next = All;
  for (unsigned Z = 0; Z < Depth; ++Z)
    for (unsigned Y = 0; Y < Height; ++Y)
      for (unsigned X = 0; X < Width; ++X)
        *Next++ = {nullptr, &Outermost, {X, Y, Z}};
}

void WarpScheduler::select(unsigned Rank) {
  Threads.select(Rank);
  std::copy_n(All[Rank].Index, 3, Threads.State.ThreadIdx);
}

void WarpScheduler::start(unsigned Rank) {
  select(Rank);
  if (!hasStacks()) {
    All[Rank].Suspended = Code.Start(Arguments, &Requests[Rank]);
    return;
  }
  // Threads that never wait all run on one stack.
  Stack *S = std::exchange(SpareStack, nullptr);
  if (!S) {
    int64_t Bytes = Code.StackBytes + CalleeStackBytes;
    char *Bottom = static_cast<char *>(Threads.allocate(Bytes, 16));
    S = allocate<Stack>();
    S->Space.Memory.size = Bytes;
    S->Space.Memory.sp = Bottom + Bytes;
  }
  All[Rank].Suspended = S;
  S->Own = context::fiber(std::allocator_arg, S->Space,
                          [this, S, Rank](context::fiber &&From) {
                            S->Scheduler = std::move(From);
                            Code.Start(Arguments, &Requests[Rank]);
                            SpareStack = S;
                            return std::move(S->Scheduler);
                          });
  resume(Rank);
}

void WarpScheduler::resume(unsigned Rank) {
  Threads.HasWorked |= !All[Rank].Loop;
  if (!hasStacks()) {
    Threads.select(Rank);
    return Code.Resume(All[Rank].Suspended);
  }
  select(Rank);
  auto &S = *static_cast<Stack *>(All[Rank].Suspended);
  S.Own = std::move(S.Own).resume();
}

int64_t WarpScheduler::wait(const abi::Request &Own) {
  unsigned Rank = Threads.State.Rank;
  Requests[Rank] = Own;
  auto &S = *static_cast<Stack *>(All[Rank].Suspended);
  S.Scheduler = std::move(S.Scheduler).resume();
  return Requests[Rank].Value;
}

void WarpScheduler::enter(const abi::Point &At) {
  Call *&Inside = All[Threads.State.Rank].Inside;
  Call **Inner = &Inside->FirstInner;
  while (*Inner && (*Inner)->At != &At)
    Inner = &(*Inner)->Next;
  if (!*Inner)
    *(*Inner = allocate<Call>()) = {&At, Inside, nullptr, nullptr,
                                    Inside->Depth + 1};
  Inside = *Inner;
}

void WarpScheduler::leave() {
  Call *&Inside = All[Threads.State.Rank].Inside;
  Inside = Inside->Outer;
}

void WarpScheduler::setLoop(const abi::WaitingLoop *Loop) {
  const abi::WaitingLoop *&Own = All[Threads.State.Rank].Loop;
  if (Loop && Loop == Own) {
    ++IdleRounds;
    LastLoop = Loop;
  }
  Threads.HasWorked |= std::exchange(Own, Loop) != Loop;
}

void WarpScheduler::endSweep() {
  ThreadHost &Core = Threads.Core;
  const bool AreIdle = !std::exchange(Threads.HasWorked, false) && IdleRounds;
  Threads.setIdle(AreIdle ? LastLoop->Where : nullptr);
  if (AreIdle)
    Core.Polls.noteIdleThreads(IdleRounds);
  else
    Core.Polls.noteWork();
  IdleRounds = 0;
  // Elsewhere the scalar unit may yet come to their help.
  if (AreIdle && Core.Traits.IsPureSimt)
    Core.pauseIfIdle(LastLoop->Where);
}

/// Whether one lane may still come to where another waits.
bool WarpScheduler::holdsBack(unsigned Behind, unsigned Ahead) const {
  const abi::Point *From = Requests[Behind].At, *To = Requests[Ahead].At;
  if (From->Spins && To->Does == SyncKind::Lockstep)
    return false;
  // Compare them in the innermost call that both are inside.
  const Call *FromCall = All[Behind].Inside, *ToCall = All[Ahead].Inside;
  while (FromCall != ToCall) {
    if (FromCall->Depth >= ToCall->Depth)
      From = std::exchange(FromCall, FromCall->Outer)->At;
    else
      To = std::exchange(ToCall, ToCall->Outer)->At;
  }
  bool IsSameFunction = From - From->Index == To - To->Index;
  return IsSameFunction && From->Index < To->Index &&
         To->Follows[From->Index / 8] >> From->Index % 8 & 1;
}

/// Lets each group of lanes go on that can. Returns whether there was one.
bool WarpScheduler::stepWarp(unsigned First) {
  struct ThreadGroup {
    unsigned Leader;
    uint32_t Lanes;
  };
  std::array<ThreadGroup, WarpSize> Groups;
  ThreadGroup *End = Groups.begin();
  forEachLane(Threads.lanesOf(First), [&](unsigned Lane) {
    if (!Requests[First + Lane].At)
      return;
    ThreadGroup *Own =
        std::find_if(Groups.begin(), End, [&](const ThreadGroup &P) {
          return areTogether(P.Leader, First + Lane);
        });
    if (Own == End)
      *End++ = {First + Lane, 0};
    Own->Lanes |= 1U << Lane;
  });

  uint32_t Ready = 0;
  for (ThreadGroup *P = Groups.begin(); P != End; ++P) {
    const abi::Point &At = *Requests[P->Leader].At;
    if (At.Does <= SyncKind::Tile ||
        std::any_of(Groups.begin(), End, [&](const ThreadGroup &Other) {
          return holdsBack(Other.Leader, P->Leader);
        }))
      continue;
    Threads.meetInWarp(At, Requests, First, P->Lanes);
    Ready |= P->Lanes;
    Spins += At.Spins;
    // What they wait for may be up to another core.
    if (At.Spins)
      forEachLane(P->Lanes, [&](unsigned) { Threads.Core.poll(); });
  }
  forEachLane(Ready, [&](unsigned Lane) { resume(First + Lane); });
  return Ready != 0;
}

std::pair<unsigned, unsigned> WarpScheduler::groupOf(unsigned Rank) const {
  if (Requests[Rank].At->Does == SyncKind::Block)
    return {0, Threads.count()};
  int64_t Size = Requests[Rank].Operand;
  unsigned First = Rank - Rank % Size;
  return {First, Threads.endOfTile(First, Size)};
}

bool WarpScheduler::passBarriers() {
  bool HasPassed = false;
  for (unsigned Leader = 0; Leader < Threads.count(); Leader += WarpSize) {
    const abi::Point *At = Requests[Leader].At;
    if (!At || At->Does > SyncKind::Tile)
      continue;
    auto [First, End] = groupOf(Leader);
    unsigned Rank = First;
    while (First == Leader && Rank < End && areTogether(Leader, Rank))
      ++Rank;
    if (Rank != End)
      continue;
    Threads.meetAcrossWarps(*At, Requests, First, End);
    for (Rank = First; Rank < End; ++Rank)
      resume(Rank);
    HasPassed = true;
  }
  return HasPassed;
}

bool WarpScheduler::run() {
  Threads.HasWorked = true;
  for (unsigned Rank = 0; Rank < Threads.count(); ++Rank)
    start(Rank);
  return proceed(Threads.Core.Traits.IsPureSimt ? UINT64_MAX : FirstPatience);
}

bool WarpScheduler::proceed(uint64_t Patience) {
  Spins = 0;
  for (bool HasMoved = true; HasMoved;) {
    if (Spins >= Patience)
      return false;
    HasMoved = false;
    for (unsigned First = 0; First < Threads.count(); First += WarpSize) {
      uint64_t Warp = uint64_t{1} << First / WarpSize;
      for (unsigned Step = 0; Step < StepsPerTurn && !(Blocked & Warp); ++Step)
        if (stepWarp(First))
          HasMoved = true;
        else
          Blocked |= Warp;
    }
    if (passBarriers()) {
      HasMoved = true;
      Blocked = 0;
    }
    endSweep();
  }
  if (std::any_of(Requests, Requests + Threads.count(),
                  [](const abi::Request &R) { return R.At; }))
    reportDivergence();
  return true;
}

/// The API has no lines, so a sync point in there is on that of its call.
const Site *WarpScheduler::siteOf(unsigned Rank) const {
  const Site *Where = Requests[Rank].At->Where;
  for (const Call *C = All[Rank].Inside; !Where && C->At; C = C->Outer)
    Where = C->At->Where;
  return Where;
}

void WarpScheduler::reportDivergence() {
  auto IsAtBarrier = [](const abi::Request &R) {
    return R.At && R.At->Does <= SyncKind::Tile;
  };
  unsigned Waiting =
      std::find_if(Requests, Requests + Threads.count(), IsAtBarrier) -
      Requests;
  auto [First, End] = groupOf(Waiting);
  unsigned Absent = First, Present = 0;
  for (unsigned Rank = End; Rank-- > First;) {
    if (areTogether(Waiting, Rank))
      ++Present;
    else
      Absent = Rank;
  }

  const abi::Request &Other = Requests[Absent];
  const Site *Here = siteOf(Waiting);
  const Site *There = IsAtBarrier(Other) ? siteOf(Absent) : nullptr;
  bool IsSameLine = Here && There && Here->Line == There->Line &&
                    Here->Column == There->Column &&
                    std::string_view(Here->File) == There->File;
  Threads.State.Rank = Waiting;
  Threads.Core.report(Finding{
      Here, msg::ThreadMissesBarrier(Present, End - First, Threads.name(Absent),
                                     Other.At != nullptr, IsSameLine,
                                     There != nullptr)}
                          .note(IsSameLine ? nullptr : There,
                                msg::WaitsHere(Threads.name(Absent))));
  Threads.Core.stop();
}

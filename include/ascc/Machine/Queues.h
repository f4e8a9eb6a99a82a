//===- Queues.h - TQue and TQueBind -----------------------------*- C++ -*-===//
//
// A queue hands buffers from one pipe to another. EnQue and DeQue are a set and
// a wait in that direction; FreeTensor and AllocTensor are the pair back. See
// Core.h for what a Domain is.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_QUEUES_H
#define ASCC_MACHINE_QUEUES_H

#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/Capacity.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Findings/Messages/QueueState.h"
#include "ascc/Machine/Buffers.h"
#include "ascc/Machine/EventPool.h"
#include "ascc/Machine/Pipes.h"
#include "ascc/Machine/Routes.h"

namespace ascc {

/// The part of a queue's state that is the same in every domain.
struct Queue {
  enum class State : uint8_t { Free, Held, Queued };

  struct Slot {
    uint32_t Buffer;
    State Is = State::Free;
    /// The flag that the next AllocTensor or DeQue waits for.
    std::optional<Flag> Pending = std::nullopt;
    /// The call that put it in this state.
    const Site *Since = nullptr;

    bool isAlike(const Slot &Other) const {
      return Buffer == Other.Buffer && Is == Other.Is &&
             Pending == Other.Pending;
    }
  };

  /// Whether each step would do the same, wherever the earlier ones were made.
  bool isAlike(const Queue &Other) const {
    return NextSlot == Other.NextSlot && Order == Other.Order &&
           HoldsEvents == Other.HoldsEvents &&
           std::ranges::equal(Slots, Other.Slots, &Slot::isAlike);
  }

  Place From, To;
  QueueRoute Route;
  int64_t Depth;
  const Site *Origin;
  std::vector<Slot> Slots = {};
  /// Positions in Slots, oldest first.
  std::vector<uint8_t> Order = {};
  size_t NextSlot = 0;
  bool HoldsEvents = true;
  /// Whether its buffers came from a pool, or from the kernel's own offsets.
  bool IsPlaced = false;
  /// The last EnQue that found the queue full.
  const Site *RefusedAt = nullptr;
};

template <typename Domain> class Queues {
public:
  using Word = typename Domain::Word;

  /// What a step works on besides the queues themselves.
  struct Context {
    Domain &D;
    const NpuTarget &Target;
    Buffers<Domain> &Memory;
    PipeSet<Domain> &Pipes;
    EventPool &Events;
    const Site *Where;

    Word fail(Finding &&F) const {
      D.report(std::move(F));
      D.stop();
      return Word(0);
    }
  };

  Word create(const Context &C, const abi::InitQueue<Word> &Op) {
    std::optional<QueueRoute> Route = findQueueRoute(C.Target, Op.From, Op.To);
    if (!Route)
      return C.fail(
          {C.Where, msg::NoSuchQueue(nameOf(Op.From), nameOf(Op.To))});
    Queue Made{Op.From, Op.To, *Route, Op.Depth, C.Where};
    for (int64_t I = 0; I < Op.Buffers; ++I) {
      uint32_t Id = C.Memory.allocate(Route->Storage, Op.Bytes, C.Where);
      if (!Id)
        return Word(0);
      Made.Slots.push_back({Id});
      C.Memory[Id].Route = Route;
    }
    // Pools take turns, so their queues are not counted together.
    Made.IsPlaced = Op.Buffers == 0;
    Made.HoldsEvents = !Made.IsPlaced;
    if (!Made.IsPlaced)
      C.Memory.nameNext(nullptr);
    All.push_back(std::move(Made));
    checkEventCount(C, Route->Storage);
    return Word(Retired + int64_t(All.size()));
  }

  void addBuffer(const Context &C, int64_t Handle, uint32_t Buffer) {
    if (Queue *Q = find(C, Handle)) {
      Q->Slots.push_back({Buffer});
      C.Memory[Buffer].Route = Q->Route;
    }
  }

  /// A pool is reset, and the flags of its free buffers are no longer needed.
  void settlePlaced(const Context &C) {
    for (Queue &Q : All)
      if (Q.IsPlaced)
        freeEvents(C, Q);
  }

  Word use(const Context &C, const abi::UseQueue<Word> &Op) {
    Queue *Found = find(C, Op.Queue);
    if (!Found)
      return Word(0);
    Queue &Q = *Found;
    switch (Op.Action) {
    case abi::QueueAction::Allocate:
      if (!C.Target.Chip->has(Feature::QueuesTakeEventIds))
        checkHeldCount(C, Q.Route.Storage);
      return allocate(C, Q);
    case abi::QueueAction::Enqueue:
      return enqueue(C, Q, Op);
    case abi::QueueAction::Dequeue:
      return dequeue(C, Q);
    case abi::QueueAction::Free:
      return free(C, Q, Op.Tensor);
    case abi::QueueAction::FreeEvents:
      freeEvents(C, Q);
      return Word(0);
    case abi::QueueAction::CountQueued:
      return Word(int64_t(Q.Order.size()));
    case abi::QueueAction::CountIdle:
      return Word(std::count_if(Q.Slots.begin(), Q.Slots.end(), isFree));
    }
    return Word(0);
  }

  /// Makes every handle stale.
  void releaseAll(const Context &C) {
    for (Queue &Q : All) {
      freeEvents(C, Q);
      for (Queue::Slot &S : Q.Slots) {
        C.Memory[S.Buffer].FreedAt = nullptr;
        // The analysis may have left out the loop that empties the queue.
        if (!Domain::IsStatic && S.Is == Queue::State::Queued && S.Pending)
          C.D.report(Finding{S.Since, msg::TensorLeftQueued()}.note(
              Q.Origin, msg::QueueMadeHere()));
      }
    }
    Retired += int64_t(All.size());
    All.clear();
  }

  const std::vector<Queue> &all() const { return All; }
  bool isAlike(const Queues &Other) const {
    return std::ranges::equal(All, Other.All, &Queue::isAlike);
  }

private:
  static constexpr int64_t MaxHeldTensors = 8;

  /// Returns null after a report.
  Queue *find(const Context &C, int64_t Handle) {
    int64_t Index = Handle - Retired - 1;
    if (Index >= 0 && size_t(Index) < All.size())
      return &All[Index];
    reportNoQueue(C, Handle);
    return nullptr;
  }
  [[gnu::cold]] static void reportNoQueue(const Context &C, int64_t Handle) {
    C.fail(Finding{C.Where, msg::QueueWithoutBuffers(Handle > 0)}.advise(
        msg::InitQueueFirst()));
  }

  static bool isFree(const Queue::Slot &S) {
    return S.Is == Queue::State::Free;
  }

  /// Each buffer of a position takes one of the product's event ids.
  void checkEventCount(const Context &C, Place Position) const {
    if (!C.Target.Chip->has(Feature::QueuesTakeEventIds))
      return;
    size_t Count = 0;
    for (const Queue &Q : All)
      if (Q.HoldsEvents && Q.Route.Storage == Position &&
          Q.Route.Producer != Q.Route.Consumer)
        Count += Q.Slots.size();
    if (Count > size_t(C.Target.Chip->EventIds))
      C.D.report({C.Where, msg::TooManyQueueBuffers(nameOf(Position), Count,
                                                    *C.Target.Chip,
                                                    C.Target.Chip->EventIds)});
  }

  /// Elsewhere the limit is on the tensors that are held at once.
  void checkHeldCount(const Context &C, Place Position) const {
    int64_t Held = 0;
    for (const Queue &Q : All)
      if (Q.Route.Storage == Position)
        for (const Queue::Slot &S : Q.Slots)
          Held += !isFree(S);
    if (Held >= MaxHeldTensors)
      C.D.report(Finding{
          C.Where, msg::TooManyHeldTensors(Held + 1, nameOf(Position),
                                           *C.Target.Chip, MaxHeldTensors)}
                     .advise(msg::FreeOneFirst()));
  }

  [[gnu::cold]] static void reportNoFreeId(const Context &C, Pipe From,
                                           Pipe To) {
    C.D.report(describeNoFreeId({From, To}, C.Target.Chip->EventIds, C.Where));
  }

  static Flag takeFlag(const Context &C, const Queue::Slot &S, Pipe From,
                       Pipe To) {
    const Flag Private{From, To, -1 - int64_t(S.Buffer)};
    if (!C.Target.Chip->has(Feature::QueuesTakeEventIds))
      return Private;
    const int64_t Limit = C.Target.Chip->EventIds;
    const std::optional<int64_t> Id = C.Events.firstFree(From, To, Limit);
    if (!Id) {
      reportNoFreeId(C, From, To);
      return Private;
    }
    const Flag Own{From, To, *Id, /*IsOfQueue=*/true};
    C.Events.take(Own);
    return Own;
  }

  static void handOver(const Context &C, Queue::Slot &S, Queue::State Next,
                       Pipe From, Pipe To) {
    S.Is = Next;
    S.Since = C.Where;
    if (From == To)
      return;
    const Flag Own = takeFlag(C, S, From, To);
    S.Pending = Own;
    C.Pipes.set(Own, C.Where);
  }

  static void await(const Context &C, Queue::Slot &S) {
    if (!S.Pending)
      return;
    const Flag Own = *S.Pending;
    S.Pending.reset();
    C.Pipes.wait(Own, C.Where);
    C.Events.release(Own);
  }

  static Word takeOver(const Context &C, Queue::Slot &S) {
    await(C, S);
    S.Is = Queue::State::Held;
    S.Since = C.Where;
    C.Memory[S.Buffer].FreedAt = nullptr;
    return C.Memory.addressOf(S.Buffer);
  }

  static void freeEvents(const Context &C, Queue &Q) {
    for (Queue::Slot &S : Q.Slots)
      if (isFree(S))
        await(C, S);
    Q.HoldsEvents = false;
  }

  static Word allocate(const Context &C, Queue &Q) {
    for (size_t Tried = 0; Tried < Q.Slots.size(); ++Tried) {
      Queue::Slot &S = Q.Slots[Q.NextSlot];
      if (++Q.NextSlot == Q.Slots.size())
        Q.NextSlot = 0;
      if (isFree(S))
        return takeOver(C, S);
    }
    return reportNoFreeBuffer(C, Q);
  }
  [[gnu::cold]] static Word reportNoFreeBuffer(const Context &C,
                                               const Queue &Q) {
    Finding F = Finding{C.Where, msg::NoFreeBuffer(Q.Slots.size())};
    for (const Queue::Slot &S : Q.Slots)
      F.Notes.push_back({S.Since, msg::InUseSinceHere()});
    return C.fail(std::move(F));
  }

  /// The slot of a tensor that the kernel holds, or null after a report.
  static Queue::Slot *heldSlot(const Context &C, Queue &Q, Word Tensor) {
    const uint32_t Id = C.Memory.idOf(Tensor);
    for (Queue::Slot &S : Q.Slots)
      if (S.Buffer == Id && S.Is == Queue::State::Held)
        return &S;
    reportNotHeld(C, Q, Tensor);
    return nullptr;
  }
  [[gnu::cold]] static void reportNotHeld(const Context &C, const Queue &Q,
                                          Word Tensor) {
    const uint32_t Id = C.Memory.idOf(Tensor);
    if (!Id && !C.D.known(Tensor))
      return C.D.loseTrack("which buffer a tensor lies in");
    auto S = std::find_if(Q.Slots.begin(), Q.Slots.end(),
                          [&](const Queue::Slot &S) { return S.Buffer == Id; });
    if (S == Q.Slots.end())
      C.fail(
          Finding{C.Where, msg::TensorOfOtherQueue()}
              .note(Id ? C.Memory[Id].Origin : nullptr, msg::BufferMadeHere())
              .note(Q.Origin, msg::QueueMadeHere()));
    else if (isFree(*S))
      C.D.report(Finding{C.Where, msg::TensorAlreadyFree()}.note(
          S->Since, msg::FreedHere()));
    else
      C.D.report(Finding{C.Where, msg::TensorStillQueued()}.note(
          S->Since, msg::EnqueuedHere()));
  }

  static Word enqueue(const Context &C, Queue &Q,
                      const abi::UseQueue<Word> &Op) {
    Queue::Slot *S = heldSlot(C, Q, Op.Tensor);
    if (!S)
      return Word(0);
    if (Q.Depth > 0 && int64_t(Q.Order.size()) >= Q.Depth) {
      Q.RefusedAt = C.Where;
      return Word(0);
    }
    const QueueRoute Route =
        Op.From == Q.From && Op.To == Q.To
            ? Q.Route
            : findQueueRoute(C.Target, Op.From, Op.To).value_or(Q.Route);
    Q.Order.push_back(uint8_t(S - Q.Slots.data()));
    handOver(C, *S, Queue::State::Queued, Route.Producer, Route.Consumer);
    return Word(1);
  }

  static Word dequeue(const Context &C, Queue &Q) {
    if (Q.Order.empty())
      return reportEmpty(C, Q);
    Queue::Slot &S = Q.Slots[Q.Order.front()];
    Q.Order.erase(Q.Order.begin());
    return takeOver(C, S);
  }

  [[gnu::cold]] static Word reportEmpty(const Context &C, const Queue &Q) {
    return C.fail(Finding{C.Where, msg::EmptyQueue()}.note(
        Q.RefusedAt, msg::EnQueRefusedHere(Q.Depth)));
  }

  static Word free(const Context &C, Queue &Q, Word Tensor) {
    if (Queue::Slot *S = heldSlot(C, Q, Tensor)) {
      C.Memory[S->Buffer].FreedAt = C.Where;
      handOver(C, *S, Queue::State::Free, Q.Route.Consumer, Q.Route.Producer);
    }
    return Word(0);
  }

  std::vector<Queue> All;
  /// How many handles belonged to earlier TPipes.
  int64_t Retired = 0;
};

} // namespace ascc

#endif // ASCC_MACHINE_QUEUES_H

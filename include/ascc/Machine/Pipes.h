//===- Pipes.h - The instruction queues of a core ---------------*- C++ -*-===//
//
// An instruction runs when it is issued, unless a wait has stalled its pipe;
// then it is queued until the flag is set. See Core.h for what a Domain is.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_PIPES_H
#define ASCC_MACHINE_PIPES_H

#include "ascc/Findings/Messages/Deadlock.h"
#include "ascc/Findings/Messages/FlagPairing.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/UnitFlags.h"
#include <utility>
#include <variant>

namespace ascc {

template <typename Domain> class PipeSet {
public:
  using Word = typename Domain::Word;

  struct RaisedFlag {
    Flag Which;
    const Site *Where;
    Clock Carries;
  };

  explicit PipeSet(Domain &D) : D(&D) {}

  void issue(const Instruction<Word> &I) {
    if (!Stalled[size_t(I.On)].empty() || !tryRun(I, /*Issued=*/nullptr)) {
      Stalled[size_t(I.On)].push_back({I, knownTo(Pipe::S)});
      ++NumQueued;
    } else if ((I.Does == Opcode::Set || I.Units != UnitUse::None) &&
               isStalled()) {
      resume();
    }
    // The scalar pipe is the one that issues, so only other cores can help it.
    if (!Stalled[size_t(Pipe::S)].empty() &&
        !awaitOthers([&] { return Stalled[size_t(Pipe::S)].empty(); }))
      reportStall();
  }

  void set(Flag F, const Site *Where) {
    if (needsInstruction(F))
      return issueFlag(Opcode::Set, F.From, F, Where);
    inform(F.From);
    raise(F, F.From, Where);
  }
  void wait(Flag F, const Site *Where) {
    if (needsInstruction(F) || !lower(F, F.To, /*Orders=*/true))
      return issueFlag(Opcode::Wait, F.To, F, Where);
    inform(F.To);
  }
  /// Takes a flag on any pipe, whichever it was set for.
  void take(Flag F, Pipe On, bool Orders, const Site *Where) {
    issueFlag(Orders ? Opcode::Wait : Opcode::Lower, On, F, Where);
  }
  /// Sends or receives a message between cores.
  void exchange(Opcode Does, Pipe On, const CrossCoreMessage<Word> &Sync,
                const Site *Where) {
    Instruction<Word> I = signal(Does, On, {}, Where);
    I.Sync = Sync;
    issue(I);
  }
  /// Later work of To starts after earlier work of From has ended.
  void order(Pipe From, Pipe To, const Site *Where) {
    set({From, To, -1}, Where);
    wait({From, To, -1}, Where);
  }
  void barrier(Pipe P, const Site *Where) {
    issue(signal(Opcode::Barrier, P, {}, Where));
  }

  /// The running instruction of a pipe has read a flag in global memory.
  void hear(Pipe P) { known(P).Heard = ++Started.Heard; }
  /// What has ended when the running instruction of a pipe writes such a flag.
  Clock vouch(Pipe P) {
    Clock Ended = known(P);
    Ended[Pipe::S] = Started[Pipe::S];
    Published[Pipe::S] = Started[Pipe::S];
    // Only threads write one on PIPE_V, and their fence covers the rest.
    if (P == Pipe::V)
      Ended[P] = Published[P] = Started[P];
    return Ended;
  }

  /// Waits until every pipe is empty.
  void drain() {
    if (!awaitOthers([&] { return !isStalled(); }))
      return reportStall();
    Clock Ended = Started;
    for (size_t P = 0; IsServed && P < NumPipes; ++P)
      if (!hasPipe(CoreKind::Vector, Pipe(P)))
        Ended.Ended[P] = knownTo(Pipe::S).Ended[P];
    known(Pipe::S) = Ended;
    Published = Started;
  }

  /// Waits until the vector pipe can start on something at once.
  void awaitVectorPipe() {
    if (!awaitOthers(
            [&] { return Stalled[size_t(Pipe::V)].empty() && !isCallOpen(); }))
      reportStall();
  }

  /// From now on the pipes that a vector core lacks stand for the cube core
  /// that serves it, so a drain does not wait for them.
  void beServed() { IsServed = true; }

  /// Records that the hardware or the vendor's compiler makes the instruction
  /// that is running on Later wait for the earlier work of another pipe.
  void assumeOrder(Pipe Earlier, Pipe Later) {
    Clock Carried = known(Earlier);
    Carried[Earlier] = Started[Earlier] - (Earlier == Later);
    Published[Earlier] = std::max(Published[Earlier], Carried[Earlier]);
    known(Later).join(Carried);
  }

  /// The end of the kernel.
  void finish() {
    if (!awaitOthers([&] { return !isStalled(); }))
      return reportStall();
    drain();
    for (const RaisedFlag &F : Raised)
      if (!F.Which.isInternal())
        D->report({F.Where, msg::FlagLeftSet(F.Which.describe())});
  }

  /// Runs what is queued, as far as it can go on.
  void resume() {
    for (bool Moved = true; Moved;) {
      Moved = false;
      for (std::vector<Queued> &Queue : Stalled) {
        auto Next = Queue.begin();
        while (Next != Queue.end() && tryRun(Next->What, &Next->Issued))
          ++Next;
        Moved |= Next != Queue.begin();
        NumQueued -= Next - Queue.begin();
        Queue.erase(Queue.begin(), Next);
      }
    }
  }

  bool isStalled() const { return NumQueued || isCallOpen(); }
  /// What is known to have ended when the next instruction of a pipe starts.
  const Clock &knownTo(Pipe P) const { return Known[size_t(P)]; }
  /// The earliest stamp that no clock can tell from that of the instruction
  /// that is running on a pipe, because nothing has synchronised in between.
  Stamp earliestAlike(Pipe P) const {
    return {P, std::min(Published[P] + 1, Started[P])};
  }
  const Clock &started() const { return Started; }
  /// The last instruction that was issued to a pipe, even if it is queued.
  Stamp lastIssued(Pipe P) const {
    Stamp Last{P, Started[P]};
    for (const Queued &Q : Stalled[size_t(P)])
      Last.Count += Q.What.Does < Opcode::Set;
    return Last;
  }
  const std::vector<RaisedFlag> &raisedFlags() const { return Raised; }
  /// What a flag vouches for, or null if it is down.
  const Clock *carriedBy(Flag F) const {
    const auto Up = std::ranges::find(Raised, F, &RaisedFlag::Which);
    return Up == Raised.end() ? nullptr : &Up->Carries;
  }

  /// Whether no pipe of either is stalled, and the same flags are up.
  bool hasSameFlags(const PipeSet &Other) const {
    return !isStalled() && !Other.isStalled() &&
           Raised.size() == Other.Raised.size() &&
           std::ranges::all_of(Raised, [&](const RaisedFlag &Up) {
             return Other.carriedBy(Up.Which) != nullptr;
           });
  }

  /// For the analysis, when it no longer knows which flags are up.
  void forgetFlags() {
    dropQueued();
    Raised.clear();
  }

private:
  struct Queued {
    Instruction<Word> What;
    /// What the scalar pipe knew when it issued this.
    Clock Issued;
  };

  static Instruction<Word> signal(Opcode Does, Pipe On, Flag F,
                                  const Site *Where) {
    Instruction<Word> I;
    I.Does = Does;
    I.On = On;
    I.Where = Where;
    I.Signal = F;
    return I;
  }

  /// Most sets and waits pass at once, and no check looks at them. To make an
  /// instruction of one would take longer than the rest.
  bool needsInstruction(Flag F) const {
    if constexpr (!Domain::IsStatic)
      if (D->watches(F))
        return true;
    return isStalled();
  }
  void issueFlag(Opcode Does, Pipe On, Flag F, const Site *Where) {
    if constexpr (Domain::IsStatic) {
      issue(signal(Does, On, F, Where));
    } else {
      Instruction<Word> &I = FlagInstruction;
      I.Does = Does;
      I.On = On;
      I.Where = Where;
      I.Signal = F;
      issue(I);
    }
  }

  void dropQueued() {
    Stalled = {};
    NumQueued = 0;
  }

  bool isCallOpen() const {
    if constexpr (!Domain::IsStatic)
      return D->isCallOpen();
    return false;
  }

  Clock &known(Pipe P) {
    if (P == Pipe::S)
      IsInformed = {};
    return Known[size_t(P)];
  }
  /// What the scalar pipe issues now starts after all that it knows of.
  void inform(Pipe P) {
    if (!std::exchange(IsInformed[size_t(P)], true))
      Known[size_t(P)].join(knownTo(Pipe::S));
  }

  /// Returns false if I is a wait whose flag is down. Issued is null unless it
  /// has been queued.
  bool tryRun(const Instruction<Word> &I, const Clock *Issued) {
    if (I.On == Pipe::V && isCallOpen())
      return false;
    if (Issued)
      known(I.On).join(*Issued);
    else
      inform(I.On);
    if constexpr (!Domain::IsStatic) {
      if (I.Units != UnitUse::None) {
        if (!Units.pass(I))
          return false;
        assumeOrder(I.On == Pipe::M ? Pipe::FIX : Pipe::M, I.On);
      }
    }
    switch (I.Does) {
    case Opcode::Wait:
    case Opcode::Lower:
      if (!lower(I.Signal, I.On, /*Orders=*/I.Does == Opcode::Wait))
        return false;
      break;
    case Opcode::Set:
      raise(I.Signal, I.On, I.Where);
      break;
    case Opcode::Barrier:
      known(I.On)[I.On] = Published[I.On] = Started[I.On];
      break;
    case Opcode::Send:
      send(I);
      break;
    case Opcode::Receive:
      if (!receive(I))
        return false;
      break;
    default:
      D->execute(I, Stamp{I.On, ++Started[I.On]});
      return true;
    }
    if constexpr (!Domain::IsStatic)
      D->synchronise(I);
    return true;
  }

  [[gnu::cold]] void reportSetTwice(Flag F, const Site *Where,
                                    const RaisedFlag &Up) const {
    Finding Twice{Where, msg::FlagSetTwice(F.describe())};
    if (Up.Which.IsOfQueue || F.IsOfQueue)
      Twice.Advice = msg::TakeEventIdFromPool();
    D->report(std::move(Twice).note(
        Up.Where, Up.Which.IsOfQueue ? msg::SetByQueueHere() : msg::SetHere()));
  }

  void checkIsDown(Flag F, const Site *Where) const {
    for (const RaisedFlag &Up : Raised)
      if (!(Up.Which.isInternal() && F.isInternal()) && Up.Which.hasSameBit(F))
        return reportSetTwice(F, Where, Up);
  }

  void raise(Flag F, Pipe On, const Site *Where) {
    HasSetOwnFlag |= !F.isInternal();
    if (HasSetOwnFlag)
      checkIsDown(F, Where);
    RaisedFlag &New = Raised.emplace_back(F, Where, knownTo(On));
    New.Carries[On] = Published[On] = Started[On];
  }

  /// Returns false if the flag is down.
  bool lower(Flag F, Pipe On, bool Orders) {
    for (auto Up = Raised.begin(); Up != Raised.end(); ++Up) {
      if (Up->Which != F)
        continue;
      if (Orders)
        known(On).join(Up->Carries);
      Raised.erase(Up);
      return true;
    }
    return false;
  }

  void send(const Instruction<Word> &I) {
    Sent.join(known(I.On));
    // The loads and stores of the scalar pipe are over when it issues a send.
    for (Pipe P : {I.On, Pipe::S})
      Sent[P] = Published[P] = Started[P];
    if constexpr (!Domain::IsStatic)
      D->send(I, Sent);
  }

  /// The others may have waited for what this core sent, and so order its own
  /// work. The analysis sees one core, and has to assume that they did.
  bool receive(const Instruction<Word> &I) {
    const Clock *Echo = &Sent;
    if constexpr (!Domain::IsStatic)
      Echo = D->receive(I);
    if (!Echo)
      return false;
    known(I.On).join(*Echo);
    hear(I.On);
    return true;
  }

  /// Returns false if IsDone stays false with no pipe waiting for another core.
  template <typename Condition> bool awaitOthers(Condition IsDone) {
    if constexpr (!Domain::IsStatic) {
      while (!IsDone()) {
        if (isCallOpen()) {
          D->continueCall();
          resume();
          continue;
        }
        std::vector<const Instruction<Word> *> Awaited;
        for (const std::vector<Queued> &Queue : Stalled)
          if (!Queue.empty() && Queue.front().What.Does == Opcode::Receive)
            Awaited.push_back(&Queue.front().What);
        if (Awaited.empty())
          break;
        D->waitForAny(Awaited);
        resume();
      }
    }
    return IsDone();
  }

  /// A flag that is up and differs from the awaited one in just its event or
  /// just its id was probably meant for this wait.
  void reportMismatch(const Instruction<Word> &Wait) {
    const Flag &Awaited = Wait.Signal;
    for (const RaisedFlag &Up : Raised) {
      bool IsSameEvent =
          Up.Which.From == Awaited.From && Up.Which.To == Awaited.To;
      if (!Up.Which.isInternal() && (IsSameEvent || Up.Which.Id == Awaited.Id))
        return D->report(
            Finding{Wait.Where, msg::WaitsForOtherFlag(Awaited.describe(),
                                                       Up.Which.describe())}
                .note(Up.Where, msg::SetHere()));
    }
  }

  void reportStall() {
    // The likeliest cause comes first.
    std::vector<Note> Waits;
    bool HasCause = false;
    for (const std::vector<Queued> &Queue : Stalled) {
      if (Queue.empty())
        continue;
      const Instruction<Word> &I = Queue.front().What;
      bool IsOwn = !I.Signal.isInternal();
      const bool WaitsForUnits = I.Units != UnitUse::None;
      bool IsCause = IsOwn && Stalled[size_t(I.Signal.From)].empty();
      if (!Domain::IsStatic && IsCause && !WaitsForUnits)
        reportMismatch(I);
      Note Wait{I.Where,
                msg::PipeWaits(I.On, WaitsForUnits ? msg::UnitFlagsOfL0C()
                                     : IsOwn ? I.Signal.describe()
                                             : msg::PipeName(I.Signal.From))};
      Waits.insert(IsCause || (IsOwn && !HasCause) ? Waits.begin()
                                                   : Waits.end(),
                   std::move(Wait));
      HasCause |= IsCause;
    }
    dropQueued();
    // Before the kernel runs, a hang shows as a wait without its set.
    const auto &Hang = Domain::IsStatic ? msg::WaitWithoutSet : msg::PipeHangs;
    Finding F{Waits.front().Where, Hang(Waits.front().Text)};
    F.Notes.assign(Waits.begin() + 1, Waits.end());
    D->report(std::move(F));
    D->stop();
  }

  Domain *D;
  std::array<std::vector<Queued>, NumPipes> Stalled;
  ptrdiff_t NumQueued = 0;
  std::array<Clock, NumPipes> Known;
  /// Whether a pipe knows all that the scalar pipe does.
  std::array<bool, NumPipes> IsInformed = {};
  Clock Started;
  /// The most that any clock says of each pipe.
  Clock Published;
  /// What the sends to other cores have vouched for so far.
  Clock Sent;
  std::vector<RaisedFlag> Raised;
  /// Whether the kernel has set one itself. Internal flags never collide.
  bool HasSetOwnFlag = false;
  UnitFlags Units;
  bool IsServed = false;
  /// A run reuses this, since to clear one takes longer than a set or a wait.
  [[no_unique_address]] std::conditional_t<Domain::IsStatic, std::monostate,
                                           Instruction<Word>> FlagInstruction;
};

} // namespace ascc

#endif // ASCC_MACHINE_PIPES_H

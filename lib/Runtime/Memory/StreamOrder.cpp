//===- StreamOrder.cpp - What the host has waited for ---------------------===//

#include "StreamOrder.h"
#include "PinnedMemory.h"
#include "Process/Options.h"
#include "Process/Reports.h"
#include "ascc/Findings/Messages/HostApi.h"
#include <mutex>

using namespace ascc;
using namespace ascc::runtime;
using checker::MemoryUse;
using streams::Progress;
using streams::Work;

/// Most work is waited for before anything asks about its bytes.
static constexpr size_t MaxUnindexed = 1 << 16;

namespace {
struct Pending {
  uint64_t Number;
  std::shared_ptr<const Message> Name;
  const Site *Where;
  bool operator==(const Pending &Other) const { return Number == Other.Number; }
};

struct Stream {
  /// What its next work starts after, its own included.
  Progress Follows;
  /// The last work that has done each kind of thing to each byte.
  std::array<checker::IntervalMap<Pending>, MemoryUse::NumKinds> Last;
  std::vector<std::pair<uint64_t, Work>> Unindexed;
  size_t NumUnindexed = 0;

  void index();
};

struct Streams {
  std::mutex Lock;
  /// Only those that the host has not seen the end of.
  std::map<aclrtStream, Stream> Busy;
  Progress Host;
  uint64_t NumSubmitted = 0;

  void check(const Work &Own, const Progress &Follows, bool IsOfHost,
             std::optional<streams::Verb> Verb);
};
} // namespace

static Streams &all() {
  static auto *All = new Streams; // outlives the program's own destructors
  return *All;
}

static void join(Progress &Into, const Progress &More) {
  for (auto [Handle, Number] : More)
    Into[Handle] = std::max(Into[Handle], Number);
}

static uint64_t progressOf(const Progress &Known, aclrtStream Handle) {
  const auto Found = Known.find(Handle);
  return Found == Known.end() ? 0 : Found->second;
}

void Stream::index() {
  for (const auto &[Number, Done] : std::exchange(Unindexed, {})) {
    const Pending Own{Number, std::make_shared<Message>(Done.Name), Done.Where};
    for (const MemoryUse &U : Done.Uses)
      forEachPiece(U.shape(), U.Address, [&](int64_t Begin, int64_t End) {
        Last[U.Does].assign(Begin, End, Own);
      });
  }
  NumUnindexed = 0;
}

static const Pending *findAfter(const checker::IntervalMap<Pending> &Bytes,
                                const MemoryUse &U, uint64_t Ended) {
  const Pending *Found = nullptr;
  if (Bytes.findIn(U.Address, U.end()))
    forEachPiece(U.shape(), U.Address, [&](int64_t Begin, int64_t End) {
      Bytes.forEachIn(Begin, End, [&](int64_t, int64_t, const Pending &P) {
        Found = !Found && P.Number > Ended ? &P : Found;
      });
    });
  return Found;
}

void Streams::check(const Work &Own, const Progress &Follows, bool IsOfHost,
                    std::optional<streams::Verb> Verb) {
  auto VerbOf = [](size_t Does) {
    return Does == MemoryUse::Read ? streams::Verb::Reads
                                   : streams::Verb::Writes;
  };
  for (auto &[Handle, Other] : Busy) {
    const uint64_t Ended =
        std::max(progressOf(Follows, Handle), progressOf(Host, Handle));
    if (progressOf(Other.Follows, Handle) <= Ended)
      continue;
    Other.index();
    for (const MemoryUse &U : Own.Uses) {
      for (MemoryUse::Kind Does :
           {MemoryUse::Write, MemoryUse::Atomic, MemoryUse::Read}) {
        const bool Conflicts = Does != U.Does || Does == MemoryUse::Write;
        const Pending *P =
            Conflicts ? findAfter(Other.Last[Does], U, Ended) : nullptr;
        if (!P)
          continue;
        return publish(Finding{
            Own.Where,
            msg::PendingConflict(Own.Name, int(Verb.value_or(VerbOf(U.Does))),
                                 *P->Name, int(VerbOf(Does)), IsOfHost)}
                           .note(P->Where, msg::SubmittedHere())
                           .advise(IsOfHost ? msg::SynchronizeFirst()
                                            : msg::JoinStreams()));
      }
    }
  }
}

uint64_t streams::submit(aclrtStream Handle, Work Submitted) {
  if (options().waives(Rule::HostApi))
    return 0;
  std::lock_guard Guard(all().Lock);
  Stream &Own = all().Busy[Handle];
  all().check(Submitted, Own.Follows, /*IsOfHost=*/false, {});
  if (Own.NumUnindexed > MaxUnindexed)
    Own.index();
  const uint64_t Number = Own.Follows[Handle] = ++all().NumSubmitted;
  Own.NumUnindexed += 1 + Submitted.Uses.size();
  Own.Unindexed.emplace_back(Number, std::move(Submitted));
  return Number;
}

void streams::checkHostWork(const Work &Own,
                            std::optional<streams::Verb> Verb) {
  std::lock_guard Guard(all().Lock);
  all().check(Own, {}, /*IsOfHost=*/true, Verb);
}

Progress streams::mark(aclrtStream Handle) {
  std::lock_guard Guard(all().Lock);
  const auto Found = all().Busy.find(Handle);
  return Found == all().Busy.end() ? Progress() : Found->second.Follows;
}

void streams::makeWait(aclrtStream Handle, const Progress &For) {
  std::lock_guard Guard(all().Lock);
  join(all().Busy[Handle].Follows, For);
}

void streams::await(const Progress &Ended) {
  {
    std::lock_guard Guard(all().Lock);
    join(all().Host, Ended);
    for (auto Next = all().Busy.begin(); Next != all().Busy.end();) {
      const Progress &Follows = Next->second.Follows;
      const bool IsIdle =
          std::all_of(Follows.begin(), Follows.end(), [](auto Entry) {
            return Entry.second <= progressOf(all().Host, Entry.first);
          });
      Next = IsIdle ? all().Busy.erase(Next) : std::next(Next);
    }
  }
  pinned::releaseEnded(hasEnded);
}

void streams::awaitAll() {
  Progress Ended;
  {
    std::lock_guard Guard(all().Lock);
    for (const auto &[Handle, Own] : all().Busy)
      join(Ended, Own.Follows);
  }
  await(Ended);
}

bool streams::hasEnded(aclrtStream Handle, uint64_t Number) {
  std::lock_guard Guard(all().Lock);
  return Number <= progressOf(all().Host, Handle);
}

//===- Advice.cpp - What makes a launch slow ------------------------------===//

#include "ascc/Checker/Profile/LaunchProfile.h"
#include "ascc/Findings/Messages/Profile.h"

using namespace ascc;
using namespace ascc::checker;

using Remarks = std::vector<LaunchProfile::Remark>;

/// What happens less often on a core, as for a last tile, is not worth a
/// remark.
static constexpr int64_t Repeatedly = 4, ManyScalarBytes = 2048;
/// Less work than this is not worth spreading over more cores.
static constexpr int64_t LongCycles = 10'000;

namespace {

class Adviser {
public:
  Adviser(const LaunchProfile &Launch, const LaunchProfile::Cores &Kind,
          Remarks &All)
      : Launch(Launch), Kind(Kind), Slowest(Kind.slowest()), All(All) {}

  void onSites() const;
  void onCores() const;
  void onOverlap() const;
  void onL2(const LaunchProfile::Traffic &Global) const;
  void onBarriers() const;

private:
  void onCopies(const Site *Where, const CoreProfile::SiteUse &Use) const;
  /// With the share of global memory that each core has if all are used.
  double cyclesFor(int64_t Bytes) const {
    return double(
        Cost{.GlobalBytes = Bytes}.cyclesAmong(Kind.Available, Launch.Chip));
  }

  const LaunchProfile &Launch;
  const LaunchProfile::Cores &Kind;
  const CoreProfile &Slowest;
  Remarks &All;
};

} // namespace

void Adviser::onCopies(const Site *Where,
                       const CoreProfile::SiteUse &Use) const {
  constexpr double LossIfUnaligned = 0.3;
  const int64_t Each = Use.CopiedBytes / Use.Copies;
  const double Cycles = cyclesFor(Use.CopiedBytes);
  if (Each < LongCopyBytes && Use.Copies >= Repeatedly)
    All.push_back({Advice::ShortCopy, Where,
                   msg::ShortCopies(Each, Use.Copies, LongCopyBytes),
                   Cycles * (1 - double(Each) / LongCopyBytes)});
  if (Launch.Chip.WantsWholeLines && Use.UnalignedCopies >= Repeatedly)
    All.push_back(
        {Advice::UnalignedCopy, Where,
         msg::UnalignedCopies(Use.UnalignedCopies, Use.Copies, RequestBytes),
         Cycles * LossIfUnaligned});
  const int64_t Alike =
      std::ranges::count_if(Kind.Used, [&](const CoreProfile *Core) {
        const auto Own = Core->Sites.find(Where);
        return Own != Core->Sites.end() &&
               Own->second.FirstLines == Use.FirstLines;
      });
  if (Alike >= Repeatedly && Use.Copies >= Repeatedly)
    All.push_back(
        {Advice::SharedAddress, Where, msg::SharedAddresses(Alike), Cycles});
}

void Adviser::onSites() const {
  for (const auto &[Where, Use] : Slowest.Sites) {
    if (Use.Copies)
      onCopies(Where, Use);
    if (const int64_t Lost = Use.BankCycles - Use.VectorCycles;
        Lost >= Repeatedly * Repeatedly)
      All.push_back({Advice::BankConflict, Where,
                     msg::BankConflicts(Use.BankCycles, Use.VectorCycles),
                     double(Lost)});
    if (Use.ScalarBytes >= ManyScalarBytes)
      All.push_back({Advice::ScalarLoop, Where,
                     msg::ScalarLoop(Use.ScalarBytes),
                     double(Use.ScalarBytes)});
  }
}

void Adviser::onCores() const {
  constexpr int64_t EvenPercent = 75;
  const auto Used = int64_t(Kind.Used.size());
  const double Work =
      std::max(double(Slowest.span()), cyclesFor(Slowest.GlobalBytes));
  if (Work < LongCycles)
    return;
  if (100 * Used < EvenPercent * Kind.Available && Launch.ByKind.size() == 1)
    All.push_back({Advice::IdleCores, Launch.Launched,
                   msg::IdleCores(Used, Kind.Available, Kind.Kind),
                   Work * (1 - double(Used) / double(Kind.Available))});
  else if (const int64_t Percent = Kind.averagePercent(); Percent < EvenPercent)
    All.push_back({Advice::IdleCores, Launch.Launched,
                   msg::UnevenCores(Kind.Kind, Percent),
                   Work * double(100 - Percent) / 100});
}

void Adviser::onOverlap() const {
  const int64_t Busiest =
      std::ranges::max(Slowest.Pipes, {}, &CoreProfile::PipeUse::BusyCycles)
          .BusyCycles;
  const int64_t Idle = Slowest.span() - Busiest;
  for (const auto &[Where, Use] : Slowest.Sites)
    // A kernel that fetches ahead waits too, but keeps another pipe busy.
    if (Use.LateFetches >= Repeatedly &&
        2 * Idle >= std::min(Use.LateCycles,
                             Slowest.Pipes[size_t(Pipe::MTE2)].BusyCycles))
      All.push_back({Advice::SingleBuffer, Where,
                     msg::SingleBuffer(Use.LateFetches),
                     double(std::min(Use.LateCycles, Idle))});
}

void Adviser::onL2(const LaunchProfile::Traffic &Global) const {
  LaunchProfile::Traffic Bypassing = Global;
  Bypassing.Cached = 0;
  const int64_t Saved =
      Global.writtenBack(Launch.Chip) - Bypassing.writtenBack(Launch.Chip);
  if (Saved <= 0 || Global.Cached > Global.Read)
    return;
  for (const auto &[Where, Use] : Slowest.Sites)
    if (Use.CachedBytes >= LongCopyBytes)
      All.push_back(
          {Advice::L2Bypass, Where, msg::L2Bypass(),
           cyclesFor(Use.CachedBytes) * double(Saved) / double(Global.Cached)});
}

void Adviser::onBarriers() const {
  for (const auto &[Where, Counts] : Slowest.Barriers.BySite) {
    auto NeedsIt = [&](const CoreProfile *Core) {
      const auto Own = Core->Barriers.BySite.find(Where);
      return Own != Core->Barriers.BySite.end() && Own->second.Needed;
    };
    // Other functions have barriers of their own, which the user cannot remove.
    const bool IsWritten = apiAt(Where) == "PipeBarrier" ||
                           apiAt(Where) == "pipe_barrier" ||
                           apiAt(Where) == "asc_sync_pipe";
    if (IsWritten && Counts.Passed >= Repeatedly &&
        std::ranges::none_of(Kind.Used, NeedsIt))
      All.push_back({Advice::IdleBarrier, Where,
                     msg::IdleBarrier(Counts.Passed), double(Counts.Passed)});
  }
}

Remarks LaunchProfile::advise(const Traffic &Global) const {
  Remarks All;
  for (const Cores &Kind : ByKind) {
    const Adviser About(*this, Kind, All);
    About.onSites();
    About.onCores();
    About.onOverlap();
    About.onL2(Global);
    About.onBarriers();
  }
  std::ranges::sort(All, {}, [](const Remark &R) {
    return std::tuple(-R.Cycles, R.Where ? R.Where->Line : 0, R.Is);
  });
  return All;
}

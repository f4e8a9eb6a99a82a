//===- Findings.cpp - What the paths of a run have found ------------------===//

#include "Findings.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

bool analysis::dependsOnOrder(Rule R) {
  return infoOf(R).Basis == RuleBasis::Order;
}

bool analysis::dependsOnHistory(Rule R) {
  return dependsOnOrder(R) || infoOf(R).Basis == RuleBasis::History;
}

bool analysis::dependsOnNumbers(Rule R) {
  return infoOf(R).Basis == RuleBasis::Numbers;
}

const CallSite *Sites::ofCall(const llvm::Instruction &Call,
                              const CallSite *Caller, const char *Callee) {
  const CallSite *&Known = Calls[{&Call, Caller}];
  if (!Known)
    Known = &All.emplace_back(CallSite{{nullptr, 0, 0, Callee},
                                       Caller,
                                       Call.getDebugLoc().get(),
                                       nullptr,
                                       unsigned(All.size())});
  return Known;
}

const CallSite *Sites::ofDeclaration(const GlobalObject &G, StringRef Name) {
  SourcePlace Place = placeOf(G);
  const char *File = Texts.emplace_back(Place.File).c_str();
  return &All.emplace_back(CallSite{{File, Place.Line, 0, nullptr},
                                    nullptr,
                                    nullptr,
                                    Texts.emplace_back(Name).c_str(),
                                    unsigned(All.size())});
}

void Findings::arrive(State &S, const CallSite &At) {
  stayAt(At);
  if (S.Visits.size() <= At.Number)
    S.Visits.resize(At.Number + 1);
  uint8_t &Visit = S.Visits[At.Number];
  Arrivals &Here = BySite[At.Number];
  ++Here.Total;
  Here.Last = NumArrivals;
  Visit += Visit <= MaxVisit;
  if (Visit > MaxVisit)
    return;
  ++Here.All[Visit - 1];
  Here.InOrder[Visit - 1] += !S.HasLostOrder;
}

void Findings::add(State &S, Finding F, std::optional<Flag> Missing) {
  constexpr size_t MaxPaths = 16;
  // Nothing that happens before its earlier access can mend a hazard.
  const bool IsAmongFewer = S.IsAmongFewer && dependsOnHistory(F.Broken) &&
                            (F.Broken != Rule::PipeHazard || F.Notes.empty() ||
                             !isRecent(F.Notes.front().Where));
  const Key Which(unsigned(F.Broken), F.Where, Current);
  auto [Entry, IsNew] = Records.try_emplace(
      Which, Record{{std::move(F), nullptr, {}, Missing}, Current->Number});
  Record &R = Entry->second;
  if (std::exchange(R.LastArrival, NumArrivals) == NumArrivals)
    return;
  if (unsigned Visit = S.Visits[Current->Number]; Visit <= MaxVisit)
    ++R.Hits[Visit - 1];
  ++R.TotalHits;
  R.IsAmongFewer = IsAmongFewer && (IsNew || R.IsAmongFewer);
  R.IsAfterCounting &= S.HasCounted;
  unsigned Number = Entry - Records.begin();
  if (!is_contained(S.FoundAtWork, Number))
    S.FoundAtWork.push_back(Number);
  if (is_contained(S.Found, Number))
    return;
  S.Found.push_back(Number);
  if (R.Paths.size() < MaxPaths)
    R.Paths.push_back(S.Assumed);
}

void Findings::finish(const State &S, bool IsWhole) {
  ++Endings;
  WorkingEndings += IsWhole && S.HasWorked;
  for (unsigned Number : S.FoundAtWork)
    (Records.begin() + Number)->second.WorkingEndings += IsWhole && S.HasWorked;
  for (unsigned Number : S.Found)
    ++(Records.begin() + Number)->second.Endings;
}

void Findings::cut(const State &S) {
  ++Cuts;
  for (unsigned Number : S.Found)
    ++(Records.begin() + Number)->second.Cuts;
}

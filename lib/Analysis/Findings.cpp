//===- Findings.cpp - Which findings are reported, and how ----------------===//

#include "Findings.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

bool analysis::dependsOnOrder(Rule R) {
  return R == Rule::PipeHazard || R == Rule::FlagPairing ||
         R == Rule::QueueState || R == Rule::FillOrder;
}

bool analysis::dependsOnNumbers(Rule R) {
  return is_contained({Rule::Alignment, Rule::Bounds, Rule::CopyLength,
                       Rule::FieldRange, Rule::Overlap},
                      R);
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
  Visit += Visit <= MaxVisit;
  if (Visit > MaxVisit)
    return;
  ++Here.All[Visit - 1];
  Here.InOrder[Visit - 1] += !S.HasLostOrder;
}

void Findings::add(State &S, Finding F, std::optional<Flag> Missing) {
  constexpr size_t MaxPaths = 16;
  std::tuple Key(unsigned(F.Broken), F.Where, Current);
  auto [Entry, IsNew] = Records.try_emplace(
      Key, Record{{std::move(F), nullptr, {}, Missing}, Current->Number});
  Record &R = Entry->second;
  if (std::exchange(R.LastArrival, NumArrivals) == NumArrivals)
    return;
  if (unsigned Visit = S.Visits[Current->Number]; Visit <= MaxVisit)
    ++R.Hits[Visit - 1];
  ++R.TotalHits;
  R.IsAmongFewer |= S.IsAmongFewer;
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

bool Findings::isOnEveryArrival(const Record &R) const {
  Rule Broken = R.First.What.Broken;
  // The path on which sets and waits do pair up may be one that was dropped.
  if (R.IsAmongFewer && dependsOnOrder(Broken) && Broken != Rule::PipeHazard)
    return false;
  Arrivals Here = BySite.lookup(R.SiteNumber);
  return any_of(zip(R.Hits, dependsOnOrder(Broken) ? Here.InOrder : Here.All),
                [](auto Pair) {
                  return std::get<0>(Pair) &&
                         std::get<0>(Pair) == std::get<1>(Pair);
                });
}

/// The inputs that a path needs. It does not need what only keeps the kernel
/// from doing nothing at all, such as a first test of the block's index.
static Origins inputsOf(const Path &P) {
  Origins Needed = 0;
  for (const Assumption *A : P.assumptions()) {
    bool IsGuard = !Needed && A->Sibling && !A->Sibling->DidWork;
    if (!A->IsSoft && !A->IsImplied && !IsGuard)
      Needed |= A->Condition.origins();
  }
  return Needed;
}

static void explain(Verdict &V, const Path &P) {
  Origins Needed = inputsOf(P);
  for (const Assumption *A : P.assumptions()) {
    if (A->IsSoft || A->IsImplied ||
        (Needed && !(A->Condition.origins() & Needed)))
      continue;
    V.Branch = A->Branch ? A->Branch : V.Branch;
    for (const Atom *Leaf : leavesOf(A->Condition))
      if (std::pair Entry(Leaf, P.witness().valueOf(*Leaf));
          !is_contained(V.Example, Entry))
        V.Example.push_back(Entry);
  }
}

std::vector<Verdict> Findings::decide(bool IsComplete) const {
  auto AssumesNothing = [](const Path &P) {
    return all_of(P.assumptions(), [](const Assumption *A) {
      return A->IsImplied || (A->IsSoft && !A->Sibling);
    });
  };
  auto NeedsOneInput = [](const Path &P) {
    return popcount(inputsOf(P)) <= 1 && inputsOf(P) != Opaque;
  };

  std::vector<Verdict> Verdicts;
  for (const auto &[Key, R] : Records) {
    // Padding that only some inputs or iterations need is no mistake.
    if (R.First.What.Broken == Rule::FillEmpty &&
        R.TotalHits < BySite.lookup(R.SiteNumber).Total)
      continue;
    if ((IsComplete && R.Endings && R.Endings == Endings) ||
        any_of(R.Paths, AssumesNothing)) {
      Verdicts.push_back(R.First);
      continue;
    }
    auto Simple = find_if(R.Paths, NeedsOneInput);
    if (Simple == R.Paths.end() && !(IsComplete && isOnEveryArrival(R)))
      continue;
    Verdict &V = Verdicts.emplace_back(R.First);
    V.What.Level = Severity::Warning;
    V.IsInBranch = R.WorkingEndings < WorkingEndings;
    explain(V, Simple == R.Paths.end() ? R.Paths.front() : *Simple);
  }
  return Verdicts;
}

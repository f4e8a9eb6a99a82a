//===- Tally.cpp - The sets and EnQues that nothing has taken -------------===//

#include "Tally.h"
#include "llvm/ADT/STLExtras.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

Term Tally::countOf(const Channel &C) const {
  const Entry *Found = std::ranges::find(Entries, C, &Entry::Of);
  return Found == Entries.end() ? Term() : Found->Count;
}

void Tally::set(const Channel &C, Term Count) {
  erase_if(Entries, [&](const Entry &E) { return E.Of == C; });
  if (Count != Term())
    Entries.push_back({C, Count});
}

bool Tally::take(const Channel &C, const Path &On, Algebra &Terms) {
  const Term Count = On.resolve(countOf(C));
  // The greater of Count - 1 and 0.
  set(C, Term() - Terms.minimum(Term(1) - Count, Term()));
  return Count != Term();
}

void Tally::resolve(const Path &On) {
  for (Entry &E : Entries)
    E.Count = On.resolve(E.Count);
  erase_if(Entries, [](const Entry &E) { return E.Count == Term(); });
}

void Tally::merge(const Tally &Other, function_ref<Term(Term, Term)> Join) {
  Tally Joined;
  for (const Entry &E : llvm::concat<const Entry>(entries(), Other.entries()))
    if (Joined.countOf(E.Of) == Term())
      Joined.set(E.Of, Join(countOf(E.Of), Other.countOf(E.Of)));
  *this = std::move(Joined);
}

void Tally::widen(const Tally &Other, Algebra &Terms) {
  merge(Other, [&](Term Own, Term Theirs) {
    return Terms.fresh({0, Own.bounds().hull(Theirs.bounds()).Max});
  });
}

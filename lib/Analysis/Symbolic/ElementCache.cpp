//===- ElementCache.cpp - The elements that a path has read ---------------===//

#include "ElementCache.h"
#include "llvm/ADT/STLExtras.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

const ElementCache::Entry *ElementCache::find(Term Address, Term Bytes) const {
  for (const Entry &E : Entries)
    if (E.Address == Address && E.Bytes == Bytes)
      return &E;
  return nullptr;
}

Term ElementCache::read(const Access<Term> &Element, Algebra &Terms) {
  if (const Entry *Known = find(Element.Address, Element.Bytes.RunBytes))
    return Known->Value;
  if (Entries.size() == MaxEntries)
    Entries.erase(Entries.begin());
  Entries.push_back({Element.Address, Element.Bytes.RunBytes, Element.RegionId,
                     Terms.fresh()});
  return Entries.back().Value;
}

void ElementCache::overwrite(const Access<Term> &Write, const Path &On) {
  if (Write.Where != Memory::UB && Write.Where != Memory::GM)
    return;
  erase_if(Entries, [&](const Entry &E) {
    if (E.Address.base() != Write.Address.base() ||
        (E.RegionId && Write.RegionId && E.RegionId != Write.RegionId))
      return false;
    const Term Distance = E.Address - Write.Address;
    return Write.Bytes.Mask.isUnknown() ||
           (On.boundsOf(Distance + E.Bytes).Max > 0 &&
            On.boundsOf(Distance - Write.Bytes.span()).Min < 0);
  });
}

void ElementCache::forget(const Atom *Base) {
  erase_if(Entries, [&](const Entry &E) { return E.Address.base() == Base; });
}

void ElementCache::merge(const ElementCache &Other, Algebra &Terms,
                         function_ref<Term(Term, Term)> Join) {
  for (Entry &Own : Entries) {
    const Entry *Theirs = Other.find(Own.Address, Own.Bytes);
    Own.Value = Join(Own.Value, Theirs ? Theirs->Value : Terms.fresh());
  }
  for (Entry Theirs : Other.Entries) {
    if (Entries.size() == MaxEntries || find(Theirs.Address, Theirs.Bytes))
      continue;
    Theirs.Value = Join(Terms.fresh(), Theirs.Value);
    Entries.push_back(Theirs);
  }
}

//===- ElementCache.h - The elements that a path has read -------*- C++ -*-===//
//
// The analysis does not know the data in tensors. But an element that nothing
// has written in between is the same unknown each time that it is read, so two
// tests of it agree.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_SYMBOLIC_ELEMENTCACHE_H
#define ASCC_LIB_ANALYSIS_SYMBOLIC_ELEMENTCACHE_H

#include "Path.h"
#include "ascc/Machine/Instruction.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace ascc::analysis {

class ElementCache {
public:
  Term read(const Access<Term> &Element, Algebra &Terms);
  /// Forgets the elements that a write may touch.
  void overwrite(const Access<Term> &Write, const Path &On);
  /// Forgets those behind a pointer from the host, or if null, those on chip.
  void forget(const Atom *Base);
  void clear() { Entries.clear(); }

  /// Join(own, other's) gives the value on the path of either.
  void merge(const ElementCache &Other, Algebra &Terms,
             llvm::function_ref<Term(Term, Term)> Join);

private:
  static constexpr size_t MaxEntries = 16;

  struct Entry {
    Term Address, Bytes;
    uint32_t RegionId;
    Term Value;
  };
  const Entry *find(Term Address, Term Bytes) const;

  /// Oldest first.
  std::vector<Entry> Entries;
};

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_SYMBOLIC_ELEMENTCACHE_H

//===- Tally.h - The sets and EnQues that nothing has taken -----*- C++ -*-===//
//
// Paths with different flags can be merged only by giving up their order. A
// count is a term like any other, so it stays exact through every merge.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_SYMBOLIC_TALLY_H
#define ASCC_LIB_ANALYSIS_SYMBOLIC_TALLY_H

#include "Path.h"
#include "ascc/Machine/Instruction.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <variant>

namespace ascc::analysis {

enum class QueueHandle : int64_t {};
/// What a set or an EnQue adds to, and a wait or a DeQue takes from.
using Channel = std::variant<Flag, QueueHandle>;

class Tally {
public:
  struct Entry {
    Channel Of;
    Term Count;
  };

  void add(const Channel &C) { set(C, countOf(C) + Term(1)); }
  /// Returns false if there is nothing to take, for any input of the path.
  bool take(const Channel &C, const Path &On, Algebra &Terms);

  Term countOf(const Channel &C) const;
  /// Those whose count may be above 0.
  llvm::ArrayRef<Entry> entries() const { return Entries; }

  /// Makes the choices in the counts that a path decides.
  void resolve(const Path &On);
  /// Join(own, other's) gives the count on the path of either.
  void merge(const Tally &Other, llvm::function_ref<Term(Term, Term)> Join);
  /// Makes each count unknown, up to the most that either tally has.
  void widen(const Tally &Other, Algebra &Terms);

private:
  void set(const Channel &C, Term Count);

  llvm::SmallVector<Entry, 2> Entries;
};

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_SYMBOLIC_TALLY_H

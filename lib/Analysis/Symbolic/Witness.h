//===- Witness.h - Finding inputs that take a path --------------*- C++ -*-===//

#ifndef ASCC_LIB_ANALYSIS_SYMBOLIC_WITNESS_H
#define ASCC_LIB_ANALYSIS_SYMBOLIC_WITNESS_H

#include "Term.h"
#include "llvm/ADT/SmallVector.h"

namespace ascc::analysis {

/// Values of unknowns. Any that is not listed has a default.
class Witness {
public:
  int64_t valueOf(const Atom &Leaf) const;
  int64_t evaluate(Term T) const;
  void set(const Atom &Leaf, int64_t Value);

  size_t size() const { return Values.size(); }
  /// The values of the unknowns in these terms, and no others.
  Witness restrictedTo(llvm::ArrayRef<Term> Terms) const;

private:
  llvm::SmallVector<std::pair<const Atom *, int64_t>, 4> Values;
  /// The same only for witnesses with the same values.
  uint64_t Version = 0;
};

/// The unknowns that a term is made of.
llvm::SmallVector<const Atom *, 4> leavesOf(Term T);

/// How much of Algebra::Effort a search may take.
enum class Patience : uint64_t { Brief = 300, Full = 8000 };

/// Changes Start, under which the Held conditions hold, so that Wanted holds
/// too. A failure does not prove that there are no such values.
std::optional<Witness> satisfy(Term Wanted, llvm::ArrayRef<Term> Held,
                               const Witness &Start, Patience Limit);

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_SYMBOLIC_WITNESS_H

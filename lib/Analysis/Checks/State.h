//===- State.h - One path through a kernel, so far --------------*- C++ -*-===//

#ifndef ASCC_LIB_ANALYSIS_CHECKS_STATE_H
#define ASCC_LIB_ANALYSIS_CHECKS_STATE_H

#include "StaticCore.h"
#include "Symbolic/ElementCache.h"
#include "Symbolic/Path.h"
#include "Symbolic/Stack.h"
#include "Symbolic/Tally.h"
#include "ascc/Machine/Core.h"
#include <memory>

namespace ascc::analysis {

/// An operand on chip whose alignment depends on an unknown.
struct OpenOperand {
  Term Address;
  int64_t Alignment;
  const Site *Where;
  const char *Role;

  bool operator==(const OpenOperand &) const = default;
};

/// A store from a register that no LocalMemBar has ordered before later loads.
struct UnorderedStore {
  Term Offset, Bytes;
  /// The address of the register.
  Term Register;
  const Site *Where;

  bool operator==(const UnorderedStore &) const = default;
};

struct State {
  explicit State(Core<StaticCore> Machine) : Machine(std::move(Machine)) {}

  Path Assumed;
  Stack Private;
  ElementCache Elements;
  /// Those of all active calls, the innermost last.
  std::vector<Term> Registers;

  Core<StaticCore> Machine;
  /// How many threads the next vector function gets.
  std::array<Term, 3> Threads = {Term(1), Term(1), Term(1)};
  /// How many __simd_vf__ functions and scopes it is in, and the outermost.
  unsigned VectorDepth = 0;
  const Site *VectorCall = nullptr;
  std::vector<UnorderedStore> UnorderedStores;

  /// Oldest first.
  std::vector<const PastAccess *> OnChipAccesses, GlobalAccesses;
  std::vector<OpenOperand> OpenOperands;
  Tally Untaken;
  /// Something happened that may have used flags and queues in unknown ways, so
  /// only the rules about single operands still apply.
  bool HasLostOrder = false;
  /// Whether there were too many paths to follow the order on all of them.
  bool IsAmongFewer = false;
  /// Whether it has been through a loop of unknown length.
  bool HasCounted = false;
  /// The kernel cannot go on here.
  bool IsStopped = false;

  /// How often it has passed each site, by the site's number.
  std::vector<uint8_t> Visits;
  /// Which call of the API it last issued an operation in.
  uint64_t LastCall = 0;
  /// The numbers of the findings on this path.
  llvm::SmallVector<unsigned, 2> Found;
  /// The same, but for the paths that it was merged with before they did work.
  llvm::SmallVector<unsigned, 2> FoundAtWork;
  /// Whether it has moved data or used a flag.
  bool HasWorked = false;

  unsigned visitsOf(unsigned SiteNumber) const {
    return SiteNumber < Visits.size() ? Visits[SiteNumber] : 0;
  }
  void noteWork() {
    HasWorked = true;
    for (Assumption *A : Assumed.assumptions())
      A->DidWork = true;
  }

  /// Whether both have the same buffers, flags and queues.
  bool isSynchronisedLike(const State &Other) const;
  /// Whether the rules of ordering would say the same of any continuation.
  bool isOrderedLike(const State &Other) const;
  /// Keeps the accesses and the findings that both have.
  void mergeHistory(const State &Other, bool IsOrderedAlike);
};

using States = llvm::SmallVector<std::unique_ptr<State>, 4>;

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_CHECKS_STATE_H

//===- Chooser.h - Choosing the cases to run --------------------*- C++ -*-===//
//
// Asking the tiling function costs far less than a launch. So the chooser asks
// it about many sizes, finds where its answers change, and picks the cases
// whose answers differ the most.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUN_CASES_CHOOSER_H
#define ASCC_LIB_RUN_CASES_CHOOSER_H

#include "Cases/Family.h"
#include "Execution/HostCode.h"

namespace ascc::run {

struct Choice {
  /// The smallest first.
  std::vector<Point> Points;
  /// Why the host code has refused the first case that it has refused.
  std::string FirstRefusal;
};

/// At most Count cases that the host code accepts, or crashes on.
Choice chooseCases(const Environment &Env, const Operator &Op,
                   llvm::ArrayRef<Family> Families, size_t Signature,
                   size_t Count, uint64_t Seed);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_CASES_CHOOSER_H

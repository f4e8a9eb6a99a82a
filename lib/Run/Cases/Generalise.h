//===- Generalise.h - From cases to their families --------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_CASES_GENERALISE_H
#define ASCC_LIB_RUN_CASES_GENERALISE_H

#include "Cases/Family.h"
#include "Cases/Samples.h"

namespace ascc::run {

/// Whether all tensors have one shape, apart from inputs of one element.
bool isUniform(const Case &C);

/// Makes a size of each extent above 1, and one of all that are equal. If the
/// samples are the author's, what goes beyond them gets a doubt.
std::vector<Family> generalise(const Operator &Op,
                               llvm::ArrayRef<Sample> Samples, bool AreAuthors);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_CASES_GENERALISE_H

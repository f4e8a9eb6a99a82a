//===- Samples.h - Cases to start from --------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_CASES_SAMPLES_H
#define ASCC_LIB_RUN_CASES_SAMPLES_H

#include "Data/Case.h"
#include "ascc/Project/AuthorCases.h"

namespace ascc::run {

struct Sample {
  /// It states its outputs if the author has.
  Case Call;
  /// Whether the author runs the kernel on it, and not just the tiling.
  bool IsLaunched = false;
  /// Whether it is the call of an aclnn function that may rearrange it.
  bool MayBeRearranged = false;
  /// Whether tiling goes only by the number of its elements.
  bool IsFlat = false;
  /// For each input, as AuthorArgument has it; empty if the sample is a guess.
  std::vector<std::string> Formats = {};
};

/// Those of the author's cases that fit the operator's definition.
std::vector<Sample> matchAuthorCases(const Operator &Op,
                                     llvm::ArrayRef<project::AuthorCase> All);

/// Calls in which all inputs have one shape, or a single element.
std::vector<Sample> guessEqualShapes(const Operator &Op);
/// Calls with inputs of several ranks, those with the fewest equal extents
/// first.
std::vector<Sample> guessMixedShapes(const Operator &Op);

/// The outputs get one shape each, for InferShape to set.
Case emptyCase(const Operator &Op);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_CASES_SAMPLES_H

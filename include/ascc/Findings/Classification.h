//===- Classification.h - What a diagnostic means, as fields ----*- C++ -*-===//

#ifndef ASCC_FINDINGS_CLASSIFICATION_H
#define ASCC_FINDINGS_CLASSIFICATION_H

#include "ascc/Findings/Rule.h"

namespace ascc {

/// Of alignment, bounds and order at one call.
struct ProofCounts {
  int Proved = 0, LeftToRun = 0;
};

/// It travels with a diagnostic, so that no program depends on the wording.
struct Classification {
  /// Nothing for a remark, and for a diagnostic about plain C++.
  std::optional<Rule> Broken = std::nullopt;
  /// The API that is called, or the API or header that is missing.
  std::string Api = {};
  /// Why this keeps the kernel from being analysed, if that is known.
  std::string Reason = {};
  /// Whether an '#include' has failed, after which Clang says nothing more.
  bool LacksHeader = false;
  /// For a remark on one call.
  std::optional<ProofCounts> Proofs = std::nullopt;
};

} // namespace ascc

#endif // ASCC_FINDINGS_CLASSIFICATION_H

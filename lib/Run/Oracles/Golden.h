//===- Golden.h - An operator's golden.py -----------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_ORACLES_GOLDEN_H
#define ASCC_LIB_RUN_ORACLES_GOLDEN_H

#include "Execution/Launch.h"

namespace ascc::run {

/// Compares launches with the NumPy function that the operator's author has
/// written. Starting Python is slow, so it takes many at once.
class Golden {
public:
  Golden(const Environment &Env, const Operator &Op);

  /// Whether the operator has such a file, and it has not failed to load.
  bool exists() const { return !Script.empty(); }
  bool isUsable() const { return exists() && !HasFailedToLoad; }

  /// The launch has to have its outputs.
  void add(const Case &C, LaunchResult Launched);
  /// For each launch since the last call, the finding if there is one.
  std::vector<std::optional<sarif::Result>> compareAll();

  /// Why some launch was not compared, if so.
  const std::string &problem() const { return Problem; }

private:
  std::optional<sarif::Result> compare(size_t Number);
  std::string fileOf(size_t Launch, llvm::StringRef Kind, size_t Tensor) const;

  const Environment &Env;
  const Operator &Op;
  std::string Script, Problem;
  bool HasFailedToLoad = false;
  llvm::json::Array Calls;
  std::vector<LaunchResult> Launches;
};

} // namespace ascc::run

#endif // ASCC_LIB_RUN_ORACLES_GOLDEN_H

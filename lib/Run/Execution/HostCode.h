//===- HostCode.h - An operator's host code ---------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_EXECUTION_HOSTCODE_H
#define ASCC_LIB_RUN_EXECUTION_HOSTCODE_H

#include "Data/Case.h"
#include "Execution/Environment.h"

namespace ascc::run {

/// What InferShape and the tiling function make of a case.
struct HostAnswer {
  /// With the shapes of its outputs.
  Case Complete;
  /// Nothing if they have refused it, or crashed.
  std::optional<ophost::Tiling> Tiling;
  /// The reason for a refusal, with its place.
  std::string Refusal;
  /// How the process ended, if it did so too early.
  std::optional<Isolated> Crash;
};

/// Builds the host code in the scratch folder, or says why not in the verdict.
bool buildHostCode(const Environment &Env, check::Verdict &Into);
/// Loads that into this process, for good. Returns the operator whose kernel
/// the environment has, or else says why in the verdict.
std::optional<Operator> loadHostCode(const Environment &Env,
                                     check::Verdict &Into);

/// Whether a tiling leaves the kernel nothing to do.
bool isEmptyLaunch(const HostAnswer &Host);

/// The cases share a process, until one of them crashes.
std::vector<HostAnswer> askHost(const Environment &Env, const Operator &Op,
                                llvm::ArrayRef<Case> Cases);

/// The finding, at the innermost line of the project's code.
sarif::Result describeHostCrash(const Environment &Env, const Isolated &Crash);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_EXECUTION_HOSTCODE_H

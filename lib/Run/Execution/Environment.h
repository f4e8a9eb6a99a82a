//===- Environment.h - What building and running need -----------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_EXECUTION_ENVIRONMENT_H
#define ASCC_LIB_RUN_EXECUTION_ENVIRONMENT_H

#include "Execution/Isolation.h"
#include "ascc/Check/CheckOptions.h"
#include "ascc/Check/Compiler.h"
#include "ascc/Check/Verdict.h"
#include "ascc/Findings/Message.h"

namespace ascc::run {

/// The same for all cases of one kernel file on one product.
struct Environment {
  std::string KernelFile;
  const project::Build &Build;
  const check::CheckOptions &Options;
  const check::Compiler &Compiler;
  Limits Allowed;
  /// A folder that is removed afterwards.
  std::string Scratch;
  /// A bit for each Rule that is turned off.
  uint64_t DisabledRules = 0;

  const Product &chip() const { return *Build.Chip; }
  /// Prints a line if the options ask for that.
  void log(const llvm::Twine &Text) const {
    if (Options.IsVerbose)
      llvm::errs() << chip().Name << ": " << Text << '\n';
  }
};

/// The libraries that the user names, and those that the build has fetched.
std::vector<std::string> librariesOf(const project::Build &B,
                                     const check::CheckOptions &Options);

sarif::Result toResult(const Fault &Found, sarif::Location Where);

/// Whether a message of the dynamic loader says that a function is missing.
bool isMissingSymbol(llvm::StringRef Message);
/// What the dynamic loader has said, without the path in the scratch folder.
std::string describeLoadError(llvm::StringRef Message);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_EXECUTION_ENVIRONMENT_H

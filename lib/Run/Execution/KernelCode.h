//===- KernelCode.h - The variants of an operator's kernel ------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_EXECUTION_KERNELCODE_H
#define ASCC_LIB_RUN_EXECUTION_KERNELCODE_H

#include "Data/Case.h"
#include "Execution/Environment.h"

namespace ascc::run {

/// The macros that the vendor's build defines for a signature.
project::Macros macrosOf(const Operator &Op, size_t Signature);

/// Compiles each variant when it is first asked for.
class KernelCode {
public:
  /// The verdict gets the reason if a variant does not compile.
  KernelCode(const Environment &Env, const Operator &Op, check::Verdict &Into);

  /// The path of a shared library. Nothing if it does not compile, or if there
  /// are as many variants as the options allow.
  std::optional<std::string> libraryFor(size_t Signature,
                                        const ophost::Tiling &Chosen);

  /// What compiles that variant, with no output. Nothing after a limitation.
  std::optional<std::vector<std::string>>
  flagsFor(size_t Signature, const ophost::Tiling &Chosen);

  int64_t numBuilt() const;
  /// Whether some variant was left out because there were too many.
  bool isSample() const { return IsSample; }
  /// Whether no variant has compiled, and more tries are not likely to help.
  bool isHopeless() const;
  /// Whether the kernel finds its own part of the workspace behind the
  /// library's.
  bool skipsSystemWorkspace() const { return SkipsSystemWorkspace; }

private:
  struct Variant {
    /// Only those that the compile has asked for.
    project::Macros Used;
    std::vector<std::string> KeyFlags;
    std::optional<std::string> Library;
  };
  project::Macros macrosFor(size_t Signature) const;
  std::optional<std::vector<std::string>>
  keyFlagsFor(const ophost::Tiling &Chosen);
  std::vector<std::string>
  allFlags(const project::Macros &Defined,
           const std::vector<std::string> &KeyFlags) const;
  Variant compile(const project::Macros &Defined,
                  std::vector<std::string> KeyFlags);

  const Environment &Env;
  const Operator &Op;
  check::Verdict &Into;
  std::vector<Variant> Variants;
  bool IsCompiledPerKey, HasInstances, SkipsSystemWorkspace, IsSample = false;
};

} // namespace ascc::run

#endif // ASCC_LIB_RUN_EXECUTION_KERNELCODE_H

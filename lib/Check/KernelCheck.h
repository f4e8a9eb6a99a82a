//===- KernelCheck.h - Which variants of a kernel to compile ----*- C++ -*-===//

#ifndef ASCC_LIB_CHECK_KERNELCHECK_H
#define ASCC_LIB_CHECK_KERNELCHECK_H

#include "ascc/Check/CheckOptions.h"
#include "ascc/Check/DiagnosticMerger.h"

namespace ascc::check {

/// One compile. It covers all tiling keys and template instances, unless the
/// file tests TILING_KEY_VAR and so has to be compiled for each key.
struct Job {
  /// Indices into project::Plan::Builds, and into that build's Types.
  size_t Build, Row;
  std::optional<int64_t> Key = std::nullopt;

  auto operator<=>(const Job &) const = default;
};

class KernelCheck {
public:
  KernelCheck(std::string File, const CheckOptions &Options);
  KernelCheck(const KernelCheck &) = delete;
  KernelCheck &operator=(const KernelCheck &) = delete;

  /// The first compiles, and then those that the finished ones call for. Call
  /// this when none is left, so that timing never decides what is checked.
  std::vector<Job> plan();
  /// For the driver. Any thread may call this, between one plan and the next.
  std::vector<std::string> flagsFor(const Job &J) const;
  void record(const Job &J, Compilation Done) {
    Round.emplace(J, std::move(Done));
  }
  Verdict finish() &&;

  /// The flags that tell it from the others.
  std::string describe(const Job &J) const;

private:
  struct Progress {
    /// The rows that were compiled, and the macros that those asked for.
    std::vector<size_t> Rows;
    std::set<std::string> Used;
    /// The variants of the first row, as a guess at those of any other.
    int64_t PerRow = 0;
    size_t RowsLeftOut = 0;
    /// Whether a compile has failed in a way that no other type can mend.
    bool IsAbandoned = false;
  };

  bool isWanted(int64_t Key) const;
  /// Returns false if another product has to be tried first.
  bool chooseProduct();
  void planRows(size_t Build, std::vector<Job> &Next);
  void planKeys(const Job &Unkeyed, std::vector<int64_t> Keys,
                std::vector<Job> &Next);
  /// Returns false if the compile did not get as far as the analysis.
  bool merge(const Job &J, Compilation Done);

  const CheckOptions &Options;
  project::Plan Project;
  bool IsCompiledPerKey = false;
  std::vector<Progress> ByBuild;
  /// While it is not known which product the file is for: the first compile for
  /// each that was tried.
  std::vector<std::pair<project::Build, Compilation>> Tried;
  std::map<Job, Compilation> Round;
  /// The merger knows a compile by its place here.
  std::vector<Job> Merged;

  Verdict Result;
  DiagnosticMerger Merger{Result};
};

} // namespace ascc::check

#endif // ASCC_LIB_CHECK_KERNELCHECK_H

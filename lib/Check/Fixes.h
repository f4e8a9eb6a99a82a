//===- Fixes.h - Applying the fixes that findings propose -------*- C++ -*-===//

#ifndef ASCC_LIB_CHECK_FIXES_H
#define ASCC_LIB_CHECK_FIXES_H

#include "ascc/Check/CheckOptions.h"
#include "ascc/Check/Verdict.h"

namespace ascc::check {

/// Collects fixes, and changes the files when all kernels have been checked.
class Fixes {
public:
  explicit Fixes(const CheckOptions &Options) : Options(Options) {}

  void add(const Verdict &V);
  /// Returns how many were applied to each file; nothing after a message.
  std::optional<std::map<std::string, int64_t>> apply() const;

private:
  struct File {
    /// As it was when its first fix came.
    std::string Text;
    /// By their offsets.
    std::map<int64_t, sarif::Replacement> Parts;
  };

  const CheckOptions &Options;
  std::map<std::string, File> Files;
};

} // namespace ascc::check

#endif // ASCC_LIB_CHECK_FIXES_H

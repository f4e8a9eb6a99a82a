//===- Compiler.h - One run of the compiler ---------------------*- C++ -*-===//

#ifndef ASCC_LIB_CHECK_COMPILER_H
#define ASCC_LIB_CHECK_COMPILER_H

#include "ascc/Frontend/Summary.h"
#include "ascc/Sarif/Sarif.h"

namespace ascc::check {

struct Compilation {
  /// Why the compiler gave no answer, if so.
  std::string Failure;
  Summary Parsed;
  std::vector<sarif::Result> Diagnostics;
  double CpuSeconds = 0;

  bool lacksHeader() const;
};

struct Compiler {
  /// In a process of its own, so that nothing in one kernel can stop the
  /// others. Flags are the driver's.
  Compilation run(const std::string &File,
                  std::vector<std::string> Flags) const;

  /// As the driver finds them.
  std::string Clang, Root;
  unsigned Seconds;
};

} // namespace ascc::check

#endif // ASCC_LIB_CHECK_COMPILER_H

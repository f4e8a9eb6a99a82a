//===- Compiler.h - One run of the compiler ---------------------*- C++ -*-===//

#ifndef ASCC_CHECK_COMPILER_H
#define ASCC_CHECK_COMPILER_H

#include "ascc/Driver/Process.h"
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

/// Two kernels may reach one header by different paths.
void normalisePaths(sarif::Result &D);

struct Compiler {
  /// With the Clang and the installation that the driver would use.
  static llvm::Expected<Compiler> find(unsigned Seconds);

  /// Analyses a file in a process of its own, so that nothing in one kernel can
  /// stop the others. Flags are the driver's.
  Compilation analyse(const std::string &File,
                      std::vector<std::string> Flags) const;
  /// The same process, which also does what the flags say, such as -c.
  Compilation compile(const std::string &File,
                      std::vector<std::string> Flags) const;
  /// Any command of the driver's.
  llvm::Expected<driver::Captured> run(llvm::ArrayRef<std::string> Flags) const;

  std::string Clang, Root;
  unsigned Seconds;
};

} // namespace ascc::check

#endif // ASCC_CHECK_COMPILER_H

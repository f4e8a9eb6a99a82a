//===- Toolchain.h - Finding and starting Clang's programs ------*- C++ -*-===//

#ifndef ASCC_DRIVER_TOOLCHAIN_H
#define ASCC_DRIVER_TOOLCHAIN_H

#include <string>
#include <vector>

// These functions throw std::runtime_error, with a sentence for the user.
namespace ascc::driver {

/// The folder that holds this program's 'bin', and 'lib' and 'include'.
std::string findRoot();

/// The Clang that the environment variable ASCC_CLANG names, or else the one
/// that ascc was built for, or else one of that major version on the PATH.
std::string findClang();
/// The clangd that belongs to that Clang.
std::string findClangd();

struct Captured {
  std::string Output, Errors;
  /// Negative after a signal.
  int Status = -1;
  bool WasTooSlow = false;
  double CpuSeconds = 0;
};
/// Runs a command, and kills it if it takes longer than that or if this process
/// ends. Any thread may call this.
Captured capture(const std::vector<std::string> &Command, unsigned Seconds);

[[noreturn]] void replaceProcess(const std::vector<std::string> &Command);

} // namespace ascc::driver

#endif // ASCC_DRIVER_TOOLCHAIN_H

//===- Kernels.h - Finding the kernels below a path -------------*- C++ -*-===//

#ifndef ASCC_PLUGIN_CHECK_KERNELS_H
#define ASCC_PLUGIN_CHECK_KERNELS_H

#include <string>
#include <vector>

namespace ascc::check {

/// Each file once, in order. Throws driver::UsageError if a path does not
/// exist or holds no kernel.
std::vector<std::string> findKernelFiles(const std::vector<std::string> &Paths);

} // namespace ascc::check

#endif // ASCC_PLUGIN_CHECK_KERNELS_H

//===- Kernels.h - Finding the kernels below a path -------------*- C++ -*-===//

#ifndef ASCC_CHECK_KERNELS_H
#define ASCC_CHECK_KERNELS_H

#include "ascc/Check/Request.h"

namespace ascc::check {

struct Survey {
  /// Each once, in order.
  std::vector<std::string> Kernels;
  /// The files and folders that may hide a kernel, each with the cause.
  std::map<std::string, std::string> Unreadable;
  std::vector<std::string> BuildFolders;
};

/// Throws driver::UsageError if a path does not exist or holds no kernel.
Survey findKernelFiles(const Request &Asked);

} // namespace ascc::check

#endif // ASCC_CHECK_KERNELS_H

//===- Discovery.h - Finding the kernels below a path -----------*- C++ -*-===//

#ifndef ASCC_CHECK_DISCOVERY_H
#define ASCC_CHECK_DISCOVERY_H

#include "ascc/Check/CheckOptions.h"

namespace ascc::check {

struct DiscoveredFiles {
  /// Each once, in order.
  std::vector<std::string> Kernels;
  /// The files and folders that may hide a kernel, each with the cause.
  std::map<std::string, std::string> Unreadable;
  std::vector<std::string> BuildFolders;
};

/// Fails if a path does not exist or holds no kernel.
llvm::Expected<DiscoveredFiles> findKernelFiles(const CheckOptions &Options);

} // namespace ascc::check

#endif // ASCC_CHECK_DISCOVERY_H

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
  /// The paths that were passed over, each with the reason.
  std::map<std::string, std::string> LeftOut;
};

/// Gives the files that a kernel's verdict depends on.
using InputsOf = llvm::function_ref<std::vector<std::string>(
    const std::string &File, const project::Plan &, const CheckOptions &)>;
/// Those for 'ascc check'.
std::vector<std::string> inputsOfKernel(const std::string &File,
                                        const project::Plan &Project,
                                        const CheckOptions &Options);

/// Fails if a path does not exist or is a folder that holds no kernel.
llvm::Expected<DiscoveredFiles> findKernelFiles(const CheckOptions &Options,
                                                InputsOf Inputs);

} // namespace ascc::check

#endif // ASCC_CHECK_DISCOVERY_H

//===- Toolchain.h - Finding ascc's and Clang's programs --------*- C++ -*-===//

#ifndef ASCC_DRIVER_TOOLCHAIN_H
#define ASCC_DRIVER_TOOLCHAIN_H

#include "llvm/Support/Error.h"

namespace ascc::driver {

/// The folder that holds this program's 'bin', and 'lib' and 'include'.
std::string findRoot();

/// The Clang that the environment variable ASCC_CLANG names, or else the one
/// that ascc was built for, or else one of that major version on the PATH.
llvm::Expected<std::string> findClang();
/// The clangd that belongs to that Clang.
llvm::Expected<std::string> findClangd();

} // namespace ascc::driver

#endif // ASCC_DRIVER_TOOLCHAIN_H

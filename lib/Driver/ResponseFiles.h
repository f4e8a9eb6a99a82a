//===- ResponseFiles.h - Arguments of the form @FILE ------------*- C++ -*-===//

#ifndef ASCC_LIB_DRIVER_RESPONSEFILES_H
#define ASCC_LIB_DRIVER_RESPONSEFILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace ascc::driver {

/// Replaces each @FILE by the words in that file. As in Clang, one that names
/// no file stays as it is.
llvm::Expected<std::vector<std::string>>
expandResponseFiles(llvm::ArrayRef<std::string> Arguments);

} // namespace ascc::driver

#endif // ASCC_LIB_DRIVER_RESPONSEFILES_H

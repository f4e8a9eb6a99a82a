//===- Npy.h - NumPy's files ------------------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_DATA_NPY_H
#define ASCC_LIB_RUN_DATA_NPY_H

#include "Data/Elements.h"

namespace ascc::run {

/// The error names the file.
llvm::Expected<Array> readNpy(const std::string &Path);

/// A floating-point type that NumPy lacks is widened, which changes no value.
/// Any other such type is written as its bytes.
std::string toNpy(const Array &Tensor);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_DATA_NPY_H

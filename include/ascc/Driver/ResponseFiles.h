//===- ResponseFiles.h - Arguments of the form @FILE ------------*- C++ -*-===//

#ifndef ASCC_DRIVER_RESPONSEFILES_H
#define ASCC_DRIVER_RESPONSEFILES_H

#include <string>
#include <vector>

namespace ascc::driver {

/// Replaces each @FILE by the words in that file. As in Clang, one that names
/// no file stays as it is. Throws UsageError.
std::vector<std::string>
expandResponseFiles(const std::vector<std::string> &Arguments);

} // namespace ascc::driver

#endif // ASCC_DRIVER_RESPONSEFILES_H

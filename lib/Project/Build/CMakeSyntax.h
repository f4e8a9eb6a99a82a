//===- CMakeSyntax.h - The grammar of CMake ---------------------*- C++ -*-===//

#ifndef ASCC_LIB_PROJECT_CMAKESYNTAX_H
#define ASCC_LIB_PROJECT_CMAKESYNTAX_H

#include "ascc/Project/Files.h"

namespace ascc::project::cmake {

struct Argument {
  enum Form : uint8_t { Unquoted, Quoted, Bracket } Is;
  /// With its escapes and variable references as they are written.
  std::string Text;
};

struct Invocation {
  /// In lower case.
  std::string Name;
  std::vector<Argument> Arguments;
  /// As "path:line".
  std::string Where;
};

/// If the file has a syntax error, returns what stands before it.
std::vector<Invocation> parseFile(const std::string &Path, Problems &Unread);

} // namespace ascc::project::cmake

#endif // ASCC_LIB_PROJECT_CMAKESYNTAX_H

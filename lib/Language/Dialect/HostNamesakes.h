//===- HostNamesakes.h - Host overloads in device code ----------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_HOSTNAMESAKES_H
#define ASCC_LIB_LANGUAGE_DIALECT_HOSTNAMESAKES_H

#include "llvm/ADT/FunctionExtras.h"

namespace clang {
class Sema;
class Token;
} // namespace clang

namespace ascc {

/// Keeps device code from choosing a host function of the user's if a device
/// function has its name, even if it would match better. The result has to see
/// each token, for as long as S lives.
llvm::unique_function<void(const clang::Token &)>
hideHostNamesakes(clang::Sema &S);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_HOSTNAMESAKES_H

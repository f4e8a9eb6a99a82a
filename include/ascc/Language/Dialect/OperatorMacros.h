//===- OperatorMacros.h - Macros that a build would supply ------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_DIALECT_OPERATORMACROS_H
#define ASCC_LANGUAGE_DIALECT_OPERATORMACROS_H

#include "clang/Basic/SourceLocation.h"

namespace clang {
class CompilerInstance;
class Preprocessor;
} // namespace clang

namespace ascc {

/// Keeps the keywords when the source defines them, defines DT_FLOAT and its
/// kind once ORIG_DTYPE_X is, and tells GET_TILING_DATA its struct.
void watchOperatorMacros(clang::CompilerInstance &Compiler);
/// Call this once a precompiled header, which forgets it, has been loaded.
void allowOwnDefinitions(clang::Preprocessor &PP);

/// Whether a place comes from a GET_TILING_DATA that a test has defined. Those
/// are written for a mode that has no address spaces and no sides.
bool isInOwnTilingMacro(clang::SourceLocation Where,
                        const clang::SourceManager &Sources);

} // namespace ascc

#endif // ASCC_LANGUAGE_DIALECT_OPERATORMACROS_H

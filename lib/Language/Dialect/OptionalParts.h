//===- OptionalParts.h - The parts of the API that a file uses --*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_OPTIONALPARTS_H
#define ASCC_LIB_LANGUAGE_DIALECT_OPTIONALPARTS_H

#include "clang/Lex/Preprocessor.h"

namespace ascc {

/// What takes long to parse, and few files need.
struct OptionalParts {
  /// The loads into L0, Mmad and Fixpipe.
  bool Cube = false;
  /// Reductions, gathers, transposes and sorts.
  bool CrossLane = false;
  bool Registers = false;
  /// The compiler's own functions, such as 'vadd', and with them the C API.
  bool Intrinsics = false;
  /// The mathematics, atomics and warp functions of AscendC::Simt.
  bool OlderSimtLibrary = false;
  /// The high-level API on the vector unit.
  bool HighLevel = false;
  /// <cmath>, which the vendor's headers happen to include.
  bool MathLibrary = false;
  /// The name '__bf16', which x86 headers use for a type of their own.
  bool BuiltinBFloat = false;
  /// The files could not be searched, so that any part may be needed.
  bool Everything = false;
};

/// Looks for their names in the text of the main file and of the user's
/// headers.
OptionalParts
findOptionalParts(clang::Preprocessor &PP,
                  llvm::function_ref<bool(clang::FileEntryRef)> IsOurs);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_OPTIONALPARTS_H

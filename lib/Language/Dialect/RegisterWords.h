//===- RegisterWords.h - Whether a file may use registers -------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_REGISTERWORDS_H
#define ASCC_LIB_LANGUAGE_DIALECT_REGISTERWORDS_H

#include "clang/Lex/Preprocessor.h"

namespace ascc {

/// Looks for the words of the register API in the text of the main file and of
/// the user's headers. Other files are spared the time to parse that API.
bool mayUseRegisters(clang::Preprocessor &PP,
                     llvm::function_ref<bool(clang::FileEntryRef)> IsOurs);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_REGISTERWORDS_H

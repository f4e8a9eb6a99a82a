//===- Headers.h - What every file starts with ------------------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_DIALECT_HEADERS_H
#define ASCC_LANGUAGE_DIALECT_HEADERS_H

#include "ascc/Target/Target.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class CompilerInstance;
class Preprocessor;
} // namespace clang

namespace ascc {

/// Whose predefined macros a file is read with.
enum class View : uint8_t { Vector, Cube, Host };

/// The macro that only device code has.
inline constexpr llvm::StringRef ArchMacro = "__NPU_ARCH__";

/// Gives the preprocessor the API's folders, the product's macros and the
/// prelude. IncludeRoot is the folder that holds 'ascend' and 'ascc'.
void addHeaders(clang::CompilerInstance &Compiler, const NpuTarget &Target,
                View Side, llvm::StringRef IncludeRoot);

/// Only lets the preprocessor find ascc's headers.
void addOwnIncludeFolders(clang::Preprocessor &PP, llvm::StringRef IncludeRoot);

} // namespace ascc

#endif // ASCC_LANGUAGE_DIALECT_HEADERS_H

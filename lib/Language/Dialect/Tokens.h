//===- Tokens.h - Making tokens and macros ----------------------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_TOKENS_H
#define ASCC_LIB_LANGUAGE_DIALECT_TOKENS_H

#include "clang/Lex/Token.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace ascc {

using Tokens = llvm::SmallVector<clang::Token, 8>;

/// If At is valid, they seem to be expanded from a macro that stands there.
Tokens tokensOf(clang::Preprocessor &PP, llvm::StringRef Text,
                clang::SourceLocation At = {});

/// With Like, it takes that macro's parameters.
void defineMacro(clang::Preprocessor &PP, llvm::StringRef Name,
                 llvm::StringRef Body, const clang::MacroInfo *Like = nullptr);

/// For a token watcher: the parser gets Text, whose macros are expanded, in
/// place of Next. Text must not start with a macro.
void replaceToken(clang::Preprocessor &PP, clang::Token &Next,
                  llvm::StringRef Text);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_TOKENS_H

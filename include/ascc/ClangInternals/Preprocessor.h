//===- Preprocessor.h - What the preprocessor keeps to itself ---*- C++ -*-===//

#ifndef ASCC_CLANGINTERNALS_PREPROCESSOR_H
#define ASCC_CLANGINTERNALS_PREPROCESSOR_H

#include "clang/Lex/Preprocessor.h"

namespace ascc::internals {

/// Watcher sees each token after any earlier watcher, and may change it. The
/// public interface has room for one watcher, which clangd takes, and hands it
/// a constant token.
void addTokenWatcher(clang::Preprocessor &PP,
                     llvm::unique_function<void(clang::Token &)> Watcher);

/// Whether Sema has something of that name in scope. A real lookup is not safe
/// while the parser waits for a token.
bool isInScope(clang::Preprocessor &PP, llvm::StringRef Name);

/// Lets -MD and clangd's preamble depend on a file that is not included. Their
/// collectors are out of reach, but listen for __has_include.
void addDependency(clang::Preprocessor &PP, llvm::StringRef Name,
                   clang::OptionalFileEntryRef File,
                   clang::SrcMgr::CharacteristicKind Kind);

} // namespace ascc::internals

#endif // ASCC_CLANGINTERNALS_PREPROCESSOR_H

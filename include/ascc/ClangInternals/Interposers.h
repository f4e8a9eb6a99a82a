//===- Interposers.h - Standing in for Clang's functions --------*- C++ -*-===//
//
// clangd has no interface for extensions. A library that is loaded before
// Clang's takes the place of a few of its functions, by defining the same
// symbols.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CLANGINTERNALS_INTERPOSERS_H
#define ASCC_CLANGINTERNALS_INTERPOSERS_H

#include "clang/Frontend/CompilerInstance.h"

namespace ascc::internals {

using InvocationFactory =
    llvm::function_ref<std::unique_ptr<clang::CompilerInvocation>(
        llvm::ArrayRef<const char *> Arguments)>;

struct ClangdHooks {
  /// Stands in for createInvocation, through which every command goes.
  std::unique_ptr<clang::CompilerInvocation> (*CreateInvocation)(
      llvm::ArrayRef<const char *> Arguments, InvocationFactory Original);
  /// Whether to hold back the consumer of completions, beside which Clang would
  /// run no plugin, until installHeldCompletion.
  bool (*HoldsCompletion)(const clang::CompilerInstance &Compiler);
  /// Whether matchAST, which runs clang-tidy's checks, is to do so on a file.
  bool (*RunsTidy)(llvm::StringRef File);
  /// Whether indexTopLevelDecls is to index open files and their headers.
  bool Indexes;
};

/// Call this before clangd's main function starts.
void interpose(const ClangdHooks &Hooks);
void installHeldCompletion(clang::CompilerInstance &Compiler);

} // namespace ascc::internals

#endif // ASCC_CLANGINTERNALS_INTERPOSERS_H

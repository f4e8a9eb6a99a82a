//===- UserCode.h - The user's own functions and variables ------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_USERCODE_H
#define ASCC_LANGUAGE_USERCODE_H

#include "clang/AST/Decl.h"
#include "llvm/ADT/SetVector.h"

namespace ascc {

/// Filled in as the parser finishes declarations.
struct UserCode {
  /// Takes in a declaration and all that it holds. Visit is given each function
  /// that is new or has a body.
  void add(clang::Decl &D,
           llvm::function_ref<void(clang::FunctionDecl &)> Visit);

  llvm::SetVector<const clang::FunctionDecl *> Functions;
  std::vector<const clang::VarDecl *> Variables;
};

} // namespace ascc

#endif // ASCC_LANGUAGE_USERCODE_H

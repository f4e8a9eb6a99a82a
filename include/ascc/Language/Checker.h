//===- Checker.h - The rules that need only the AST -------------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_CHECKER_H
#define ASCC_LANGUAGE_CHECKER_H

#include "ascc/Machine/Target.h"
#include "ascc/Report/Reporter.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/SetVector.h"

namespace clang {
class CUDAKernelCallExpr;
} // namespace clang

namespace ascc {

/// The user's own functions and variables, as the parser finishes them.
class UserCode {
public:
  /// Takes in a declaration and all that it holds. Device functions are
  /// prepared for CodeGen, so this has to see them first.
  void add(clang::Decl &D);

  llvm::SetVector<const clang::FunctionDecl *> Functions;
  std::vector<const clang::VarDecl *> Variables;
};

/// Walks each function once for every side that it runs on. Returns the
/// launches that it came across.
std::vector<const clang::CUDAKernelCallExpr *>
checkLanguageRules(const UserCode &Code, clang::ASTContext &Context,
                   const Target &Machine, Reporter &Out);

} // namespace ascc

#endif // ASCC_LANGUAGE_CHECKER_H

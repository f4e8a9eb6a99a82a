//===- Truncation.h - The part of a function before its errors --*- C++ -*-===//
//
// CodeGen cannot take a function with an error in it, and Sema may have left
// out the statement that had the error. So for the analysis, each block ends at
// its first error with a call of StopSymbol, where the path is given up.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_CLANG_TRUNCATION_H
#define ASCC_LIB_ANALYSIS_CLANG_TRUNCATION_H

#include "clang/AST/Decl.h"

namespace ascc::analysis {

/// Changes the AST for as long as it lives; an editor goes on to use it.
class Truncation {
public:
  Truncation(clang::ASTContext &Context,
             llvm::ArrayRef<clang::SourceLocation> Errors);
  Truncation(const Truncation &) = delete;
  Truncation &operator=(const Truncation &) = delete;
  ~Truncation();

  /// Whether CodeGen can refer to a function or variable.
  bool isUsable(const clang::ValueDecl &D);
  void truncate(clang::FunctionDecl &F);

private:
  size_t countErrorsIn(clang::SourceRange Range) const;
  bool hasErrorBetween(clang::SourceLocation After,
                       clang::SourceLocation Before) const;
  bool isValid(const clang::Stmt *Root);
  /// Truncates the blocks in a statement. Returns false if that is not enough.
  bool repair(clang::Stmt *&S);
  clang::Stmt *truncated(clang::CompoundStmt &Block,
                         clang::SourceLocation Start);
  clang::Stmt *callOfStop(clang::SourceLocation Where);

  clang::ASTContext &Context;
  std::vector<clang::SourceLocation> Errors;
  clang::FunctionDecl *Stop = nullptr;
  llvm::DenseMap<const clang::ValueDecl *, bool> Usable;

  /// What to put back.
  std::vector<std::pair<clang::Stmt **, clang::Stmt *>> Blocks;
  std::vector<std::pair<clang::FunctionDecl *, clang::Stmt *>> Bodies;
};

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_CLANG_TRUNCATION_H

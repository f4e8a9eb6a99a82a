//===- OffsetOverflow.h - An offset that is widened too late ----*- C++ -*-===//
//
// This is about the types that the source gives an expression, not its values.
// An offset is followed back through variables, members, parameters and results
// to all that is ever put in them, in any order and in any function.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_LANGUAGE_RULES_OFFSETOVERFLOW_H
#define ASCC_LIB_LANGUAGE_RULES_OFFSETOVERFLOW_H

#include "Rules.h"

namespace ascc {

class OffsetOverflowCheck {
public:
  /// These take each part of the device code. In has to outlive finish().
  void visit(const clang::Stmt &S, const Body &In);
  void visit(const clang::CXXCtorInitializer &Initialiser, const Body &In);
  void finish();

private:
  struct Value {
    const clang::Expr *Is;
    const Body *In;
  };

  void addSource(const clang::Decl *Holder, const clang::Expr *Source,
                 const Body &In);
  void addArguments(const clang::FunctionDecl &Callee,
                    llvm::ArrayRef<const clang::Expr *> Arguments,
                    const Body &In);
  void check(Value Offset);
  static void report(const clang::BinaryOperator &Product, const Body &In,
                     Value Offset);

  /// What is put in each variable or member, or returned by each function.
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<Value, 1>> Sources;
  /// What is added to addresses in global memory.
  std::vector<Value> Offsets;
  /// The reference parameters through which each may be written.
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<const clang::Decl *, 1>>
      Outputs;
  /// Those whose sources have been checked, for this offset or an earlier one.
  llvm::DenseSet<const clang::Decl *> Followed;
};

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_RULES_OFFSETOVERFLOW_H

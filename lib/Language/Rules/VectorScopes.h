//===- VectorScopes.h - Register code in __aicore__ functions ---*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_RULES_VECTORSCOPES_H
#define ASCC_LIB_LANGUAGE_RULES_VECTORSCOPES_H

#include "Rules.h"
#include "llvm/ADT/SetVector.h"

namespace ascc {

/// Whether a statement is what the macro __VEC_SCOPE__ makes.
bool isVectorScope(const clang::IfStmt &If);

/// A __VEC_SCOPE__ is a vector function for 'call-space', and so are the
/// __aicore__ functions that it calls. So a call of a __simd_callee__ function
/// in one of those can be judged only when all their callers are known.
class VectorScopeCheck {
public:
  /// Returns false if the use is to be checked at once.
  bool defers(const FunctionUse &Use, const Body &In, bool IsInScope);
  void finish() const;

private:
  using Functions = llvm::SmallVector<const clang::FunctionDecl *>;

  llvm::SetVector<const clang::FunctionDecl *>
  reachedFrom(llvm::ArrayRef<const clang::FunctionDecl *> Roots) const;

  Functions Kernels, CalledInScopes;
  /// What each function calls outside of scopes.
  llvm::DenseMap<const clang::FunctionDecl *, Functions> CalledOutside;
  std::vector<std::pair<FunctionUse, const Body *>> Deferred;
};

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_RULES_VECTORSCOPES_H

//===- VectorScopes.cpp - Register code in __aicore__ functions -----------===//

#include "VectorScopes.h"
#include "llvm/ADT/SetVector.h"

using namespace ascc;
using namespace clang;

bool ascc::isVectorScope(const IfStmt &If) {
  const auto *Start = dyn_cast_or_null<DeclStmt>(If.getInit());
  const auto *Guard = Start && Start->isSingleDecl()
                          ? dyn_cast<VarDecl>(Start->getSingleDecl())
                          : nullptr;
  const RecordDecl *Class =
      Guard ? Guard->getType()->getAsRecordDecl() : nullptr;
  return Class && findKeyword(*Class, "vector_scope");
}

bool VectorScopeCheck::defers(const FunctionUse &Use, const Body &In,
                              bool IsInScope) {
  if (In.Runs != ExecutionSpace::Kernel && In.Runs != ExecutionSpace::AiCore)
    return false;
  if (const FunctionDecl *Callee = Use.Callee.getDefinition();
      Callee && !isFromSystem(*Callee)) {
    if (IsInScope)
      CalledInScopes.push_back(Callee);
    else
      CalledOutside[In.Function].push_back(Callee);
  }
  if (In.Runs == ExecutionSpace::Kernel &&
      !llvm::is_contained(Kernels, In.Function))
    Kernels.push_back(In.Function);
  if (spaceOf(Use.Callee) != ExecutionSpace::SimdCallee)
    return false;
  if (!IsInScope)
    Deferred.emplace_back(Use, &In);
  return true;
}

llvm::SetVector<const FunctionDecl *>
VectorScopeCheck::reachedFrom(ArrayRef<const FunctionDecl *> Roots) const {
  llvm::SetVector<const FunctionDecl *> Reached(Roots.begin(), Roots.end());
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    Reached.insert_range(CalledOutside.lookup(Reached[Next]));
  return Reached;
}

void VectorScopeCheck::finish() const {
  if (Deferred.empty())
    return;
  const auto Scalar = reachedFrom(Kernels);
  const auto Vector = reachedFrom(CalledInScopes);
  // A helper that nothing here calls may be meant for a scope, if it uses the API.
  for (const auto &[Use, In] : Deferred)
    if (Scalar.contains(In->Function) ||
        (!Vector.contains(In->Function) && !isApi(Use.Callee)))
      checkCallSpace(Use, *In);
}

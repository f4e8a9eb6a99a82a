//===- WaitLoops.cpp - Loops that may wait for another core ---------------===//

#include "Preparation.h"
#include "clang/AST/ExprCXX.h"

using namespace ascc;
using namespace clang;
using Variables = llvm::SmallPtrSet<const Decl *, 8>;

template <typename Function>
static void forEachPart(const Stmt *Root, Function Each) {
  SmallVector<const Stmt *, 32> Pending = {Root};
  while (!Pending.empty()) {
    if (const Stmt *S = Pending.pop_back_val()) {
      Each(*S);
      llvm::append_range(Pending, S->children());
    }
  }
}

static Variables namedIn(const Stmt *Root) {
  Variables All;
  forEachPart(Root, [&](const Stmt &S) {
    if (isa<DeclRefExpr, MemberExpr>(S))
      All.insert(cast<Expr>(S).getReferencedDeclOfCallee());
  });
  return All;
}

/// The variables that each iteration takes over from the last and changes.
static Variables countersOf(const Stmt &Loop) {
  Variables Changed;
  Variables Fresh;
  forEachPart(&Loop, [&](const Stmt &S) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
      Fresh.insert_range(Declarations->decls());
    } else if (const auto *Step = dyn_cast<UnaryOperator>(&S)) {
      if (Step->isIncrementDecrementOp())
        Changed.insert(Step->getSubExpr()->getReferencedDeclOfCallee());
    } else if (const auto *Store = dyn_cast<BinaryOperator>(&S);
               Store && Store->isAssignmentOp()) {
      const Decl *Target = Store->getLHS()->getReferencedDeclOfCallee();
      bool UsesOld = Store->isCompoundAssignmentOp() ||
                     namedIn(Store->getRHS()).contains(Target);
      (UsesOld ? Changed : Fresh).insert(Target);
    }
  });
  Changed.remove_if([&](const Decl *D) { return !D || Fresh.contains(D); });
  return Changed;
}

bool ascc::mayWait(const Stmt &Loop, const Expr *Condition,
                   const ASTContext &Context) {
  bool Holds = true;
  if (!Condition || Condition->EvaluateAsBooleanCondition(Holds, Context))
    return Holds && countersOf(Loop).empty();
  Variables Tested = namedIn(Condition);
  return llvm::none_of(countersOf(Loop),
                       [&](const Decl *D) { return Tested.contains(D); });
}

//===- WaitLoops.cpp - Loops that may wait for another core ---------------===//

#include "ascc/Language/Instrumentation/Instrumentation.h"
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

static bool namesAny(const Stmt *Root, const Variables &Some) {
  return llvm::any_of(namedIn(Root),
                      [&](const Decl *D) { return Some.contains(D); });
}

/// The variable or member that an assignment changes, or changes a part of.
static const Decl *targetOf(const Expr *E) {
  while (const auto *Element =
             dyn_cast<ArraySubscriptExpr>(E->IgnoreParenImpCasts()))
    E = Element->getBase();
  return E->getReferencedDeclOfCallee();
}

using Assignment = std::pair<const Decl *, const Expr *>;

/// Adds the variables that are computed from those in a set.
static Variables withDependents(Variables Set, ArrayRef<Assignment> Assigned) {
  for (size_t Before = 0; std::exchange(Before, Set.size()) != Set.size();)
    for (auto [Target, Value] : Assigned)
      if (Target && namesAny(Value, Set))
        Set.insert(Target);
  return Set;
}

/// The variables that each iteration takes over from the last and changes, and
/// those that are computed from them.
static Variables countersOf(const Stmt &Loop) {
  Variables Counters, Fresh;
  SmallVector<Assignment> Assigned, Replaced;
  const auto *For = dyn_cast<ForStmt>(&Loop);
  auto Visit = [&](const Stmt &S) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
      for (const Decl *D : Declarations->decls()) {
        Fresh.insert(D);
        if (const auto *V = dyn_cast<VarDecl>(D))
          Assigned.emplace_back(V, V->getInit());
      }
    } else if (const auto *Step = dyn_cast<UnaryOperator>(&S)) {
      if (Step->isIncrementDecrementOp())
        Counters.insert(targetOf(Step->getSubExpr()));
    } else if (const auto *Store = dyn_cast<BinaryOperator>(&S);
               Store && Store->isAssignmentOp()) {
      const Decl *Target = targetOf(Store->getLHS());
      if (Store->isCompoundAssignmentOp())
        Counters.insert(Target);
      else if (Target)
        Replaced.emplace_back(Target, Store->getRHS());
      Assigned.emplace_back(Target, Store->getRHS());
    }
  };
  for (const Stmt *Part : Loop.children())
    if (!For || Part != For->getInit())
      forEachPart(Part, Visit);
  // The old value may come back through other variables, as along a list.
  for (auto [Target, Value] : Replaced)
    (namesAny(Value, withDependents({Target}, Assigned)) ? Counters : Fresh)
        .insert(Target);
  Counters.remove_if([&](const Decl *D) { return !D || Fresh.contains(D); });
  return withDependents(std::move(Counters), Assigned);
}

static void addOperands(const Expr *Condition,
                        SmallVectorImpl<const Expr *> &Tests) {
  const auto *Joined =
      dyn_cast<BinaryOperator>(Condition->IgnoreParenImpCasts());
  if (!Joined || !Joined->isLogicalOp())
    return Tests.push_back(Condition);
  addOperands(Joined->getLHS(), Tests);
  addOperands(Joined->getRHS(), Tests);
}

static Variables assignedIn(const Stmt &Root) {
  Variables All;
  forEachPart(&Root, [&](const Stmt &S) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
      All.insert_range(Declarations->decls());
    else if (const auto *Store = dyn_cast<BinaryOperator>(&S);
             Store && Store->isAssignmentOp())
      All.insert(targetOf(Store->getLHS()));
  });
  All.erase(nullptr);
  return All;
}

static bool readsMemory(const Expr *Test) {
  bool Reads = false;
  forEachPart(Test, [&](const Stmt &S) {
    const auto *Unary = dyn_cast<UnaryOperator>(&S);
    Reads |= isa<CallExpr, ArraySubscriptExpr>(S) ||
             (Unary && Unary->getOpcode() == UO_Deref) ||
             (isa<Expr>(S) && cast<Expr>(S).getType().isVolatileQualified());
  });
  return Reads;
}

/// Whether a statement may leave the loop, or change a variable that it tests.
static bool mayEndLoop(const Stmt *Branch, const Variables &Tested) {
  bool Leaves = false;
  forEachPart(Branch, [&](const Stmt &S) {
    Leaves |= isa<BreakStmt, ReturnStmt, GotoStmt>(S);
  });
  return Leaves ||
         (Branch && llvm::any_of(assignedIn(*Branch), [&](const Decl *D) {
            return Tested.contains(D);
          }));
}

Waiting ascc::classifyLoop(const Stmt &Loop, const Expr *Condition,
                           const ASTContext &Context) {
  SmallVector<const Expr *> Tests;
  if (bool Holds = true;
      Condition && !Condition->EvaluateAsBooleanCondition(Holds, Context))
    addOperands(Condition, Tests);
  else if (!Holds)
    return Waiting::Never;
  const Variables Tested = namedIn(Condition);
  const Variables Counters = countersOf(Loop);
  bool MayCountInside = false;
  forEachPart(&Loop, [&](const Stmt &S) {
    if (const auto *If = dyn_cast<IfStmt>(&S); If && If->getCond()) {
      if (mayEndLoop(If->getThen(), Tested) ||
          mayEndLoop(If->getElse(), Tested))
        addOperands(If->getCond(), Tests);
      MayCountInside |= namesAny(If->getCond(), Counters);
    } else if (const auto *Switch = dyn_cast<SwitchStmt>(&S)) {
      MayCountInside |= namesAny(Switch->getCond(), Counters);
    }
  });

  auto IsCounted = [&](const Expr *Test) { return namesAny(Test, Counters); };
  if (llvm::none_of(Tests, IsCounted))
    return MayCountInside ? Waiting::Sometimes : Waiting::Always;
  const Variables Assigned = assignedIn(Loop);
  auto MayPoll = [&](const Expr *Test) {
    return !IsCounted(Test) && (readsMemory(Test) || namesAny(Test, Assigned));
  };
  return llvm::any_of(Tests, MayPoll) ? Waiting::Sometimes : Waiting::Never;
}

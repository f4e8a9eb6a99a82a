//===- LiveCode.cpp - The code that a device function may run -------------===//

#include "LiveCode.h"
#include "ascc/Language/Rules/Walker.h"
#include "ascc/Language/Variants.h"
#include <deque>

using namespace ascc;
using namespace clang;

namespace {

struct Pruner {
  std::optional<bool> truthOf(const Expr &Condition) const;
  bool alwaysReturns(const Stmt *S) const;
  SmallVector<const Stmt *, 4> liveChildrenOf(const Stmt &S) const;

  const ASTContext &Context;
  std::optional<int64_t> TilingKey;
};

} // namespace

std::optional<bool> Pruner::truthOf(const Expr &Condition) const {
  if (Condition.isValueDependent())
    return std::nullopt;
  if (bool Value = false; Condition.EvaluateAsBooleanCondition(Value, Context))
    return Value;
  const Expr *E = Condition.IgnoreParenImpCasts();
  if (std::optional<int64_t> Tested = testedTilingKey(*E, Context))
    return TilingKey ? std::optional(Tested == TilingKey) : std::nullopt;
  if (const auto *Not = dyn_cast<UnaryOperator>(E);
      Not && Not->getOpcode() == UO_LNot)
    if (std::optional<bool> Inner = truthOf(*Not->getSubExpr()))
      return !*Inner;
  const auto *Both = dyn_cast<BinaryOperator>(E);
  if (!Both || !Both->isLogicalOp())
    return std::nullopt;
  const bool Decisive = Both->getOpcode() == BO_LOr;
  const std::optional<bool> Left = truthOf(*Both->getLHS()),
                            Right = truthOf(*Both->getRHS());
  if (Left == Decisive || Right == Decisive)
    return Decisive;
  return Left && Right ? Left : std::nullopt;
}

bool Pruner::alwaysReturns(const Stmt *S) const {
  if (const auto *Block = dyn_cast_or_null<CompoundStmt>(S))
    return !Block->body_empty() && alwaysReturns(Block->body_back());
  if (const auto *If = dyn_cast_or_null<IfStmt>(S); If && If->getCond())
    if (std::optional<bool> Taken = truthOf(*If->getCond()))
      return alwaysReturns(*Taken ? If->getThen() : If->getElse());
  return isa_and_nonnull<ReturnStmt>(S);
}

SmallVector<const Stmt *, 4> Pruner::liveChildrenOf(const Stmt &S) const {
  // The body of a lambda is reached through its calls.
  if (isa<ConstantExpr, UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, RecoveryExpr,
          LambdaExpr>(S))
    return {};
  if (const auto *If = dyn_cast<IfStmt>(&S); If && If->getCond())
    if (std::optional<bool> Taken = truthOf(*If->getCond()))
      return {If->getInit(), *Taken ? If->getThen() : If->getElse()};
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&S))
    if (std::optional<bool> Taken = truthOf(*Choice->getCond()))
      return {*Taken ? Choice->getTrueExpr() : Choice->getFalseExpr()};

  SmallVector<const Stmt *, 4> Live;
  bool IsReached = true;
  for (const Stmt *Child : S.children()) {
    IsReached |= isa_and_nonnull<SwitchCase, LabelStmt>(Child);
    if (IsReached)
      Live.push_back(Child);
    IsReached &= !isa<CompoundStmt>(S) || !alwaysReturns(Child);
  }
  return Live;
}

static const FunctionDecl *calleeOf(const Stmt &S) {
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S))
    return Construct->getConstructor();
  const auto *Call = dyn_cast<CallExpr>(&S);
  return Call ? Call->getDirectCallee() : nullptr;
}

void ascc::forEachLiveStatement(
    const Body &Root, std::optional<int64_t> TilingKey,
    llvm::function_ref<void(const Stmt &, const Body &)> Visit) {
  const Pruner Live{Root.Context, TilingKey};
  std::deque<Body> Bodies = {Root};
  llvm::SmallPtrSet<const FunctionDecl *, 32> Seen = {Root.Function};
  for (size_t Next = 0; Next < Bodies.size(); ++Next) {
    const Body &In = Bodies[Next];
    SmallVector<const Stmt *, 32> Pending = {In.Function->getBody()};
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(In.Function))
      for (const CXXCtorInitializer *Initialiser : Constructor->inits())
        Pending.push_back(Initialiser->getInit());

    while (!Pending.empty()) {
      const Stmt *S = Pending.pop_back_val();
      if (!S)
        continue;
      Visit(*S, In);
      llvm::append_range(Pending, llvm::reverse(Live.liveChildrenOf(*S)));
      const FunctionDecl *Callee = calleeOf(*S);
      if (!Callee || !(Callee = Callee->getDefinition()) ||
          Callee->isInvalidDecl() || isFromSystem(*Callee))
        continue;
      const auto &Call = *cast<Expr>(S);
      const bool IsFolded = Callee->isConstexpr() && !Call.isValueDependent() &&
                            Call.isEvaluatable(In.Context);
      if (!IsFolded && Seen.insert(Callee).second)
        Bodies.push_back({In.Context, In.Target, In.Out, Callee,
                          ExecutionSpace::AiCore, &In, Call.getExprLoc()});
    }
  }
}

void ascc::checkLiveCode(const UserCode &Code, const KernelTemplates &Templates,
                         ASTContext &Context, const NpuTarget &Target,
                         std::optional<CoreKind> Only, Reporter &Out) {
  if (!Target.hasCubeView())
    return;
  for (const FunctionDecl *F : Code.Functions) {
    if (!F->doesThisDeclarationHaveABody() || F->isInvalidDecl())
      continue;
    const Body Root{Context, Target, Out, F, spaceOf(*F)};
    const bool IsKernel = Root.Runs == ExecutionSpace::Kernel;
    const bool IsExported =
        Root.Runs == ExecutionSpace::AiCore &&
        !isDiscardableGVALinkage(Context.GetGVALinkageForFunction(F));
    if (IsKernel)
      checkKernelType(Root, Templates.kindOf(*F), Only);
    if ((IsKernel || IsExported) &&
        Target.Chip->has(Feature::RestrictedScalarArithmetic))
      forEachLiveStatement(Root, std::nullopt, checkScalarArithmetic);
  }
}

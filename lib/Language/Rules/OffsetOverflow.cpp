//===- OffsetOverflow.cpp - An offset that is widened too late ------------===//

#include "OffsetOverflow.h"

using namespace ascc;
using namespace clang;

/// The variable or member that an expression names, or is an element of, or the
/// function that it calls.
static const Decl *holderOf(const Expr &Whole) {
  const Expr *E = Whole.IgnoreParenCasts();
  while (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
    E = Element->getBase()->IgnoreParenCasts();
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return Call->getDirectCallee();
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return Member->getMemberDecl();
  const auto *Reference = dyn_cast<DeclRefExpr>(E);
  return Reference ? Reference->getDecl() : nullptr;
}

/// Whether this multiplies in 32 bits, with operands that are not all constant.
static bool isNarrowProduct(const BinaryOperator &Binary,
                            const ASTContext &Context) {
  const auto *Update = dyn_cast<CompoundAssignOperator>(&Binary);
  const QualType Type =
      Update ? Update->getComputationResultType() : Binary.getType();
  return llvm::is_contained({BO_Mul, BO_MulAssign}, Binary.getOpcode()) &&
         Type->isIntegerType() && Context.getIntWidth(Type) <= 32 &&
         !Binary.isEvaluatable(Context);
}

/// The offset that a node adds to an address in global memory.
static const Expr *globalOffsetOf(const Stmt &S) {
  auto IsGlobal = [](const Expr *E) {
    return pointeeMemory(E->getType()) == Memory::GM;
  };
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&S))
    return IsGlobal(Element->getBase()) ? Element->getIdx() : nullptr;
  if (const auto *Sum = dyn_cast<BinaryOperator>(&S);
      Sum && (Sum->getOpcode() == BO_Add || Sum->getOpcode() == BO_AddAssign))
    return IsGlobal(Sum->getLHS())   ? Sum->getRHS()
           : IsGlobal(Sum->getRHS()) ? Sum->getLHS()
                                     : nullptr;

  const auto *Call = dyn_cast<CallExpr>(&S);
  const auto *Method =
      Call ? dyn_cast_or_null<CXXMethodDecl>(Call->getDirectCallee()) : nullptr;
  if (!Method || !isApi(*Method) ||
      Method->getParent()->getName() != "GlobalTensor" ||
      Method->param_empty() || Method->getParamDecl(0)->getName() != "offset")
    return nullptr;
  return Call->getArg(isa<CXXOperatorCallExpr>(Call) ? 1 : 0);
}

void OffsetOverflowCheck::addSource(const Decl *Holder, const Expr *Source,
                                    const Body &In) {
  if (Holder && Source && !Source->containsErrors() &&
      Source->getType()->isIntegerType())
    Sources[Holder->getCanonicalDecl()].push_back({Source, &In});
}

void OffsetOverflowCheck::addArguments(const FunctionDecl &Callee,
                                       ArrayRef<const Expr *> Arguments,
                                       const Body &In) {
  const FunctionDecl *Definition = Callee.getDefinition();
  if (!Definition || isFromSystem(*Definition))
    return;
  // The object of an operator is an argument, but no parameter.
  for (auto [Parameter, Argument] :
       llvm::zip(Definition->parameters(),
                 Arguments.take_back(Definition->getNumParams()))) {
    addSource(Parameter, Argument, In);
    if (Parameter->getType()->isLValueReferenceType() &&
        !Parameter->getType()->getPointeeType().isConstQualified())
      if (const Decl *Holder = holderOf(*Argument))
        Outputs[Holder->getCanonicalDecl()].push_back(Parameter);
  }
}

void OffsetOverflowCheck::visit(const CXXCtorInitializer &Initialiser,
                                const Body &In) {
  if (In.Out.isOn(Rule::OffsetOverflow))
    addSource(Initialiser.getMember(), Initialiser.getInit(), In);
}

void OffsetOverflowCheck::visit(const Stmt &S, const Body &In) {
  if (!In.Out.isOn(Rule::OffsetOverflow))
    return;
  if (const Expr *Offset = globalOffsetOf(S);
      Offset && !Offset->containsErrors())
    Offsets.push_back({Offset, &In});

  if (const auto *Store = dyn_cast<BinaryOperator>(&S)) {
    if (Store->isAssignmentOp())
      addSource(holderOf(*Store->getLHS()), Store, In);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&S)) {
    addSource(In.Function, Return->getRetValue(), In);
  } else if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    if (const FunctionDecl *Callee = Call->getDirectCallee())
      addArguments(*Callee, {Call->getArgs(), Call->getNumArgs()}, In);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
    addArguments(*Construct->getConstructor(),
                 {Construct->getArgs(), Construct->getNumArgs()}, In);
  } else if (const auto *List = dyn_cast<InitListExpr>(&S)) {
    const CXXRecordDecl *Class = List->getType()->getAsCXXRecordDecl();
    if (Class && !Class->isUnion() && !Class->getNumBases())
      for (auto [Field, Source] : llvm::zip(Class->fields(), List->inits()))
        addSource(Field, Source, In);
  }
}

void OffsetOverflowCheck::check(Value Offset) {
  SmallVector<Value, 16> Pending = {Offset};
  auto Follow = [&](const Decl *Holder, const Body *In) {
    SmallVector<const Decl *, 4> Holders = {Holder};
    while (!Holders.empty()) {
      const Decl *D = Holders.pop_back_val()->getCanonicalDecl();
      if (!Followed.insert(D).second)
        continue;
      llvm::append_range(Pending, Sources.lookup(D));
      llvm::append_range(Holders, Outputs.lookup(D));
      if (const auto *V = dyn_cast<VarDecl>(D); V && V->isLocalVarDecl() &&
                                                V->hasInit() &&
                                                !V->getInit()->containsErrors())
        Pending.push_back({V->getInit(), In});
    }
  };

  while (!Pending.empty()) {
    const auto [Whole, In] = Pending.pop_back_val();
    const Expr *E = Whole->IgnoreParenCasts();
    const auto *Binary = dyn_cast<BinaryOperator>(E);
    if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
      Pending.append(
          {{Choice->getTrueExpr(), In}, {Choice->getFalseExpr(), In}});
    } else if (const auto *List = dyn_cast<InitListExpr>(E)) {
      for (const Expr *Element : List->inits())
        Pending.push_back({Element, In});
    } else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(E)) {
      Pending.push_back({Default->getExpr(), In});
    } else if (!Binary) {
      if (const Decl *Holder = holderOf(*E))
        Follow(Holder, In);
    } else if (isNarrowProduct(*Binary, In->Context)) {
      report(*Binary, *In, Offset);
    } else if (llvm::is_contained({BO_Add, BO_Sub, BO_Mul},
                                  Binary->getOpcode())) {
      Pending.append({{Binary->getLHS(), In}, {Binary->getRHS(), In}});
    } else if (llvm::is_contained({BO_Assign, BO_AddAssign, BO_SubAssign,
                                   BO_MulAssign, BO_Comma},
                                  Binary->getOpcode())) {
      Pending.push_back({Binary->getRHS(), In});
    }
  }
}

void OffsetOverflowCheck::report(const BinaryOperator &Product, const Body &In,
                                 Value Offset) {
  SourceFinding F(Product.getOperatorLoc(),
                  msg::OffsetWidenedLate(quoted(Product.getType(), In.Context)),
                  Product.getSourceRange());
  if (Offset.In != &In)
    F.Notes.push_back({Offset.Is->getExprLoc(), msg::UseOfOffset()});
  In.report(std::move(F));
}

void OffsetOverflowCheck::finish() {
  for (const Value &Offset : Offsets)
    check(Offset);
}

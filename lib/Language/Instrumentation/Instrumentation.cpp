//===- Instrumentation.cpp - Calls added before CodeGen -------------------===//

#include "ascc/Language/Instrumentation/Instrumentation.h"
#include "ascc/ABI/Launch.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Support/Text.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/TargetInfo.h"

using namespace ascc;
using namespace clang;

namespace {

class Instrumenter {
public:
  explicit Instrumenter(ASTContext &Context) : Context(Context) {}
  void run(FunctionDecl &F);
  void declareKind(FunctionDecl &Kernel, const abi::KeyedCores &Cores);

private:
  void visit(Stmt &S);
  void makeDynamic(VarDecl &V);
  void nameBuffer(CallExpr &Call);
  void announceWorkspace(FunctionDecl &Kernel);
  void splitWorkspace(FunctionDecl &Kernel, uint64_t ParametersBehind);
  Expr *nameOf(ParmVarDecl &P) {
    P.setIsUsed();
    return DeclRefExpr::Create(Context, {}, {}, &P, false, SourceLocation(),
                               P.getType(), VK_LValue);
  }
  void startWith(FunctionDecl &F, StringRef Callee, ArrayRef<Expr *> Arguments);
  template <typename Loop> void markIfWaiting(Loop &L);
  void watchArguments(const FunctionDecl &Callee,
                      MutableArrayRef<Expr *> Arguments);
  void watchField(const FieldDecl &Field, Expr *&Value);
  void watchAssignment(const FieldDecl &Field, BinaryOperator &Assignment);
  void watch(Expr *&Value, QualType Type, unsigned Bits,
             const std::string &Name);

  Expr *checked(StringRef Check, Expr *Source, unsigned Bits, bool IsSigned,
                const std::string &Name);

  Expr *convert(Expr *E, QualType To, CastKind Kind) {
    auto *Cast =
        ImplicitCastExpr::Create(Context, To, Kind, E, nullptr, VK_PRValue, {});
    // It is not the user's, and so no 'narrowing'.
    Cast->setIsPartOfExplicitCast(true);
    return Cast;
  }
  Expr *integer(int64_t Value, SourceLocation Where) {
    return IntegerLiteral::Create(Context,
                                  llvm::APInt(64, Value, /*isSigned=*/true),
                                  Context.LongTy, Where);
  }
  Expr *text(StringRef Text, SourceLocation Where) {
    QualType Type =
        Context.getStringLiteralArrayType(Context.CharTy, Text.size());
    return convert(StringLiteral::Create(Context, Text,
                                         StringLiteralKind::Ordinary, false,
                                         Type, Where),
                   Context.getArrayDecayedType(Type), CK_ArrayToPointerDecay);
  }
  Expr *sequence(Expr *First, Expr *Value, SourceLocation Where) {
    return BinaryOperator::Create(Context, First, Value, BO_Comma,
                                  Value->getType(), Value->getValueKind(),
                                  OK_Ordinary, Where, {});
  }
  Expr *call(StringRef Name, ArrayRef<Expr *> Arguments, SourceLocation Where);

  ASTContext &Context;
};

} // namespace

static bool isCallOf(const Expr *E, StringRef Name) {
  const auto *Call = dyn_cast<CallExpr>(E->IgnoreImpCasts());
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && Callee->getIdentifier() && Callee->getName() == Name;
}

static bool startsWithCall(const Expr *E, StringRef Name) {
  const auto *Comma = dyn_cast_or_null<BinaryOperator>(E);
  return Comma && isCallOf(Comma->getLHS(), Name);
}

/// Calls a function of the prelude.
Expr *Instrumenter::call(StringRef Name, ArrayRef<Expr *> Arguments,
                         SourceLocation Where) {
  auto *Callee = Context.getTranslationUnitDecl()
                     ->lookup(&Context.Idents.get(Name))
                     .find_first<FunctionDecl>();
  Expr *Reference = DeclRefExpr::Create(Context, {}, {}, Callee, false, Where,
                                        Callee->getType(), VK_LValue);
  return CallExpr::Create(
      Context,
      convert(Reference, Context.getPointerType(Callee->getType()),
              CK_FunctionToPointerDecay),
      Arguments, Callee->getReturnType(), VK_PRValue, Where, {});
}

/// CodeGen then emits the initialiser in place, under a guard that a pass
/// drops.
void Instrumenter::makeDynamic(VarDecl &V) {
  Expr *Init = V.getInit();
  if (!Init || V.isConstexpr() || Init->containsErrors() ||
      !isOnChip(memoryOf(V.getType())))
    return;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(Init);
      Construct && Construct->getConstructor()->isTrivial() &&
      !Construct->getNumArgs() && !Construct->requiresZeroInitialization())
    return;
  if (startsWithCall(Init, "__ascc_initialise"))
    return;
  V.setInit(sequence(call("__ascc_initialise", {}, V.getLocation()), Init,
                     V.getLocation()));
}

/// Lets reports call a buffer by the variable or member that is given it.
void Instrumenter::nameBuffer(CallExpr &Call) {
  const Expr *Owner = Call.getArg(0)->IgnoreParenImpCasts();
  while (const auto *Element = dyn_cast<ArraySubscriptExpr>(Owner))
    Owner = Element->getBase()->IgnoreParenImpCasts();
  const auto *Named =
      dyn_cast_or_null<NamedDecl>(Owner->getReferencedDeclOfCallee());
  unsigned Last = Call.getNumArgs() - 1;
  SourceLocation Where = Call.getExprLoc();
  if (Named && Named->getIdentifier() && !isa<ParmVarDecl>(Named) &&
      !startsWithCall(Call.getArg(Last), "__ascc_named"))
    Call.setArg(Last, sequence(call("__ascc_named",
                                    text(Named->getName(), Where), Where),
                               Call.getArg(Last), Where));
}

template <typename Loop> void Instrumenter::markIfWaiting(Loop &L) {
  Expr *Condition = L.getCond();
  if ((Condition && Condition->containsErrors()) ||
      startsWithCall(Condition, "__ascc_waiting"))
    return;
  const Waiting Waits = classifyLoop(L, Condition, Context);
  if (Waits == Waiting::Never)
    return;
  SourceLocation Where = L.getBeginLoc();
  L.setCond(sequence(
      call("__ascc_waiting", integer(Waits == Waiting::Always, Where), Where),
      Condition
          ? Condition
          : CXXBoolLiteralExpr::Create(Context, true, Context.BoolTy, Where),
      Where));
}

/// The conversion that a cast in the source stands for, if it has one.
static CastExpr *findExplicitConversion(Expr *Value) {
  auto *Cast = dyn_cast<ExplicitCastExpr>(Value->IgnoreParenImpCasts());
  if (!Cast || Cast->getCastKind() == CK_IntegralCast)
    return Cast;
  auto *Part = dyn_cast<ImplicitCastExpr>(Cast->getSubExpr());
  return Part && Part->getCastKind() == CK_IntegralCast ? Part : nullptr;
}

/// Returns null if the value fits for certain, or is watched already.
Expr *Instrumenter::checked(StringRef Check, Expr *Source, unsigned Bits,
                            bool IsSigned, const std::string &Name) {
  if (!Source->isPRValue() ||
      !Source->getType()->isIntegralOrUnscopedEnumerationType() ||
      Context.getIntWidth(Source->getType()) <= Bits ||
      Source->containsErrors() || isCallOf(Source, Check))
    return nullptr;
  int64_t Min = IsSigned ? llvm::minIntN(Bits) : 0;
  int64_t Max = IsSigned ? llvm::maxIntN(Bits) : int64_t(llvm::maxUIntN(Bits));
  if (Expr::EvalResult Constant; Source->EvaluateAsInt(Constant, Context) &&
                                 Constant.Val.getInt() >= Min &&
                                 Constant.Val.getInt() <= Max)
    return nullptr;
  SourceLocation Where = Source->getBeginLoc();
  Expr *Arguments[] = {convert(Source, Context.LongTy, CK_IntegralCast),
                       integer(Min, Where), integer(Max, Where),
                       text(Name, Where)};
  return call(Check, Arguments, Where);
}

void Instrumenter::watch(Expr *&Value, QualType Type, unsigned Bits,
                         const std::string &Name) {
  if (!Type->isIntegerType() || Type->isBooleanType() ||
      Type->isEnumeralType() || Bits > 32)
    return;
  // Braces force such a cast, so it does not say that losing bits is meant.
  if (CastExpr *Cast = findExplicitConversion(Value);
      Cast && Cast->getCastKind() == CK_IntegralCast &&
      !Cast->getSubExpr()->isEvaluatable(Context)) {
    const QualType To = Cast->getType();
    if (Expr *Call =
            checked("__ascc_cast", Cast->getSubExpr(), Context.getIntWidth(To),
                    To->isSignedIntegerType(), Name))
      Cast->setSubExpr(Call);
  }

  Expr *Source = Value;
  if (auto *Cast = dyn_cast<ImplicitCastExpr>(Value);
      Cast && Cast->getCastKind() == CK_IntegralCast)
    Source = Cast->getSubExpr();
  if (Expr *Call = Bits == 32 ? nullptr
                              : checked("__ascc_narrowed", Source, Bits,
                                        Type->isSignedIntegerType(), Name))
    Value = convert(Call, Value->getType(), CK_IntegralCast);
}

void Instrumenter::watchArguments(const FunctionDecl &Callee,
                                  MutableArrayRef<Expr *> Arguments) {
  if (!isApi(Callee))
    return;
  for (auto [Parameter, Argument] : llvm::zip(Callee.parameters(), Arguments)) {
    QualType Type = Parameter->getType();
    // An element may wrap on purpose, as -1 does into all ones.
    bool IsElement = Type->getAs<SubstTemplateTypeParmType>() ||
                     Parameter->getName() == "src" ||
                     Parameter->getName() == "value" ||
                     Parameter->getName().size() == 1;
    if (Type->isIntegerType() && !IsElement)
      watch(Argument, Type, Context.getIntWidth(Type),
            concat(quoted(*Parameter), " of ", Callee.getNameAsString()));
  }
}

void Instrumenter::watchField(const FieldDecl &Field, Expr *&Value) {
  const RecordDecl *Owner = Field.getParent();
  while (Owner->isAnonymousStructOrUnion() &&
         isa<RecordDecl>(Owner->getParent()))
    Owner = cast<RecordDecl>(Owner->getParent());
  QualType Type = Field.getType();
  if (findKeyword(*Owner, "parameters") && Type->isIntegerType() &&
      !Type->getAs<SubstTemplateTypeParmType>())
    watch(Value, Type,
          Field.isBitField() ? Field.getBitWidthValue()
                             : Context.getIntWidth(Type),
          concat(quoted(Field), " of ", Owner->getName()));
}

/// 'field += n' becomes 'field += (watched(field + n), n)'.
void Instrumenter::watchAssignment(const FieldDecl &Field,
                                   BinaryOperator &Assignment) {
  Expr *Right = Assignment.getRHS();
  auto *Compound = dyn_cast<CompoundAssignOperator>(&Assignment);
  if (!Compound) {
    watchField(Field, Right);
    return Assignment.setRHS(Right);
  }
  Expr *Left = Assignment.getLHS();
  QualType Wide = Compound->getComputationResultType();
  if (!Wide->isIntegerType() || Left->HasSideEffects(Context) ||
      Right->HasSideEffects(Context))
    return;
  SourceLocation Where = Assignment.getOperatorLoc();
  Expr *Old =
      convert(Left, Left->getType().getUnqualifiedType(), CK_LValueToRValue);
  Expr *Result = BinaryOperator::Create(
      Context, convert(Old, Wide, CK_IntegralCast), Right,
      BinaryOperator::getOpForCompoundAssignment(Assignment.getOpcode()), Wide,
      VK_PRValue, OK_Ordinary, Where, {});
  Expr *Watched = Result;
  watchField(Field, Watched);
  if (Watched != Result)
    Assignment.setRHS(sequence(Watched, Right, Where));
}

void Instrumenter::visit(Stmt &S) {
  if (auto *Call = dyn_cast<CallExpr>(&S)) {
    if (const FunctionDecl *Callee = Call->getDirectCallee();
        Callee && !isa<CXXOperatorCallExpr>(Call))
      watchArguments(*Callee, {Call->getArgs(), Call->getNumArgs()});
    if (isCallOf(Call, "InitBuffer") && isApi(*Call->getDirectCallee()))
      nameBuffer(*Call);
  } else if (auto *While = dyn_cast<WhileStmt>(&S)) {
    markIfWaiting(*While);
  } else if (auto *Do = dyn_cast<DoStmt>(&S)) {
    markIfWaiting(*Do);
  } else if (auto *For = dyn_cast<ForStmt>(&S); For) {
    markIfWaiting(*For);
  } else if (auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
    watchArguments(*Construct->getConstructor(),
                   {Construct->getArgs(), Construct->getNumArgs()});
  } else if (auto *Assignment = dyn_cast<BinaryOperator>(&S);
             Assignment && Assignment->isAssignmentOp()) {
    const auto *Member =
        dyn_cast<MemberExpr>(Assignment->getLHS()->IgnoreParens());
    if (const auto *Field =
            Member ? dyn_cast<FieldDecl>(Member->getMemberDecl()) : nullptr)
      watchAssignment(*Field, *Assignment);
  }
}

/// Does nothing if the body has been given that call already.
void Instrumenter::startWith(FunctionDecl &F, StringRef Callee,
                             ArrayRef<Expr *> Arguments) {
  auto *Body = dyn_cast_or_null<CompoundStmt>(F.getBody());
  auto IsSame = [&](const Stmt *S) {
    return isa<Expr>(S) && isCallOf(cast<Expr>(S), Callee) &&
           cast<Expr>(S)->getExprLoc() == Body->getLBracLoc();
  };
  if (!Body || !F.doesThisDeclarationHaveABody() ||
      llvm::any_of(Body->body(), IsSame))
    return;
  SmallVector<Stmt *> All = {call(Callee, Arguments, Body->getLBracLoc())};
  llvm::append_range(All, Body->body());
  F.setBody(CompoundStmt::Create(Context, All,
                                 Body->getStoredFPFeaturesOrDefault(),
                                 Body->getLBracLoc(), Body->getRBracLoc()));
}

void Instrumenter::declareKind(FunctionDecl &Kernel,
                               const abi::KeyedCores &Cores) {
  startWith(Kernel, "__ascc_task_type",
            {integer(abi::AnyKeyOfInstance, {}), integer(Cores.CubeCores, {}),
             integer(Cores.VectorCores, {})});
}

/// An operator's kernel ends in a workspace and tiling data, and the vendor's
/// build wraps it in a call of SetSysWorkspace.
void Instrumenter::announceWorkspace(FunctionDecl &Kernel) {
  if (Kernel.getNumParams() < 2)
    return;
  ParmVarDecl *P = Kernel.getParamDecl(Kernel.getNumParams() - 2);
  if (!P->getName().contains_insensitive("workspace") ||
      pointeeMemory(P->getType()) != Memory::GM)
    return;
  startWith(Kernel, "__ascc_given_workspace",
            convert(convert(nameOf(*P), P->getType().getUnqualifiedType(),
                            CK_LValueToRValue),
                    Context.LongTy, CK_PointerToIntegral));
}

/// What HAVE_WORKSPACE asks for; see exported_kernels.h.
void Instrumenter::splitWorkspace(FunctionDecl &Kernel,
                                  uint64_t ParametersBehind) {
  if (Kernel.getNumParams() <= ParametersBehind)
    return;
  ParmVarDecl *P =
      Kernel.getParamDecl(Kernel.getNumParams() - 1 - ParametersBehind);
  if (pointeeMemory(P->getType()) != Memory::GM)
    return;
  Expr *Address = UnaryOperator::Create(
      Context, nameOf(*P), UO_AddrOf, Context.getPointerType(P->getType()),
      VK_PRValue, OK_Ordinary, {}, /*CanOverflow=*/false, {});
  startWith(Kernel, "__ascc_split_workspace",
            convert(Address, Context.VoidPtrTy, CK_BitCast));
}

void Instrumenter::run(FunctionDecl &F) {
  if (F.hasAttr<CUDAGlobalAttr>()) {
    if (const auto *Behind = Context.getTranslationUnitDecl()
                                 ->lookup(&Context.Idents.get(
                                     "__ascc_parameters_behind_workspace"))
                                 .find_first<EnumConstantDecl>())
      splitWorkspace(F, Behind->getInitVal().getZExtValue());
    else
      announceWorkspace(F);
  }
  SmallVector<Stmt *, 32> Pending = {F.getBody()};
  if (auto *Constructor = dyn_cast<CXXConstructorDecl>(&F))
    for (CXXCtorInitializer *Initialiser : Constructor->inits())
      Pending.push_back(Initialiser->getInit());

  while (!Pending.empty()) {
    Stmt *S = Pending.pop_back_val();
    // A generic lambda comes here once it is instantiated.
    const auto *Lambda = dyn_cast_or_null<LambdaExpr>(S);
    if (!S || isa<ConstantExpr>(S) || (Lambda && Lambda->isGenericLambda()))
      continue;
    if (auto *Declarations = dyn_cast<DeclStmt>(S)) {
      for (Decl *D : Declarations->decls()) {
        if (auto *V = dyn_cast<VarDecl>(D);
            V && !V->isConstexpr() && !V->isInvalidDecl()) {
          makeDynamic(*V);
          Pending.push_back(V->getInit());
        }
      }
      continue;
    }
    visit(*S);
    llvm::append_range(Pending, S->children());
  }
}

/// On AArch64 a large structure comes as a plain pointer to the caller's copy,
/// and IR does not say how large that is.
static void noteParameterSizes(FunctionDecl &F) {
  ASTContext &Context = F.getASTContext();
  if (!Context.getTargetInfo().getTriple().isAArch64() ||
      F.isDependentContext() || F.isInvalidDecl() ||
      !llvm::is_contained({ExecutionSpace::Kernel, ExecutionSpace::SimtVf,
                           ExecutionSpace::SimdVf},
                          spaceOf(F)))
    return;
  std::string Sizes = "ascc.sizes";
  for (const ParmVarDecl *P : F.parameters())
    Sizes +=
        concat(":", Context.getTypeSizeInChars(P->getType()).getQuantity());
  F.addAttr(AnnotateAttr::CreateImplicit(Context, Sizes, nullptr, 0));
}

void ascc::instrument(FunctionDecl &F) {
  const FunctionDecl *Around = enclosingFunction(&F);
  if (F.doesThisDeclarationHaveABody() && Around && Around->hasAttrs() &&
      (declaredSpaces(*Around) & ~bitOf(ExecutionSpace::Host))) {
    Instrumenter(F.getASTContext()).run(F);
    noteParameterSizes(F);
  }
}

void ascc::declareKind(FunctionDecl &Kernel, uint64_t Kind) {
  if (Kind < std::size(abi::CoresOfKind))
    Instrumenter(Kernel.getASTContext())
        .declareKind(Kernel, abi::CoresOfKind[Kind]);
}

//===- Walker.cpp - One walk over the AST for all rules -------------------===//

#include "ascc/Language/Rules/Walker.h"
#include "OffsetOverflow.h"
#include "Rules.h"
#include "VectorScopes.h"
#include "ascc/Language/Dialect/OperatorMacros.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/SaveAndRestore.h"
#include <deque>

using namespace ascc;
using namespace clang;

Message Body::name() const {
  if (!Function)
    return msg::HostCode();
  if (spaceOf(*Function) == ExecutionSpace::Shared && Caller)
    return Caller->name();
  return msg::FunctionInSpace(describe(Runs), quoted(*Function));
}

void Body::report(SourceFinding F) const {
  for (const Body *S = this; S && S->Function; S = S->Caller) {
    bool IsShared = spaceOf(*S->Function) == ExecutionSpace::Shared;
    if (!IsShared && !S->Function->isTemplateInstantiation())
      break;
    SourceLocation At =
        S->Caller ? S->CalledAt : S->Function->getPointOfInstantiation();
    const std::string Name = quoted(*S->Function);
    F.Notes.push_back({At,
                       IsShared ? msg::SharedFunctionCaller(Name)
                                : msg::PointOfInstantiation(Name),
                       /*IsCaller=*/true});
  }
  Out.report(F);
}

namespace {

class Walker {
public:
  explicit Walker(const Body &File) : File(File) {}

  void enqueue(const FunctionDecl &F, const Body *Caller,
               SourceLocation CalledAt);
  void run();
  void checkRecursion();

  std::vector<const CUDAKernelCallExpr *> Launches;
  OffsetOverflowCheck Offsets;
  VectorScopeCheck Scopes;

private:
  void walk(const Stmt *S, const Stmt *Parent);
  bool walkInstead(const Stmt &S);
  void visit(const Stmt &S, const Stmt *Parent);
  void visitVariable(const VarDecl &V);
  void use(const FunctionUse &Use);
  void destroy(QualType Type, SourceLocation Where);

  struct Edge {
    const FunctionDecl *Callee;
    SourceLocation Where;
    const Body *In;
  };

  const Body &File;
  std::deque<Body> Bodies;
  llvm::DenseSet<std::pair<const FunctionDecl *, unsigned>> Seen;
  llvm::MapVector<const FunctionDecl *, SmallVector<Edge>> DeviceCalls;
  size_t Walked = 0;
  const Body *In = nullptr;
  bool IsInVectorScope = false;
};

} // namespace

void Walker::enqueue(const FunctionDecl &Declared, const Body *Caller,
                     SourceLocation CalledAt) {
  const FunctionDecl *F = Declared.getDefinition();
  if (!F || F->isInvalidDecl() || F->isDependentContext() || isFromSystem(*F))
    return;
  ExecutionSpace Runs = spaceOf(*F);
  if (Runs == ExecutionSpace::Shared)
    Runs = Caller ? Caller->Runs : ExecutionSpace::Host;
  if (Seen.insert({F, unsigned(Runs)}).second)
    Bodies.push_back(
        {File.Context, File.Target, File.Out, F, Runs, Caller, CalledAt});
}

void Walker::run() {
  // Walking a function adds its callees behind it.
  while (Walked < Bodies.size()) {
    In = &Bodies[Walked++];
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(In->Function))
      for (const CXXCtorInitializer *Initialiser : Constructor->inits()) {
        Offsets.visit(*Initialiser, *In);
        walk(Initialiser->getInit(), nullptr);
      }
    walk(In->Function->getBody(), nullptr);
  }
}

/// Handles the nodes whose children are not simply the code that runs.
bool Walker::walkInstead(const Stmt &S) {
  if (isa<ConstantExpr, UnaryExprOrTypeTraitExpr, CXXNoexceptExpr,
          RecoveryExpr>(S))
    return true;
  if (const auto *If = dyn_cast<IfStmt>(&S); If && If->isConstexpr()) {
    walk(If->getInit(), &S);
    walk(If->getNondiscardedCase(In->Context).value_or(nullptr), &S);
  } else if (If && isVectorScope(*If)) {
    llvm::SaveAndRestore InScope(IsInVectorScope, true);
    walk(If->getElse(), &S);
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *V = dyn_cast<VarDecl>(D); V && !V->isInvalidDecl())
        visitVariable(*V);
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(&S)) {
    for (const Expr *Capture : Lambda->capture_inits())
      walk(Capture, &S);
    enqueue(*Lambda->getCallOperator(), In, {});
  } else if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(&S)) {
    checkLaunch(*Launch, *In);
    Launches.push_back(Launch);
    if (const FunctionDecl *Kernel = Launch->getDirectCallee())
      enqueue(*Kernel, In, Launch->getBeginLoc());
    for (const Expr *Argument : Launch->arguments())
      walk(Argument, &S);
  } else if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(&S)) {
    walk(Argument->getExpr(), &S);
  } else if (const auto *Initialiser = dyn_cast<CXXDefaultInitExpr>(&S)) {
    walk(Initialiser->getExpr(), &S);
  } else {
    return false;
  }
  return true;
}

/// Whether this is how a direct call names its callee.
static bool isCalleeOf(const Stmt &Reference, const Stmt *Parent) {
  const auto *Call = dyn_cast_or_null<CallExpr>(Parent);
  return Call && Call->getCallee()->IgnoreParenImpCasts() == &Reference;
}

void Walker::walk(const Stmt *Root, const Stmt *RootParent) {
  // Not by recursion: a long chain of operators nests as deep as it is long.
  SmallVector<std::pair<const Stmt *, const Stmt *>, 32> Pending = {
      {Root, RootParent}};
  while (!Pending.empty()) {
    auto [S, Parent] = Pending.pop_back_val();
    if (!S || walkInstead(*S))
      continue;
    if (isa<CallExpr, CastExpr>(S) &&
        isInOwnTilingMacro(cast<Expr>(S)->getExprLoc(),
                           In->Context.getSourceManager()))
      continue;
    visit(*S, Parent);
    size_t First = Pending.size();
    bool IsTransparent = isa<ImplicitCastExpr, ParenExpr>(S);
    for (const Stmt *Child : S->children())
      Pending.emplace_back(Child, IsTransparent ? Parent : S);
    std::reverse(Pending.begin() + First, Pending.end());
  }
}

void Walker::visit(const Stmt &S, const Stmt *Parent) {
  if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    if (const FunctionDecl *Callee = Call->getDirectCallee())
      use({*Callee, Call->getExprLoc(), Call});
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
    use({*Construct->getConstructor(), Construct->getLocation()});
  } else if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(&S)) {
    destroy(Temporary->getType(), Temporary->getExprLoc());
  } else if (const auto *Reference = dyn_cast<DeclRefExpr>(&S)) {
    const auto *Function = dyn_cast<FunctionDecl>(Reference->getDecl());
    if (!Function)
      checkBuiltinVariable(*Reference, *In);
    else if (In->isDevice() && !isCalleeOf(S, Parent))
      use({*Function, Reference->getLocation()});
  } else if (const auto *Cast = dyn_cast<CastExpr>(&S)) {
    checkConversion(*Cast, Parent, *In);
  }
  if (In->isDevice()) {
    checkScalarAccess(S, *In);
    checkDeviceStatement(S, *In);
    Offsets.visit(S, *In);
  }
}

void Walker::visitVariable(const VarDecl &V) {
  checkDeclaredMemory(V, *In);
  checkProductHas(V, *In);
  checkDeviceVariable(V, *In);
  checkScalarInitialiser(V, *In);
  if (V.isConstexpr())
    return;
  walk(V.getInit(), nullptr);
  destroy(V.getType(), V.getLocation());
}

void Walker::destroy(QualType Type, SourceLocation Where) {
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Type->isReferenceType() && Class && Class->hasDefinition() &&
      Class->getDestructor())
    use({*Class->getDestructor(), Where});
}

void Walker::use(const FunctionUse &Use) {
  const FunctionDecl &Callee = Use.Callee;
  if (Callee.isTrivial() ||
      (!In->isDevice() && spaceOf(Callee) == ExecutionSpace::Host))
    return;
  // A call that folds to a constant never runs anywhere.
  if (Callee.isConstexpr() && Use.Call && !isFromSystem(Callee) &&
      !Use.Call->containsErrors() && Use.Call->isEvaluatable(In->Context))
    return;

  if (checkModelled(Use, *In) && checkApiSupport(Use, *In) &&
      checkLibraryCall(Use, *In) && !Scopes.defers(Use, *In, IsInVectorScope))
    checkCallSpace(Use, *In);
  checkRequirements(Use, *In);
  checkReservedUB(Use, *In);
  checkFillArgument(Use, *In);

  enqueue(Callee, In, Use.Where);
  if (In->isDevice() && Callee.getDefinition() && !isFromSystem(Callee))
    DeviceCalls[In->Function].push_back(
        {Callee.getDefinition(), Use.Where, In});
}

void Walker::checkRecursion() {
  enum Mark : uint8_t { New, Open, Closed };
  llvm::DenseMap<const FunctionDecl *, Mark> Marks;
  for (const auto &[Root, Unused] : DeviceCalls) {
    if (!Marks.try_emplace(Root, Open).second)
      continue;
    SmallVector<std::pair<const FunctionDecl *, size_t>> Path = {{Root, 0}};
    while (!Path.empty()) {
      auto &[Caller, Next] = Path.back();
      auto *Calls = DeviceCalls.find(Caller);
      if (Calls == DeviceCalls.end() || Next == Calls->second.size()) {
        Marks[Path.pop_back_val().first] = Closed;
        continue;
      }
      const Edge &Call = Calls->second[Next++];
      auto [Found, IsNew] = Marks.try_emplace(Call.Callee, Open);
      if (IsNew)
        Path.emplace_back(Call.Callee, 0);
      else if (Found->second == Open && !Call.In->Target.has(abi::PureSimt))
        Call.In->report({Call.Where, msg::RecursiveCall(quoted(*Call.Callee))});
    }
  }
}

std::vector<const CUDAKernelCallExpr *>
ascc::checkLanguageRules(const UserCode &Code, ASTContext &Context,
                         const NpuTarget &Target, Reporter &Out) {
  const Body File{Context, Target, Out, nullptr, ExecutionSpace::Host};
  for (const VarDecl *V : Code.Variables) {
    checkDeclaredMemory(*V, File);
    checkProductHas(*V, File);
    checkDeviceVariable(*V, File);
  }

  Walker Walk(File);
  for (const FunctionDecl *F : Code.Functions) {
    const Body Own{Context, Target, Out, F, spaceOf(*F)};
    checkDeclaredMemory(*F, Own);
    checkSignature(*F, Own);
    checkLaunchBounds(*F, Own);
    checkProductHas(*F, Own);
    checkDeviceMethod(*F, Own);
  }
  // An instantiation is best reached through a call, which its reports can
  // name.
  for (bool Instantiations : {false, true}) {
    for (const FunctionDecl *F : Code.Functions)
      if (F->isTemplateInstantiation() == Instantiations &&
          !isLambdaCallOperator(F))
        Walk.enqueue(*F, nullptr, {});
    Walk.run();
  }
  Walk.checkRecursion();
  Walk.Offsets.finish();
  Walk.Scopes.finish();
  return std::move(Walk.Launches);
}

//===- DeviceCode.cpp - The parts of C++ that the device lacks ------------===//
//
// Recursion is a property of the call graph, so Walker.cpp finds it.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "clang/AST/StmtCXX.h"

using namespace ascc;
using namespace clang;

static void reject(SourceLocation Where, Message Lacking, const Body &In) {
  In.report({Where, msg::DeviceLacksFeature(In.name(), std::move(Lacking))});
}

static bool isInStandardLibrary(const Decl &D) {
  for (const DeclContext *Around = D.getDeclContext(); Around;
       Around = Around->getParent())
    if (Around->isStdNamespace())
      return true;
  return false;
}

/// What a function of the C or C++ library needs, if the device lacks it.
static Message missingFor(const FunctionDecl &Callee) {
  if (isInStandardLibrary(Callee))
    return msg::UseOfCxxLibrary();
  StringRef Name = Callee.getIdentifier() ? Callee.getName() : "";
  if (llvm::is_contained({"malloc", "calloc", "realloc", "aligned_alloc",
                          "posix_memalign", "free"},
                         Name))
    return msg::UseOfHeap();
  if (llvm::is_contained({"fopen", "fclose", "fread", "fwrite", "fprintf",
                          "fscanf", "fputs", "fgets", "fflush", "open", "close",
                          "read", "write"},
                         Name))
    return msg::UseOfFiles();
  return {};
}

bool ascc::checkLibraryCall(const FunctionUse &Use, const Body &In) {
  const FunctionDecl &Callee = Use.Callee;
  if (!In.isDevice() || !isFromSystem(Callee) || isApi(Callee) ||
      Callee.isConstexpr() || isAvailableEverywhere(Callee))
    return true;
  Message Lacking = missingFor(Callee);
  if (Lacking.empty())
    return true;
  reject(Use.Where, msg::UseThroughCallee(std::move(Lacking), quoted(Callee)),
         In);
  return false;
}

/// Whether an expression is a whole structure of the user's in GM or UB.
static bool isStructureInMemory(const Expr &E) {
  QualType Type = E.IgnoreParenImpCasts()->getType();
  return Type->isRecordType() && !isBuiltinClass(Type) &&
         (memoryOf(Type) == Memory::GM || memoryOf(Type) == Memory::UB);
}

/// Only hybrid code is documented to need a constructor for each memory.
static void checkStructureCopy(const Stmt &S, const Body &In) {
  if (!In.isSimt() || In.isPureSimt())
    return;
  const Expr *Source = nullptr;
  if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(&S);
      Call && Call->getOperator() == OO_Equal && Call->getDirectCallee() &&
      Call->getDirectCallee()->isDefaulted()) {
    if (isStructureInMemory(*Call->getArg(0)))
      return In.report({Call->getOperatorLoc(), msg::HybridStructureStore(),
                        Call->getSourceRange()});
    Source = Call->getArg(1);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S);
             Construct &&
             Construct->getConstructor()->isCopyOrMoveConstructor() &&
             memoryOf(Construct->getConstructor()
                          ->getParamDecl(0)
                          ->getType()
                          ->getPointeeType()) == Memory::Private) {
    Source = Construct->getArg(0);
  }
  if (Source && isStructureInMemory(*Source)) {
    QualType Type = Source->IgnoreParenImpCasts()->getType();
    In.report(
        {Source->getExprLoc(),
         msg::HybridStructureLoad(quoted(
             In.Context.getLValueReferenceType(Type.withConst()), In.Context)),
         Source->getSourceRange()});
  }
}

void ascc::checkDeviceStatement(const Stmt &S, const Body &In) {
  SourceLocation Where = S.getBeginLoc();
  if (const auto *New = dyn_cast<CXXNewExpr>(&S)) {
    if (!New->getOperatorNew() ||
        !New->getOperatorNew()->isReservedGlobalPlacementOperator())
      reject(Where, msg::UseOfHeap(), In);
  } else if (isa<CXXDeleteExpr>(S)) {
    reject(Where, msg::UseOfHeap(), In);
  } else if (isa<CXXThrowExpr, CXXTryStmt>(S)) {
    reject(Where, msg::UseOfExceptions(), In);
  } else if (const auto *Cast = dyn_cast<CXXDynamicCastExpr>(&S)) {
    if (Cast->getCastKind() == CK_Dynamic)
      reject(Where, msg::UseOfTypeInformation(), In);
  } else if (const auto *Typeid = dyn_cast<CXXTypeidExpr>(&S)) {
    if (Typeid->isPotentiallyEvaluated())
      reject(Where, msg::UseOfTypeInformation(), In);
  } else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&S)) {
    const CXXMethodDecl *Method = Call->getMethodDecl();
    if (Method && Method->isVirtual())
      reject(Call->getExprLoc(), msg::UseOfVirtualFunction(quoted(*Method)),
             In);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
    const CXXRecordDecl &Class = *Construct->getConstructor()->getParent();
    if (Class.isDynamicClass() && !isFromSystem(Class))
      reject(Construct->getLocation(),
             msg::UseOfDynamicClass(Class.isPolymorphic(), quoted(Class)), In);
  }
  checkStructureCopy(S, In);
}

void ascc::checkDeviceMethod(const FunctionDecl &F, const Body &In) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&F);
  if (Method && Method->isVirtual() && isDeviceOnly(F) && F.isFirstDecl())
    In.report({F.getLocation(), msg::VirtualDeviceFunction(In.name())});
}

void ascc::checkDeviceVariable(const VarDecl &V, const Body &In) {
  if (!In.Function && V.hasInit() && pointeeMemory(V.getType()) == Memory::GM &&
      isa<StringLiteral>(V.getInit()->IgnoreParenCasts()))
    return In.report({V.getInit()->getExprLoc(),
                      msg::StringLiteralAtFileScope(),
                      V.getInit()->getSourceRange()});

  // The manual lists bfloat16_t too, but host code has good use for it here.
  QualType Element = In.Context.getBaseElementType(V.getType());
  bool IsStorageType =
      isBuiltinClass(Element) && In.Context.getTypeSize(Element) == 8;
  if (IsStorageType && In.Function &&
      spaceOf(*In.Function) == ExecutionSpace::Host &&
      !In.Function->isTemplateInstantiation())
    In.report(
        {V.getLocation(), msg::StorageTypeOnHost(quoted(Element, In.Context))});
}

//===- DeviceCode.cpp - The parts of C++ that the device lacks ------------===//
//
// Recursion is a property of the call graph, so Walker.cpp finds it.
//
//===----------------------------------------------------------------------===//

#include "ascc/Language/Rules/Rules.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/StringSwitch.h"

using namespace ascc;
using namespace clang;

static void reject(SourceLocation Where, StringRef Feature, const Body &In) {
  In.report({Rule::DeviceCode, Where,
             concat(In.name(), " uses ", Feature, ", which the device lacks")});
}

static bool isInStandardLibrary(const Decl &D) {
  for (const DeclContext *Around = D.getDeclContext(); Around;
       Around = Around->getParent())
    if (Around->isStdNamespace())
      return true;
  return false;
}

bool ascc::checkLibraryCall(const FunctionUse &Use, const Body &In) {
  const FunctionDecl &Callee = Use.Callee;
  if (!In.isDevice() || !isFromSystem(Callee) || isApi(Callee) ||
      Callee.isConstexpr() || isAvailableEverywhere(Callee))
    return true;
  StringRef Feature =
      llvm::StringSwitch<StringRef>(Callee.getIdentifier() ? Callee.getName()
                                                           : "")
          .Cases({"malloc", "calloc", "realloc", "aligned_alloc",
                  "posix_memalign", "free"},
                 "the heap")
          .Cases({"fopen", "fclose", "fread", "fwrite", "fprintf", "fscanf",
                  "fputs", "fgets", "fflush", "open", "close", "read", "write"},
                 "files")
          .Default("");
  if (isInStandardLibrary(Callee))
    Feature = "the C++ library";
  if (Feature.empty())
    return true;
  reject(Use.Where, concat(Feature, " (", quoted(Callee), ")"), In);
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
      return In.report(
          {Rule::DeviceCode, Call->getOperatorLoc(),
           "hybrid code cannot store a whole structure in global memory or UB; "
           "store its fields",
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
        {Rule::DeviceCode, Source->getExprLoc(),
         concat("hybrid code can load a whole structure only through a "
                "constructor that takes ",
                quoted(In.Context.getLValueReferenceType(Type.withConst()),
                       In.Context)),
         Source->getSourceRange()});
  }
}

void ascc::checkDeviceStatement(const Stmt &S, const Body &In) {
  SourceLocation Where = S.getBeginLoc();
  if (const auto *New = dyn_cast<CXXNewExpr>(&S)) {
    if (!New->getOperatorNew() ||
        !New->getOperatorNew()->isReservedGlobalPlacementOperator())
      reject(Where, "the heap", In);
  } else if (isa<CXXDeleteExpr>(S)) {
    reject(Where, "the heap", In);
  } else if (isa<CXXThrowExpr, CXXTryStmt>(S)) {
    reject(Where, "exceptions", In);
  } else if (const auto *Cast = dyn_cast<CXXDynamicCastExpr>(&S)) {
    if (Cast->getCastKind() == CK_Dynamic)
      reject(Where, "run-time type information", In);
  } else if (const auto *Typeid = dyn_cast<CXXTypeidExpr>(&S)) {
    if (Typeid->isPotentiallyEvaluated())
      reject(Where, "run-time type information", In);
  } else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&S)) {
    const CXXMethodDecl *Method = Call->getMethodDecl();
    if (Method && Method->isVirtual())
      reject(Call->getExprLoc(),
             concat("a virtual function (", quoted(*Method), ")"), In);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
    const CXXRecordDecl &Class = *Construct->getConstructor()->getParent();
    if (Class.isDynamicClass() && !isFromSystem(Class))
      reject(
          Construct->getLocation(),
          concat(Class.isPolymorphic() ? "virtual functions" : "virtual bases",
                 " (in ", quoted(Class), ")"),
          In);
  }
  checkStructureCopy(S, In);
}

void ascc::checkDeviceMethod(const FunctionDecl &F, const Body &In) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&F);
  if (Method && Method->isVirtual() && isDeviceOnly(F) && F.isFirstDecl())
    In.report({Rule::DeviceCode, F.getLocation(),
               concat(In.name(),
                      " is virtual, and the device has no virtual functions")});
}

void ascc::checkDeviceVariable(const VarDecl &V, const Body &In) {
  if (!In.Function && V.hasInit() && pointeeMemory(V.getType()) == Memory::GM &&
      isa<StringLiteral>(V.getInit()->IgnoreParenCasts()))
    return In.report(
        {Rule::DeviceCode, V.getInit()->getExprLoc(),
         "a string literal for the device has to stand inside a function",
         V.getInit()->getSourceRange()});

  // The manual lists bfloat16_t too, but host code has good use for it here.
  QualType Element = In.Context.getBaseElementType(V.getType());
  bool IsStorageType =
      isBuiltinClass(Element) && In.Context.getTypeSize(Element) == 8;
  if (IsStorageType && In.Function && spaceOf(*In.Function) == Space::Host &&
      !In.Function->isTemplateInstantiation())
    In.report(SourceFinding{Rule::DeviceCode, V.getLocation(),
                            concat("the vendor's compiler allows ",
                                   quoted(Element, In.Context),
                                   " in host code only through a template")}
                  .asWarning());
}

//===- ScalarAccess.cpp - Loads and stores where there are none -----------===//

#include "Rules.h"

using namespace ascc;
using namespace clang;

namespace {
enum Access : bool { Load, Store };
} // namespace

static void checkObject(const Expr &Object, Access Kind, const Body &In) {
  const Expr &Written = *Object.IgnoreParenImpCasts();
  Memory M = memoryOf(Written.getType());
  if (!Written.isGLValue() || infoOf(M).HasScalarAccess)
    return;
  In.report({Written.getExprLoc(), msg::ScalarAccessToMemory(Kind == Store, M),
             Written.getSourceRange()});
}

void ascc::checkScalarAccess(const Stmt &S, const Body &In) {
  if (const auto *Cast = dyn_cast<CastExpr>(&S)) {
    if (Cast->getCastKind() == CK_LValueToRValue ||
        Cast->getCastKind() == CK_LValueToRValueBitCast)
      checkObject(*Cast->getSubExpr(), Load, In);
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(&S)) {
    if (Binary->isAssignmentOp())
      checkObject(*Binary->getLHS(), Store, In);
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(&S)) {
    if (Unary->isIncrementDecrementOp())
      checkObject(*Unary->getSubExpr(), Store, In);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
    for (const Expr *Argument : Construct->arguments())
      if (!Argument->IgnoreParenImpCasts()->getType()->isArrayType() &&
          memoryOf(Argument->getType()) == Memory::Private)
        checkObject(*Argument, Load, In);
  } else if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&S)) {
    for (const Expr *Argument : Operator->arguments())
      if (Argument->getType()->isRecordType() &&
          memoryOf(Argument->getType()) == Memory::Private)
        checkObject(*Argument,
                    Operator->isAssignmentOp() &&
                            Argument == Operator->getArg(0)
                        ? Store
                        : Load,
                    In);
  } else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&S)) {
    if (const Expr *Object = Call->getImplicitObjectArgument())
      checkObject(*Object, Load, In);
  }
}

void ascc::checkScalarInitialiser(const VarDecl &V, const Body &In) {
  Memory M = memoryOf(V.getType());
  if (infoOf(M).HasScalarAccess || !V.hasInit())
    return;
  const auto *Construct = dyn_cast<CXXConstructExpr>(V.getInit());
  if (Construct && Construct->getConstructor()->isTrivial() &&
      !Construct->getNumArgs())
    return;
  In.report({V.getLocation(), msg::InitialiserInMemory(quoted(V), M)});
}

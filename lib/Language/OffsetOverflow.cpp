//===- OffsetOverflow.cpp - An offset that is widened too late ------------===//
//
// This is about the types that the source gives an expression, not its values.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"

using namespace ascc;
using namespace clang;

/// A product of 32-bit operands, not both constant, that is a term of a sum.
static const BinaryOperator *findNarrowProduct(const Expr &Offset,
                                               const ASTContext &Context) {
  const Expr *E = Offset.IgnoreParenCasts();
  // Follow a local that holds the offset.
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    if (const auto *V = dyn_cast<VarDecl>(Reference->getDecl());
        V && V->isLocalVarDecl() && V->hasInit())
      E = V->getInit()->IgnoreParenCasts();
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  if (!Binary || !Binary->getType()->isIntegerType() ||
      Binary->isEvaluatable(Context))
    return nullptr;
  if (Binary->getOpcode() == BO_Mul &&
      Context.getIntWidth(Binary->getType()) <= 32)
    return Binary;
  if (!Binary->isAdditiveOp() && Binary->getOpcode() != BO_Mul)
    return nullptr;
  for (const Expr *Side : {Binary->getLHS(), Binary->getRHS()})
    if (!isa<DeclRefExpr>(Side->IgnoreParenCasts()))
      if (const BinaryOperator *Found = findNarrowProduct(*Side, Context))
        return Found;
  return nullptr;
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

void ascc::checkOffsetOverflow(const Stmt &S, const Body &In) {
  const Expr *Offset =
      In.Out.isOn(Rule::OffsetOverflow) ? globalOffsetOf(S) : nullptr;
  if (!Offset || Offset->containsErrors())
    return;
  if (const BinaryOperator *Product = findNarrowProduct(*Offset, In.Context))
    In.report(SourceFinding{
        Rule::OffsetOverflow, Product->getOperatorLoc(),
        concat("this offset into global memory is multiplied as ",
               quoted(Product->getType(), In.Context),
               " and widened only afterwards; widen an operand first"),
        Product->getSourceRange()}
                  .asWarning());
}

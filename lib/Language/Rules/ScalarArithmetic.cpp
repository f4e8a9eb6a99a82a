//===- ScalarArithmetic.cpp - What the scalar unit cannot compute ---------===//

#include "Rules.h"

using namespace ascc;
using namespace clang;

static bool isUnsigned(QualType Type) {
  return Type->isUnsignedIntegerType() && !Type->isBooleanType() &&
         !Type->isEnumeralType();
}

/// What the scalar unit would need for an expression and lacks, if anything.
static std::optional<Fault> missingFor(const Expr &E, const Product &Chip,
                                       const ASTContext &Context) {
  auto Name = [&](QualType T) {
    return quoted(T.getAtomicUnqualifiedType(), Context);
  };
  if (const auto *Cast = dyn_cast<CastExpr>(&E)) {
    // Kernels that ship for the product convert implicitly, as in '1.0f / n'.
    if (const auto *Implicit = dyn_cast<ImplicitCastExpr>(Cast);
        Implicit && !Implicit->isPartOfExplicitCast())
      return std::nullopt;
    const QualType From = Cast->getSubExpr()->getType(), To = E.getType();
    if ((Cast->getCastKind() == CK_IntegralToFloating && isUnsigned(From)) ||
        (Cast->getCastKind() == CK_FloatingToIntegral && isUnsigned(To)))
      return msg::ScalarUnsignedCast(Chip, Name(From), Name(To));
  } else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&E)) {
    if (isa_and_nonnull<CXXConversionDecl>(Call->getMethodDecl()) &&
        elementTypeOf(Call->getObjectType(), Context) == ElementType::BF16)
      return msg::ScalarBFloatConversion(Chip);
  } else if (const auto *Operator = dyn_cast<BinaryOperator>(&E)) {
    const auto *Compound = dyn_cast<CompoundAssignOperator>(Operator);
    const QualType Type =
        Compound ? Compound->getComputationResultType() : E.getType();
    if (Type->isSpecificBuiltinType(BuiltinType::Double) &&
        (Compound || Operator->isAdditiveOp() ||
         Operator->isMultiplicativeOp()))
      return msg::ScalarDoubleArithmetic(Chip);
  }
  return std::nullopt;
}

void ascc::checkScalarArithmetic(const Stmt &S, const Body &In) {
  const auto *E = dyn_cast<Expr>(&S);
  if (!E || E->isInstantiationDependent())
    return;
  if (std::optional<Fault> Missing =
          missingFor(*E, *In.Target.Chip, In.Context);
      Missing && !E->isEvaluatable(In.Context, Expr::SE_AllowUndefinedBehavior))
    In.report({E->getExprLoc(), std::move(*Missing), E->getSourceRange()});
}

//===- ScalarArithmetic.cpp - What the scalar unit cannot compute ---------===//

#include "ascc/Findings/Finding.h"
#include "ascc/Language/Rules/Rules.h"

using namespace ascc;
using namespace clang;

static bool isUnsigned(QualType Type) {
  return Type->isUnsignedIntegerType() && !Type->isBooleanType() &&
         !Type->isEnumeralType();
}

/// What the scalar unit would need for an expression and lacks, if anything.
static std::string missingFor(const Expr &E, const ASTContext &Context) {
  auto Conversion = [&](QualType From, QualType To) {
    auto Name = [&](QualType T) {
      return quoted(T.getAtomicUnqualifiedType(), Context);
    };
    return concat("cast from ", Name(From), " to ", Name(To));
  };
  if (const auto *Cast = dyn_cast<CastExpr>(&E)) {
    // Kernels that ship for the product convert implicitly, as in '1.0f / n'.
    if (const auto *Implicit = dyn_cast<ImplicitCastExpr>(Cast);
        Implicit && !Implicit->isPartOfExplicitCast())
      return "";
    const QualType From = Cast->getSubExpr()->getType(), To = E.getType();
    if ((Cast->getCastKind() == CK_IntegralToFloating && isUnsigned(From)) ||
        (Cast->getCastKind() == CK_FloatingToIntegral && isUnsigned(To)))
      return Conversion(From, To) + "; go through a signed integer";
  } else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&E)) {
    if (isa_and_nonnull<CXXConversionDecl>(Call->getMethodDecl()) &&
        elementTypeOf(Call->getObjectType(), Context) == ElementType::BF16)
      return "conversion from 'bfloat16_t'; call AscendC::Cast";
  } else if (const auto *Operator = dyn_cast<BinaryOperator>(&E)) {
    const auto *Compound = dyn_cast<CompoundAssignOperator>(Operator);
    const QualType Type =
        Compound ? Compound->getComputationResultType() : E.getType();
    if (Type->isSpecificBuiltinType(BuiltinType::Double) &&
        (Compound || Operator->isAdditiveOp() ||
         Operator->isMultiplicativeOp()))
      return "arithmetic on 'double'; a constant such as 0.5 needs an 'f'";
  }
  return "";
}

void ascc::checkScalarArithmetic(const Stmt &S, const Body &In) {
  const auto *E = dyn_cast<Expr>(&S);
  if (!E || E->isInstantiationDependent())
    return;
  if (std::string Missing = missingFor(*E, In.Context);
      !Missing.empty() && !E->isEvaluatable(In.Context))
    In.report({Rule::ArchSupport, E->getExprLoc(),
               concat("the scalar unit of ", In.Target.Chip->Name, " has no ",
                      Missing),
               E->getSourceRange()});
}

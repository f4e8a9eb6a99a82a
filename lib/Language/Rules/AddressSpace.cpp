//===- AddressSpace.cpp - Conversions between memories --------------------===//
//
// Sema itself refuses most of these; see DiagnosticRewrites.cpp. What is left
// is what Dialect/AddressSpaces.h lets through for the sake of C++, and C-style
// casts.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"

using namespace ascc;
using namespace clang;

/// Whether an address is plainly that of a local variable, or of a part of one.
static bool isOnStack(const Expr &Address) {
  for (const Expr *E = &Address;;) {
    E = E->IgnoreParens();
    if (const auto *Cast = dyn_cast<CastExpr>(E);
        Cast && Cast->getCastKind() != CK_LValueToRValue)
      E = Cast->getSubExpr();
    else if (const auto *Unary = dyn_cast<UnaryOperator>(E);
             Unary && Unary->getOpcode() == UO_AddrOf)
      E = Unary->getSubExpr();
    else if (const auto *Sum = dyn_cast<BinaryOperator>(E);
             Sum && Sum->isAdditiveOp())
      E = Sum->getLHS();
    else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
      E = Element->getBase();
    else if (const auto *Member = dyn_cast<MemberExpr>(E);
             Member && !Member->getMemberDecl()->getType()->isReferenceType())
      E = Member->getBase();
    else if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
      return isa<VarDecl>(Reference->getDecl()) &&
             cast<VarDecl>(Reference->getDecl())->hasLocalStorage() &&
             !Reference->getDecl()->getType()->isReferenceType();
    else
      return false;
  }
}

/// Whether C++ itself asks for the conversion: for 'this', or for a function
/// that the language takes to be an operator on a built-in type.
static bool isForCallee(const CastExpr &Cast, const Stmt *Parent) {
  if (isa_and_nonnull<MemberExpr, CXXConstructExpr, CXXOperatorCallExpr>(
          Parent) &&
      Cast.isGLValue())
    return true;
  if (isa_and_nonnull<MemberExpr>(Parent))
    return true;
  const auto *Call = dyn_cast_or_null<CallExpr>(Parent);
  return Call && Call->getDirectCallee() &&
         isFromSystem(*Call->getDirectCallee());
}

void ascc::checkConversion(const CastExpr &Cast, const Stmt *Parent,
                           const Body &In) {
  if (!In.isDevice() || Cast.getCastKind() == CK_LValueToRValue)
    return;
  QualType Source = Cast.getSubExpr()->getType();
  std::optional<Memory> From =
      Cast.isGLValue() ? memoryOf(Source) : pointeeMemory(Source);
  std::optional<Memory> To = Cast.isGLValue() ? memoryOf(Cast.getType())
                                              : pointeeMemory(Cast.getType());
  if (!From || !To || From == To)
    return;

  auto Report = [&](Fault Found) {
    In.report({Cast.getExprLoc(), std::move(Found), Cast.getSourceRange()});
  };
  if (*From == Memory::Private) {
    // A plain pointer that is cast may have come from that memory, by a template.
    bool IsLiteral = isa<StringLiteral, PredefinedExpr>(
        Cast.getSubExpr()->IgnoreParenCasts());
    bool IsGeneric = *To == Memory::GM || *To == Memory::UB;
    if (!IsLiteral && (!IsGeneric || isOnStack(*Cast.getSubExpr())))
      Report(msg::PointerConversion(*From, *To));
    return;
  }
  if (*To != Memory::Private)
    return Report(msg::PointerConversion(*From, *To));

  const auto *Implicit = dyn_cast<ImplicitCastExpr>(&Cast);
  bool IsImplicit = Implicit && !Implicit->isPartOfExplicitCast();
  if (!infoOf(*From).HasScalarAccess) {
    // Through a callee, that is an access, which 'scalar-access' reports.
    if (!IsImplicit || !Cast.isGLValue() || !isForCallee(Cast, Parent))
      Report(msg::PointerConversion(*From, *To));
    return;
  }
  // The manual says that a plain pointer is private, but not what this does.
  bool IsText =
      Source->isPointerType() && Source->getPointeeType()->isCharType();
  if (IsImplicit && !Cast.isGLValue() && !In.isPureSimt() && !IsText &&
      !isForCallee(Cast, Parent))
    Report(msg::PointerLosesKeyword(*From, infoOf(*From).Keyword));
}

void ascc::checkDeclaredMemory(const DeclaratorDecl &D, const Body &In) {
  if (const auto *F = dyn_cast<FunctionDecl>(&D)) {
    if (Memory M = memoryOf(F->getReturnType()); M != Memory::Private)
      In.report(
          {D.getLocation(), msg::ResultInMemory(quoted(D), infoOf(M).Keyword)});
    return;
  }
  Memory M = memoryOf(D.getType());
  if (isOnChip(M) && In.Function &&
      spaceOf(*In.Function) == ExecutionSpace::Host)
    In.report({D.getLocation(), msg::OnChipVariableOnHost(quoted(D), M)});
  else if (isOnChip(M) && !In.Function && cast<VarDecl>(D).hasInit() &&
           !isa<CXXConstructExpr>(cast<VarDecl>(D).getInit()) &&
           !D.getType().isConstQualified())
    In.report({D.getLocation(), msg::OnChipGlobalInitialised(quoted(D), M)});
}

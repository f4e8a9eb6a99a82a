//===- Constants.cpp - Values that host code plainly has ------------------===//

#include "ascc/Language/Constants.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

using namespace ascc;
using namespace clang;

/// Whether every use of a variable in a function only copies its value.
static bool isOnlyRead(const VarDecl &V, const Stmt &Body) {
  auto Names = [&](const Stmt *S) {
    while (const auto *Field = dyn_cast<MemberExpr>(S))
      S = Field->getBase();
    const auto *Reference = dyn_cast<DeclRefExpr>(S);
    return Reference && Reference->getDecl() == &V;
  };
  SmallVector<const Stmt *> Pending = {&Body};
  while (!Pending.empty()) {
    const Stmt *S = Pending.pop_back_val();
    if (!S)
      continue;
    if (Names(S))
      return false;
    const auto *Cast = dyn_cast<ImplicitCastExpr>(S);
    const auto *Copy = dyn_cast<CXXConstructExpr>(S);
    if ((Cast && Cast->getCastKind() == CK_LValueToRValue &&
         Names(Cast->getSubExpr()->IgnoreParens())) ||
        (Copy && Copy->getConstructor()->isTrivial() &&
         Copy->getNumArgs() == 1 &&
         Names(Copy->getArg(0)->IgnoreParenImpCasts())))
      continue;
    llvm::append_range(Pending, S->children());
  }
  return true;
}

std::optional<APValue> ascc::plainValueOf(const Expr &E,
                                          const ASTContext &Context) {
  Expr::EvalResult Result;
  if (E.isValueDependent() || E.containsErrors())
    return std::nullopt;
  if (E.EvaluateAsRValue(Result, Context) && !Result.HasSideEffects)
    return Result.Val;

  const Expr *Bare = E.IgnoreImplicit()->IgnoreParenImpCasts();
  if (const auto *Copy = dyn_cast<CXXConstructExpr>(Bare);
      Copy && Copy->getConstructor()->isTrivial() && Copy->getNumArgs() == 1)
    Bare = Copy->getArg(0)->IgnoreParenImpCasts();
  const auto *Reference = dyn_cast<DeclRefExpr>(Bare);
  const auto *V = Reference ? dyn_cast<VarDecl>(Reference->getDecl()) : nullptr;
  if (!V || isa<ParmVarDecl>(V) || !V->hasLocalStorage() || !V->hasInit() ||
      V->getType().isVolatileQualified() || V->getType()->isReferenceType())
    return std::nullopt;
  const Stmt *Body = cast<Decl>(V->getDeclContext())->getBody();
  if (!Body || !isOnlyRead(*V, *Body) || V->getInit()->isValueDependent() ||
      !V->getInit()->EvaluateAsRValue(Result, Context) || Result.HasSideEffects)
    return std::nullopt;

  if (!Result.Val.isInt())
    return Context.hasSameUnqualifiedType(V->getType(), E.getType())
               ? std::optional(Result.Val)
               : std::nullopt;
  if (!E.getType()->isIntegralOrEnumerationType() ||
      E.getType()->isBooleanType() != V->getType()->isBooleanType())
    return std::nullopt;
  llvm::APSInt Value =
      Result.Val.getInt().extOrTrunc(Context.getIntWidth(E.getType()));
  Value.setIsSigned(E.getType()->isSignedIntegerOrEnumerationType());
  return APValue(Value);
}

std::optional<int64_t> ascc::plainIntegerOf(const Expr &E,
                                            const ASTContext &Context) {
  std::optional<APValue> Value = plainValueOf(E, Context);
  if (!Value || !Value->isInt())
    return std::nullopt;
  return Value->getInt().extOrTrunc(64).getSExtValue();
}

static void layOut(const APValue &Value, QualType Type,
                   const ASTContext &Context,
                   MutableArrayRef<std::optional<uint8_t>> Bytes) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (Value.isInt() || Value.isFloat()) {
    llvm::APInt Bits = Value.isInt() ? llvm::APInt(Value.getInt())
                                     : Value.getFloat().bitcastToAPInt();
    Bits = Bits.zextOrTrunc(8 * Bytes.size());
    for (auto [Index, Byte] : llvm::enumerate(Bytes))
      Byte = Bits.extractBitsAsZExtValue(8, 8 * Index);
  } else if (Value.isStruct() && !Class->getNumBases()) {
    // Padding shares a register with the fields around it.
    llvm::fill(Bytes, 0);
    for (const FieldDecl *Field : Class->fields()) {
      if (Field->isBitField())
        return llvm::fill(Bytes, std::nullopt);
      if (!Field->isZeroSize(Context))
        layOut(Value.getStructField(Field->getFieldIndex()), Field->getType(),
               Context,
               Bytes.slice(Context.getFieldOffset(Field) / 8,
                           Context.getTypeSize(Field->getType()) / 8));
    }
  } else if (Value.isArray() && Value.getArraySize()) {
    size_t Each = Bytes.size() / Value.getArraySize();
    for (unsigned I = 0; I < Value.getArraySize(); ++I)
      layOut(I < Value.getArrayInitializedElts()
                 ? Value.getArrayInitializedElt(I)
                 : Value.getArrayFiller(),
             Context.getAsArrayType(Type)->getElementType(), Context,
             Bytes.slice(I * Each, Each));
  } else {
    llvm::fill(Bytes, std::nullopt);
  }
}

std::vector<std::optional<uint8_t>>
ascc::plainBytesOf(const Expr &E, const ASTContext &Context) {
  std::optional<APValue> Value = plainValueOf(E, Context);
  if (!Value || Value->isLValue())
    return {};
  std::vector<std::optional<uint8_t>> Bytes(Context.getTypeSize(E.getType()) /
                                            8);
  layOut(*Value, E.getType(), Context, Bytes);
  return Bytes;
}

std::optional<abi::Extent3> ascc::plainExtentOf(const Expr &E,
                                                const ASTContext &Context) {
  int64_t Fields[3] = {1, 1, 1};
  std::optional<APValue> Whole = plainValueOf(E, Context);
  const auto *Construct =
      dyn_cast<CXXConstructExpr>(E.IgnoreParenCasts()->IgnoreImplicit());
  if (Whole && Whole->isInt()) {
    Fields[0] = Whole->getInt().getExtValue();
  } else if (Whole && Whole->isStruct()) {
    for (unsigned I = 0; I < Whole->getStructNumFields(); ++I)
      Fields[I] = int64_t(Whole->getStructField(I).getInt().getZExtValue());
  } else if (Construct) {
    for (unsigned I = 0; I < Construct->getNumArgs(); ++I) {
      std::optional<int64_t> Field =
          plainIntegerOf(*Construct->getArg(I), Context);
      if (!Field)
        return std::nullopt;
      Fields[I] = *Field;
    }
  } else {
    return std::nullopt;
  }
  return abi::Extent3{Fields[0], Fields[1], Fields[2]};
}

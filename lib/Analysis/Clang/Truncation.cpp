//===- Truncation.cpp - The part of a function before its errors ----------===//

#include "Truncation.h"
#include "Program/Program.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace ascc::analysis;
using namespace clang;

Truncation::Truncation(ASTContext &Context, ArrayRef<SourceLocation> Errors)
    : Context(Context) {
  for (SourceLocation Where : Errors)
    if (Where.isValid())
      this->Errors.push_back(Context.getSourceManager().getExpansionLoc(Where));
}

Truncation::~Truncation() {
  for (auto [Slot, Block] : Blocks)
    *Slot = Block;
  for (auto [F, Body] : Bodies)
    F->setBody(Body);
}

size_t Truncation::countErrorsIn(SourceRange Range) const {
  if (Range.isInvalid())
    return 0;
  const SourceManager &Sources = Context.getSourceManager();
  const CharSourceRange Text = Sources.getExpansionRange(Range);
  return llvm::count_if(Errors, [&](SourceLocation Where) {
    return Sources.isPointWithin(Where, Text.getBegin(), Text.getEnd());
  });
}

bool Truncation::hasErrorBetween(SourceLocation After,
                                 SourceLocation Before) const {
  const SourceManager &Sources = Context.getSourceManager();
  After = Sources.getExpansionRange(After).getEnd();
  Before = Sources.getExpansionLoc(Before);
  return llvm::any_of(Errors, [&](SourceLocation Where) {
    return Sources.isBeforeInTranslationUnit(After, Where) &&
           Sources.isBeforeInTranslationUnit(Where, Before);
  });
}

static bool hasLayout(QualType Type) {
  if (Type.isNull() || Type->containsErrors() || Type->isDependentType() ||
      Type->isUndeducedType())
    return false;
  if (const QualType Pointee = Type->getPointeeType(); !Pointee.isNull())
    return hasLayout(Pointee);
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return !Class || !Class->isInvalidDecl();
}

bool Truncation::isUsable(const ValueDecl &D) {
  if (auto [Known, IsNew] = Usable.try_emplace(&D, true); !IsNew)
    return Known->second;
  bool Result = !D.isInvalidDecl() && hasLayout(D.getType());
  if (const auto *Class = dyn_cast<RecordDecl>(D.getDeclContext()))
    Result &= !Class->isInvalidDecl();
  if (const auto *V = dyn_cast<VarDecl>(&D);
      V && Result && !isa<ParmVarDecl>(V))
    Result = isValid(V->getAnyInitializer());

  const auto *F = dyn_cast<FunctionDecl>(&D);
  if (F && F->getDefinition()) {
    F = F->getDefinition();
    Result &= !F->isInvalidDecl() && hasLayout(F->getReturnType());
    for (const ParmVarDecl *Parameter : F->parameters())
      Result = Result && isUsable(*Parameter);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
      for (const CXXCtorInitializer *Initialiser : Constructor->inits())
        Result = Result && isValid(Initialiser->getInit());
  }
  return Usable[&D] = Result;
}

/// Sema gives no second error for the use of a declaration that had one.
bool Truncation::isValid(const Stmt *Root) {
  SmallVector<const Stmt *, 32> Pending = {Root};
  while (!Pending.empty()) {
    const Stmt *S = Pending.pop_back_val();
    if (!S)
      continue;
    if (const auto *E = dyn_cast<Expr>(S);
        E && (E->containsErrors() || !hasLayout(E->getType())))
      return false;

    SmallVector<const Decl *, 2> Named;
    if (const auto *Reference = dyn_cast<DeclRefExpr>(S))
      Named.push_back(Reference->getDecl());
    else if (const auto *Member = dyn_cast<MemberExpr>(S))
      Named.push_back(Member->getMemberDecl());
    else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
      Named.push_back(Construct->getConstructor());
    else if (const auto *Declarations = dyn_cast<DeclStmt>(S))
      llvm::append_range(Named, Declarations->decls());
    else if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(S))
      Pending.push_back(Argument->getExpr());
    else if (const auto *Initialiser = dyn_cast<CXXDefaultInitExpr>(S))
      Pending.push_back(Initialiser->getExpr());
    for (const Decl *D : Named)
      if (isa<ValueDecl>(D) ? !isUsable(*cast<ValueDecl>(D))
                            : D->isInvalidDecl())
        return false;

    // The body of a lambda is truncated like that of any function.
    if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
      llvm::append_range(Pending, Lambda->capture_inits());
    else if (isa<GotoStmt>(S))
      return false; // Its label may be cut off.
    else
      llvm::append_range(Pending, S->children());
  }
  return true;
}

bool Truncation::repair(Stmt *&S) {
  if (auto *Block = dyn_cast<CompoundStmt>(S)) {
    if (Stmt *Shorter = truncated(*Block, Block->getLBracLoc()); Shorter != S)
      Blocks.emplace_back(&S, std::exchange(S, Shorter));
    return true;
  }
  size_t Left = countErrorsIn(S->getSourceRange());
  if (!isa<IfStmt, ForStmt, WhileStmt, DoStmt, CXXForRangeStmt, AttributedStmt>(
          S))
    return !Left && isValid(S);
  for (Stmt *&Child : S->children()) {
    if (!Child)
      continue;
    Left -= countErrorsIn(Child->getSourceRange());
    if (!repair(Child))
      return false;
  }
  return !Left;
}

Stmt *Truncation::truncated(CompoundStmt &Block, SourceLocation Start) {
  SmallVector<Stmt *, 16> Kept;
  for (Stmt *&S : Block.body()) {
    const SourceRange Range = S->getSourceRange();
    if ((Range.isValid() && hasErrorBetween(Start, Range.getBegin())) ||
        !repair(S))
      break;
    Kept.push_back(S);
    Start = Range.isValid() ? Range.getEnd() : Start;
  }
  if (Kept.size() == Block.size() &&
      !hasErrorBetween(Start, Block.getRBracLoc()))
    return &Block;
  Kept.push_back(callOfStop(Block.getRBracLoc()));
  return CompoundStmt::Create(Context, Kept, {}, Block.getLBracLoc(),
                              Block.getRBracLoc());
}

void Truncation::truncate(FunctionDecl &F) {
  auto *Body = dyn_cast_or_null<CompoundStmt>(F.getBody());
  if (!Body || Body->getSourceRange().isInvalid())
    return;
  if (Stmt *Shorter = truncated(*Body, F.getLocation()); Shorter != Body) {
    Bodies.emplace_back(&F, Body);
    F.setBody(Shorter);
  }
}

Stmt *Truncation::callOfStop(SourceLocation Where) {
  const QualType Type = Context.getFunctionType(Context.VoidTy, {}, {});
  if (!Stop) {
    Stop = FunctionDecl::Create(Context, Context.getTranslationUnitDecl(), {},
                                {}, &Context.Idents.get(StopSymbol), Type,
                                nullptr, SC_Extern);
    Stop->addAttr(AsmLabelAttr::CreateImplicit(Context, StopSymbol));
  }
  Expr *Callee = ImplicitCastExpr::Create(
      Context, Context.getPointerType(Type), CK_FunctionToPointerDecay,
      DeclRefExpr::Create(Context, {}, {}, Stop, false, Where, Type, VK_LValue),
      nullptr, VK_PRValue, {});
  return CallExpr::Create(Context, Callee, {}, Context.VoidTy, VK_PRValue,
                          Where, {});
}

//===- Progressions.cpp - Values that go evenly through a loop ------------===//
//
// PredicatedScalarEvolution does as much for one loop, but what it assumes of
// an inner loop would have to be tested in each row.
//
//===----------------------------------------------------------------------===//

#include "Simt/Progressions.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/PatternMatch.h"

using namespace ascc;
using namespace llvm;
using namespace llvm::PatternMatch;

static const SCEV *lastIterationOf(Loop &L, ScalarEvolution &Evolution) {
  return Evolution.getExitCount(&L, L.getLoopLatch());
}

Progressions::Progressions(Loop &Outer, Loop &Inner, ScalarEvolution &Evolution)
    : LastIteration(lastIterationOf(Inner, Evolution)),
      LastRow(&Outer == &Inner ? Evolution.getConstant(APInt(64, 0))
                               : lastIterationOf(Outer, Evolution)),
      Outer(Outer), Inner(Inner), Evolution(Evolution),
      Expander(Evolution, "batch"), Start(Outer.getLoopPreheader()->back()) {}

bool Progressions::isKnownAtStart(const SCEV *S) const {
  return !isa<SCEVCouldNotCompute>(S) && Evolution.isLoopInvariant(S, &Outer) &&
         Expander.isSafeToExpandAt(S, &Start);
}

bool Progressions::areCountsKnown() const {
  return all_of(std::array{LastIteration, LastRow}, [&](const SCEV *Last) {
    return isKnownAtStart(Last) && Last->getType()->getScalarSizeInBits() <= 64;
  });
}

Progression Progressions::sumOf(const Progression &A,
                                const Progression &B) const {
  return {Evolution.getAddExpr(A.Start, B.Start),
          Evolution.getAddExpr(A.Step, B.Step),
          Evolution.getAddExpr(A.RowStep, B.RowStep)};
}

Progression Progressions::scale(const Progression &P,
                                const SCEV *Factor) const {
  return {Evolution.getMulExpr(P.Start, Factor),
          Evolution.getMulExpr(P.Step, Factor),
          Evolution.getMulExpr(P.RowStep, Factor)};
}

/// Holds is a signed order. The extreme is at a corner of the nest.
void Progressions::assumeThroughout(const Progression &Wide,
                                    ICmpInst::Predicate Holds,
                                    const APInt &Bound) {
  const bool IsUpperBound = ICmpInst::isLT(Holds) || ICmpInst::isLE(Holds);
  Type *T = Wide.Start->getType();
  const SCEV *Extreme = Wide.Start, *Zero = Evolution.getZero(T);
  for (auto [Step, Last] :
       {std::pair(Wide.Step, LastIteration), {Wide.RowStep, LastRow}}) {
    const SCEV *Toward = IsUpperBound ? Evolution.getSMaxExpr(Step, Zero)
                                      : Evolution.getSMinExpr(Step, Zero);
    Extreme = Evolution.getAddExpr(
        Extreme,
        Evolution.getMulExpr(Toward, Evolution.getNoopOrZeroExtend(Last, T)));
  }
  Assumptions.push_back({Holds, Extreme, Evolution.getConstant(Bound)});
}

/// Extends a value, which is assumed not to wrap, to a type with ample room.
Progression Progressions::widen(const Progression &Narrow, bool IsSigned) {
  const unsigned Bits = Narrow.Start->getType()->getIntegerBitWidth();
  const unsigned WideBits = 2 * std::max(Bits, 32U);
  Type *T = IntegerType::get(Start.getContext(), WideBits);
  const Progression Wide = {IsSigned
                                ? Evolution.getSignExtendExpr(Narrow.Start, T)
                                : Evolution.getZeroExtendExpr(Narrow.Start, T),
                            Evolution.getSignExtendExpr(Narrow.Step, T),
                            Evolution.getSignExtendExpr(Narrow.RowStep, T)};
  assumeThroughout(Wide, ICmpInst::ICMP_SGE,
                   APSInt::getMinValue(Bits, !IsSigned).extend(WideBits));
  assumeThroughout(Wide, ICmpInst::ICMP_SLE,
                   APSInt::getMaxValue(Bits, !IsSigned).extend(WideBits));
  return Wide;
}

std::optional<Progression> Progressions::ofProduct(const SCEVMulExpr &Product) {
  SmallVector<const SCEV *> Factors(Product.operands());
  auto *Varying = partition(
      Factors, [&](const SCEV *Factor) { return isKnownAtStart(Factor); });
  if (Factors.end() - Varying != 1)
    return std::nullopt;
  const std::optional<Progression> Own = of(Factors.pop_back_val());
  if (!Own)
    return std::nullopt;
  return scale(*Own, Evolution.getMulExpr(Factors));
}

std::optional<Progression> Progressions::of(const SCEV *S) {
  Type *T = S->getType();
  if (!T->isIntegerTy())
    return std::nullopt;
  const SCEV *Zero = Evolution.getZero(T);
  if (isKnownAtStart(S))
    return Progression{S, Zero, Zero};
  if (const auto *Product = dyn_cast<SCEVMulExpr>(S))
    return ofProduct(*Product);

  if (isa<SCEVAddExpr>(S)) {
    Progression Sum = {Zero, Zero, Zero};
    for (const SCEV *Term : S->operands()) {
      const std::optional<Progression> Own = of(Term);
      if (!Own)
        return std::nullopt;
      Sum = sumOf(Sum, *Own);
    }
    return Sum;
  }

  if (const auto *Steps = dyn_cast<SCEVAddRecExpr>(S)) {
    const SCEV *Step = Steps->getStepRecurrence(Evolution);
    const std::optional<Progression> First = of(Steps->getStart());
    if (!First || !Outer.contains(Steps->getLoop()) || !isKnownAtStart(Step))
      return std::nullopt;
    return sumOf(*First, Steps->getLoop() == &Inner
                             ? Progression{Zero, Step, Zero}
                             : Progression{Zero, Zero, Step});
  }

  const auto *Cast = dyn_cast<SCEVIntegralCastExpr>(S);
  std::optional<Progression> Own = Cast ? of(Cast->getOperand()) : std::nullopt;
  if (!Own)
    return std::nullopt;
  if (!isa<SCEVTruncateExpr>(Cast))
    Own = widen(*Own, isa<SCEVSignExtendExpr>(Cast));
  return Progression{Evolution.getTruncateOrSignExtend(Own->Start, T),
                     Evolution.getTruncateOrSignExtend(Own->Step, T),
                     Evolution.getTruncateOrSignExtend(Own->RowStep, T)};
}

std::optional<Progression> Progressions::of(Value *V) {
  const size_t NumBefore = Assumptions.size();
  std::optional<Progression> Found = of(Evolution.getSCEV(V));
  if (!Found)
    Assumptions.truncate(NumBefore);
  return Found;
}

bool Progressions::assume(Value *Condition, bool Outcome) {
  if (const SCEV *Fixed = Evolution.getSCEV(Condition); isKnownAtStart(Fixed)) {
    Assumptions.push_back(
        {ICmpInst::ICMP_EQ, Fixed, Evolution.getConstant(APInt(1, Outcome))});
    return true;
  }
  Value *A = nullptr, *B = nullptr;
  if (match(Condition, m_Freeze(m_Value(A))))
    return assume(A, Outcome);
  if (match(Condition, m_Not(m_Value(A))))
    return assume(A, !Outcome);
  if (Outcome ? match(Condition, m_LogicalAnd(m_Value(A), m_Value(B)))
              : match(Condition, m_LogicalOr(m_Value(A), m_Value(B))))
    return assume(A, Outcome) && assume(B, Outcome);

  auto *Test = dyn_cast<ICmpInst>(Condition);
  if (!Test || Test->isEquality())
    return false;
  const std::optional<Progression> Left = of(Test->getOperand(0)),
                                   Right = of(Test->getOperand(1));
  if (!Left || !Right)
    return false;
  const Progression Minuend = widen(*Left, Test->isSigned());
  Type *Wide = Minuend.Start->getType();
  assumeThroughout(
      sumOf(Minuend, scale(widen(*Right, Test->isSigned()),
                           Evolution.getMinusOne(Wide))),
      ICmpInst::getSignedPredicate(Outcome ? Test->getPredicate()
                                           : Test->getInversePredicate()),
      APInt(Wide->getIntegerBitWidth(), 0));
  return true;
}

Value *Progressions::expand(const SCEV *S) {
  return Expander.expandCodeFor(S, nullptr, &Start);
}

Value *Progressions::emitAssumptions() {
  IRBuilder<> B(&Start);
  Value *AreAllTrue = B.getTrue();
  for (auto [Holds, Left, Right] : Assumptions) {
    if (Evolution.isKnownPredicate(Holds, Left, Right))
      continue;
    // The loop may never have used what is compared.
    Value *Own = expand(Left);
    AreAllTrue = B.CreateAnd(
        B.CreateFreeze(B.CreateICmp(Holds, Own, expand(Right))), AreAllTrue);
  }
  return AreAllTrue;
}

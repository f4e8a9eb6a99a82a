//===- Arithmetic.cpp - What IR's instructions compute, on terms ----------===//

#include "Arithmetic.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

Range analysis::rangeOfWidth(unsigned Bits) {
  return Bits == 1 ? Range{0, 1} : Range();
}

Term analysis::asUnsigned(Term Value, unsigned Bits, Algebra &Terms) {
  if (Bits >= 64 ||
      (Bits >= 32 && Value.bounds().Max >= 0 && !Value.isConstant()))
    return Value;
  if (Value.isConstant())
    return Term(int64_t(Value.Constant & maxUIntN(Bits)));
  return Terms.remainder(Value, Term(int64_t{1} << Bits));
}

static Term asSigned(Term Value, unsigned Bits, Algebra &Terms) {
  if (Value.isConstant())
    return Term(SignExtend64(Value.Constant, Bits));
  if (Bits >= 32)
    return Value;
  Term Half(int64_t{1} << (Bits - 1));
  return Terms.remainder(Value + Half, Half + Half) - Half;
}

/// The bits that a term may have set.
static uint64_t possibleBits(Term T) {
  uint64_t Bits = T.Constant;
  for (auto [Of, Times] : T.parts()) {
    Range Own = Of->Bounds * Range{Times, Times};
    uint64_t Span = maskTrailingOnes<uint64_t>(bit_width(uint64_t(Own.Max))) &
                    maskTrailingZeros<uint64_t>(countr_zero(uint64_t(Times)));
    if (Own.Min < 0 || (Bits & Span))
      return ~uint64_t{0};
    Bits |= Span;
  }
  return Bits;
}

/// The values that a term may have, if they are few; else none.
static SmallVector<int64_t, 8> valuesOf(Term T) {
  constexpr size_t MaxValues = 8;
  SmallVector<int64_t, 8> All = {T.Constant};
  for (auto [Of, Times] : T.parts()) {
    SmallVector<int64_t, 8> Own;
    if (uint64_t(Of->Bounds.Max) - uint64_t(Of->Bounds.Min) < MaxValues) {
      append_range(Own, seq_inclusive(Of->Bounds.Min, Of->Bounds.Max));
    } else if (Of->Is == Atom::Choice) {
      for (Term Side : Of->Operands.drop_front()) {
        const SmallVector<int64_t, 8> OfSide = valuesOf(Side);
        if (OfSide.empty())
          return {};
        append_range(Own, OfSide);
      }
    }
    SmallVector<int64_t, 8> Sums;
    for (int64_t Before : All)
      for (int64_t Value : Own)
        Sums.push_back(wrappingSum(Before, Value, Times));
    sort(Sums);
    Sums.erase(unique(Sums), Sums.end());
    if (Sums.empty() || Sums.size() > MaxValues)
      return {};
    All = std::move(Sums);
  }
  return All;
}

namespace {

class Evaluator {
public:
  Evaluator(const Step &S, ArrayRef<Term> Operands, const Path &On,
            Algebra &Terms, Program &Code)
      : S(S), Operands(Operands), On(On), Terms(Terms), Code(Code) {}

  Term run() const;

private:
  Term unknown() const;
  Term fold() const;
  std::optional<Term> byCases(size_t Operand) const;
  Term compare(CmpInst::Predicate Relation, Term A, Term B) const;
  Term divide(bool IsSigned, bool WantsRemainder) const;
  Term shift() const;
  Term bitwise() const;
  Term combineMasks() const;
  Term aggregate() const;
  Term isNegative(Term T) const {
    Range Bounds = On.boundsOf(T);
    return Bounds.Min >= 0 || Bounds.Max < 0 ? Term(Bounds.Max < 0)
                                             : negation(Terms.isNonNegative(T));
  }
  Term wrapped(Term T) const {
    return T.isConstant() ? Term(canonical(T.Constant, resultBits())) : T;
  }
  unsigned resultBits() const { return Code.bitsOf(*S.From->getType()); }

  const Step &S;
  ArrayRef<Term> Operands;
  const Path &On;
  Algebra &Terms;
  Program &Code;
};

} // namespace

/// The same instruction on the same operands gives the same unknown.
Term Evaluator::unknown() const {
  const auto *Comparison = dyn_cast<CmpInst>(S.From);
  SmallVector<Term, 4> Key = {
      Term(S.Opcode << 24 | S.Bits << 16 | resultBits() << 8 |
           (Comparison ? Comparison->getPredicate() : 0))};
  append_range(Key, Operands);
  return Terms.uninterpreted(Key, rangeOfWidth(resultBits()));
}

/// Leaves what is rare, such as floating point, to LLVM's own folder.
Term Evaluator::fold() const {
  SmallVector<Constant *, 2> Constants;
  for (auto [Value, Operand] : zip(Operands, S.From->operand_values())) {
    Type *T = Operand->getType();
    unsigned Bits = Code.bitsOf(*T);
    if (!Value.isConstant() || !Bits ||
        (!T->isIntegerTy() && !T->isFloatingPointTy()))
      return unknown();
    APInt Raw(Bits, Value.Constant, /*isSigned=*/false, /*implicitTrunc=*/true);
    Constants.push_back(
        T->isIntegerTy()
            ? ConstantInt::get(T, Raw)
            : ConstantFP::get(T, APFloat(T->getFltSemantics(), Raw)));
  }
  const auto *Comparison = dyn_cast<CmpInst>(S.From);
  Constant *Result =
      Comparison ? ConstantFoldCompareInstOperands(Comparison->getPredicate(),
                                                   Constants[0], Constants[1],
                                                   Code.sizes())
                 : ConstantFoldInstOperands(S.From, Constants, Code.sizes());
  return Result ? Code.valueOf(*Result) : unknown();
}

/// The result for each of the few values that an operand may have.
std::optional<Term> Evaluator::byCases(size_t Operand) const {
  Term Unknown = On.choose(Operands[Operand]);
  SmallVector<int64_t, 8> Values = valuesOf(Unknown);
  const Range Bounds = On.boundsOf(Unknown);
  erase_if(Values, [&](int64_t V) { return V < Bounds.Min || V > Bounds.Max; });

  SmallVector<Term, 2> Known(Operands);
  std::optional<Term> Result;
  for (int64_t Value : Values) {
    Known[Operand] = Term(canonical(Value, S.Bits));
    const Term Own = Evaluator(S, Known, On, Terms, Code).run();
    Result =
        Result ? Terms.choice(Terms.isZero(Unknown - Term(Value)), Own, *Result)
               : Own;
  }
  return Result;
}

Term Evaluator::compare(CmpInst::Predicate Relation, Term A, Term B) const {
  bool IsSigned = CmpInst::isSigned(Relation);
  for (Term *T : {&A, &B})
    *T = IsSigned || S.Bits >= 32 ? asSigned(*T, S.Bits, Terms)
                                  : asUnsigned(*T, S.Bits, Terms);
  if (A.isConstant() && B.isConstant())
    return Term(ICmpInst::compare(APInt(64, A.Constant), APInt(64, B.Constant),
                                  Relation));
  if (CmpInst::isEquality(Relation))
    return Relation == CmpInst::ICMP_EQ ? Terms.isZero(A - B)
                                        : negation(Terms.isZero(A - B));

  if (ICmpInst::isGT(Relation) || ICmpInst::isLE(Relation))
    std::swap(A, B);
  Term IsLess = Terms.isNonNegative(B - A - Term(1));
  // Without a sign, a number that went below zero is larger than any other.
  if (!IsSigned)
    IsLess = Terms.choice(Terms.isZero(isNegative(A) - isNegative(B)), IsLess,
                          isNegative(B));
  return CmpInst::isStrictPredicate(Relation) ? IsLess : negation(IsLess);
}

Term Evaluator::divide(bool IsSigned, bool WantsRemainder) const {
  if (Operands[0].isConstant() && Operands[1].isConstant())
    return fold();
  auto Read = IsSigned ? asSigned : asUnsigned;
  Term A = Read(Operands[0], S.Bits, Terms);
  Term B = Read(Operands[1], S.Bits, Terms);
  if (B.bounds().Max <= 0)
    return unknown();
  auto Apply = [&](Term T) {
    return WantsRemainder ? Terms.remainder(T, B) : Terms.quotient(T, B);
  };
  // C++ rounds toward zero.
  Term Negative = IsSigned ? isNegative(A) : Term();
  return Negative == Term()
             ? Apply(A)
             : Terms.choice(Negative, Term() - Apply(Term() - A), Apply(A));
}

Term Evaluator::shift() const {
  Term Count = Operands[1];
  if (Operands[0] == Term())
    return {};
  if (!Count.isConstant())
    if (std::optional<Term> Result = byCases(1))
      return *Result;
  if (!Count.isConstant() || Count.Constant < 0 || Count.Constant > 62)
    return fold();
  Term Factor(int64_t{1} << Count.Constant);
  if (S.Opcode == Instruction::Shl)
    return wrapped(Operands[0] * Factor);
  Term Value = (S.Opcode == Instruction::AShr ? asSigned : asUnsigned)(
      Operands[0], S.Bits, Terms);
  if (Value.isConstant() && S.Opcode == Instruction::LShr)
    return wrapped(Term(int64_t(uint64_t(Value.Constant) >> Count.Constant)));
  return Terms.quotient(Value, Factor);
}

/// A bitwise operation on two unknowns whose bits may meet.
Term Evaluator::combineMasks() const {
  for (size_t Operand : {1, 0})
    if (std::optional<Term> Result = byCases(Operand))
      return *Result;
  return unknown();
}

Term Evaluator::bitwise() const {
  Term A = On.choose(Operands[0]);
  Term B = On.choose(Operands[1]);
  if (A.isConstant())
    std::swap(A, B);
  // 'a | b' and 'a ^ b' are 'a + b' less what both have.
  Term Shared;
  if (B.isConstant())
    Shared = B == Term(-1) ? A : Terms.mask(A, B.Constant);
  else if (A.bounds().isWithin(0, 1) && B.bounds().isWithin(0, 1))
    Shared = Terms.both(A, B);
  else if (possibleBits(A) & possibleBits(B))
    return combineMasks();
  if (S.Opcode == Instruction::And)
    return wrapped(Shared);

  Term Result =
      A + B - Shared - (S.Opcode == Instruction::Xor ? Shared : Term());
  // Said this way, a truth value keeps its bounds.
  if (!Result.bounds().isWithin(0, 1) && A.bounds().isWithin(0, 1) &&
      B.bounds().isWithin(0, 1))
    return negation(S.Opcode == Instruction::Or
                        ? Terms.both(negation(A), negation(B))
                        : Terms.isZero(A - B));
  return wrapped(Result);
}

Term Evaluator::aggregate() const {
  const Atom *Whole = Operands[0].asAtom();
  const auto *Extract = dyn_cast<ExtractValueInst>(S.From);
  ArrayRef<unsigned> Indices =
      Extract ? Extract->getIndices()
              : cast<InsertValueInst>(S.From)->getIndices();
  if (!Whole || Whole->Is != Atom::Tuple || Indices.size() != 1)
    return Terms.fresh(rangeOfWidth(resultBits()));
  if (Extract)
    return Whole->Operands[Indices[0]];
  SmallVector<Term, 4> Fields(Whole->Operands);
  Fields[Indices[0]] = Operands[1];
  return Terms.tuple(Fields);
}

Term Evaluator::run() const {
  if (isa<ExtractValueInst, InsertValueInst>(S.From))
    return aggregate();
  if (S.Opcode == Instruction::BitCast)
    return Operands[0];
  if (!S.Bits || !resultBits() || S.From->getType()->isVectorTy() ||
      S.From->getOperand(0)->getType()->isVectorTy())
    return Terms.fresh(rangeOfWidth(resultBits()));

  Term A = Operands[0];
  switch (S.Opcode) {
  case Instruction::Add:
    return wrapped(A + Operands[1]);
  case Instruction::Sub:
    return wrapped(A - Operands[1]);
  case Instruction::Mul:
    return wrapped(A * Operands[1]);
  case Instruction::UDiv:
  case Instruction::SDiv:
    return divide(S.Opcode == Instruction::SDiv, /*WantsRemainder=*/false);
  case Instruction::URem:
  case Instruction::SRem:
    return divide(S.Opcode == Instruction::SRem, /*WantsRemainder=*/true);
  case Instruction::Shl:
  case Instruction::LShr:
  case Instruction::AShr:
    return shift();
  case Instruction::And:
  case Instruction::Or:
  case Instruction::Xor:
    return bitwise();
  case Instruction::ICmp:
    return compare(cast<ICmpInst>(S.From)->getPredicate(), A, Operands[1]);
  case Instruction::Select:
    return Terms.choice(On.resolve(A), Operands[1], Operands[2]);
  case Instruction::ZExt:
    return asUnsigned(A, S.Bits, Terms);
  case Instruction::SExt:
    return S.Bits == 1 ? Term() - A : asSigned(A, S.Bits, Terms);
  case Instruction::Trunc:
    return resultBits() == 1 ? Terms.remainder(A, Term(2)) : wrapped(A);
  case Instruction::PtrToInt:
  case Instruction::PtrToAddr:
    if (!isOnChip(memoryOf(*S.From->getOperand(0)->getType())))
      return wrapped(A);
    // Which variable's tag is to go may depend on a choice.
    A = On.choose(A);
    return A.hasChoice()
               ? Terms.fresh()
               : Term(A.Unknown, SignExtend64(A.Constant, abi::RegionShift));
  case Instruction::IntToPtr:
  case Instruction::AddrSpaceCast:
  case Instruction::Freeze:
    return A;
  default:
    return fold();
  }
}

Term analysis::compute(const Step &S, ArrayRef<Term> Operands, const Path &On,
                       Algebra &Terms, Program &Code) {
  return Evaluator(S, Operands, On, Terms, Code).run();
}

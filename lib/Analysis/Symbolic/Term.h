//===- Term.h - Integers with unknowns in them ------------------*- C++ -*-===//
//
// A term is a constant plus a linear sum of atoms. Sums are interned, so two
// addresses differ by a constant exactly when they share one. Whatever is not
// linear becomes an atom, which can still be evaluated for given unknowns.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_SYMBOLIC_TERM_H
#define ASCC_LIB_ANALYSIS_SYMBOLIC_TERM_H

#include "InternTable.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Allocator.h"
#include <optional>

namespace ascc::analysis {

class Algebra;
struct Atom;

/// An interval. Arithmetic on its ends saturates.
struct Range {
  int64_t Min = INT64_MIN, Max = INT64_MAX;

  bool isSingle() const { return Min == Max; }
  bool isWithin(int64_t Low, int64_t High) const {
    return Min >= Low && Max <= High;
  }
  Range intersectWith(Range R) const {
    return {std::max(Min, R.Min), std::min(Max, R.Max)};
  }
  Range hull(Range R) const {
    return {std::min(Min, R.Min), std::max(Max, R.Max)};
  }
  Range operator+(Range R) const;
  Range operator*(Range R) const;
};

/// The unknowns that something depends on: a bit for each of the kernel's
/// inputs.
using Origins = uint64_t;
/// An unknown that is no input, so nothing says that it can take every value.
inline constexpr Origins Opaque = Origins{1} << 63;

struct Part {
  const Atom *Of;
  int64_t Times;

  bool operator==(const Part &) const = default;
};

struct Sum {
  Algebra *Owner = nullptr;
  /// In the order of their atoms' ids.
  llvm::ArrayRef<Part> Parts;
  /// This sum is Scale times Primitive, whose factors share no divisor.
  const Sum *Primitive = nullptr;
  int64_t Scale = 1;
  Range Bounds;
  Origins From = 0;
  bool HasChoice = false;
  unsigned Depth = 0;
  /// The pointer into global memory that this is an offset from.
  const Atom *Base = nullptr;
};

struct Term {
  const Sum *Unknown = nullptr;
  int64_t Constant = 0;

  Term() = default;
  explicit Term(int64_t Value) : Constant(Value) {}
  Term(const Sum *Unknown, int64_t Constant)
      : Unknown(Unknown), Constant(Constant) {}

  bool isConstant() const { return !Unknown; }
  /// The atom, if this term is nothing else.
  const Atom *asAtom() const {
    bool IsBare = Unknown && !Constant && Unknown->Parts.size() == 1 &&
                  Unknown->Parts[0].Times == 1;
    return IsBare ? Unknown->Parts[0].Of : nullptr;
  }
  llvm::ArrayRef<Part> parts() const {
    return Unknown ? Unknown->Parts : llvm::ArrayRef<Part>();
  }
  Origins origins() const { return Unknown ? Unknown->From : 0; }
  const Atom *base() const { return Unknown ? Unknown->Base : nullptr; }
  bool hasChoice() const { return Unknown && Unknown->HasChoice; }
  /// What holds on every path.
  Range bounds() const {
    Range Own{Constant, Constant};
    return Unknown ? Unknown->Bounds + Own : Own;
  }
  /// The greatest number that divides the unknown part; 0 if there is none.
  int64_t stride() const { return Unknown ? std::abs(Unknown->Scale) : 0; }

  bool operator==(Term T) const {
    return Unknown == T.Unknown && Constant == T.Constant;
  }
  bool operator!=(Term T) const { return !(*this == T); }
};

struct Atom {
  enum Kind : uint8_t {
    /// Unknowns. An input has its address as operand, and its size.
    Input,
    Pointer,
    Fresh,
    /// A function of the operands that is not modelled; the first names it.
    Uninterpreted,
    /// The fields of a first-class aggregate.
    Tuple,

    Product,
    /// Both round down, and the divisor is positive.
    Quotient,
    Remainder,
    Minimum,
    /// Each is 1 or 0.
    IsNonNegative,
    IsZero,
    /// The second operand if the first is 1, else the third.
    Choice,
  };

  Kind Is = Fresh;
  unsigned Id = 0;
  llvm::ArrayRef<Term> Operands;
  Range Bounds;
  Origins From = 0;
  bool HasChoice = false;
  unsigned Depth = 0;
  /// The sum of this atom alone.
  const Sum *Alone = nullptr;
  /// What it came to under the witness that last evaluated it.
  mutable uint64_t EvaluatedBy = UINT64_MAX;
  mutable int64_t Value = 0;

  bool isLeaf() const { return Is <= Tuple; }
  /// The bounds that follow from these bounds of the operands.
  Range boundsFrom(llvm::ArrayRef<Range> Of) const;
};

/// Makes and owns terms. Each function folds what it can.
class Algebra {
public:
  Term fresh(Range Bounds = {});
  /// What the host has put at an address. The same address gives the same term.
  Term input(Term Address, unsigned Bytes, bool IsPointer,
             std::optional<Range> Bounds = {});
  Term uninterpreted(llvm::ArrayRef<Term> Operands, Range Bounds);
  Term tuple(llvm::ArrayRef<Term> Fields) { return atom(Atom::Tuple, Fields); }

  /// A + Times * B.
  Term combine(Term A, Term B, int64_t Times);
  Term multiply(Term A, Term B);
  Term quotient(Term A, Term Divisor);
  Term remainder(Term A, Term Divisor);
  Term minimum(Term A, Term B);
  Term mask(Term A, int64_t Bits);
  Term choice(Term Condition, Term IfTrue, Term IfFalse);
  Term isNonNegative(Term A);
  Term isZero(Term A);
  Term both(Term A, Term B) { return minimum(A, B); }

  /// The atom's function, of other operands.
  Term rebuild(const Atom &A, llvm::ArrayRef<Term> Operands);
  /// A term made of these parts, which have to be in order.
  Term sum(llvm::ArrayRef<Part> Parts, int64_t Constant);

  /// Counts the work on terms, which the budget of a run pays for.
  uint64_t Effort = 0;

private:
  Term atom(Atom::Kind Is, llvm::ArrayRef<Term> Operands,
            std::optional<Range> Bounds = {});
  Term finish(Atom &A);
  Sum &makeSum(llvm::ArrayRef<Part> Parts);
  Term divideExactly(Term A, int64_t Divisor);

  llvm::BumpPtrAllocator Arena;
  /// All but those of an atom alone.
  InternTable<Sum> Sums;
  InternTable<Atom> Atoms;
  unsigned NumAtoms = 0, NumInputs = 0;
};

/// Constants wrap, as the machine's integers do.
inline int64_t wrappingSum(int64_t A, int64_t B, int64_t Times = 1) {
  return int64_t(uint64_t(A) + uint64_t(B) * uint64_t(Times));
}

inline Term operator+(Term A, Term B) {
  if (A.Unknown && B.Unknown)
    return A.Unknown->Owner->combine(A, B, 1);
  return {A.Unknown ? A.Unknown : B.Unknown,
          wrappingSum(A.Constant, B.Constant)};
}

inline Term operator-(Term A, Term B) {
  if (B.Unknown && B.Unknown != A.Unknown)
    return B.Unknown->Owner->combine(A, B, -1);
  return {B.Unknown ? nullptr : A.Unknown,
          wrappingSum(A.Constant, B.Constant, -1)};
}

inline Term operator*(Term A, Term B) {
  if (const Sum *Unknown = A.Unknown ? A.Unknown : B.Unknown)
    return Unknown->Owner->multiply(A, B);
  return Term(wrappingSum(0, A.Constant, B.Constant));
}

inline Term negation(Term Condition) { return Term(1) - Condition; }

inline int64_t floorRemainder(int64_t A, int64_t Divisor) {
  int64_t Rest = A % Divisor;
  return Rest < 0 ? Rest + Divisor : Rest;
}

inline int64_t floorQuotient(int64_t A, int64_t Divisor) {
  return A / Divisor - (A % Divisor < 0);
}

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_SYMBOLIC_TERM_H

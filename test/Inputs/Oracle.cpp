#include "Oracle.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"

using namespace llvm;
using namespace oracle;

static constexpr RoundingMode Even = RoundingMode::NearestTiesToEven;

static bool isFloating(Type T) { return T <= Type::Float; }
static bool isSigned(Type T) { return T == Type::I32 || T == Type::I64; }
static unsigned widthOfInteger(Type T) { return T <= Type::U32 ? 32 : 64; }

static const fltSemantics &semanticsOf(Type T) {
  static const fltSemantics *const All[] = {
      &APFloat::Float8E4M3FN(), &APFloat::Float8E5M2(), &APFloat::IEEEhalf(),
      &APFloat::BFloat(), &APFloat::IEEEsingle()};
  return *All[size_t(T)];
}

static APFloat unpack(Number Value) {
  const fltSemantics &Semantics = semanticsOf(Value.Kind);
  return {Semantics, APInt(APFloat::getSizeInBits(Semantics), Value.Bits)};
}

static Number pack(Type Kind, const APFloat &Value) {
  return {Kind, Value.bitcastToAPInt().getZExtValue()};
}

/// Quadruple precision holds every value of every type.
static APFloat exactly(Number Value) {
  APFloat Wide(APFloat::IEEEquad());
  bool IsInexact = false;
  if (isFloating(Value.Kind))
    (Wide = unpack(Value)).convert(APFloat::IEEEquad(), Even, &IsInexact);
  else
    Wide.convertFromAPInt(APInt(widthOfInteger(Value.Kind), Value.Bits),
                          isSigned(Value.Kind), Even);
  return Wide;
}

Number oracle::convert(Number Value, Type To, Mode Rounding, bool Saturates) {
  static constexpr RoundingMode Modes[] = {Even,
                                           RoundingMode::NearestTiesToAway,
                                           RoundingMode::TowardZero,
                                           RoundingMode::TowardNegative,
                                           RoundingMode::TowardPositive,
                                           RoundingMode::TowardZero};
  const RoundingMode Direction = Modes[size_t(Rounding)];
  APFloat Real = exactly(Value);
  bool Flag = false;
  if (!isFloating(To)) {
    // APFloat saturates too, and makes a NaN 0.
    APSInt Integer(widthOfInteger(To), !isSigned(To));
    Real.convertToInteger(Integer, Direction, &Flag);
    return {To, Integer.getZExtValue()};
  }
  if (To == Value.Kind)
    Real.roundToIntegral(Direction);

  const fltSemantics &Semantics = semanticsOf(To);
  const bool IsNegative = Real.isNegative(), IsNaN = Real.isNaN();
  // IEEE 754 stops at the largest value when it rounds inward. The manual goes
  // on to infinity once the exponent is too large.
  if (!IsNaN && ilogb(Real) > APFloat::semanticsMaxExponent(Semantics))
    Real = APFloat::getInf(APFloat::IEEEquad(), IsNegative);
  Real.convert(Semantics, Direction, &Flag);
  if (Saturates && !Real.isFinite())
    Real = IsNaN ? APFloat::getZero(Semantics)
                 : APFloat::getLargest(Semantics, IsNegative);
  Number Result = pack(To, Real);
  Result.Bits |= uint64_t(Rounding == Mode::Odd && Flag && !IsNaN);
  return Result;
}

Number oracle::compute(Number X, char Operator, Number Y) {
  const APFloat A = unpack(X), B = unpack(Y);
  if (Operator == '+' || Operator == '-')
    return pack(X.Kind, Operator == '+' ? A + B : A - B);
  return pack(X.Kind, Operator == '*' ? A * B : A / B);
}

Number oracle::fuse(Number X, Number Y, Number Z) {
  APFloat Result = unpack(X);
  Result.fusedMultiplyAdd(unpack(Y), unpack(Z), Even);
  return pack(X.Kind, Result);
}

Number oracle::minimum(Number X, Number Y, bool IgnoresNaN) {
  return pack(X.Kind, IgnoresNaN ? minimumnum(unpack(X), unpack(Y))
                                 : llvm::minimum(unpack(X), unpack(Y)));
}

Number oracle::maximum(Number X, Number Y, bool IgnoresNaN) {
  return pack(X.Kind, IgnoresNaN ? maximumnum(unpack(X), unpack(Y))
                                 : llvm::maximum(unpack(X), unpack(Y)));
}

Number oracle::flush(Number Value) {
  const APFloat Real = unpack(Value);
  if (!Real.isDenormal())
    return Value;
  return pack(Value.Kind,
              APFloat::getZero(Real.getSemantics(), Real.isNegative()));
}

Order oracle::compare(Number X, Number Y) {
  return Order(unpack(X).compare(unpack(Y)));
}

double oracle::toDouble(Number Value) {
  return unpack(Value).convertToDouble();
}

bool oracle::areSame(Number X, Number Y) {
  return X.Kind == Y.Kind &&
         (X.Bits == Y.Bits ||
          (isFloating(X.Kind) && unpack(X).isNaN() && unpack(Y).isNaN()));
}

//===- Elementary.inc - The exponential and the logarithm -----------------===//
//
// Included once for each instruction set. Highway's own are less exact, and
// wrong outside their domains. Nothing here is fused, so every set gives the
// same bits, which are within one unit in the last place.
//
//===----------------------------------------------------------------------===//

HWY_BEFORE_NAMESPACE();
namespace ascc::runtime::HWY_NAMESPACE {

using FloatTag = hn::ScalableTag<float>;
using IntTag = hn::ScalableTag<int32_t>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
using FloatMask = hn::Mask<FloatTag>;

static Floats all(float Value) { return hn::Set(FloatTag(), Value); }
static Ints allInts(int32_t Value) { return hn::Set(IntTag(), Value); }

/// The first part is so short that its product with an exponent is exact.
static constexpr float Ln2High = 0x1.62E4p-1F, Ln2Low = 0x1.7F7D1Cp-20F;

/// The coefficients start with the constant one.
template <typename... Higher>
static HWY_INLINE Floats polynomial(Floats X, float Lowest, Higher... Rest) {
  if constexpr (sizeof...(Rest) == 0)
    return all(Lowest);
  else
    return hn::Add(all(Lowest), hn::Mul(X, polynomial(X, Rest...)));
}

static Floats powerOfTwo(Ints Exponent) {
  return hn::BitCast(FloatTag(),
                     hn::ShiftLeft<23>(hn::Add(Exponent, allInts(127))));
}

/// e^X = 2^K * e^R, where R is at most half of ln 2.
static HWY_INLINE Floats exponential(Floats X) {
  // Beyond these the result is 0 or infinite anyway.
  const Floats Near = hn::Min(hn::Max(X, all(-105)), all(89));
  // Adding this rounds to a whole number, and leaves it in the low bits.
  const Floats Shift = all(0x1.8p23F);
  const Floats Shifted = hn::Add(hn::Mul(Near, all(0x1.715476p0F)), Shift);
  const Floats K = hn::Sub(Shifted, Shift);
  const Floats High = hn::Sub(Near, hn::Mul(K, all(Ln2High)));
  const Floats Low = hn::Mul(K, all(Ln2Low));
  const Floats R = hn::Sub(High, Low);
  const Floats Series = polynomial(R, 1.0F / 2, 1.0F / 6, 1.0F / 24, 1.0F / 120,
                                   1.0F / 720, 1.0F / 5040);
  const Floats Small = hn::Sub(hn::Mul(hn::Mul(R, R), Series), Low);
  const Floats Power = hn::Add(all(1), hn::Add(High, Small));

  // 2^K itself need not be a float.
  const Ints Whole =
      hn::Sub(hn::BitCast(IntTag(), Shifted), hn::BitCast(IntTag(), Shift));
  const Ints Half = hn::ShiftRight<1>(Whole);
  return hn::IfThenElse(hn::Eq(X, X),
                        hn::Mul(hn::Mul(Power, powerOfTwo(Half)),
                                powerOfTwo(hn::Sub(Whole, Half))),
                        X);
}

/// ln X = K ln 2 + ln(1 + F), and ln(1 + F) = 2 artanh(F / (2 + F)).
static HWY_INLINE Floats logarithm(Floats X) {
  const FloatMask IsTiny = hn::Lt(X, all(0x1p-126F));
  const Ints Bits = hn::BitCast(
      IntTag(), hn::IfThenElse(IsTiny, hn::Mul(X, all(0x1p23F)), X));
  // 1 + F starts at the square root of a half.
  const Ints Exponent = hn::ShiftRight<23>(
      hn::Sub(hn::And(Bits, allInts(INT32_MAX)), allInts(0x3F3504F3)));
  const Floats K = hn::Sub(hn::ConvertTo(FloatTag(), Exponent),
                           hn::IfThenElseZero(IsTiny, all(23)));
  const Floats F = hn::Sub(
      hn::BitCast(FloatTag(), hn::Sub(Bits, hn::ShiftLeft<23>(Exponent))),
      all(1));

  const Floats S = hn::Div(F, hn::Add(F, all(2)));
  const Floats Square = hn::Mul(S, S);
  const Floats Series = hn::Mul(
      Square, polynomial(Square, 2.0F / 3, 2.0F / 5, 2.0F / 7, 2.0F / 9));
  const Floats HalfSquare = hn::Mul(all(0.5F), hn::Mul(F, F));
  const Floats Small =
      hn::Add(hn::Mul(S, hn::Add(HalfSquare, Series)), hn::Mul(K, all(Ln2Low)));
  const Floats Result =
      hn::Add(hn::Mul(K, all(Ln2High)), hn::Add(F, hn::Sub(Small, HalfSquare)));

  // The square root is right for an infinity, a NaN and what is negative.
  const FloatMask IsOrdinary =
      hn::And(hn::Gt(X, all(0)), hn::Lt(X, all(HUGE_VALF)));
  return hn::IfThenElse(
      IsOrdinary, Result,
      hn::IfThenElse(hn::Eq(X, all(0)), all(-HUGE_VALF), hn::Sqrt(X)));
}

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

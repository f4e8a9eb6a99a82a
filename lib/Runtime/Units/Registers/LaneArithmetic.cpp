//===- LaneArithmetic.cpp - Register functions of single lanes ------------===//

#include "Units/Elementwise/Units.h"
#include "Units/Registers/RegisterFunctions.h"
#include <cmath>

using namespace ascc;
using namespace ascc::runtime;

using abi::RegisterFunction;
using abi::RegisterOperands;
using abi::RegisterWork;

/// A source, or the scalar in every lane.
static Lanes sourceOf(const abi::Register *From, abi::LaneFormat Format,
                      int64_t Scalar) {
  if (From)
    return {From, Format};
  Lanes Repeated(Format);
  fillBytes(Repeated.data(), Repeated.Count * Repeated.Width, Scalar,
            Repeated.Width);
  return Repeated;
}

static bool isBitwise(const RegisterWork &W) {
  return W.Function == RegisterFunction::Xor || W.Op == ElementwiseOp::And ||
         W.Op == ElementwiseOp::Or || W.Op == ElementwiseOp::Not ||
         (W.Function == RegisterFunction::Map && W.Op == ElementwiseOp::Copy);
}

/// The exponent of a bfloat16_t is all that an fp8_e8m0_t has.
static void convertExponents(Lanes &Result, const Lanes &Src, int64_t Count) {
  constexpr unsigned FractionBits = 7, Infinity = 0x7F80, NaN = 0xFF;
  for (int64_t Lane = 0; Lane < Count; ++Lane) {
    const uint64_t Bits = Src.bitsOf(Lane) & 0x7FFF;
    if (Src.Width == 1)
      Result.setBits(Lane, Bits == 0 || Bits == NaN
                               ? Bits << FractionBits | 0x40
                               : Bits << FractionBits);
    else
      Result.setBits(Lane, Bits == Infinity ? NaN - 1 : Bits >> FractionBits);
  }
}

/// Computed as doubles, so the last rounding is the only one that shows.
static void takeLogarithms(Lanes &Result, const Lanes &Src,
                           const RegisterWork &W) {
  const ElementType Type = W.From.Type;
  const float Least = !(W.Options & abi::Flushes) ? 0
                      : Type == ElementType::F16  ? 0x1p-14F
                                                  : 0x1p-126F;
  Lanes Wide(sizeof(float), 2);
  if (Type == ElementType::F32)
    std::memcpy(Wide.Bytes, Src.Bytes, RegisterBytes);
  else
    convertElements(Wide.data(), Src.data(), Src.Count,
                    {Type, ElementType::F32, {}});
  flushFloats(Wide.data(), Wide.data(), Src.Count, Least);
  for (int64_t Lane = 0; Lane < Src.Count; ++Lane) {
    const double Value = Wide.get<float>(Lane);
    Wide.set(Lane,
             float(W.Function == RegisterFunction::Log2 ? std::log2(Value)
                                                        : std::log10(Value)));
  }
  if (Type == ElementType::F32)
    std::memcpy(Result.Bytes, Wide.Bytes, RegisterBytes);
  else
    convertElements(
        Result.data(), Wide.data(), Src.Count,
        {ElementType::F32, Type, abi::Rounding::Even, /*Saturates=*/false});
}

static Saturation limitsOf(const RegisterWork &W,
                           const VectorSettings &Settings) {
  Saturation Limits = Settings.Limits;
  if (W.Op != ElementwiseOp::Cast)
    return Limits;
  if (Settings.SaturatesByInstruction)
    Limits.OfCastsToFloats = Limits.OfCastsToIntegers = W.Saturates;
  // Integers have no other mode on their way to a float or to a wider integer.
  if (isInteger(W.From.Type)) {
    Limits.OfCastsToFloats = true;
    Limits.OfCastsToIntegers |= bitsOf(W.To.Type) > bitsOf(W.From.Type);
  }
  return Limits;
}

static Mapping mappingOf(const RegisterWork &W, int64_t Scalar,
                         const VectorSettings &Settings) {
  return {W.Op,
          W.To.Type,
          {.From = W.From.Type,
           .Options = W.Options | abi::Fuses,
           .Limits = limitsOf(W, Settings)},
          uint64_t(Scalar)};
}

/// Computes the first Count elements. Result holds the destination's old ones,
/// if the function reads them.
static void compute(Lanes &Result, const Lanes &A, const Lanes &B,
                    int64_t Count, const RegisterWork &W, int64_t Scalar,
                    const VectorSettings &Settings) {
  if (W.Function == RegisterFunction::Log2 ||
      W.Function == RegisterFunction::Log10)
    return takeLogarithms(Result, A, W);
  if (isBitwise(W) || W.Op == ElementwiseOp::Duplicate) {
    auto Each = [&](auto Of) {
      for (int64_t Word = 0; Word < A.Parts * RegisterBytes / 8; ++Word)
        Result.set(Word,
                   uint64_t(Of(A.get<uint64_t>(Word), B.get<uint64_t>(Word))));
    };
    return W.Function == RegisterFunction::Xor ? Each(std::bit_xor())
           : W.Op == ElementwiseOp::And        ? Each(std::bit_and())
           : W.Op == ElementwiseOp::Or         ? Each(std::bit_or())
           : W.Op == ElementwiseOp::Not
               ? Each([](uint64_t Bits, uint64_t) { return ~Bits; })
               : Each([](uint64_t Bits, uint64_t) { return Bits; });
  }
  if (W.From.Type == ElementType::F8E8M0 || W.To.Type == ElementType::F8E8M0)
    return convertExponents(Result, A, Count);
  mapElements({Result.data(), A.data(), B.data(), size_t(Count)},
              mappingOf(W, Scalar, Settings));
}

/// Bitwise functions keep the bytes of a lane apart, and a written 0 settles an
/// And.
static void followBytes(Lanes &Result, const Lanes &A, const Lanes &B,
                        bool IsAnd) {
  for (int64_t Byte = 0; Byte < A.Parts * RegisterBytes; ++Byte) {
    const OriginTag OfA = A.HasOrigins ? A.Origins[Byte] : 0;
    const OriginTag OfB = B.HasOrigins ? B.Origins[Byte] : 0;
    if (!IsAnd || ((OfA || A.Bytes[Byte]) && (OfB || B.Bytes[Byte])))
      Result.spoilBytes(Byte, 1, std::max(OfA, OfB));
  }
}

static void followLanes(Lanes &Result, const Lanes &A, const Lanes &B,
                        const RegisterWork &W, const RegisterOperands &O) {
  // Kernels clear a register by taking it from itself.
  const bool CancelsOut =
      O.Src0 == O.Src1 &&
      (W.Function == RegisterFunction::Xor || W.Op == ElementwiseOp::Sub);
  if ((!A.HasOrigins && !B.HasOrigins) || CancelsOut)
    return;
  if (isBitwise(W))
    return followBytes(Result, A, B, W.Op == ElementwiseOp::And);
  // Whatever an integer is, it gives 0 in a product with 0; a float may be NaN.
  const bool ZeroSettles = W.Op == ElementwiseOp::Mul && isInteger(W.From.Type);
  for (int64_t Lane = 0; Lane < A.Count; ++Lane) {
    const OriginTag OfA = A.originOf(Lane);
    const OriginTag OfB = B.originOf(Lane);
    if (!ZeroSettles || ((OfA || A.bitsOf(Lane)) && (OfB || B.bitsOf(Lane))))
      Result.spoil(Lane, std::max(OfA, OfB));
  }
}

/// Puts the lanes of Others, or zeros if that is null, where none is picked.
static void applyMask(Lanes &Result, PickedLanes Picked, const Lanes *Others) {
  if (Picked.isWhole())
    return;
  Lanes Zeros(Result.Width, Result.Parts);
  Zeros.clear();
  const Lanes &Rest = Others ? *Others : Zeros;
  const bool HasOrigins =
      Result.HasOrigins || Rest.HasOrigins || Picked.hasOrigins();
  for (int64_t Lane = 0; HasOrigins && Lane < Result.Count; ++Lane) {
    if (!Picked.has(Lane))
      Result.copy(Lane, Rest, Lane);
    Result.spoil(Lane, Picked.originOf(Lane));
  }
  withWidth(Result.Width, [&]<typename T>(T) {
    for (int64_t Lane = 0; Lane < Result.Count; ++Lane)
      Result.set(Lane,
                 Picked.has(Lane) ? Result.get<T>(Lane) : Rest.get<T>(Lane));
  });
}

/// For a function that changes the width. The wider side has every lane, and
/// the narrower one those at Position. Two 4-bit elements go together.
static void mapAcrossWidths(const RegisterWork &W, const RegisterOperands &O,
                            const VectorSettings &Settings) {
  const int64_t Together =
      std::min(bitsOf(W.To.Type), bitsOf(W.From.Type)) < 8 ? 2 : 1;
  const int64_t FromWidth = bitsOf(W.From.Type) * Together / 8;
  const Lanes First(O.Src0, FromWidth, W.From.Parts);
  const Lanes Second = sourceOf(O.Src1, W.From, O.Scalar);
  Lanes Result(bitsOf(W.To.Type) * Together / 8, W.To.Parts);
  const int64_t Count = std::min(First.Count, Result.Count);
  auto LaneIn = [&](const Lanes &Side, int64_t N) {
    // The moduli of complex numbers lie next to each other.
    return Side.Count == Count || W.Op == ElementwiseOp::Abs
               ? N
               : N * (Side.Count / Count) + W.Position;
  };

  Lanes A(FromWidth, 2);
  Lanes B(FromWidth, 2);
  withWidth(FromWidth, [&]<typename T>(T) {
    for (int64_t N = 0; N < Count; ++N) {
      A.set(N, First.get<T>(LaneIn(First, N)));
      B.set(N, Second.get<T>(LaneIn(First, N)));
    }
  });
  Lanes Dense(Result.Width, 2);
  compute(Dense, A, B, Count * Together, W, O.Scalar, Settings);

  const PickedLanes Picked = First.pickedBy(O.Mask);
  Result.clear();
  withWidth(Result.Width, [&]<typename T>(T) {
    for (int64_t N = 0; N < Count; ++N)
      Result.set(LaneIn(Result, N),
                 Picked.has(LaneIn(First, N)) ? Dense.get<T>(N) : T{});
  });
  const bool HasOrigins =
      First.HasOrigins || Second.HasOrigins || Picked.hasOrigins();
  for (int64_t N = 0; HasOrigins && N < Count; ++N)
    if (const int64_t Lane = LaneIn(First, N); Picked.mayHave(Lane))
      Result.spoil(LaneIn(Result, N),
                   std::max({First.originOf(Lane), Second.originOf(Lane),
                             Picked.originOf(Lane)}));
  Result.store(O.Dst);
}

/// Whether there is only arithmetic to do, on every lane of whole registers.
static bool isPlain(const RegisterWork &W, const RegisterOperands &O) {
  auto IsWritten = [](const abi::Register *R) {
    return R && R->Holds == abi::Contents::Written;
  };
  const ElementwiseOpInfo &Op = infoOf(W.Op);
  return W.Function == RegisterFunction::Map && !isBitwise(W) &&
         W.From.Parts == 1 && bitsOf(W.From.Type) >= 16 && IsWritten(O.Src0) &&
         (Op.Sources == 1 || IsWritten(O.Src1)) &&
         (Op.Is != ElementwiseOpInfo::ReadsDst || IsWritten(O.Dst)) &&
         PickedLanes(O.Mask, infoOf(W.From.Type).Bytes).isWhole();
}

void runtime::mapLanes(const RegisterWork &W, const RegisterOperands &O,
                       const VectorSettings &Settings) {
  if (bitsOf(W.To.Type) != bitsOf(W.From.Type) || W.To.Parts != W.From.Parts)
    return mapAcrossWidths(W, O, Settings);
  if (isPlain(W, O)) {
    auto BytesOf = [](abi::Register *R) {
      return reinterpret_cast<char *>(R->Bytes);
    };
    mapElements({BytesOf(O.Dst), BytesOf(O.Src0),
                 BytesOf(O.Src1 ? O.Src1 : O.Src0),
                 size_t(RegisterBytes / infoOf(W.From.Type).Bytes)},
                mappingOf(W, O.Scalar, Settings));
    O.Dst->Holds = abi::Contents::Written;
    return;
  }
  const Lanes A = sourceOf(O.Src0, W.From, O.Scalar);
  const Lanes B = sourceOf(O.Src1, W.From, O.Scalar);
  Lanes Result = infoOf(W.Op).Is == ElementwiseOpInfo::ReadsDst
                     ? Lanes(O.Dst, W.To)
                     : Lanes(W.To);
  compute(Result, A, B, A.Count * (bitsOf(W.From.Type) < 8 ? 2 : 1), W,
          O.Scalar, Settings);
  for (int64_t Lane = 0; Result.HasOrigins && Lane < Result.Count; ++Lane)
    Result.spoil(Lane, Result.originOf(Lane));
  followLanes(Result, A, B, W, O);
  if (W.Merges) {
    const Lanes Old(O.Dst, W.To);
    applyMask(Result, A.pickedBy(O.Mask), &Old);
  } else {
    applyMask(Result, A.pickedBy(O.Mask), nullptr);
  }
  Result.store(O.Dst);
}

void runtime::selectLanes(const RegisterWork &W, const RegisterOperands &O) {
  Lanes Result(O.Src0, W.From);
  const Lanes Others(O.Src1, W.From);
  applyMask(Result, Result.pickedBy(O.Mask), &Others);
  Result.store(O.Dst);
}

void runtime::multiplyWide(const RegisterWork &W, const RegisterOperands &O) {
  const Lanes A(O.Src0, W.From);
  const Lanes B(O.Src1, W.From);
  for (auto [Op, To] : {std::pair(ElementwiseOp::Mul, O.Dst),
                        std::pair(ElementwiseOp::MulHigh, O.Dst1)}) {
    Lanes Result(W.To);
    mapIntegers({Result.data(), A.data(), B.data(), size_t(A.Count)}, Op,
                W.From.Type, /*Saturates=*/false);
    followLanes(Result, A, B, W, O);
    applyMask(Result, A.pickedBy(O.Mask), nullptr);
    Result.store(To);
  }
}

/// Makes a mask of IsSet(Lane) for the picked lanes of Like, each of which is
/// as written as OriginOf(Lane) says.
template <typename Test, typename Origin>
static abi::MaskReg maskOf(const Lanes &Like, PickedLanes Picked,
                           bool HasOrigins, Test IsSet, Origin OriginOf) {
  abi::MaskReg Result = {};
  const int64_t Step = Like.Width / Like.Parts;
  for (int64_t Lane = 0; Lane < Like.Count; ++Lane)
    setBit(Result.Bits, Lane * Step, Picked.has(Lane) && IsSet(Lane));
  for (int64_t Lane = 0;
       (HasOrigins || Picked.hasOrigins()) && Lane < Like.Count; ++Lane) {
    const OriginTag Own = Picked.mayHave(Lane)
                              ? std::max(OriginOf(Lane), Picked.originOf(Lane))
                              : 0;
    setBit(Result.Unwritten, Lane * Step, Own);
    Result.Origin = Result.Origin ? Result.Origin : Own;
  }
  judgeOrigins(Result);
  return Result;
}

void runtime::addWithCarry(const RegisterWork &W, const RegisterOperands &O) {
  const Lanes A(O.Src0, W.From);
  const Lanes B(O.Src1, W.From);
  const PickedLanes Picked = A.pickedBy(O.Mask);
  const PickedLanes Carries = A.pickedBy(O.Carries);
  const bool Subtracts = W.Op == ElementwiseOp::Sub;
  // A difference is the sum with the complement, and with a carry of 1.
  auto SumAt = [&](int64_t Lane) {
    const auto Second = B.get<uint32_t>(Lane);
    return uint64_t{A.get<uint32_t>(Lane)} + (Subtracts ? ~Second : Second) +
           (O.Carries ? Carries.has(Lane) : Subtracts);
  };
  Lanes Result(W.To);
  for (int64_t Lane = 0; Lane < A.Count; ++Lane) {
    Result.set(Lane, uint32_t(SumAt(Lane)));
    Result.spoil(Lane, std::max({A.originOf(Lane), B.originOf(Lane),
                                 Carries.originOf(Lane)}));
  }
  const abi::MaskReg Flags = maskOf(
      A, Picked, Result.HasOrigins,
      [&](int64_t Lane) { return SumAt(Lane) >> 32 != 0; },
      [&](int64_t Lane) { return Result.originOf(Lane); });
  applyMask(Result, Picked, nullptr);
  Result.store(O.Dst);
  *O.Flags = Flags;
}

template <typename T> static bool holds(abi::Relation Asked, T A, T B) {
  // In the order of abi::Relation.
  const bool All[] = {(A < B), (A > B), A == B, A <= B, A >= B, A != B};
  return All[size_t(Asked)];
}

void runtime::compareLanes(const RegisterWork &W, const RegisterOperands &O) {
  const Lanes A(O.Src0, W.From);
  const Lanes B = sourceOf(O.Src1, W.From, O.Scalar);
  auto Compare = [&]<typename T>(T, const Lanes &Left, const Lanes &Right) {
    *O.Flags = maskOf(
        A, A.pickedBy(O.Mask), A.HasOrigins || B.HasOrigins,
        [&](int64_t Lane) {
          return holds(W.Holds, Left.get<T>(Lane), Right.get<T>(Lane));
        },
        [&](int64_t Lane) {
          return std::max(A.originOf(Lane), B.originOf(Lane));
        });
  };
  const ElementType Type = W.From.Type;
  if (Type == ElementType::F32)
    return Compare(float{}, A, B);
  if (isInteger(Type))
    return withWidth(A.Width, [&]<typename T>(T) {
      isSigned(Type) ? Compare(std::make_signed_t<T>{}, A, B)
                     : Compare(T{}, A, B);
    });
  Lanes Left(sizeof(float), 2);
  Lanes Right(sizeof(float), 2);
  convertElements(Left.data(), A.data(), A.Count, {Type, ElementType::F32, {}});
  convertElements(Right.data(), B.data(), B.Count,
                  {Type, ElementType::F32, {}});
  Compare(float{}, Left, Right);
}

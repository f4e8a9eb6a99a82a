//===- MaskFunctions.cpp - What is computed in mask registers -------------===//

#include "Units/Registers/RegisterFunctions.h"

using namespace ascc;
using namespace ascc::runtime;

using abi::MaskFunction;
using abi::MaskReg;
using abi::MaskWord;

static constexpr int64_t MaskBits = RegisterBytes;

void runtime::judgeOrigins(MaskReg &Mask) {
  Mask.Holds = std::ranges::any_of(Mask.Unwritten, std::identity())
                   ? abi::Contents::PartlyWritten
                   : abi::Contents::Written;
}

namespace {

/// Sixty-four bits, each 0, 1 or never-written. No bit is in both words.
struct Bits {
  MaskWord Ones, Unwritten;

  /// A null mask has only ones.
  static Bits of(const MaskReg *Mask, size_t Word) {
    if (!Mask)
      return {~MaskWord{0}, 0};
    const MaskWord Unwritten =
        Mask->Holds == abi::Contents::Written ? 0 : Mask->Unwritten[Word];
    return {Mask->Bits[Word] & ~Unwritten, Unwritten};
  }

  Bits operator~() const { return {~(Ones | Unwritten), Unwritten}; }
  Bits operator&(Bits Other) const {
    const MaskWord Both = Ones & Other.Ones;
    return {Both, (Ones | Unwritten) & (Other.Ones | Other.Unwritten) & ~Both};
  }
  Bits operator|(Bits Other) const { return ~(~*this & ~Other); }
};

} // namespace

static Bits combine(const abi::MaskWork &W, size_t Word) {
  const Bits A = Bits::of(W.Src0, Word);
  const Bits B = Bits::of(W.Src1, Word);
  const Bits Picked = Bits::of(W.Mask, Word);
  switch (W.Function) {
  case MaskFunction::And:
    return A & B & Picked;
  case MaskFunction::Or:
    return (A | B) & Picked;
  case MaskFunction::Xor:
    return W.Src0 == W.Src1 ? Bits{} : ((A & ~B) | (~A & B)) & Picked;
  case MaskFunction::Not:
    return ~A & Picked;
  case MaskFunction::Select:
    return (A & Picked) | (B & ~Picked);
  default:
    return A & Picked;
  }
}

static void copyBit(MaskReg &To, int64_t Bit, const MaskReg &From,
                    int64_t FromBit) {
  setBit(To.Bits, Bit, bitOf(From.Bits, FromBit));
  setBit(To.Unwritten, Bit, PickedLanes(&From, 1).originOf(FromBit));
}

static void weave(MaskReg (&Results)[2], const abi::MaskWork &W) {
  const MaskReg *Sources[] = {W.Src0, W.Src1};
  for (int64_t Side = 0; Side < 2; ++Side) {
    for (int64_t Bit = 0; Bit < MaskBits; ++Bit) {
      // Where that bit is when the lanes of the two sides take turns.
      const int64_t Woven =
          2 * (Bit & -W.Step) + Side * W.Step + (Bit & (W.Step - 1));
      if (W.Function == MaskFunction::Interleave)
        copyBit(Results[Woven / MaskBits], Woven % MaskBits, *Sources[Side],
                Bit);
      else
        copyBit(Results[Side], Bit, *Sources[Woven / MaskBits],
                Woven % MaskBits);
    }
  }
}

static void takeFromRegister(MaskReg &Result, const abi::MaskWork &W) {
  const OriginTag *Origins = originsOf(*W.Bits);
  for (int64_t Bit = 0; Bit < MaskBits; ++Bit) {
    const int64_t From =
        (W.Part * MaskBits + Bit) / W.Step % (8 * RegisterBytes);
    const OriginTag Own = Origins ? Origins[From / 8] : 0;
    setBit(Result.Bits, Bit, W.Bits->Bytes[From / 8] >> From % 8 & 1);
    setBit(Result.Unwritten, Bit, Own);
    Result.Origin = std::max(Result.Origin, Own);
  }
}

static void takeFromSpr(MaskReg &Result, int64_t Step,
                        const abi::Mask<int64_t> &Spr) {
  const MaskWord Words[] = {MaskWord(Spr.Low), MaskWord(Spr.High)};
  for (int64_t Bit = 0; Bit < MaskBits; ++Bit)
    setBit(Result.Bits, Bit,
           Spr.Is == abi::MaskKind::Prefix ? Bit / Step < Spr.Low
                                           : bitOf(Words, Bit / Step));
}

void runtime::computeMask(const abi::MaskWork &W,
                          const VectorSettings &Settings) {
  MaskReg Results[2] = {};
  MaskReg &Result = Results[0];
  for (const MaskReg *Source : {W.Mask, W.Src1, W.Src0})
    if (Source && Source->Holds != abi::Contents::Written)
      Results[0].Origin = Results[1].Origin = Source->Origin;

  switch (W.Function) {
  case MaskFunction::Pack:
    for (int64_t Bit = 0; Bit < MaskBits / 2; ++Bit)
      copyBit(Result, W.Part * MaskBits / 2 + Bit, *W.Src0, 2 * Bit);
    break;
  case MaskFunction::UnPack:
    for (int64_t Bit = 0; Bit < MaskBits / 2; ++Bit)
      copyBit(Result, 2 * Bit, *W.Src0, W.Part * MaskBits / 2 + Bit);
    break;
  case MaskFunction::Interleave:
  case MaskFunction::DeInterleave:
    weave(Results, W);
    break;
  case MaskFunction::FromRegister:
    takeFromRegister(Result, W);
    break;
  case MaskFunction::FromSpr:
    takeFromSpr(Result, W.Step, Settings.Mask);
    break;
  default:
    for (size_t Word = 0; Word < abi::MaskWords; ++Word) {
      const Bits Own = combine(W, Word);
      Result.Bits[Word] = Own.Ones;
      Result.Unwritten[Word] = Own.Unwritten;
    }
  }
  std::ranges::for_each(Results, [](MaskReg &Mask) { judgeOrigins(Mask); });
  *W.Dst = Results[0];
  if (W.Dst1)
    *W.Dst1 = Results[1];
}

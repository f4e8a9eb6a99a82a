//===- FillValue.cpp - Fill bits that do not mean what was written --------===//

#include "ascc/Findings/Messages/FillValue.h"
#include "ascc/Machine/FillValue.h"
#include <cstdio>

using namespace ascc;

static std::string hex(uint64_t Bits, int Digits) {
  char Text[20];
  std::snprintf(Text, sizeof Text, "0x%0*llX", Digits,
                static_cast<unsigned long long>(Bits));
  return Text;
}

std::optional<Fault> ascc::checkFillBits(uint64_t Bits, ElementType From,
                                         ElementType Into) {
  // Zero means zero in every type.
  if (Bits == 0 || From == Into)
    return std::nullopt;

  int64_t IntoBytes = infoOf(Into).Bytes;

  if (From == ElementType::F16 && IntoBytes == 4)
    return msg::HalfBits(Into, hex(Bits << 16 | Bits, 8));
  if (From == ElementType::F16 && Into == ElementType::BF16)
    return msg::HalfBits(Into, hex(Bits, 4));
  if (From != ElementType::U32)
    return std::nullopt;
  // Nobody means a subnormal number, which is what a small integer reads as.
  if (Into == ElementType::F32 && Bits < 0x00800000)
    return msg::SubnormalBits(Bits);
  if (IntoBytes == 2 && Bits >> 16 != (Bits & 0xFFFF))
    return msg::UnequalHalves(hex(Bits, 8), Into, hex(Bits & 0xFFFF, 4),
                              hex(Bits >> 16, 4));
  return std::nullopt;
}

//===- FillValue.cpp - Fill bits that do not mean what was written --------===//

#include "ascc/Machine/DataOperations.h"
#include <cstdio>

using namespace ascc;

static std::string hex(uint64_t Bits, int Digits) {
  char Text[20];
  std::snprintf(Text, sizeof Text, "0x%0*llX", Digits,
                static_cast<unsigned long long>(Bits));
  return Text;
}

std::optional<std::string> ascc::checkFillBits(std::string_view Api,
                                               uint64_t Bits, ElementType From,
                                               ElementType Into) {
  // Zero means zero in every type.
  if (Bits == 0 || From == Into)
    return std::nullopt;
  std::string_view Type = infoOf(Into).Spelling;
  int64_t IntoBytes = infoOf(Into).Bytes;

  if (From == ElementType::F16 && IntoBytes == 4)
    return concat(Api, " stores the bits of a 'half', not its value: each '",
                  Type, "' gets ", hex(Bits << 16 | Bits, 8));
  if (From == ElementType::F16 && Into == ElementType::BF16)
    return concat(Api, " stores the bits of a 'half', not its value: each '",
                  Type, "' gets ", hex(Bits, 4));
  if (From != ElementType::U32)
    return std::nullopt;
  // Nobody means a subnormal number, which is what a small integer reads as.
  if (Into == ElementType::F32 && Bits < 0x00800000)
    return concat(Api, " stores the bits of ", Bits,
                  ", not its value: as a 'float' they are a subnormal number");
  if (IntoBytes == 2 && Bits >> 16 != (Bits & 0xFFFF))
    return concat(Api, " stores the 32 bits ", hex(Bits, 8), " over '", Type,
                  "' elements, which get ", hex(Bits & 0xFFFF, 4), " and ",
                  hex(Bits >> 16, 4), " in turn");
  return std::nullopt;
}

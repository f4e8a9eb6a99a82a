//===- Poison.cpp - What never-written memory holds -----------------------===//

#include "ascc/Checker/Poison.h"
#include "ascc/Checker/WideVectors.h"
#include <algorithm>
#include <cstring>

using namespace ascc;

static char poisonAt(const char *Address) {
  return char(checker::Poison >> reinterpret_cast<uintptr_t>(Address) % 2 * 8);
}

void checker::poison(char *Begin, int64_t Bytes) {
  const auto Word =
      uint16_t(uint8_t(poisonAt(Begin + 1)) << 8 | uint8_t(poisonAt(Begin)));
  runOnWideVectors([=] {
    for (int64_t Pair = 0; Pair < Bytes / 2; ++Pair)
      std::memcpy(Begin + 2 * Pair, &Word, sizeof Word);
  });
  if (Bytes > 0)
    Begin[Bytes - 1] = poisonAt(Begin + Bytes - 1);
}

bool checker::isPoison(const char *Begin, int64_t Bytes) {
  return std::all_of(Begin, Begin + Bytes,
                     [](const char &Byte) { return Byte == poisonAt(&Byte); });
}

int64_t checker::skipWritten(const char *Begin, int64_t Bytes) {
  constexpr int64_t Step = 256;
  int64_t Done = 0;
  for (; Done + Step <= Bytes; Done += Step) {
    uint32_t Found = 0;
    for (int64_t At = Done; At < Done + Step; At += sizeof Found) {
      uint32_t Word = 0;
      std::memcpy(&Word, Begin + At, sizeof Word);
      Found += Word == uint32_t(Poison);
    }
    if (Found)
      break;
  }
  return Done;
}

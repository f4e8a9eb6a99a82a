//===- FootprintsTest.cpp - Comparing what cores have written -------------===//

#include "ascc/Checker/Cores/CoreRace.h"
#include <bitset>
#include <gtest/gtest.h>
#include <random>

using namespace ascc;
using namespace ascc::checker;

namespace {

constexpr int64_t Base = int64_t{1} << 40;

Contents contentsOf(const std::vector<uint32_t> &Words) {
  return Contents::of(reinterpret_cast<const char *>(Words.data()), Base,
                      int64_t(Words.size() * sizeof(uint32_t)));
}

TEST(Contents, DoNotDependOnHowTheyWereWritten) {
  std::mt19937 Random(1);
  std::string Data(700, 0);
  std::ranges::generate(Data, [&] { return char(Random()); });
  const auto Size = int64_t(Data.size());
  for (int Round = 0; Round < 500; ++Round) {
    const int64_t Address = Base + Round;
    Contents Sum = Contents::of(nullptr, 0, 0);
    for (int64_t Done = 0; Done < Size;) {
      const int64_t Bytes =
          std::min(Size - Done, int64_t(Random() % (2U << Round % 9)));
      Sum = Sum + Contents::of(&Data[Done], Address + Done, Bytes);
      Done += Bytes;
    }
    ASSERT_TRUE(Sum == Contents::of(Data.data(), Address, Size)) << Round;
  }
}

// Masks and indices differ in such regular ways, and so do negated floats.
TEST(Contents, TellApartTheSameValuesInAnotherOrder) {
  for (const uint32_t One : {1U, 0x3F800000U, 0x80000000U}) {
    for (size_t Step = 1; Step <= 64; ++Step) {
      for (size_t First = 0; First < 64; ++First) {
        std::vector<uint32_t> Inner(256), Outer(256);
        Inner[First + Step] = Inner[First + 2 * Step] = One;
        Outer[First] = Outer[First + 3 * Step] = One;
        ASSERT_FALSE(contentsOf(Inner) == contentsOf(Outer))
            << One << " from " << First << " in steps of " << Step;
      }
    }
  }
}

TEST(CoreRace, IsFoundJustWhereTilesShareAByte) {
  std::mt19937 Random(2);
  auto Below = [&](int64_t Count) { return int64_t(Random() % Count); };
  constexpr int NumRounds = 2000;
  int NumRaces = 0;
  for (int Round = 0; Round < NumRounds; ++Round) {
    const Site Where = {};
    const std::vector<Footprint> None;
    const std::array<CoreOrder, 3> Orders = {CoreOrder(0), CoreOrder(1),
                                             CoreOrder(2)};
    std::array<std::vector<Footprint>, 3> Tiles;
    std::vector<CoreHistory> Cores;
    std::bitset<256> Written;
    bool Overlaps = false;
    int64_t Column = 0;
    for (size_t Core = 0; Core < Orders.size(); ++Core) {
      // Mostly next to the last tile, with rows as far apart.
      const MemoryUse Tile{Base + Column, 2 + Below(3), 2 + Below(5),
                           Below(8) ? 14 : 15, MemoryUse::Write};
      Column += Tile.RunBytes + (Below(8) ? Below(2) : -1);
      forEachPiece(Tile.shape(), Tile.Address - Base,
                   [&](int64_t At, int64_t End) {
                     for (; At < End; Written.set(At++))
                       Overlaps |= Written[At];
                   });
      Footprint &Own = Tiles[Core].emplace_back(Tile);
      Own.Where = &Where;
      Own.When = {Pipe::MTE3, 1};
      Own.Block = int32_t(Core);
      Cores.push_back({Orders[Core], Tiles[Core], None, None});
    }
    ASSERT_EQ(!findRaces(Cores, {}, {}).empty(), Overlaps) << Round;
    NumRaces += Overlaps;
  }
  EXPECT_GT(NumRaces, NumRounds / 4);
  EXPECT_LT(NumRaces, NumRounds * 3 / 4);
}

} // namespace

//===- AccessHistoryTest.cpp - Against a record for each byte -------------===//

#include "ascc/Checker/Pipes/AccessHistory.h"
#include "gtest/gtest.h"
#include <random>

using namespace ascc;
using namespace ascc::checker;

namespace {

constexpr int64_t MemoryBytes = 1 << 14;

class AccessHistoryTest : public testing::TestWithParam<Memory> {
protected:
  int64_t below(int64_t Limit) { return int64_t(Random() % Limit); }

  void add(int64_t Address, Shape<int64_t> Bytes, const PastAccess &By) {
    History.add({.Where = GetParam(), .Address = Address, .Bytes = Bytes}, By);
    for (int64_t Run = 0; Run < Bytes.Runs; ++Run)
      std::fill_n(&Expected[Address + Run * Bytes.Stride], Bytes.RunBytes, By);
  }

  /// A few sites go through tiles in turn, forwards, backwards or on the spot,
  /// now and then out of step.
  void addLoop() {
    struct Walk {
      int64_t Start, Step;
      Shape<int64_t> Bytes;
    };
    std::vector<Walk> Walks(1 + below(Sites.size()));
    for (Walk &W : Walks)
      W = {MemoryBytes / 2 + below(64), below(17) - 8,
           below(6) ? Shape<int64_t>::contiguous(1 + below(8))
                    : Shape<int64_t>{2, 2, 5}};
    const int64_t CountStep = below(3);
    for (int64_t Round = 0, Rounds = below(300); Round < Rounds; ++Round)
      for (size_t N = 0; N < Walks.size(); ++N)
        if (below(50))
          add(Walks[N].Start + Round * Walks[N].Step + !below(50),
              Walks[N].Bytes,
              {Count += CountStep + !below(50), &Sites[N], "x", !below(50)});
  }

  void expectNoPendingAccessIsMissed() {
    for (int Try = 0; Try < 200; ++Try) {
      const int64_t At = MemoryBytes / 2 + below(2000) - 1000;
      if (Expected[At])
        ASSERT_TRUE(History.mayHave(At, At + 1, Expected[At]->Count - 1));
    }
    EXPECT_FALSE(History.mayHave(0, MemoryBytes, Count));
  }

  void expectSameBytes() {
    std::vector<std::optional<PastAccess>> Found(MemoryBytes);
    History.bytes().forEach([&](int64_t Begin, int64_t End, PastAccess By) {
      std::fill_n(&Found[Begin], End - Begin, By);
    });
    EXPECT_TRUE(Found == Expected);
  }

  std::mt19937_64 Random{1};
  std::array<Site, 10> Sites = {};
  uint64_t Count = 1;
  AccessHistory History;
  std::vector<std::optional<PastAccess>> Expected{MemoryBytes};
};

} // namespace

TEST_P(AccessHistoryTest, KeepsTheLastAccessToEachByte) {
  for (int Trial = 0; Trial < 40; ++Trial) {
    for (int64_t Loops = below(4) ? 1 : 20; Loops > 0; --Loops) {
      addLoop();
      expectNoPendingAccessIsMissed();
    }
    if (below(4))
      expectSameBytes();
    if (!below(4)) {
      History.clear();
      Expected.assign(MemoryBytes, std::nullopt);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, AccessHistoryTest,
                         testing::Values(Memory::GM, Memory::UB));

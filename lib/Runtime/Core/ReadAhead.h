//===- ReadAhead.h - Fetching the next tiles into the cache -----*- C++ -*-===//
//
// A core copies a tile and then spends about as long on queues and checks,
// during which the CPU's memory would idle. So each of those operations asks
// for a few cache lines of the tiles that are likely to come next.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_CORE_READAHEAD_H
#define ASCC_LIB_RUNTIME_CORE_READAHEAD_H

#include "ascc/ABI/Threads.h"
#include "ascc/Support/Address.h"
#include <algorithm>
#include <array>
#include <utility>

namespace ascc::runtime {

class ReadAhead {
public:
  static constexpr int64_t BytesPerStep = 768;

  /// Notes a contiguous copy from or to global memory.
  void follow(int64_t Address, int64_t Bytes) {
    if (Bytes < MinTileBytes)
      return;
    auto *Own = std::ranges::find(Streams, Address, &Stream::Expected);
    const int64_t Next = Address + Bytes;
    if (Own == Streams.end())
      Streams[NumStarted++ % Streams.size()] = {Next, 0, 0};
    else
      *Own = {Next, Next, Next + std::min(Bytes, MaxBytesAhead)};
    IsBusy |= Own != Streams.end();
  }

  /// Notes the rows of global memory that a block of threads is about to touch.
  /// The CPU cannot tell where the next block will go on.
  void follow(const abi::Batch &Loop, const abi::BatchedAccess &Own) {
    const auto [First, Step, RowStep] = Own.Address;
    auto *Known = std::ranges::find(Tiles, Own.What, &Tile::Of);
    if (Known == Tiles.end()) {
      Tiles[NumStarted++ % Tiles.size()] = {Own.What, First};
      return;
    }
    const int64_t Next = 2 * First - std::exchange(Known->First, First);
    const int64_t RowBytes = Loop.Iterations * Step;
    if (Step != Own.Bytes || Loop.Rows * RowBytes > MaxBytesAhead)
      return;
    for (int64_t Row = 0; Row < Loop.Rows; ++Row)
      for (int64_t At = 0; At < RowBytes; At += LineBytes)
        prefetch<Cache::Second>(Next + Row * RowStep + At);
  }

  void step() {
    if (IsBusy)
      IsBusy = fetch();
  }

private:
  static constexpr int64_t LineBytes = 64, MinTileBytes = 1024,
                           MaxBytesAhead = 32 << 10;

  struct Stream {
    /// Where its next copy would start.
    int64_t Expected = 0;
    /// What is left to fetch.
    int64_t Begin = 0, End = 0;
  };

  struct Tile {
    const abi::PlainAccess *Of = nullptr;
    int64_t First = 0;
  };

  /// As the locality of __builtin_prefetch. The rows of a wide matrix would
  /// push each other out of the first.
  enum class Cache : uint8_t { Second = 2, First = 3 };

  template <Cache Into> static void prefetch(int64_t Address) {
    __builtin_prefetch(pointerTo(Address), /*rw=*/0, int(Into));
  }

  /// Returns false if nothing was left.
  bool fetch() {
    for (Stream &S : Streams) {
      if (S.Begin >= S.End)
        continue;
      const int64_t Stop = std::min(S.Begin + BytesPerStep, S.End);
      for (int64_t At = S.Begin; At < Stop; At += LineBytes)
        prefetch<Cache::First>(At);
      S.Begin = Stop;
      return true;
    }
    return false;
  }

  std::array<Stream, 6> Streams;
  std::array<Tile, 4> Tiles;
  size_t NumStarted = 0;
  bool IsBusy = false;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_READAHEAD_H

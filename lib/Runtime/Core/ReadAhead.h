//===- ReadAhead.h - Fetching the next tiles into the cache -----*- C++ -*-===//
//
// A core copies a tile and then spends about as long on queues and checks,
// during which the CPU's memory would idle. So each of those operations asks
// for a few cache lines of the tiles that are likely to come next.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_CORE_READAHEAD_H
#define ASCC_LIB_RUNTIME_CORE_READAHEAD_H

#include "ascc/Support/Address.h"
#include <algorithm>
#include <array>

namespace ascc::runtime {

class ReadAhead {
public:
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

  void step() {
    if (IsBusy)
      IsBusy = fetch();
  }

private:
  static constexpr int64_t LineBytes = 64, BytesPerStep = 20 * LineBytes,
                           MinTileBytes = 1024, MaxBytesAhead = 32 << 10;

  struct Stream {
    /// Where its next copy would start.
    int64_t Expected = 0;
    /// What is left to fetch.
    int64_t Begin = 0, End = 0;
  };

  /// Returns false if nothing was left.
  bool fetch() {
    for (Stream &S : Streams) {
      if (S.Begin >= S.End)
        continue;
      const int64_t Stop = std::min(S.Begin + BytesPerStep, S.End);
      for (; S.Begin < Stop; S.Begin += LineBytes)
        __builtin_prefetch(pointerTo(S.Begin), /*rw=*/0, /*locality=*/2);
      return true;
    }
    return false;
  }

  std::array<Stream, 6> Streams;
  size_t NumStarted = 0;
  bool IsBusy = false;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_READAHEAD_H

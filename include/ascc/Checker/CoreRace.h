//===- CoreRace.h - The 'core-race' check -----------------------*- C++ -*-===//
//
// Each core only lists what it touches of global memory. The lists are compared
// once the launch is over, so no report depends on which core was faster.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_CORERACE_H
#define ASCC_CHECKER_CORERACE_H

#include "ascc/Checker/Observer.h"
#include <functional>

namespace ascc::checker {

/// The sets of cores that a SyncAll can meet.
enum Meeting : uint8_t { AllCores, VectorCores, FirstCores, NumMeetings };
using Rounds = std::array<uint32_t, NumMeetings>;

/// The accesses of one site, in one block, between two barriers.
struct Footprint {
  enum Kind : uint8_t { Read, Write, Atomic };

  int64_t Address;
  Shape<int64_t> Bytes;
  const Site *Where;
  std::optional<uint64_t> Pattern;
  Rounds Passed;
  int32_t Block;
  Kind Does;
  Pipe On;
  /// Whether the core may have waited for another in a way that is not
  /// followed.
  bool MayHaveWaited;

  int64_t end() const { return Address + Bytes.span(); }
};

class FootprintLog final : public Observer {
public:
  void beginBlock(int64_t Index) override;
  void before(const Instruction &I) override;
  /// The core has reached a SyncAll that the others wait for it at.
  void meet(Meeting Kind);
  /// The block has read memory in a way that may be a wait for another core.
  void poll() { MayHaveWaited = true; }

  const std::vector<Footprint> &footprints() const { return All; }
  const Rounds &passed() const { return Passed; }
  bool mayHaveWaited() const { return MayHaveWaited; }

private:
  void add(const Footprint &New);

  std::vector<Footprint> All;
  /// The last footprint of each site since the last barrier.
  std::vector<size_t> Open;
  Rounds Passed = {};
  int32_t Block = 0;
  bool MayHaveWaited = false;
};

struct Race {
  struct Side {
    /// A position in the list of logs.
    size_t Core;
    const Footprint *What;
  } Sides[2];
  int64_t Address;
  /// Whether the two share just a cache line, and no byte.
  bool IsOfLine;

  /// Other names the core of the first side.
  Finding describe(std::string_view Other) const;
};

/// One race for each pair of sites. Scalar stores into one cache line count if
/// ChecksLines is set.
std::vector<Race> findRaces(const std::vector<const FootprintLog *> &Logs,
                            bool ChecksLines);

} // namespace ascc::checker

#endif // ASCC_CHECKER_CORERACE_H

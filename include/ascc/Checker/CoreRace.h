//===- CoreRace.h - The 'core-race' check -----------------------*- C++ -*-===//
//
// Each core only lists what it touches of global memory. The lists are compared
// once the launch is over, so no report depends on which core was faster.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_CORERACE_H
#define ASCC_CHECKER_CORERACE_H

#include "ascc/Checker/CoreOrder.h"
#include "ascc/Checker/Observer.h"
#include <functional>

namespace ascc::checker {

/// The accesses of one site, in one block, between two sends or receives.
struct Footprint {
  enum Kind : uint8_t { Read, Write, Atomic };

  int64_t Address;
  Shape<int64_t> Bytes;
  const Site *Where;
  std::optional<uint64_t> Pattern;
  /// The first of them, as the count of a Stamp, and the Heard of its Clock.
  uint64_t Count, Heard;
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
  FootprintLog(const ObservedCore &Core, const CoreOrder &Order)
      : Core(Core), Order(Order) {}

  void beginBlock(int64_t Index) override;
  void before(const Instruction &I) override;
  void synchronise(const Instruction &I) override;
  /// The block has read memory in a way that may be a wait for another core.
  void poll() { MayHaveWaited = true; }

  const std::vector<Footprint> &footprints() const { return All; }
  const CoreOrder &order() const { return Order; }
  bool mayHaveWaited() const { return MayHaveWaited; }

private:
  void add(const Footprint &New);

  /// Positions in All of the last two footprints of a site. The latest access
  /// stays apart, because a send may cover all the others and miss that one.
  struct Tail {
    std::optional<size_t> Earlier;
    size_t Latest;
  };

  const ObservedCore &Core;
  const CoreOrder &Order;
  std::vector<Footprint> All;
  std::vector<Tail> Open;
  int32_t Block = 0;
  bool MayHaveWaited = false;
};

struct Race {
  struct Side {
    /// A position in the list of logs.
    size_t Core;
    const Footprint *What;
    /// The first send of that core that comes after it.
    uint32_t Release;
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

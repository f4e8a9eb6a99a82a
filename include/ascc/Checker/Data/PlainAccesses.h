//===- PlainAccesses.h - The kernel's own loads and stores ------*- C++ -*-===//

#ifndef ASCC_CHECKER_DATA_PLAINACCESSES_H
#define ASCC_CHECKER_DATA_PLAINACCESSES_H

#include "ascc/Checker/InstrumentedCore.h"
#include <unordered_map>

namespace ascc::checker {

/// Accesses of Bytes each, Stride apart, whose starts span Reach.
inline Shape<int64_t> shapeOf(int64_t Reach, int64_t Stride, int64_t Bytes) {
  return !Reach || Stride <= Bytes
             ? Shape<int64_t>::contiguous(Reach + Bytes)
             : Shape<int64_t>{Reach / Stride + 1, Bytes, Stride};
}

/// Nothing synchronises between two operations, so the accesses in between are
/// collected, and reach the checks as a few shapes before the second.
class PlainAccesses {
public:
  explicit PlainAccesses(InstrumentedCore &Core) : Core(Core) {}

  /// Checks an access that breaks its strided run, and starts the next.
  void record(const abi::PlainAccess &What, abi::StridedRun &Live,
              int64_t Address, int64_t Bytes, int64_t Value);
  /// A tensor has returned a reference. Only a change shows it to be written.
  void lend(const abi::Operand<int64_t> &Element, const Site *Where);

  // For SIMT threads, whose strided runs are ThreadChecks's.

  bool admit(const abi::PlainAccess &What, abi::StridedRun &Live,
             int64_t Address, int64_t Bytes);
  void collect(const abi::PlainAccess &What, int64_t Low,
               const Shape<int64_t> &Bytes);

  /// Hands everything on. References end here unless the caller keeps them.
  void flush(bool KeepsReferences = false) {
    if (NumOpen || !References.empty())
      flushAll(KeepsReferences);
  }
  /// Frees the strided runs for another core, without handing anything on.
  void discard();

private:
  static constexpr int64_t PageBytes = 4096;

  struct Run {
    int64_t Address;
    Shape<int64_t> Bytes;
    /// What it stores, if it is one store of a number.
    std::optional<int64_t> Value = std::nullopt;
  };
  /// All that one instruction has touched.
  struct Slot {
    const abi::PlainAccess *What;
    /// Null if the runs come from collect.
    abi::StridedRun *Live;
    /// The first access of the strided run.
    int64_t First, Bytes;
    /// What that stores.
    int64_t Value;
    std::vector<Run> Runs;
    /// A bit for each byte, once the runs have become many.
    std::unordered_map<int64_t, std::array<uint64_t, PageBytes / 64>> Pages;
  };
  struct Reference {
    abi::Operand<int64_t> Element;
    const Site *Where;
    const char *Host;
    uint64_t Bits;
  };

  Slot &slotOf(const abi::PlainAccess &What);
  static void close(Slot &S);
  static void add(Slot &S, const Run &R);
  void announce(const abi::PlainAccess &What, const Run &R);
  void announce(Slot &S);
  void flushAll(bool KeepsReferences);

  InstrumentedCore &Core;
  /// The first NumOpen are in use; the others keep their storage.
  std::vector<Slot> Slots;
  size_t NumOpen = 0;
  std::vector<Reference> References;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_DATA_PLAINACCESSES_H

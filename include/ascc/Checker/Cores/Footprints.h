//===- Footprints.h - What a core touches of global memory ------*- C++ -*-===//

#ifndef ASCC_CHECKER_CORES_FOOTPRINTS_H
#define ASCC_CHECKER_CORES_FOOTPRINTS_H

#include "ascc/Checker/Cores/CoreOrder.h"
#include "ascc/Checker/Observer.h"

namespace ascc::checker {

/// Evenly spaced runs of bytes, and what is done to them.
struct MemoryUse {
  enum Kind : uint8_t { Read, Write, Atomic };
  static constexpr size_t NumKinds = 3;

  int64_t Address, Runs, RunBytes, Stride;
  Kind Does;

  static MemoryUse of(int64_t Address, const Shape<int64_t> &Bytes, Kind Does) {
    if (Bytes.Runs == 1 || Bytes.Stride <= Bytes.RunBytes)
      return range(Address, Address + Bytes.span(), Does);
    return {Address, Bytes.Runs, Bytes.RunBytes, Bytes.Stride, Does};
  }
  static MemoryUse range(int64_t Begin, int64_t End, Kind Does) {
    return {Begin, 1, End - Begin, End - Begin, Does};
  }
  Shape<int64_t> shape() const { return {Runs, RunBytes, Stride}; }
  int64_t end() const { return Address + (Runs - 1) * Stride + RunBytes; }
  /// Takes in runs that continue its own. Returns false if they do not.
  bool append(const MemoryUse &Next);
};

/// Tells whether memory still holds what was written to it.
class Contents {
public:
  Contents() = default;
  /// The bytes of a word, repeated.
  static Contents filledWith(uint64_t Pattern) { return {Filled, Pattern}; }
  /// The bytes at Data, as they are written to Address.
  static Contents of(const char *Data, int64_t Address, int64_t Bytes);

  bool areKnown() const { return Is != Unknown; }
  bool operator==(const Contents &Other) const {
    return Is == Other.Is && Bits == Other.Bits;
  }
  /// These and those of other addresses together.
  Contents operator+(const Contents &Other) const;
  bool areIn(const MemoryUse &Written) const;

private:
  enum Form : uint8_t { Unknown, Filled, Summed };
  Contents(Form Is, uint64_t Bits) : Bits(Bits), Is(Is) {}

  uint64_t Bits = 0;
  Form Is = Unknown;
};

/// A longer write is data, and never a flag for other cores.
inline constexpr int64_t MaxFlagBytes = 128;
bool mayRaiseFlag(const Instruction &I, const Access &A);

/// The accesses of one site, in one block, between two sends or receives.
struct Footprint : MemoryUse {
  ScalarPath Path = ScalarPath::Uncached;
  /// Whether it is made by a load, a store or a scalar atomic.
  bool IsScalar = false;
  bool MayRaiseFlag = false;
  const Site *Where = nullptr;
  Contents Written = {};
  /// That of the first of them.
  Stamp When = {};
  /// What was known of other cores, as a position in the CoreOrder.
  uint32_t Heard = 0;
  int32_t Block = 0;
};

/// Merges the footprints of a core as they come.
class FootprintList {
public:
  void add(const Footprint &New);
  /// Keeps all that follow apart from all so far.
  void close();
  /// Some may be missing until it is closed.
  const std::vector<Footprint> &all() const { return All; }

private:
  /// The footprints of a site that may still grow.
  struct Tail {
    /// Positions in All of the last two. The latest access stays apart, because
    /// a send may cover all the others and miss that one.
    std::optional<size_t> Earlier;
    size_t Latest;
    /// Reads in no order, once there have been many.
    size_t NumBreaks = 0;
    ByteSet Scattered = {};
    Footprint FirstScattered = {};
  };

  void listScattered(Tail &T);

  std::vector<Footprint> All;
  std::vector<Tail> Open;
};

class FootprintLog final : public Observer {
public:
  /// Contents are kept only if another block may write the same bytes.
  FootprintLog(const ObservedCore &Core, const CoreOrder &Order,
               bool KeepsContents)
      : Core(Core), Order(Order), KeepsContents(KeepsContents) {}

  void beginBlock(int64_t Index) override { Block = int32_t(Index); }
  void endBlock() override { close(); }
  void after(const Instruction &I) override;
  void synchronise(const Instruction &I) override;
  /// The core has told others of its work so far.
  void close() { List.close(); }

  const std::vector<Footprint> &footprints() const { return List.all(); }

private:
  const ObservedCore &Core;
  const CoreOrder &Order;
  const bool KeepsContents;
  FootprintList List;
  int32_t Block = 0;

  Contents contentsOf(const Instruction &I, const Access &A) const;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_CORES_FOOTPRINTS_H

//===- RegisterChecks.h - The accesses of a vector function -----*- C++ -*-===//
//
// A load has no mask, so only its first element is sure to be used. Lanes that
// are out of bounds, never written or not in order are marked instead, and the
// runtime follows the marks. They are reported if they come to global memory.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_REGISTERS_REGISTERCHECKS_H
#define ASCC_CHECKER_REGISTERS_REGISTERCHECKS_H

#include "ascc/Checker/Data/Uninit.h"
#include "ascc/Checker/InstrumentedCore.h"
#include "ascc/Machine/RegisterAccesses.h"

namespace ascc::checker {

class RegisterChecks {
public:
  /// All that one load or store has touched with one register.
  struct Stream {
    const Site *Where;
    AccessKind Kind;
    /// Accesses that share either of these are in order.
    const void *Register, *Buffer;
    abi::AccessSet Bit;
    /// The accesses that the values which it has stored came after.
    abi::AccessSet Follows = 0;

    /// What the tag of its last address stands for.
    int64_t Tag = INT64_MIN;
    Access Target = {};
    /// The offsets that it may touch.
    Piece Room = {};
    /// The parts of that which other pipes may still be writing.
    std::vector<std::pair<Piece, Finding>> Races = {};

    /// The bytes that it has touched for sure, each with the number of barriers
    /// before. The latest stretch is kept apart.
    IntervalMap<unsigned> Earlier = {};
    Piece Latest = {}, Hull = {INT64_MAX, INT64_MIN};
    unsigned BarriersBeforeLatest = 0;
    /// Where the last load has ended.
    int64_t Next = INT64_MIN;
    /// What it has stored, and the 'uninit' check has not heard of.
    Piece Unmarked = {};
    /// The stream that came after it last time.
    Stream *Successor = nullptr;
    /// What followedBy has found, when Changes had this value.
    abi::AccessSet LoadFollows = 0;
    unsigned ChangesBefore = 0;
  };

  RegisterChecks(InstrumentedCore &Core, UninitCheck &Unwritten,
                 const std::vector<std::unique_ptr<Observer>> &PipeChecks)
      : Core(Core), Unwritten(Unwritten), PipeChecks(PipeChecks) {}

  /// Starts a load or store, and checks its alignment.
  Stream &open(const abi::RegisterAccess &What, AccessKind Kind,
               int64_t Alignment, const Site *Where);
  /// Checks a load of which the first SureBytes will be used. If any byte is
  /// bad, it fills in Origins for all of them and returns true.
  bool read(Stream &S, Piece Bytes, int64_t SureBytes, abi::OriginTag *Origins);
  /// Does the same for a whole register, with less work. It does nothing, and
  /// returns false, unless it is easy to see that no byte is bad.
  bool readPlain(Stream &S, int64_t Offset, const unsigned char *Host);
  /// The accesses that a loaded value comes after.
  abi::AccessSet followedBy(Stream &Load) const;
  /// Checks a store, before it is made. Returns false if it has to be left out.
  bool write(Stream &S, Piece Bytes, const unsigned char *Data,
             abi::AccessSet Follows);
  /// Follows a store of lanes of which some are bad.
  void spoil(Piece Bytes, const abi::OriginTag *Origins);
  /// A plain load or store of the vector function has been made.
  void noteScalar(const Instruction &I);
  /// Each has bits of AccessKind.
  void order(int64_t Earlier, int64_t Later);
  /// Shows the other checks what the vector function has touched.
  void finish();

  /// Marks lanes as bad, for the reason in a note; 0 if 'uninit' is off.
  abi::OriginTag tagOf(const Site *Where, Message Reason);
  void reportUse(const Site *Where, Fault Use, abi::OriginTag Origin);

private:
  static constexpr size_t NumKinds = 4;

  Stream &find(const Site *Where, AccessKind Kind, const void *Register,
               const void *Buffer);
  void aim(Stream &S, const abi::RegisterAccess &What);
  Instruction instructionOf(const Stream &S, Piece Bytes) const;
  void add(Stream &S, Piece Bytes);
  void addLoad(Stream &S, Piece Bytes, Piece Sure);
  /// Calls Each(Earlier, Bytes) for what a barrier would have to order.
  template <typename Function>
  void forEachUnordered(const Stream &S, Piece Bytes, abi::AccessSet Follows,
                        Function Each) const;
  Finding describe(const Stream &Earlier, const Stream &Later) const;
  void report(Finding F, const Stream &S, int64_t Offset);
  abi::OriginTag tagOf(UninitCheck::OriginId Origin);
  abi::OriginTag tagOf(const Finding &Cause);
  abi::OriginTag tagOfOverrun(const Stream &S, Piece Bytes, bool IsSure);
  void markWritten();

  InstrumentedCore &Core;
  UninitCheck &Unwritten;
  const std::vector<std::unique_ptr<Observer>> &PipeChecks;
  bool ChecksOrder = true, ChecksOrigins = true;

  std::vector<std::unique_ptr<Stream>> Streams;
  Stream *LastFound = nullptr;
  /// Counts whatever may change the answer of followedBy.
  unsigned Changes = 0;
  /// Around the stores that no barrier has put before the vector unit's loads.
  Piece UnorderedStores = {INT64_MAX, INT64_MIN};
  unsigned Barriers = 0;
  /// For an earlier and a later kind, the number of the last barrier for both.
  std::array<std::array<unsigned, NumKinds>, NumKinds> LastBarrier = {};
  /// The accesses that barriers have put before all later loads.
  abi::AccessSet BeforeLoads = 0;
  /// What each tag but 0 stands for.
  std::vector<UninitCheck::OriginId> Tagged;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_REGISTERS_REGISTERCHECKS_H

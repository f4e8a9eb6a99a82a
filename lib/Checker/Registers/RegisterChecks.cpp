//===- RegisterChecks.cpp - The accesses of a vector function -------------===//

#include "ascc/Checker/Registers/RegisterChecks.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Checker/WideVectors.h"
#include "ascc/Findings/Messages/Bounds.h"
#include <climits>
#include <cstring>

using namespace ascc;
using namespace ascc::checker;

static size_t indexOf(AccessKind Kind) {
  return std::countr_zero(uint64_t(Kind));
}

static Piece common(Piece A, Piece B) {
  return {std::max(A.first, B.first), std::min(A.second, B.second)};
}

static bool isEmpty(Piece P) { return P.first >= P.second; }

static bool touches(Piece A, Piece B) {
  return A.first <= B.second && B.first <= A.second;
}

static Piece hullOf(Piece A, Piece B) {
  return {std::min(A.first, B.first), std::max(A.second, B.second)};
}

static Shape<int64_t> shapeOf(Piece P) {
  return Shape<int64_t>::contiguous(P.second - P.first);
}

using Stream = RegisterChecks::Stream;

static bool shareRegister(const Stream &A, const Stream &B) {
  return (A.Register && A.Register == B.Register) ||
         (A.Buffer && A.Buffer == B.Buffer);
}

/// The operand of a stream at an offset.
static checker::Operand operandOf(const Stream &S, int64_t Offset) {
  return {Place(Memory::UB), ElementType::U8, S.Tag + Offset, abi::Unbounded,
          S.Target.Name};
}

static bool matches(const Stream &S, const Site *Where, AccessKind Kind,
                    const void *Register, const void *Buffer) {
  return S.Where == Where && S.Register == Register && S.Kind == Kind &&
         S.Buffer == Buffer;
}

Stream &RegisterChecks::find(const Site *Where, AccessKind Kind,
                             const void *Register, const void *Buffer) {
  auto Found = std::ranges::find_if(Streams, [&](auto &S) {
    return matches(*S, Where, Kind, Register, Buffer);
  });
  if (Found == Streams.end()) {
    ChecksOrder = !Core.waives(Rule::PipeHazard);
    ChecksOrigins = !Core.waives(Rule::Uninit);
    ++Changes;
    Found =
        Streams.insert(Found, std::make_unique<Stream>(Stream{
                                  Where, Kind, Register, Buffer,
                                  abi::AccessSet{1} << Streams.size() % 64}));
  }
  if (LastFound)
    LastFound->Successor = Found->get();
  return *(LastFound = Found->get());
}

void RegisterChecks::aim(Stream &S, const abi::RegisterAccess &What) {
  S.Tag = What.Address - int32_t(What.Address);
  S.Target.Name = What.Name;
  S.Target = Core.accessOf(operandOf(S, 0), {roleOfAccess(isStore(S.Kind))});
  const std::optional<checker::Region> Owner =
      Core.locationOf(S.Target, 0).Owner;
  S.Room = Owner ? Piece(Owner->Begin, Owner->Begin + Owner->Bytes)
                 : Piece(0, Core.Traits.Target.physicalCapacity(Memory::UB));
  // A load may go on past its tensor, as far as the buffer goes.
  if (!Owner || isStore(S.Kind))
    S.Room.second = std::min(S.Room.second, S.Target.Extent);
  S.Races.clear();
  if (!isStore(S.Kind) && !isEmpty(S.Room))
    for (const std::unique_ptr<Observer> &Check : PipeChecks)
      Check->findRaces(instructionOf(S, S.Room), S.Races);
}

checker::Instruction RegisterChecks::instructionOf(const Stream &S,
                                                   Piece Bytes) const {
  checker::Instruction I;
  I.Does = Opcode::Register;
  I.On = Pipe::V;
  I.Where = S.Where;
  checker::Access A = S.Target;
  A.Address = Bytes.first;
  A.Bytes = shapeOf(Bytes);
  I.add(A);
  return I;
}

Stream &RegisterChecks::open(const abi::RegisterAccess &What, AccessKind Kind,
                             int64_t Alignment, const Site *Where) {
  const void *Register = What.Data;
  if (movesMask(What.Is))
    Register = What.Mask;
  // A loop makes its accesses in the same order each time.
  Stream *Next = LastFound ? LastFound->Successor : nullptr;
  Stream &S = Next && matches(*Next, Where, Kind, Register, What.Buffer)
                  ? *(LastFound = Next)
                  : find(Where, Kind, Register, What.Buffer);
  const int64_t Offset = int32_t(What.Address);
  const bool IsNew = S.Tag != What.Address - Offset;
  if (IsNew)
    aim(S, What);
  if (!IsNew && !(Offset & (Alignment - 1)))
    return S;
  // This has no bytes, and the same alignment in a place that is in bounds. So
  // it shows only a fault of alignment, or a buffer that has been freed.
  const int64_t Inside =
      S.Room.first + ((Offset - S.Room.first) & (Alignment - 1));
  Core.admit(operandOf(S, Inside), {S.Target.Is, shapeOf({}), Alignment},
             Where);
  return S;
}

void RegisterChecks::add(Stream &S, Piece Bytes) {
  if (isStore(S.Kind))
    UnorderedStores = hullOf(UnorderedStores, Bytes);
  S.Hull = hullOf(S.Hull, Bytes);
  if (S.BarriersBeforeLatest == Barriers && touches(S.Latest, Bytes)) {
    S.Latest = hullOf(S.Latest, Bytes);
    return;
  }
  if (!isEmpty(S.Latest))
    S.Earlier.assign(S.Latest.first, S.Latest.second, S.BarriersBeforeLatest);
  S.Latest = Bytes;
  S.BarriersBeforeLatest = Barriers;
}

inline void RegisterChecks::addLoad(Stream &S, Piece Bytes, Piece Sure) {
  // A load that goes on where the last one ended shows that one to be whole.
  const bool GoesOn = std::exchange(S.Next, Bytes.second) == Bytes.first &&
                      S.BarriersBeforeLatest == Barriers &&
                      S.Latest.second <= Bytes.first &&
                      S.Latest.second >= 2 * Bytes.first - Bytes.second;
  if (isEmpty(Sure))
    return;
  if (!GoesOn)
    return add(S, Sure);
  S.Latest.second = Sure.second;
  S.Hull.second = std::max(S.Hull.second, Sure.second);
}

template <typename Function>
void RegisterChecks::forEachUnordered(const Stream &S, Piece Bytes,
                                      abi::AccessSet Follows,
                                      Function Each) const {
  for (const std::unique_ptr<Stream> &Old : Streams) {
    if (isEmpty(common(Old->Hull, Bytes)) || !needsMemBar(Old->Kind, S.Kind) ||
        (Follows & Old->Bit) || shareRegister(*Old, S) || !ChecksOrder)
      continue;
    const unsigned Ordered = LastBarrier[indexOf(Old->Kind)][indexOf(S.Kind)];
    if (Old->BarriersBeforeLatest < Ordered)
      continue;
    if (const Piece Shared = common(Old->Latest, Bytes); !isEmpty(Shared))
      Each(*Old, Shared);
    Old->Earlier.forEachIn(Bytes.first, Bytes.second,
                           [&](int64_t Begin, int64_t End, unsigned Before) {
                             if (Before >= Ordered)
                               Each(*Old, Piece(Begin, End));
                           });
  }
}

Finding RegisterChecks::describe(const Stream &Earlier,
                                 const Stream &Later) const {
  const Location At = Core.locationOf(Later.Target, 0);
  return At.noteOrigin(describeMissingMemBar(
      {Earlier.Kind, Earlier.Where}, {Later.Kind, Later.Where},
      At.Owner ? At.Owner->Name : nullptr));
}

void RegisterChecks::report(Finding F, const Stream &S, int64_t Offset) {
  Core.reportAccess(
      std::move(F),
      msg::OnPipeAt(Pipe::V, Core.locationOf(S.Target, Offset).describe()));
}

abi::OriginTag RegisterChecks::tagOf(UninitCheck::OriginId Origin) {
  auto Known = std::ranges::find(Tagged, Origin);
  if (Known == Tagged.end() && Tagged.size() < UCHAR_MAX)
    Known = Tagged.insert(Known, Origin);
  return abi::OriginTag(
      std::min<ptrdiff_t>(Known - Tagged.begin() + 1, UCHAR_MAX));
}

abi::OriginTag RegisterChecks::tagOf(const Site *Where, Message Reason) {
  return Core.waives(Rule::Uninit)
             ? 0
             : tagOf(Unwritten.addOrigin(Where, std::move(Reason)));
}

abi::OriginTag RegisterChecks::tagOf(const Finding &Cause) {
  return ChecksOrigins && !Core.waives(Cause.Broken)
             ? tagOf(Unwritten.addOrigin(Cause))
             : 0;
}

/// IsSure says that even the bytes which are sure to be used are out of bounds.
/// That is still harmless in a step that a mask has emptied.
abi::OriginTag RegisterChecks::tagOfOverrun(const Stream &S, Piece Bytes,
                                            bool IsSure) {
  const Location At = Core.locationOf(S.Target, Bytes.first);
  const Message Container = At.Owner ? describeRegion(*At.Owner, Memory::UB)
                            : S.Target.Extent < abi::Unbounded / 2
                                ? msg::ItsTensor()
                                : msg::MemoryName(Memory::UB);
  if (!IsSure || !At.Owner)
    return tagOf(S.Where, msg::LoadedPastEnd(Container));
  return tagOf(
      At.noteOrigin({S.Where, msg::Overrun(ApiParameter{S.Target.Name}, false,
                                           Bytes.second - Bytes.first,
                                           Bytes.first - At.Owner->Begin,
                                           Container, At.Owner->Bytes)}));
}

/// Whether two of some bytes are the pattern of never-written memory.
static bool mayHoldPoison(const void *Begin, int64_t Bytes) {
  uint16_t Found = 0;
  for (int64_t At = 0; At + 1 < Bytes; At += sizeof Found) {
    uint16_t Pair = 0;
    std::memcpy(&Pair, static_cast<const char *>(Begin) + At, sizeof Pair);
    Found |= Pair == uint16_t(Poison) ? UINT16_MAX : 0;
  }
  return Found;
}

bool RegisterChecks::read(Stream &S, Piece Bytes, int64_t SureBytes,
                          abi::OriginTag *Origins) {
  bool IsAnyBad = false;
  auto Mark = [&](Piece Bad, abi::OriginTag Tag) {
    if (!Tag || isEmpty(Bad = common(Bad, Bytes)))
      return;
    if (!std::exchange(IsAnyBad, true))
      std::fill_n(Origins, Bytes.second - Bytes.first, 0);
    std::fill_n(Origins + (Bad.first - Bytes.first), Bad.second - Bad.first,
                Tag);
  };

  const Piece Inside = common(Bytes, S.Room);
  const Piece Sure = common({Bytes.first, Bytes.first + SureBytes}, S.Room);
  if (Inside != Bytes) {
    const abi::OriginTag Tag = tagOfOverrun(S, Bytes, isEmpty(Sure));
    Mark({Bytes.first, S.Room.first}, Tag);
    Mark({S.Room.second, Bytes.second}, Tag);
    if (isEmpty(Inside))
      return IsAnyBad;
  }

  const int64_t Even = Inside.first & -2;
  if (ChecksOrigins && mayHoldPoison(Core.hostAddress(Memory::UB, Even),
                                     alignUp(Inside.second - Even, 2))) {
    markWritten();
    Unwritten.findUnwritten(
        instructionOf(S, Inside),
        [&](Piece Bad, UninitCheck::OriginId From) { Mark(Bad, tagOf(From)); });
  }

  // A race on the bytes that are sure shows when the function ends.
  for (const auto &[Raced, Cause] : S.Races)
    if (!isEmpty(common(Raced, Inside)) && isEmpty(common(Raced, Sure)))
      Mark(Raced, tagOf(Cause));
  forEachUnordered(S, Inside, 0, [&](const Stream &Earlier, Piece Shared) {
    if (isEmpty(common(Shared, Sure)))
      Mark(Shared, tagOf(describe(Earlier, S)));
    else
      report(describe(Earlier, S), S, Shared.first);
  });

  addLoad(S, Bytes, Sure);
  return IsAnyBad;
}

bool RegisterChecks::readPlain(Stream &S, int64_t Offset,
                               const unsigned char *Host) {
  const Piece Bytes(Offset, Offset + RegisterBytes);
  if (common(Bytes, S.Room) != Bytes || !S.Races.empty() ||
      !isEmpty(common(Bytes, UnorderedStores)) || Offset % 2 ||
      runOnWideVectors([Host] { return mayHoldPoison(Host, RegisterBytes); }))
    return false;
  addLoad(S, Bytes, {Offset, Offset + 1});
  return true;
}

abi::AccessSet RegisterChecks::followedBy(Stream &Load) const {
  if (std::exchange(Load.ChangesBefore, Changes) == Changes)
    return Load.LoadFollows;
  Load.LoadFollows = BeforeLoads | Load.Bit;
  for (const std::unique_ptr<Stream> &Old : Streams)
    if (Old->Register == Load.Register)
      Load.LoadFollows |= Old->Bit | Old->Follows;
  return Load.LoadFollows;
}

bool RegisterChecks::write(Stream &S, Piece Bytes, const unsigned char *Data,
                           abi::AccessSet Follows) {
  if (common(Bytes, S.Room) != Bytes &&
      !Core.admit(operandOf(S, Bytes.first), {Role::Dst, shapeOf(Bytes), 1},
                  S.Where))
    return false;
  forEachUnordered(S, Bytes, Follows, [&](const Stream &Earlier, Piece Shared) {
    // Of a load, only the first byte is noted.
    if (!isStore(Earlier.Kind))
      Shared.second = Bytes.second;
    // Either order gives the same if it changes nothing.
    if (std::memcmp(Core.hostAddress(Memory::UB, Shared.first),
                    Data + (Shared.first - Bytes.first),
                    Shared.second - Shared.first) != 0)
      report(describe(Earlier, S), S, Shared.first);
  });
  Changes += (Follows & ~S.Follows) != 0;
  S.Follows |= Follows;
  add(S, Bytes);
  if (touches(S.Unmarked, Bytes))
    S.Unmarked = hullOf(S.Unmarked, Bytes);
  else if (const Piece Done = std::exchange(S.Unmarked, Bytes); !isEmpty(Done))
    Unwritten.markWritten(Done);
  return true;
}

void RegisterChecks::markWritten() {
  for (const std::unique_ptr<Stream> &S : Streams)
    if (!isEmpty(S->Unmarked))
      Unwritten.markWritten(std::exchange(S->Unmarked, {}));
}

void RegisterChecks::spoil(Piece Bytes, const abi::OriginTag *Origins) {
  markWritten();
  const abi::OriginTag *End = Origins + (Bytes.second - Bytes.first);
  for (const abi::OriginTag *First = Origins, *Last = nullptr; First != End;
       First = Last) {
    Last = std::find_if(First, End,
                        [&](abi::OriginTag Tag) { return Tag != *First; });
    if (*First)
      Unwritten.markUnwritten(
          {Bytes.first + (First - Origins), Bytes.first + (Last - Origins)},
          Tagged[*First - 1]);
  }
}

void RegisterChecks::noteScalar(const checker::Instruction &I) {
  const checker::Access &A = I.element();
  if (A.Where != Memory::UB)
    return;
  Stream &S = find(I.Where, A.Writes ? abi::ScalarStores : abi::ScalarLoads,
                   nullptr, nullptr);
  S.Target = A;
  forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
    forEachUnordered(S, {Begin, End}, 0,
                     [&](const Stream &Earlier, Piece Shared) {
                       report(describe(Earlier, S), S, Shared.first);
                     });
    add(S, {Begin, End});
  });
}

void RegisterChecks::order(int64_t Earlier, int64_t Later) {
  ++Barriers;
  ++Changes;
  if (Earlier & abi::VectorStores && Later & abi::VectorLoads &&
      (Earlier & abi::ScalarStores ||
       std::ranges::none_of(
           Streams, [](auto &S) { return S->Kind == abi::ScalarStores; })))
    UnorderedStores = {INT64_MAX, INT64_MIN};
  for (size_t First = 0; First < NumKinds; ++First)
    for (size_t Second = 0; Second < NumKinds; ++Second)
      if (Earlier >> First & Later >> Second & 1)
        LastBarrier[First][Second] = Barriers;
  for (const std::unique_ptr<Stream> &S : Streams)
    if (Earlier & S->Kind && Later & abi::VectorLoads)
      BeforeLoads |= S->Bit | S->Follows;
}

void RegisterChecks::reportUse(const Site *Where, Fault Use,
                               abi::OriginTag Origin) {
  Unwritten.reportUse(Where, std::move(Use), Tagged[Origin - 1]);
}

void RegisterChecks::finish() {
  markWritten();
  std::vector<Piece> Pieces;
  for (const std::unique_ptr<Stream> &S : Streams) {
    // The other checks have heard of the scalar unit's accesses already.
    if (isEmpty(S->Hull) || !(S->Kind & (abi::VectorLoads | abi::VectorStores)))
      continue;
    checker::Instruction I = instructionOf(*S, S->Hull);
    if (!S->Earlier.empty()) {
      S->Earlier.assign(S->Latest.first, S->Latest.second, Barriers);
      Pieces.clear();
      S->Earlier.forEach([&](int64_t Begin, int64_t End, unsigned) {
        Pieces.emplace_back(Begin - S->Hull.first, End - S->Hull.first);
      });
      I.Operands.front().Bytes.Pieces = &Pieces;
    }
    Core.announce(I);
  }
  Streams.clear();
  LastFound = nullptr;
  UnorderedStores = {INT64_MAX, INT64_MIN};
  Tagged.clear();
  Barriers = 0;
  LastBarrier = {};
  BeforeLoads = 0;
}

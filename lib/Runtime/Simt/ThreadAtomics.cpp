//===- ThreadAtomics.cpp - The atomics of SIMT threads --------------------===//

#include "RunningThreads.h"
#include "Updates.h"

#include "ascc/Checker/Poison.h"

using namespace ascc;
using namespace ascc::runtime;

static bool isInside(const abi::AtomicWindow &Window, int64_t Address,
                     int64_t Bytes = 4) {
  // A window ends where its last 32-bit word starts.
  uint64_t Offset = uint64_t(Address) - uint64_t(Window.Begin);
  return Offset < uint64_t(Window.Bytes) &&
         int64_t(Offset) + Bytes - 4 < Window.Bytes && !(Address & (Bytes - 1));
}

const abi::AtomicWindow &RunningThreads::windowAt(Memory Where,
                                                  int64_t Address) const {
  return Windows[Where == Memory::UB ||
                 (Where == Memory::Private && isInside(Windows[1], Address))];
}

char *RunningThreads::admit(Memory Where, int64_t Address, int64_t Bytes) {
  // Where a plain pointer has its offset in UB, if it has one.
  int64_t Located = Address;
  if (Where == Memory::Private) {
    Where = Reach.memoryAt(Address).value_or(Memory::GM);
    if (Where == Memory::UB)
      Located = Core.tagOffset(Address - originOf(Memory::UB));
  }
  const std::optional<checker::Access> Admitted = Core.admitAtomic(
      {Place(Where), ElementType::U8, Located, abi::Unbounded, "address"},
      Bytes, __ascc_site);
  if (!Admitted)
    return nullptr;

  const checker::Access &A = *Admitted;
  char *Host = pointerTo(originOf(Where) + A.Address);
  std::optional<checker::Region> Owner = Core.locationOf(A, A.Address).Owner;
  if (!Owner && Where == Memory::UB)
    Owner = {0, Reach.UB.Bytes};
  if (Owner) {
    int64_t First = alignUp(Owner->Begin, 4);
    int64_t Words = (Owner->Begin + Owner->Bytes - First) / 4;
    Windows[Where == Memory::UB] = {
        Address - (A.Address - First), std::max<int64_t>(4 * Words - 3, 0),
        Host - (A.Address - First), Where == Memory::GM};
  }
  return Host;
}

template <typename Bits, typename Function>
static int64_t updateAs(char *Host, bool IsShared, Function Combine) {
  auto *Cell = reinterpret_cast<Bits *>(Host);
  // Arm has no atomics off their boundary.
  if (!IsShared || addressOf(Host) % sizeof(Bits) != 0)
    return int64_t(std::exchange(*Cell, Bits(Combine(*Cell))));
  Bits Old = __atomic_load_n(Cell, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(Cell, &Old, Bits(Combine(Old)),
                                      /*weak=*/true, __ATOMIC_ACQ_REL,
                                      __ATOMIC_RELAXED)) {
  }
  return int64_t(Old);
}

int64_t RunningThreads::update(abi::Update Does, abi::Number Type, Memory Where,
                               int64_t Address, int64_t Value,
                               int64_t Expected) {
  int64_t Bytes = bytesOf(Type);
  const abi::AtomicWindow &Window = windowAt(Where, Address);
  char *Host =
      isInside(Window, Address, Bytes) && (Window.IsShared || Bytes < 8)
          ? Window.Host + (Address - Window.Begin)
          : admit(Where, Address, Bytes);
  // A thread may be spinning on the result.
  if (!Host)
    Core.stop();
  const checker::ThreadChecks::Atomic Own{.Where = __ascc_site,
                                          .Does = Does,
                                          .Space = Where,
                                          .Address = Address,
                                          .Host = Host,
                                          .Bytes = Bytes,
                                          .Value = Value};
  if (Checks && !Checks->beforeAtomic(Own)) {
    Checks->afterAtomic(Own, /*HasChanged=*/true);
    return int64_t(checker::Poison);
  }
  bool HasChanged = false;
  auto Combine = [&](uint64_t Old) {
    uint64_t New = combine(Does, Type, Old, Value, Expected);
    HasChanged = New != Old;
    return New;
  };
  bool IsShared = !Reach.isInUB(addressOf(Host));
  int64_t Old = Bytes == 4   ? updateAs<uint32_t>(Host, IsShared, Combine)
                : Bytes == 8 ? updateAs<uint64_t>(Host, IsShared, Combine)
                             : updateAs<uint16_t>(Host, IsShared, Combine);
  HasWorked |= HasChanged;
  if (Checks)
    Checks->afterAtomic(Own, HasChanged);
  return Old;
}

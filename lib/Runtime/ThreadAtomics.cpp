//===- ThreadAtomics.cpp - The atomics of SIMT threads --------------------===//

#include "RunningCore.h"
#include "Updates.h"
#include "WarpScheduler.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Findings/Messages/Uninit.h"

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
    Where = memoryAt(Address).value_or(Memory::GM);
    if (Where == Memory::UB)
      Located = tagOffset(Address - originOf(Memory::UB));
  }
  const auto &Model = Core.machine();
  OperandChecker<RunningCore> Check(Core, Core.Owner.Target, Model.kind(),
                                    Model.buffers(), __ascc_site);
  abi::Operand<int64_t> Operand{Place(Where), ElementType::U8, Located,
                                abi::Unbounded, "address"};
  Instruction<int64_t> Access;
  if (!(Bytes == 8 ? Check.isIn(Operand, {Memory::GM})
                   : Check.isIn(Operand, {Memory::GM, Memory::UB})) ||
      !Check.add(Access, Operand,
                 {Role::Dst, Shape<int64_t>::contiguous(Bytes), Bytes}))
    return nullptr;

  const ascc::Access<int64_t> &A = Access.Operands[0];
  char *Host = pointerTo(originOf(Where) + A.Address);
  std::optional<Region<int64_t>> Owner;
  if (Where == Memory::GM)
    Owner = Core.findAllocation(Address);
  else if (A.RegionId)
    Owner = Model.buffers()[A.RegionId];
  else
    Owner = {0, Core.Owner.Target.capacity(Memory::UB)};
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
  if (!IsShared)
    return int64_t(std::exchange(*Cell, Bits(Combine(*Cell))));
  Bits Old = __atomic_load_n(Cell, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(Cell, &Old, Bits(Combine(Old)),
                                      /*weak=*/true, __ATOMIC_ACQ_REL,
                                      __ATOMIC_RELAXED)) {
  }
  return int64_t(Old);
}

bool RunningThreads::followPoison(abi::Update Does, Memory Where,
                                  int64_t Address, char *Host, int64_t Bytes,
                                  int64_t Value) {
  // Bits may be set and cleared one by one, and an exchange needs no old value.
  bool Accumulates = Does != abi::Update::And && Does != abi::Update::Or &&
                     Does != abi::Update::Exchange &&
                     Watch->findsUnwritten(Where, Address, Bytes);
  bool Brings = Bytes >= 4 && Watch->hasLoadedUnwritten() &&
                checker::isPoison(reinterpret_cast<char *>(&Value), Bytes);
  if (!Accumulates && !Brings)
    return true;
  if (isInUB(addressOf(Host)) && Does != abi::Update::CompareExchange) {
    checker::poison(Host, Bytes);
    return false;
  }
  Core.watch().Unwritten.reportUse(__ascc_site,
                                   msg::AtomicOnUnwritten(Accumulates));
  return true;
}

/// A lock or a slot that was never cleared would keep threads spinning for
/// ever, so the core stops.
static bool isUnwritten(RunningCore &Core, const char *Host, int64_t Bytes) {
  if (*Host != char(checker::Poison) || !checker::isPoison(Host, Bytes) ||
      Core.waives(Rule::Uninit))
    return false;
  bool IsFresh = false;
  if (const checker::ByteSet *Fresh =
          Core.watch().unwrittenAround(addressOf(Host)))
    Fresh->forEachIn(addressOf(Host), addressOf(Host) + Bytes,
                     [&](auto...) { IsFresh = true; });
  return IsFresh;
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
  if (Does == abi::Update::CompareExchange && isUnwritten(Core, Host, Bytes)) {
    const checker::Spot At{Memory::GM, addressOf(Host),
                           Core.findAllocation(addressOf(Host))};
    Core.report(At.noteOrigin(
        {__ascc_site, msg::ExchangeComparesUnwritten(At.describe())}));
    Core.stop();
  }
  if (Watch && !followPoison(Does, Where, Address, Host, Bytes, Value)) {
    Watch->update(Where, Address, Bytes, /*HasChanged=*/true);
    return int64_t(checker::Poison);
  }
  bool HasChanged = false;
  auto Combine = [&](uint64_t Old) {
    uint64_t New = combine(Does, Type, Old, Value, Expected);
    HasChanged = New != Old;
    return New;
  };
  bool IsShared = !isInUB(addressOf(Host));
  int64_t Old = Bytes == 4   ? updateAs<uint32_t>(Host, IsShared, Combine)
                : Bytes == 8 ? updateAs<uint64_t>(Host, IsShared, Combine)
                             : updateAs<uint16_t>(Host, IsShared, Combine);
  if (Scheduler && HasChanged)
    Scheduler->noteWork();
  if (Watch)
    Watch->update(Where, Address, Bytes, HasChanged);
  return Old;
}

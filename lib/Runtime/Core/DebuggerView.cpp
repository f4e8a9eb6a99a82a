//===- DebuggerView.cpp - What gdb sees of a core -------------------------===//

#include "DebuggerView.h"
#include "RunningCore.h"

using namespace ascc;
using namespace ascc::runtime;

extern "C" {
bool __ascc_debugger_is_attached;
/// A CoreRecord, or null outside a kernel.
__thread const void *__ascc_debugged_core;
/// The script has a breakpoint here.
[[gnu::noinline]] void __ascc_switch_debugged_core() {
  asm volatile("" ::: "memory");
}
}

void DebuggerView::begin(const RunningCore &Of, const int64_t &Block,
                         const unsigned &Rank) {
  for (size_t Where = 0; Where < Memories.size(); ++Where) {
    const Memory M = Of.Owner.Target.memoryOf(Place(Where));
    Memories[Where] = {infoOf(M).Name.data(), Of.base(M)};
  }
  if (isDebuggerAttached())
    for (int64_t Address : Of.Owner.pointers())
      if (const std::optional<Region<int64_t>> Found =
              Of.findAllocation(Address))
        Allocations.push_back({Found->Begin, Found->Begin + Found->Bytes});
  Core = {.Block = &Block,
          .Rank = &Rank,
          .Number = Of.Owner.numberOf(Of),
          .IsCube = Of.IsCube,
          .Memories = listOf(Memories),
          .Allocations = listOf(Allocations)};
}

void DebuggerView::switchTo(const DebuggerView *Next) {
  __ascc_debugged_core = Next ? &Next->Core : nullptr;
  __ascc_switch_debugged_core();
}

void DebuggerView::noteWrite(const Access<int64_t> &Written) {
  if (Written.Writes && Written.Type != ElementType::None)
    WrittenTypes[Written.RegionId] = Written.Type;
}

void DebuggerView::update(const RunningCore &Of) {
  const std::vector<Queue> &Queues = Of.model().queues().all();
  int64_t Handle = LastHandle - int64_t(Queues.size());
  Buffers.clear();
  for (const Queue &Q : Queues) {
    ++Handle;
    for (size_t Index = 0; Index < Q.Slots.size(); ++Index) {
      const Queue::Slot &S = Q.Slots[Index];
      if (S.Is == Queue::State::Free)
        WrittenTypes.erase(S.Buffer);
      const auto Type = WrittenTypes.find(S.Buffer);
      const Region<int64_t> &Bytes = Of.model().buffers()[S.Buffer];
      Buffers.push_back({Handle, int64_t(S.Is),
                         std::ranges::find(Q.Order, Index) - Q.Order.begin(),
                         Q.Route.Storage, Bytes.Begin, Bytes.Bytes,
                         Type == WrittenTypes.end()
                             ? nullptr
                             : infoOf(Type->second).Spelling.data()});
    }
  }
  Core.Buffers = listOf(Buffers);
}

//===- DebuggerView.h - What gdb sees of a core -----------------*- C++ -*-===//
//
// The runtime comes without debug information. So the script in plugin/gdb
// reads these records, as lists of eight-byte words.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_CORE_DEBUGGERVIEW_H
#define ASCC_LIB_RUNTIME_CORE_DEBUGGERVIEW_H

#include "ascc/Machine/Instruction.h"
#include <map>
#include <vector>

extern "C" {
/// The script sets this.
extern bool __ascc_debugger_is_attached;
}

namespace ascc::runtime {

class RunningCore;

/// All cores then share one thread, and so only one of them moves at a time.
inline bool isDebuggerAttached() { return __ascc_debugger_is_attached; }

class DebuggerView {
public:
  /// The two change while the core runs.
  void begin(const RunningCore &Of, const int64_t &Block, const unsigned &Rank);
  /// Tells gdb which core this thread runs from now on. Null is none.
  static void switchTo(const DebuggerView *Next);

  // These keep the queues up to date, and are needed only while gdb is there.
  void noteNewQueue(int64_t Handle) { LastHandle = Handle; }
  void noteWrite(const Access<int64_t> &Written);
  void update(const RunningCore &Of);

private:
  template <typename Record> struct List {
    int64_t Count;
    const Record *First;
  };
  struct MemoryRecord {
    const char *Name;
    /// The host address of offset 0.
    const char *Base;
  };
  struct AllocationRecord {
    int64_t Begin, End;
  };
  struct BufferRecord {
    int64_t QueueHandle;
    /// Free, held or queued, as in Queue::State.
    int64_t State;
    /// How many are in front of it, if it is queued.
    int64_t Turn;
    Place Where;
    int64_t Offset, Bytes;
    /// That of the last write; null before the first.
    const char *ElementType;
  };
  struct CoreRecord {
    const int64_t *Block;
    const unsigned *Rank;
    int64_t Number, IsCube;
    /// By Place.
    List<MemoryRecord> Memories;
    /// Those that the kernel's arguments point into.
    List<AllocationRecord> Allocations;
    List<BufferRecord> Buffers;
  };

  template <typename Records> static auto listOf(const Records &All) {
    return List<typename Records::value_type>{int64_t(All.size()), All.data()};
  }

  CoreRecord Core = {};
  std::array<MemoryRecord, size_t(Place::None)> Memories = {};
  std::vector<AllocationRecord> Allocations;
  std::vector<BufferRecord> Buffers;
  int64_t LastHandle = 0;
  /// By the id of a buffer.
  std::map<uint32_t, ElementType> WrittenTypes;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_DEBUGGERVIEW_H

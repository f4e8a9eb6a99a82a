//===- Traps.cpp - Ranges of UB that a kernel guards ----------------------===//

#include "ascc/Checker/Pipes/Traps.h"
#include "ascc/Findings/Messages/Assert.h"

using namespace ascc;
using namespace ascc::checker;

static std::optional<int64_t> findFirstByte(const checker::Access &A,
                                            const Traps::Trap &In) {
  std::optional<int64_t> First;
  forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
    if (!First && std::max(Begin, In.Begin) < std::min(End, In.End))
      First = std::max(Begin, In.Begin);
  });
  return First;
}

void Traps::before(const Instruction &I) {
  const int Unit = I.On == Pipe::S ? 0 : I.On == Pipe::V ? 1 : 2;
  for (const Access &A : I.operands()) {
    for (const Trap &T : All) {
      if (A.Where != Memory::UB || !(T.Accesses >> (2 * Unit + A.Writes) & 1))
        continue;
      if (std::optional<int64_t> Byte = findFirstByte(A, T))
        Core.reportAccess(
            Finding{I.Where, msg::TouchesGuarded(
                                 A.Writes, Core.locationOf(A, *Byte).describe(),
                                 apiAt(T.Where))}
                .note(T.Where, msg::GuardSetHere()),
            {});
    }
  }
}

//===- UnitFlags.h - Whose turn it is in L0C --------------------*- C++ -*-===//
//
// Each fractal of L0C has a flag. An instruction that uses the flags waits
// until those of its fractals say that it is the turn of its pipe.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_UNITFLAGS_H
#define ASCC_MACHINE_UNITFLAGS_H

#include "ascc/Machine/CubeWork.h"
#include <bitset>

namespace ascc {

class UnitFlags {
public:
  /// Returns false, and changes nothing, if I has to wait.
  bool pass(const Instruction<int64_t> &I) {
    if (I.Units == UnitUse::Clears) {
      Full.reset();
      return true;
    }
    Set Used;
    for (const Access<int64_t> &A : I.operands())
      if (A.Where == Memory::L0C)
        forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
          for (int64_t Unit = Begin / SumFractalBytes;
               Unit * SumFractalBytes < End; ++Unit)
            Used.set(size_t(Unit) % Used.size());
        });
    if (((I.On == Pipe::M ? Full : ~Full) & Used).any())
      return false;
    if (I.Units == UnitUse::HandsOver)
      Full ^= Used;
    return true;
  }

private:
  using Set = std::bitset<256>;

  /// What Mmad has finished, and Fixpipe has not.
  Set Full;
};

} // namespace ascc

#endif // ASCC_MACHINE_UNITFLAGS_H

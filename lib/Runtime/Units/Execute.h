//===- Execute.h - From an instruction to the units -------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_UNITS_EXECUTE_H
#define ASCC_LIB_RUNTIME_UNITS_EXECUTE_H

#include "ascc/Machine/Instruction.h"

namespace ascc::runtime {

/// The host address of offset 0 in each memory; 0 for global memory.
using MemoryBases = std::array<int64_t, NumMemories>;

/// Moves or computes the bytes of an instruction.
void execute(const Instruction<int64_t> &I, const MemoryBases &Bases);

/// The same for an instruction of the cube path, with another destination.
void executeInto(char *Dst, const Instruction<int64_t> &I,
                 const MemoryBases &Bases);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_EXECUTE_H

//===- Dump.h - The text of DumpTensor --------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_OUTPUT_DUMP_H
#define ASCC_LIB_RUNTIME_OUTPUT_DUMP_H

#include "ascc/Machine/Instruction.h"

namespace ascc::runtime {

/// Data is the host address of the first element of Src.
std::string formatDump(const abi::Dump<int64_t> &Op, const Access<int64_t> &Src,
                       const char *Data);

/// One line for each block, behind the index of its first element.
std::string formatBlocks(const char *Data, ElementType Type, int64_t Count);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_OUTPUT_DUMP_H

//===- BlockLocals.h - Variables of each core -------------------*- C++ -*-===//

#ifndef ASCC_ABI_BLOCKLOCALS_H
#define ASCC_ABI_BLOCKLOCALS_H

#include "Launch.h"

/// The section that marks a __BLOCK_LOCAL__ variable.
#define __ASCC_BLOCK_LOCALS ".data.ascc_block_local"

/// The running core's copy of such a variable, which starts each block as the
/// variable itself is.
extern "C" void *__ascc_block_local(const void *Variable,
                                    ascc::abi::Int Bytes) noexcept;

#endif // ASCC_ABI_BLOCKLOCALS_H

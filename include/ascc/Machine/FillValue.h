//===- FillValue.h - Fill bits that mean something else ---------*- C++ -*-===//

#ifndef ASCC_MACHINE_FILLVALUE_H
#define ASCC_MACHINE_FILLVALUE_H

#include "ascc/Findings/Message.h"

namespace ascc {

/// The 'fill-value' warning, if these bits deserve one.
std::optional<Fault> checkFillBits(uint64_t Bits, ElementType From,
                                   ElementType Into);

} // namespace ascc

#endif // ASCC_MACHINE_FILLVALUE_H

//===- FillValue.h - What 'fill-value' says ---------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_FILLVALUE_H
#define ASCC_FINDINGS_MESSAGES_FILLVALUE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_WARNING(FillValue, HalfBits,
             "{api} stores the bits of a 'half', not its value: each '{type}' "
             "gets {bits}");

ASCC_WARNING(FillValue, SubnormalBits,
             "{api} stores the bits of {bits}, not its value: as a 'float' "
             "they are a subnormal number");

ASCC_WARNING(FillValue, UnequalHalves,
             "{api} stores the 32 bits {bits} over '{type}' elements, which "
             "get {low} and {high} in turn");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_FILLVALUE_H

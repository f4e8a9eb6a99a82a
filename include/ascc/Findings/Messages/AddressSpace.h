//===- AddressSpace.h - What 'address-space' says ---------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_ADDRESSSPACE_H
#define ASCC_FINDINGS_MESSAGES_ADDRESSSPACE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(AddressSpace, WrongMemory,
           "{operand} is in {memory}, but has to be in {allowed}");

ASCC_ERROR(AddressSpace, NoMemory,
           "{operand} is a tensor that was never given any memory");

ASCC_ERROR(AddressSpace, NoSuchCopy, "{api} cannot copy from {from} to {to}");

ASCC_ERROR(AddressSpace, RowRegisterNotSet,
           "'{operand}' of {api} takes VA{register}, which was never set");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_ADDRESSSPACE_H

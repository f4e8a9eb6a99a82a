//===- Alignment.h - What 'alignment' says ----------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_ALIGNMENT_H
#define ASCC_FINDINGS_MESSAGES_ALIGNMENT_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(
    Alignment, Misaligned,
    "{operand} is {past:#byte} past a {alignment}-byte boundary in {place}");

ASCC_ERROR(Alignment, MisalignedBase,
           "{scatters:'srcBaseAddr'|'dstBaseAddr'} of {api} is {past:#byte} "
           "past a {alignment}-byte boundary");

ASCC_ERROR(Alignment, PlaneNotInBlocks,
           "'hSize' times 'wSize' of {api} is {size}, which is no whole number "
           "of {block}-byte blocks");

ASCC_ERROR(Alignment, MisalignedSelectMask,
           "{api} takes the address of 'selMask' from the compare register, "
           "but {address} is no block of UB");

ASCC_ERROR(Alignment, MisalignedOffset,
           "element {index} of {operand} is {value}, which is no multiple of "
           "{bytes} bytes");

ASCC_ERROR(Alignment, MisalignedRow,
           "element {index} of {operand} is {value}, which is not the address "
           "of a 32-byte block");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_ALIGNMENT_H

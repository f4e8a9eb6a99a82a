//===- PipeHazard.h - What 'pipe-hazard' says -------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_PIPEHAZARD_H
#define ASCC_FINDINGS_MESSAGES_PIPEHAZARD_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(PipeHazard, Hazard,
           "{api} {writes:reads|writes} {what} on {pipe} before the "
           "{earlierWrites:read|write} on {earlierPipe} is known to have "
           "finished; {isOnePipe:a flag {earlierPipe:name}_{pipe:name}|a "
           "barrier on {pipe}} is missing");
ASCC_ERROR(PipeHazard, BeforeClient,
           "{api} has the cube core {writes:read|write} {what} before the "
           "{earlierWrites:read|write} on {earlierPipe} is known to have "
           "finished; a flag {earlierPipe:name}_S is missing");
ASCC_PHRASE(EarlierAccess,
            "{api} {writes:reads|writes} {isStaging:it|those bytes, which are "
            "its staging area,} here{isSameSite:|, in an earlier iteration}");
ASCC_PHRASE(StagingArea, "its staging area in UB");
ASCC_PHRASE(OperandInMemory, "its {operand:name} in {memory}");
ASCC_PHRASE(ResultRegister, "a result register");
ASCC_PHRASE(UseQueueAtVecOut,
            "a queue at VECIN orders only PIPE_MTE2 and PIPE_V; send output "
            "through a queue at VECOUT, or use TQueBind<VECIN, VECOUT>");
ASCC_PHRASE(UseQueueAtVecIn,
            "a queue at VECOUT orders only PIPE_V and PIPE_MTE3; take input "
            "through a queue at VECIN, or use TQueBind<VECIN, VECOUT>");

ASCC_WARNING(PipeHazard, SameBytesRewritten,
             "{hazard}, though both write the same bytes");

ASCC_ERROR(PipeHazard, UseAfterFill,
           "{api} writes UB before {fill} is known to have finished, though "
           "not its staging area; a flag MTE3_MTE2 is missing");
ASCC_PHRASE(CalledHere, "{api} is called here");
ASCC_PHRASE(UseQueueCalls, "hand the tensor over with EnQue and DeQue, and "
                           "back with FreeTensor and AllocTensor");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_PIPEHAZARD_H

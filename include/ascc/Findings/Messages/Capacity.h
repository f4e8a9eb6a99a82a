//===- Capacity.h - What 'capacity' says ------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_CAPACITY_H
#define ASCC_FINDINGS_MESSAGES_CAPACITY_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(Capacity, MemoryFull,
           "{api} brings the use of {memory} to {bytes} bytes, but {product} "
           "has {capacity}");

ASCC_WARNING(
    Capacity, TakesReserve,
    "{api} brings the use of {memory} to {bytes} bytes, but {reserve}");
ASCC_PHRASE(ReserveOfSimtProduct, "{product} keeps what lies past {offset} for "
                                  "its APIs and the stack of vector functions");
ASCC_PHRASE(
    Reserve,
    "{product} keeps what lies past {offset} {isWaived:for its APIs, unless "
    "--cce-disable-asc-reserved-ubuf is given|from a mix kernel}");

ASCC_ERROR(
    Capacity, TooManyBuffers,
    "this is buffer {number} of the kernel; a TPipe has room for {limit}");

ASCC_ERROR(Capacity, PoolFull,
           "{api} asks for {bytes} bytes, but its pool has {left} left");

ASCC_ERROR(
    Capacity, VariablesTooLarge,
    "'{variable}' brings the variables of '{kernel}' in {memory} to {bytes} "
    "bytes, but {product} has {capacity}{isSimt:| for SIMT code}");

ASCC_WARNING(Capacity, VariablesTakeReserve,
             "'{variable}' brings the variables of '{kernel}' in {memory} to "
             "{bytes} bytes, but {reserve}");

ASCC_ERROR(Capacity, OverwritesReserve,
           "{api} overwrites the UB past {offset}, which the kernel has taken "
           "for itself");
ASCC_PHRASE(ReserveTakenHere, "it was taken here");

ASCC_ERROR(Capacity, NoRoomToStage,
           "the kernel's variables and buffers leave {api} no room in UB to "
           "stage its value");

ASCC_ERROR(Capacity, TooManyQueueBuffers,
           "the queues at {position} have {count} buffers, but {product} has "
           "event ids for {limit}");

ASCC_ERROR(Capacity, TooManyHeldTensors,
           "this is tensor {number} that is held at {position}, but {product} "
           "allows {limit} at once");
ASCC_PHRASE(FreeOneFirst, "call FreeTensor on one of the others first");

ASCC_ERROR(Capacity, NoRoomForThreads,
           "there is no room for the local variables of {threads:#thread}");

ASCC_WARNING(
    Capacity, ManyMatmulObjects,
    "{api} is given {count} Matmul objects, but the manual allows {limit}");

ASCC_ERROR(Capacity, TilingTooLarge,
           "the tiling of {api} needs {bytes} bytes of {memory} for {fields}, "
           "but {product} has {capacity}");

ASCC_ERROR(Capacity, BatchTooLarge,
           "the inputs of {isOne:the batch|one product} of {api} need {bytes} "
           "bytes of L1, but {product} has {capacity}");
ASCC_PHRASE(ShrinkBatch, "pass fewer matrices to each call");
ASCC_PHRASE(ChangeBatchMode,
            "set 'batchMode' of the MatmulConfig to "
            "{isOne:BATCH_LARGE_THAN_L1|SINGLE_LARGE_THAN_L1}");

ASCC_ERROR(Capacity, NoRoomBesideMatmul,
           "{api} brings the use of L1 to {bytes} bytes, of which Matmul takes "
           "{taken}, but {product} has {capacity}");
ASCC_PHRASE(MatmulTakesL1Here, "Matmul takes its part here");
ASCC_PHRASE(LimitBufferSpace,
            "tell the tiling with SetBufferSpace how much of L1 is left");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_CAPACITY_H

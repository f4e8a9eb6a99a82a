//===- QueueState.h - What 'queue-state' says -------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_QUEUESTATE_H
#define ASCC_FINDINGS_MESSAGES_QUEUESTATE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(QueueState, UsedAfterFree, "{operand} is used after FreeTensor");

ASCC_ERROR(QueueState, SecondTPipe,
           "a second TPipe is made while the first is alive");
ASCC_PHRASE(FirstTPipeHere, "the first was made here");
ASCC_PHRASE(KeepOneTPipe, "hand the first TPipe on, or call its Destroy");

ASCC_ERROR(QueueState, TBufWithoutBuffer,
           "{api} is called on a TBuf that InitBuffer has not given a buffer");
ASCC_PHRASE(InitTBufFirst, "call InitBuffer on the TBuf first");

ASCC_ERROR(
    QueueState, FillWithoutTPipe,
    "{api} on global memory borrows UB from the TPipe, but there is none");
ASCC_PHRASE(MakeTPipeFirst, "make a TPipe first");

ASCC_ERROR(
    QueueState, TensorLeftQueued,
    "no DeQue takes this tensor before its TPipe ends, so its flag stays set");
ASCC_PHRASE(QueueMadeHere, "the queue's buffers were made here");

ASCC_ERROR(QueueState, QueueWithoutBuffers,
           "{api} is called on a queue {isStale:that InitBuffer has not given "
           "any buffers|whose TPipe has been reset or destroyed}");
ASCC_PHRASE(InitQueueFirst, "call InitBuffer on the queue first");

ASCC_ERROR(QueueState, NoFreeBuffer,
           "AllocTensor finds no free buffer: the queue has {buffers}, and "
           "FreeTensor has given none back");
ASCC_PHRASE(InUseSinceHere, "a buffer is in use since here");

ASCC_ERROR(QueueState, TensorOfOtherQueue,
           "{api} is given a tensor that is not from this queue");
ASCC_PHRASE(BufferMadeHere, "the tensor's buffer was made here");

ASCC_ERROR(QueueState, TensorAlreadyFree,
           "{api} is given a tensor that is already free");

ASCC_ERROR(QueueState, TensorStillQueued,
           "{api} is given a tensor that is still in the queue");
ASCC_PHRASE(EnqueuedHere, "it was enqueued here");

ASCC_ERROR(QueueState, EmptyQueue, "DeQue is called on an empty queue");
ASCC_PHRASE(EnQueRefusedHere,
            "this EnQue failed, because the queue's depth is {depth}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_QUEUESTATE_H

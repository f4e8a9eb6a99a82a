//===- FillOrder.h - What 'fill-order' says ---------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_FILLORDER_H
#define ASCC_FINDINGS_MESSAGES_FILLORDER_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(FillOrder, FillAfterInitBuffer,
           "{api} on global memory comes after InitBuffer, and so has only the "
           "UB behind the buffers to stage its value");
ASCC_PHRASE(InitBufferHere, "InitBuffer was called here");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_FILLORDER_H

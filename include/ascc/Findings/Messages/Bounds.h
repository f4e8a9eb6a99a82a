//===- Bounds.h - What 'bounds' says ----------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_BOUNDS_H
#define ASCC_FINDINGS_MESSAGES_BOUNDS_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(Bounds, Overrun,
           "{operand}{writes: reads | writes }{bytes} bytes from offset "
           "{offset} of {container}, which has {size}");
ASCC_PHRASE(CountIsNotSize, "InitBuffer counts bytes, not elements; multiply "
                            "its length by sizeof({type})");

ASCC_WARNING(Bounds, LeavesTensor,
             "{operand} {writes:reads|writes} {bytes} bytes, but its tensor "
             "{isBefore:has {size}|ends {size} earlier}");

ASCC_WARNING(Bounds, EndsInPadding,
             "{operand} {writes:reads|writes} {bytes} bytes past the end of "
             "{tensor}, in the padding of its allocation");

ASCC_ERROR(Bounds, ReachesNextTensor,
           "{operand} {writes:reads|writes} {bytes} bytes, but its tensor "
           "{isBefore:has {size}|ends {size} earlier}, and another tensor lies "
           "behind it");

ASCC_ERROR(Bounds, Outgrows,
           "{operand} {writes:reads|writes} past the end of {container} for "
           "{always:all but small values|every value} of the unknown that "
           "gives both their size");

ASCC_ERROR(Bounds, OverrunBeside,
           "the {what} of {api} take {bytes} bytes from offset {offset} of "
           "their memory beside {memory}, which has {size}");

ASCC_ERROR(Bounds, SelectMaskOutsideUB,
           "{api} takes the address of 'selMask' from the compare register, "
           "but {address} is no block of UB");

ASCC_ERROR(Bounds, LeavesUB, "{operand} leaves UB");

ASCC_ERROR(Bounds, LeavesVariable,
           "{api} touches {bytes:#byte} from offset {offset} of a private "
           "variable, which has {size}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_BOUNDS_H

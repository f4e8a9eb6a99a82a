//===- Overlap.h - What 'overlap' says --------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_OVERLAP_H
#define ASCC_FINDINGS_MESSAGES_OVERLAP_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(Overlap, NotApart,
           "{src} overlaps {dst:name}; they have to be apart");

ASCC_ERROR(
    Overlap, OverlapsInPart,
    "{src} overlaps {dst:name} in part; they have to be the same or apart");

ASCC_ERROR(Overlap, StartsInside,
           "{src} starts {distance} bytes {isBefore:after|before} {dst:name} "
           "and overlaps it in part; they have to be the same or apart");

ASCC_ERROR(
    Overlap, BlockStridesDiffer,
    "{src} overlaps {dst:name} in part, because their block strides differ");

ASCC_ERROR(
    Overlap, OverwrittenEarly,
    "{src} is overwritten through {dst:name} before all of it has been read");

ASCC_WARNING(Overlap, InPlaceUnsupported,
             "{src} is also {dst:name}; the manual wants them apart");

ASCC_ERROR(Overlap, InBorrowedScratch,
           "{operand} lies in the UB that no buffer has taken, which the call "
           "borrows as scratch");

ASCC_ERROR(Overlap, RepeatedOffset, "{operand} holds the same offset twice");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_OVERLAP_H

//===- Places.h - How reports name places -----------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_PLACES_H
#define ASCC_FINDINGS_MESSAGES_PLACES_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_PHRASE(Named, "'{name}'");
ASCC_PHRASE(ItsAllocation, "its allocation");
ASCC_PHRASE(ItsBuffer, "its buffer");
ASCC_PHRASE(ItsTensor, "its tensor");
ASCC_PHRASE(MemoryName, "{memory}");
ASCC_PHRASE(OffsetInMemory, "offset {offset} of {memory}");
ASCC_PHRASE(OffsetInRegion, "offset {offset} of {region} in {memory}");
ASCC_PHRASE(FlagName, "flag {from:name}_{to:name} id {id}");
ASCC_PHRASE(PipeName, "{pipe}");
ASCC_PHRASE(CoreName, "the {kind} of block {block}");
ASCC_PHRASE(SubCoreName, "{kind} {number} of block {block}");
ASCC_PHRASE(ThreadName, "thread {rank}");
ASCC_PHRASE(ThreadNameIn3D, "thread ({x}, {y}, {z})");
ASCC_PHRASE(ThreadOfBlock, "{thread} of block {block}");
ASCC_PHRASE(InKernel, "in kernel '{kernel}'");
ASCC_PHRASE(InThread, "{context}, in {thread}");
ASCC_PHRASE(OnCore, "{context}{afterThread:,|} on {core}");
ASCC_PHRASE(WithDetail, "{context}, {detail}");
ASCC_PHRASE(LeftOut, "{context}; the operation is left out");
ASCC_PHRASE(CannotGoOn, "which cannot go on");
ASCC_PHRASE(OnPipe, "on {pipe}");
ASCC_PHRASE(OnPipeAt, "on {pipe}, at {place}");
ASCC_PHRASE(At, "at {place}");
ASCC_PHRASE(AllocatedBy, "{isNamed:it|'{name}'} was allocated here, by {api}");
ASCC_PHRASE(DeclaredHere, "{isNamed:it|'{name}'} is declared here");
ASCC_PHRASE(CalledFromHere, "'{api}' is called from here");
ASCC_PHRASE(FreedHere, "it was freed here");
ASCC_PHRASE(AllocatedHere, "it was allocated here");
ASCC_PHRASE(LaunchedHere, "the kernel is launched here");
ASCC_PHRASE(WaitsHere, "{who} waits here");
ASCC_PHRASE(CrossCoreFlagName, "flag {id} of {core}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_PLACES_H

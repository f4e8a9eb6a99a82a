//===- Registers.h - What the checks of vector registers say ----*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_REGISTERS_H
#define ASCC_FINDINGS_MESSAGES_REGISTERS_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(PipeHazard, MissingMemBar,
           "{api} {writes:reads|writes} {what} before an earlier "
           "{earlierWrites:load|store} in this vector function is known to "
           "have finished; LocalMemBar<{earlier}, {later}> is missing");
ASCC_PHRASE(AddMemBar,
            "put the barrier between the two; only accesses with the same "
            "register, or a store of what was computed from a load, need none");

ASCC_PHRASE(LoadedPastEnd,
            "the data is what {api} loads past the end of {container} here; no "
            "mask has left those lanes out");
ASCC_PHRASE(UnwrittenRegister, "the data comes from a register that nothing "
                               "has written, which {api} reads here");
ASCC_PHRASE(UnpreparedLoad, "the data is the first block that {api} loads "
                            "here, which no LoadUnAlignPre has prepared");
ASCC_ERROR(Uninit, UnwrittenIndex,
           "never-written data decides where {api} writes");

ASCC_ERROR(NotModelled, AddressOutsideLoops,
           "{api} is not modelled unless the loops that it counts are in the "
           "function that calls it");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_REGISTERS_H

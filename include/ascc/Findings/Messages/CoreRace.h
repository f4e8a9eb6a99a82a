//===- CoreRace.h - What 'core-race' says -----------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_CORERACE_H
#define ASCC_FINDINGS_MESSAGES_CORERACE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(CoreRace, RemoteWriteRace,
           "{api}{writes: reads | writes }{place}, which {writer} writes, and "
           "nothing orders the two");
ASCC_PHRASE(WrittenHere, "{api} writes it here");

ASCC_ERROR(CoreRace, CoresRace,
           "{access} global memory that {core} {writes:reads|writes}, and "
           "nothing orders the two");
ASCC_PHRASE(GlobalAccess, "{api} {does:reads|writes|accumulates into}");
ASCC_PHRASE(OtherCoreHere, "{access} it here, on {pipe} of {core}");

ASCC_WARNING(CoreRace, CoresWriteSameBytes,
             "{access} the same bytes to global memory as {core}, and nothing "
             "orders the two");

ASCC_ERROR(CoreRace, CoresShareLine,
           "{access} a {bytes}-byte cache line that {core} writes too; one of "
           "them will undo the other");
ASCC_PHRASE(UseOwnLines, "give each core cache lines of its own, or write with "
                         "DataCopyPad or WriteGmByPassDCache");

ASCC_ERROR(CoreRace, BeforeServer,
           "{api} {writes:reads|writes} {what} before the cube core is known "
           "to have {earlierWrites:read|written} it for {request}");
ASCC_PHRASE(AwaitServer,
            "ask for the wait with 'waitIterateAll' or 'waitIterateBatch', and "
            "call WaitIterateAll or WaitIterateBatch first");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_CORERACE_H

//===- ThreadRace.h - What 'thread-race' says -------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_THREADRACE_H
#define ASCC_FINDINGS_MESSAGES_THREADRACE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(ThreadRace, ThreadsRace,
           "{access} {place}, which {other}, and nothing orders the two");
ASCC_PHRASE(ThreadAccess, "{thread} {isAtomic:{writes:reads|writes}|updates}");
ASCC_PHRASE(OtherThreadHere, "{access} it here");

ASCC_ERROR(ThreadRace, PlainPoll,
           "this loop waits with plain loads, so the compiler may drop it, or "
           "it may never end");
ASCC_PHRASE(PollVolatile, "poll with a volatile load, an atomic or asc_ldcg");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_THREADRACE_H

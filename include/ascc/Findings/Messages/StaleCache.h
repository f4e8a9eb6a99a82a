//===- StaleCache.h - What 'stale-cache' says -------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_STALECACHE_H
#define ASCC_FINDINGS_MESSAGES_STALECACHE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(StaleCache, CacheNotCleaned,
           "{access} global memory that {core} {writes:reads|writes}, but the "
           "scalar unit's cache is not cleaned between the two");

ASCC_ERROR(
    StaleCache, ReadsOldLine,
    "{api} reads a cache line that is older than a write to global memory");
ASCC_PHRASE(LineLoadedHere, "the line comes into the cache here");
ASCC_PHRASE(WrittenPastCache, "{api} writes it here, past the cache");

ASCC_ERROR(
    StaleCache, ReadsBeforeWriteBack,
    "{api} reads global memory before the cache has written a store back");
ASCC_PHRASE(LeftInCache, "{api} leaves it in the cache here");

ASCC_ERROR(StaleCache, WriteBackUndoes,
           "{api} changes a cache line whose write-back undoes a write to "
           "global memory");

ASCC_ERROR(StaleCache, DropsStore,
           "{api} drops a store that the cache has not written back");

ASCC_ERROR(StaleCache, PollsCachedLine,
           "{api} waits for another core's write, but reads the same cache "
           "line in every round");
ASCC_PHRASE(LoopDoesNotRefresh, "nothing in this loop refreshes the cache");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_STALECACHE_H

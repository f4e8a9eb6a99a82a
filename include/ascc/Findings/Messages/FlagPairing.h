//===- FlagPairing.h - What 'flag-pairing' says -----------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_FLAGPAIRING_H
#define ASCC_FINDINGS_MESSAGES_FLAGPAIRING_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(FlagPairing, EventNotAllocated,
           "{flag} is released, but AllocEventID has not handed it out");

ASCC_ERROR(FlagPairing, NoFreeEventId,
           "all {limit} event ids of {event} are taken; ReleaseEventID gives "
           "one back");

ASCC_ERROR(FlagPairing, MutexRelocked,
           "mutex {id} is locked again before it has been unlocked");

ASCC_ERROR(FlagPairing, MutexNotLocked,
           "mutex {id} is unlocked, but is not locked");

ASCC_ERROR(FlagPairing, MutexOfOtherPipe,
           "mutex {id} is unlocked on {pipe}, but {holder} holds it");

ASCC_ERROR(FlagPairing, MutexInOtherMode,
           "mutex {id} is unlocked in another mode than it was locked in");

ASCC_ERROR(FlagPairing, MutexNotAllocated,
           "mutex {id} is released, but AllocMutexID has not handed it out");

ASCC_ERROR(FlagPairing, MutexLeftLocked,
           "mutex {id} is still locked when the kernel ends");
ASCC_PHRASE(LockedHere, "it was locked here");

ASCC_ERROR(FlagPairing, NoFreeMutexId,
           "all {limit} mutex ids are taken; ReleaseMutexID gives one back");

ASCC_ERROR(FlagPairing, FlagLeftSet,
           "{flag} is still set when the kernel ends; no wait takes it");

ASCC_ERROR(FlagPairing, FlagSetTwice,
           "{flag} is set again before a wait has taken it");
ASCC_PHRASE(
    TakeEventIdFromPool,
    "a queued or freed tensor holds an event id, so take the kernel's own from "
    "AllocEventID, or from FetchEventID just before a set and its wait");
ASCC_PHRASE(SetByQueueHere, "its queue set it here, for a tensor");
ASCC_PHRASE(SetHere, "it was set here");

ASCC_ERROR(FlagPairing, WaitsForOtherFlag,
           "{api} waits for {awaited}, but what is set is {set}");

ASCC_ERROR(FlagPairing, WaitWithoutSet, "{wait}, which nothing is left to set");

ASCC_ERROR(FlagPairing, IdOfOtherEvent,
           "{flag} is set, but that id was asked for as one of {event}");
ASCC_PHRASE(HandedOutHere, "the id was handed out here");

ASCC_ERROR(FlagPairing, CounterOverflows,
           "{flag} {isCertain:may be|is} set more than {limit} times before a "
           "wait takes it, which is all that its counter holds; a flag in the "
           "other direction is missing");

ASCC_WARNING(
    FlagPairing, FlagTakenByMatmul,
    "flag {flag} between cores is among 0 to {last}, which Matmul uses");
ASCC_PHRASE(RegisteredHere, "its objects are registered here");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_FLAGPAIRING_H

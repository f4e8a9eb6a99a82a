//===- Deadlock.h - What 'deadlock' says ------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_DEADLOCK_H
#define ASCC_FINDINGS_MESSAGES_DEADLOCK_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(Deadlock, PipeHangs, "{wait}, which nothing is left to set");
ASCC_PHRASE(PipeWaits, "{pipe} waits for {what}");
ASCC_PHRASE(UnitFlagsOfL0C, "the unit flags of its part of L0C");

ASCC_ERROR(
    Deadlock, CoresHang,
    "{api} never {polls:returns|ends} on {waiting} of {cores:#core}: {cause}");
ASCC_PHRASE(NoCoreLeftToWrite, "no core is left to change what it polls");
ASCC_PHRASE(NoCoreLeftToSend, "no core is left to send what it waits for");
ASCC_PHRASE(EndedBeforeBarrier, "{core} has ended without reaching it");
ASCC_PHRASE(OthersWillNotCome, "they wait for cores that will not come");

ASCC_ERROR(Deadlock, KernelDoesNotEnd,
           "'{kernel}' has not ended after {seconds} s, on tensors of "
           "{size:#element} in all");

ASCC_ERROR(Deadlock, NothingPromised,
           "{api} waits for an answer that the cube core will not send, "
           "because no earlier call has asked for one");
ASCC_PHRASE(AskForAnswer, "give each wait one asynchronous call with "
                          "'waitIterateAll' or 'waitIterateBatch' set");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_DEADLOCK_H

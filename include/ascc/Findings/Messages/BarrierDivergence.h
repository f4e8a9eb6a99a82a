//===- BarrierDivergence.h - What 'barrier-divergence' says -----*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_BARRIERDIVERGENCE_H
#define ASCC_FINDINGS_MESSAGES_BARRIERDIVERGENCE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(BarrierDivergence, GroupIncomplete,
           "{thread} waits here for its group, but {absent} has returned or "
           "taken another path");

ASCC_ERROR(BarrierDivergence, SomeThreadsAtBarrier,
           "only some threads come to this barrier: others {othersWait:have "
           "returned|wait at another}");
ASCC_PHRASE(OthersWaitHere, "they wait here");

ASCC_ERROR(BarrierDivergence, ThreadMissesBarrier,
           "only {present} of {threads} threads come to this barrier: {absent} "
           "{isAlive:has returned|{isSameLine:{waits:has gone past it|waits at "
           "another}|comes to it through another call}}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_BARRIERDIVERGENCE_H

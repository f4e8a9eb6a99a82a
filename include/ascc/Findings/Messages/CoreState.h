//===- CoreState.h - What 'core-state' says ---------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_CORESTATE_H
#define ASCC_FINDINGS_MESSAGES_CORESTATE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(CoreState, MaskNotSet,
           "{api} uses the mask register, which this kernel has not set");

ASCC_ERROR(CoreState, ModeLeftOn,
           "{api} runs in the {isAtomic:counter|atomic} mode that '{kernel}' "
           "has left on, because this kernel has not set it");
ASCC_PHRASE(ModeSetHere,
            "the {isAtomic:counter|atomic} mode is turned on here");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_CORESTATE_H

//===- WrongCore.h - What 'wrong-core' says ---------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_WRONGCORE_H
#define ASCC_FINDINGS_MESSAGES_WRONGCORE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_WARNING(WrongCore, MemoryOfOtherCore,
             "{api} uses {memory}, which a {core} does not have, so it does "
             "nothing here");

ASCC_WARNING(
    WrongCore, PipeOfOtherCore,
    "{api} uses {pipe}, which a {core} does not have, so it does nothing here");

ASCC_ERROR(WrongCore, WritesAbsentCore,
           "{api} writes the {memory} of {isVector:the cube core|vector core "
           "{number}}, which a block of this kernel does not have");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_WRONGCORE_H

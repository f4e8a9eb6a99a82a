//===- FillEmpty.h - What 'fill-empty' says ---------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_FILLEMPTY_H
#define ASCC_FINDINGS_MESSAGES_FILLEMPTY_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_WARNING(
    FillEmpty, EmptyFill,
    "{api} writes nothing, because its {hasNoRuns:block|repeat} count is 0");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_FILLEMPTY_H

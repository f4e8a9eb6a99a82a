//===- Assert.h - What 'assert' says ----------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_ASSERT_H
#define ASCC_FINDINGS_MESSAGES_ASSERT_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(Assert, TouchesGuarded,
           "{api}{writes: reads | writes }{place}, which {guard} guards");
ASCC_PHRASE(GuardSetHere, "the guard is set here");

ASCC_ERROR(Assert, AssertionFailed, "assertion '{condition}' failed");

ASCC_ERROR(Assert, CallsTrap, "the kernel calls {api}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_ASSERT_H

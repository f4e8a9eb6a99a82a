//===- Crash.h - What 'crash' says ------------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_CRASH_H
#define ASCC_FINDINGS_MESSAGES_CRASH_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(Crash, KernelCrashes,
           "the kernel {cause}{isLocated:, somewhere after this line|}");
ASCC_PHRASE(FreedMemory, "touches memory that has been freed");
ASCC_PHRASE(StackOverflow, "overflows its stack");
ASCC_PHRASE(NullAccess, "goes through a null pointer");
ASCC_PHRASE(UnmappedMemory, "touches memory that does not exist");
ASCC_PHRASE(DivisionOverflow, "makes a division that overflows");
ASCC_PHRASE(Traps, "traps");

ASCC_ERROR(Crash, DividesByZero, "an integer is divided by zero");

ASCC_ERROR(Crash, HostCodeCrashes, "the host code {cause}");
ASCC_PHRASE(DivisionByZero, "divides an integer by zero");
ASCC_PHRASE(DoesNotReturn, "has not returned after {seconds} s");
ASCC_PHRASE(TakesAllMemory, "takes more than {megabytes} MB of memory");
ASCC_PHRASE(EndsProcess, "ends its process{hasSaid:|: {text}}");
ASCC_PHRASE(CalledFromThere, "that is called from here");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_CRASH_H

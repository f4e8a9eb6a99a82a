//===- Profile.h - What the advice of a profile says ------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_PROFILE_H
#define ASCC_FINDINGS_MESSAGES_PROFILE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_PHRASE(ShortCopies, "{api} moves {bytes:#byte} at a time, {count} times; "
                         "copies reach their full rate from {enough} bytes on");
ASCC_PHRASE(UnalignedCopies,
            "{count} of the {all} copies of {api} start off a {alignment}-byte "
            "boundary in global memory, which can cost 30% of their rate");
ASCC_PHRASE(BankConflicts,
            "the blocks of a repeat of {api} meet in one bank group of UB, so "
            "its calls take {cycles} cycles and not {least}");
ASCC_PHRASE(SharedAddresses, "{cores} cores start {api} on the same addresses "
                             "in global memory, and are served one by one");
ASCC_PHRASE(IdleCores, "the launch keeps {used} of {all} {kind}s busy");
ASCC_PHRASE(
    UnevenCores,
    "the {kind}s have on average {percent}% of the work of the busiest");
ASCC_PHRASE(ScalarLoop,
            "the scalar unit takes {bytes} bytes here, an element at a time; a "
            "vector instruction takes 256 bytes a cycle");
ASCC_PHRASE(SingleBuffer,
            "{api} waits to fetch a tile until the last has been computed, "
            "{count} times; with two buffers the two could overlap");
ASCC_PHRASE(L2Bypass,
            "what {api} reads is read only once, and pushes the results out of "
            "L2; SetL2CacheHint can keep it from there");
ASCC_PHRASE(IdleBarrier, "{api} orders nothing, in {count} calls");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_PROFILE_H

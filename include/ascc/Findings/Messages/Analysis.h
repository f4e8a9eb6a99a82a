//===- Analysis.h - The messages that only the analysis gives ---*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_ANALYSIS_H
#define ASCC_FINDINGS_MESSAGES_ANALYSIS_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_WARNING(FlagPairing, FlagNeverSet,
             "flag {from:name}_{to:name} id {id} is not set "
             "{isFirst:again on any way back|on any way} to this wait");
ASCC_WARNING(QueueState, QueueNeverFilled,
             "{api} finds its queue empty on every way {isFirst:back to|to} "
             "it; an EnQue is missing");

ASCC_WARNING(Overlap, WidenedInPlace,
             "{source} is overwritten through {destination:name} before all of "
             "it has been read, for any count above 1");

ASCC_ERROR(Alignment, NeverAligned,
           "{operand} is never on a {alignment}-byte boundary: its address is "
           "{past:#byte} past a multiple of {step}");
ASCC_WARNING(Alignment, NotBothAligned,
             "{operand} is {distance:#byte} further past a {alignment}-byte "
             "boundary than an earlier operand, so one of them is not aligned");
ASCC_PHRASE(EarlierOperand, "that is {operand}");

ASCC_PHRASE(CallerOf, "{isLambda:'{name}'|a lambda} is called from here");
ASCC_PHRASE(InVariant, "in '{kernel}'{hasKey:| with the tiling key {key}}");
ASCC_PHRASE(LeadsThere,
            "{isBranch:some inputs lead|this branch leads} there{example}");
ASCC_PHRASE(ForExample,
            "{before}{isFirst: and|, for example when} {input} is {value}");
ASCC_PHRASE(BuiltInValue, "{query:the block index|the number of blocks|the "
                          "sub-block index}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_ANALYSIS_H

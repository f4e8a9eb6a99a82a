//===- NotAnalysed.h - What 'not-analysed' says -----------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_NOTANALYSED_H
#define ASCC_FINDINGS_MESSAGES_NOTANALYSED_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_WARNING(NotAnalysed, TooScattered,
             "the threads of '{kernel}' make too many scattered accesses for "
             "all to be checked for races");
ASCC_PHRASE(UseSmallerInput, "run it on a smaller input as well");

ASCC_WARNING(NotAnalysed, BudgetExhausted,
             "'{function}' was not analysed to the end, because {cause}; only "
             "the run-time checks cover the rest");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_NOTANALYSED_H

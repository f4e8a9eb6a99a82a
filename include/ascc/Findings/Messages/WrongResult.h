//===- WrongResult.h - What 'wrong-result' says -----------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_WRONGRESULT_H
#define ASCC_FINDINGS_MESSAGES_WRONGRESULT_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(WrongResult, DiffersFromGolden,
           "'{output}' differs from what golden.py computes {difference}");
ASCC_ERROR(
    WrongResult, HasOtherSizeThanGolden,
    "'{output}' has {count:#element}, but golden.py computes {expected}");
ASCC_WARNING(WrongResult, DependsOnCores,
             "with {cores} vector cores, '{output}' differs from what {usual} "
             "give {difference}");
ASCC_PHRASE(InElements, "in {count} of {size:#element}; element {index} is "
                        "{found}, not {expected}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_WRONGRESULT_H

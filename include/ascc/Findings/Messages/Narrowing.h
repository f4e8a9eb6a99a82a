//===- Narrowing.h - What 'narrowing' says ----------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_NARROWING_H
#define ASCC_FINDINGS_MESSAGES_NARROWING_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_WARNING(Narrowing, CastDropsBits,
             "{value} is cast for {field}, which holds only {min} to {max}");
ASCC_PHRASE(SplitWork, "split the work into calls whose parameters fit");

ASCC_WARNING(Narrowing, ConversionDropsBits,
             "an implicit conversion to {bits:#bit} turns {from} into {to}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_NARROWING_H

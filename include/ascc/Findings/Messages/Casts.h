//===- Casts.h - Findings about conversions of vectors ----------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_CASTS_H
#define ASCC_FINDINGS_MESSAGES_CASTS_H

#include "ascc/Findings/Message.h"

// clang-format off
namespace ascc::msg {

ASCC_ERROR(ArchSupport, ProductLacksConversion, "{api} from '{from}' to '{to}' does not exist on {product}");
ASCC_ERROR(ArchSupport, ConversionLacksRepeats, "{api} from '{from}' to '{to}' takes only a count, not a mask and repeats");
ASCC_ERROR(ArchSupport, ConversionLacksRounding, "{api} from '{from}' to '{to}' takes only {modes} on {product}");

} // namespace ascc::msg
// clang-format on

#endif // ASCC_FINDINGS_MESSAGES_CASTS_H

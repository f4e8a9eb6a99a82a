//===- TemplateKeys.h - From a tiling key to template arguments -*- C++ -*-===//

#ifndef ASCC_LIB_OPHOST_TEMPLATEKEYS_H
#define ASCC_LIB_OPHOST_TEMPLATEKEYS_H

#include "ascc/OpHost/Operator.h"

namespace ascc::ophost {

/// By the first ASCENDC_TPL_SEL that lists the key; empty if none does.
std::vector<TemplateArgument> decodeKey(uint64_t Key);

} // namespace ascc::ophost

#endif // ASCC_LIB_OPHOST_TEMPLATEKEYS_H

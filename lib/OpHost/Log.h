//===- Log.h - The first error that host code logs --------------*- C++ -*-===//

#ifndef ASCC_LIB_OPHOST_LOG_H
#define ASCC_LIB_OPHOST_LOG_H

#include "ascc/OpHost/Operator.h"

namespace ascc::ophost {

/// That of this thread since the last call, if there was any.
std::optional<Refusal> takeFirstError();

} // namespace ascc::ophost

#endif // ASCC_LIB_OPHOST_LOG_H

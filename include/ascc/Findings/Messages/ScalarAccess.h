//===- ScalarAccess.h - What 'scalar-access' says ---------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_SCALARACCESS_H
#define ASCC_FINDINGS_MESSAGES_SCALARACCESS_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(ScalarAccess, NoScalarAccess,
           "{operand} is in {memory}, but has to be in {allowed}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_SCALARACCESS_H

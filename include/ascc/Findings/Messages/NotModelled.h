//===- NotModelled.h - What 'not-modelled' says -----------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_NOTMODELLED_H
#define ASCC_FINDINGS_MESSAGES_NOTMODELLED_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(NotModelled, ModeNotModelled,
           "{api} with {mode} is not modelled by ascc yet");

ASCC_ERROR(NotModelled, NestedCopyToL1,
           "this form of {api} cannot copy to L1 in ascc yet");

ASCC_ERROR(NotModelled, StatusOnCubeCore,
           "{api} in code that only the cube core sees is not modelled");

ASCC_ERROR(NotModelled, UnknownToolkitName,
           "'{api}' is not in the manual, and is not modelled by ascc");

ASCC_ERROR(NotModelled, NeedsOtherDevices,
           "{api} needs other devices, so a kernel that uses Hccl can be "
           "checked but not run");

ASCC_ERROR(NotModelled, VariableWithoutPlace,
           "'{variable}' has no place in this launch, because its function is "
           "reached only through a pointer from elsewhere");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_NOTMODELLED_H

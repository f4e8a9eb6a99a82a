//===- HostApi.h - What 'host-api' says -------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_HOSTAPI_H
#define ASCC_FINDINGS_MESSAGES_HOSTAPI_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(HostApi, NullPointer, "the {side} is null");

ASCC_ERROR(HostApi, FreedPointer, "the {side} has been freed");

ASCC_ERROR(HostApi, CopyOverruns,
           "the {side} takes {bytes} bytes from offset {offset} of a "
           "{isOnDevice:host|device} allocation that has {size}");

ASCC_ERROR(HostApi, NoRoom,
           "{bytes} bytes are to be written, but the destination is said to "
           "have {room}");

ASCC_ERROR(HostApi, AsyncHostCopy,
           "{call} cannot copy from host to host memory");

ASCC_ERROR(HostApi, WrongDirection,
           "{call} is given ACL_MEMCPY_{kind}, but copies from "
           "{isFromDevice:host|device} to {isToDevice:host|device} memory");
ASCC_PHRASE(PassDirection, "swap the pointers, or pass ACL_MEMCPY_{kind}");

ASCC_ERROR(HostApi, NoDevice,
           "{call} needs a device, but this thread has set none");
ASCC_PHRASE(SetDeviceFirst, "call aclrtSetDevice(0) first");

ASCC_ERROR(HostApi, FreesTwice,
           "aclrtFree is given a pointer that is already free");

ASCC_ERROR(HostApi, FreesForeign,
           "aclrtFree is given a pointer that is not from aclrtMalloc");

ASCC_ERROR(HostApi, FreesForeignHost,
           "aclrtFreeHost is given a pointer that is not from aclrtMallocHost, "
           "or that is already free");

ASCC_ERROR(HostApi, DeadHandle,
           "the {kind} was never created, or has been destroyed");

ASCC_ERROR(HostApi, PendingConflict,
           "{work} {does:reads|writes|frees|touches} memory that {other} "
           "{otherDoes:reads|writes}{isOfHost: on another stream, and nothing "
           "orders the two|, before anything has waited for that}");
ASCC_PHRASE(HostCall, "{call}");
ASCC_PHRASE(TheHost, "the host");
ASCC_PHRASE(LaunchOf, "the launch of '{kernel}'");
ASCC_PHRASE(SubmittedHere, "it is put on its stream here");
ASCC_PHRASE(SynchronizeFirst, "call aclrtSynchronizeStream first");
ASCC_PHRASE(JoinStreams, "use one stream, or join the two with "
                         "aclrtRecordEvent and aclrtStreamWaitEvent");

ASCC_ERROR(
    HostApi, OutsideAllocations,
    "{operand}{isFreed: is in no device allocation: it is a host pointer, or "
    "far out of bounds| is in an allocation that has been freed}");
ASCC_PHRASE(GivenHere, "the kernel is given such a pointer here");

ASCC_ERROR(HostApi, HostTouchesDevice,
           "the host touches device memory directly{isFreed:|, and that has "
           "been freed}");
ASCC_PHRASE(UseMemcpy, "copy it to or from host memory with aclrtMemcpy");

ASCC_WARNING(HostApi, UnusedBadPointer,
             "'{kernel}' is given a pointer that {isFreed:is not from "
             "aclrtMalloc|has been freed}, though it does not use it");
ASCC_PHRASE(PassNull, "pass a null pointer for an operand that is not there");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_HOSTAPI_H

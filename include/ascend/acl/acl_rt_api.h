//===- acl_rt_api.h - C++ overloads of the host API -------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ACL_ACL_RT_API_H
#define ASCC_ASCEND_ACL_ACL_RT_API_H

#include "acl_rt.h"

#ifdef __cplusplus

// Without line information, a report names the line of the call.
#define ASCC_HOST_API __attribute__((nodebug)) inline

/// Nothing is left to wait for, so no time-out passes.
ASCC_HOST_API aclError aclrtSynchronizeDevice(int32_t) {
  return aclrtSynchronizeDevice();
}
ASCC_HOST_API aclError aclrtSynchronizeStream(aclrtStream stream, int32_t) {
  return aclrtSynchronizeStream(stream);
}
ASCC_HOST_API aclError aclrtSynchronizeEvent(aclrtEvent event, int32_t) {
  return aclrtSynchronizeEvent(event);
}
ASCC_HOST_API aclError aclrtStreamWaitEvent(aclrtStream stream,
                                            aclrtEvent event, int32_t) {
  return aclrtStreamWaitEvent(stream, event);
}

ASCC_HOST_API aclError aclrtCreateStream(aclrtStream *stream, uint32_t priority,
                                         uint32_t flag) {
  return aclrtCreateStreamWithConfig(stream, priority, flag);
}
ASCC_HOST_API aclError aclrtCreateEvent(aclrtEvent *event, uint32_t flag) {
  return aclrtCreateEventExWithFlag(event, flag);
}

/// These spare the cast of a typed pointer.
template <typename T>
ASCC_HOST_API aclError
aclrtMalloc(T **devPtr, size_t size,
            aclrtMemMallocPolicy policy = ACL_MEM_MALLOC_HUGE_FIRST) {
  return ::aclrtMalloc(reinterpret_cast<void **>(devPtr), size, policy);
}
template <typename T>
ASCC_HOST_API aclError aclrtMallocHost(T **hostPtr, size_t size) {
  return ::aclrtMallocHost(reinterpret_cast<void **>(hostPtr), size);
}

#undef ASCC_HOST_API

#endif

#endif // ASCC_ASCEND_ACL_ACL_RT_API_H

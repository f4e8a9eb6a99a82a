//===- acl_base.h - Status codes of the host API ----------------*- C++ -*-===//
//
// Plain C, so that any host file can include it.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ACL_ACL_BASE_H
#define ASCC_ASCEND_ACL_ACL_BASE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int aclError;
typedef void *aclrtContext;
typedef void *aclrtStream;
typedef void *aclrtEvent;
typedef uint16_t aclFloat16;

enum {
  ACL_SUCCESS = 0,
  ACL_ERROR_NONE = 0,
  ACL_ERROR_INVALID_PARAM = 100000,
  ACL_ERROR_REPEAT_INITIALIZE = 100002,
  ACL_ERROR_REPEAT_FINALIZE = 100037,
  ACL_ERROR_RT_PARAM_INVALID = 107000,
  ACL_ERROR_RT_INVALID_DEVICEID = 107001,
  ACL_ERROR_RT_CONTEXT_NULL = 107002,
  ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID = 107007,
  ACL_ERROR_BAD_ALLOC = 200000,
  ACL_ERROR_RT_MEMORY_ALLOCATION = 207001,
  ACL_ERROR_RT_AICORE_EXCEPTION = 507015,
  ACL_ERROR_RT_VECTOR_CORE_EXCEPTION = 507035
};

/// The message of this thread's last error, or null. Reading clears it.
const char *aclGetRecentErrMsg(void);

/// The name of the product that the program was compiled for.
const char *aclrtGetSocName(void);

float aclFloat16ToFloat(aclFloat16 value);
/// Rounds to the nearest, ties to even.
aclFloat16 aclFloatToFloat16(float value);

#ifdef __cplusplus
}
#endif

#endif // ASCC_ASCEND_ACL_ACL_BASE_H

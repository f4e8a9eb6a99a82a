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
  ACL_ERROR_RT_FEATURE_NOT_SUPPORT = 207000,
  ACL_ERROR_RT_MEMORY_ALLOCATION = 207001,
  ACL_ERROR_RT_AICORE_EXCEPTION = 507015,
  ACL_ERROR_RT_VECTOR_CORE_EXCEPTION = 507035
};

typedef enum aclDataType {
  ACL_DT_UNDEFINED = -1,
  ACL_FLOAT = 0,
  ACL_FLOAT16 = 1,
  ACL_INT8 = 2,
  ACL_INT32 = 3,
  ACL_UINT8 = 4,
  ACL_INT16 = 6,
  ACL_UINT16 = 7,
  ACL_UINT32 = 8,
  ACL_INT64 = 9,
  ACL_UINT64 = 10,
  ACL_DOUBLE = 11,
  ACL_BOOL = 12,
  ACL_STRING = 13,
  ACL_COMPLEX64 = 16,
  ACL_COMPLEX128 = 17,
  ACL_BF16 = 27,
  ACL_INT4 = 29,
  ACL_UINT1 = 30,
  ACL_COMPLEX32 = 33,
  ACL_HIFLOAT8 = 34,
  ACL_FLOAT8_E5M2 = 35,
  ACL_FLOAT8_E4M3FN = 36,
  ACL_FLOAT8_E8M0 = 37,
  ACL_FLOAT6_E3M2 = 38,
  ACL_FLOAT6_E2M3 = 39,
  ACL_FLOAT4_E2M1 = 40,
  ACL_FLOAT4_E1M2 = 41
} aclDataType;

/// The bytes of one element, rounded up; 0 for a string or an undefined type.
size_t aclDataTypeSize(aclDataType dataType);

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

//===- securec.h - The bounds-checked functions of C11 ----------*- C++ -*-===//
//
// On a fault, each returns non-zero. As in Annex K, it then clears what it can
// of its destination, except that memset_s fills it.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_SECUREC_H
#define ASCC_ASCEND_SECUREC_H

#include <stdarg.h>
#include <stddef.h>

#ifndef EOK
#define EOK 0
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int errno_t;

errno_t memset_s(void *dest, size_t destMax, int c, size_t count);
errno_t memcpy_s(void *dest, size_t destMax, const void *src, size_t count);
errno_t memmove_s(void *dest, size_t destMax, const void *src, size_t count);
errno_t strcpy_s(char *dest, size_t destMax, const char *src);
errno_t strncpy_s(char *dest, size_t destMax, const char *src, size_t count);
errno_t strcat_s(char *dest, size_t destMax, const char *src);

/// These return the length of the text, or -1 if it does not fit. The two with
/// a count then keep that many characters of it.
int sprintf_s(char *dest, size_t destMax, const char *format, ...);
int snprintf_s(char *dest, size_t destMax, size_t count, const char *format,
               ...);
int vsnprintf_s(char *dest, size_t destMax, size_t count, const char *format,
                va_list arguments);

#ifdef __cplusplus
}
#endif

#endif // ASCC_ASCEND_SECUREC_H

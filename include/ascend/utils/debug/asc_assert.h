//===- asc_assert.h - assert in device code ---------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_UTILS_DEBUG_ASC_ASSERT_H
#define ASCC_ASCEND_UTILS_DEBUG_ASC_ASSERT_H

#include "asc_printf.h"
#include <assert.h>

/// Stops the launch, or the host program, unless 'expr' holds. A format and its
/// arguments may follow.
#undef assert
#ifdef NDEBUG
#define assert(...) static_cast<void>(0)
#else
#define assert(expr, ...)                                                      \
  (static_cast<bool>(expr)                                                     \
       ? static_cast<void>(0)                                                  \
       : (__VA_OPT__(static_cast<void>(printf(__VA_ARGS__)), )                 \
              __assert_fail(#expr, __FILE__, __LINE__, __PRETTY_FUNCTION__)))
#endif

/// As assert, for device code, and not turned off by NDEBUG.
#define ascendc_assert(expr, ...)                                              \
  (static_cast<bool>(expr)                                                     \
       ? static_cast<void>(0)                                                  \
       : (__VA_OPT__(printf(__VA_ARGS__), )                                    \
              __assert_fail(#expr, __FILE__, __LINE__, __PRETTY_FUNCTION__)))

/// An older form of ascendc_assert.
#ifndef ASSERT
#define ASSERT(expr) ascendc_assert(expr)
#endif
/// An older form of ascendc_assert, which first runs a block of statements.
#define ASCENDC_ASSERT(expr, ...)                                              \
  do {                                                                         \
    if (!(expr)) {                                                             \
      __VA_ARGS__;                                                             \
      __assert_fail(#expr, __FILE__, __LINE__, __PRETTY_FUNCTION__);           \
    }                                                                          \
  } while (false)
/// Prints a line, whatever its level, such as KERNEL_ERROR.
#define KERNEL_LOG(level, ...) (printf(__VA_ARGS__), printf("\n"))

/// Stops the launch with an error.
ASCC_SIMT_API void __trap() { __ascc_assert_failed(nullptr); }

#endif // ASCC_ASCEND_UTILS_DEBUG_ASC_ASSERT_H

//===- logging.h - The toolkit's log ----------------------------*- C++ -*-===//
//
// Nothing is printed unless ASCEND_SLOG_PRINT_TO_STDOUT is 1.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_HOST_LOGGING_H
#define ASCC_ASCEND_ASCC_HOST_LOGGING_H

#include <cstdint>

namespace ascc::ophost {

/// The values of ASCEND_GLOBAL_LOG_LEVEL.
enum class LogLevel : int32_t { Debug, Info, Warning, Error };

/// Errors are always wanted: the first says why a function has failed.
bool isWanted(LogLevel Level);
void log(LogLevel Level, const char *File, int Line, const char *Format = "",
         ...);

} // namespace ascc::ophost

/// Evaluates its arguments only if the message is wanted.
#define __ASCC_LOG(level, ...)                                                 \
  do {                                                                         \
    if (::ascc::ophost::isWanted(::ascc::ophost::LogLevel::level))             \
      ::ascc::ophost::log(::ascc::ophost::LogLevel::level, __FILE__,           \
                          __LINE__ __VA_OPT__(, ) __VA_ARGS__);                \
  } while (false)

// What libraries such as opbase build their own macros on.
extern "C" {
int32_t CheckLogLevel(int32_t moduleId, int32_t logLevel);
void DlogRecord(int32_t moduleId, int32_t level, const char *fmt, ...);
}

#endif // ASCC_ASCEND_ASCC_HOST_LOGGING_H

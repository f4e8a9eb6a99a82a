//===- log.h - Logging and checks in host code ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_LOG_LOG_H
#define ASCC_ASCEND_OP_COMMON_LOG_LOG_H

#include "../../base/err_msg.h"

namespace Ops::Base {

std::string ToString(ge::DataType type);
std::string ToString(ge::Format format);
/// Such as "[2, 3]".
std::string ToString(const gert::Shape &shape);
std::string ToString(const std::vector<const gert::Shape *> &v);

} // namespace Ops::Base

namespace ascc::ophost {

/// One argument of a macro that has a fixed sentence.
struct LogText {
  LogText(const char *Text) : Text(Text ? Text : "") {}
  LogText(const std::string &Text) : Text(Text) {}
  template <typename T, typename = std::enable_if_t<std::is_integral_v<T>>>
  LogText(T Number) : Text(std::to_string(Number)) {}

  std::string Text;
};
/// Logs an error, with an argument in place of each "{}".
void logSentence(const char *File, int Line, const char *Sentence,
                 std::initializer_list<LogText> Arguments);

} // namespace ascc::ophost

#define OP_MODULE_ID OP
#define DLOG_DEBUG 0
#define DLOG_INFO 1
#define DLOG_WARN 2
#define DLOG_ERROR 3

#ifndef likely
#define likely(x) __builtin_expect(!!(x), 1)
#endif
#ifndef unlikely
#define unlikely(x) __builtin_expect(!!(x), 0)
#endif

/// A message has its file and line, so it does not repeat the operator's name.
#define __ASCC_OP_LOG(level, opName, ...)                                      \
  do {                                                                         \
    if (false)                                                                 \
      (void)(opName);                                                          \
    __ASCC_LOG(level, __VA_ARGS__);                                            \
  } while (false)

#define OP_LOGD(opName, ...) __ASCC_OP_LOG(Debug, opName, __VA_ARGS__)
#define OP_LOGI(opName, ...) __ASCC_OP_LOG(Info, opName, __VA_ARGS__)
#define OP_LOGW(opName, ...) __ASCC_OP_LOG(Warning, opName, __VA_ARGS__)
#define OP_LOGE(opName, ...) __ASCC_OP_LOG(Error, opName, __VA_ARGS__)
#define OP_LOGE_WITHOUT_REPORT(opName, ...) OP_LOGE(opName, __VA_ARGS__)
#define D_OP_LOGD(opName, ...) OP_LOGD(opName, __VA_ARGS__)
#define D_OP_LOGI(opName, ...) OP_LOGI(opName, __VA_ARGS__)
#define D_OP_LOGW(opName, ...) OP_LOGW(opName, __VA_ARGS__)
#define D_OP_LOGE(opName, ...) OP_LOGE(opName, __VA_ARGS__)

#define OP_CHECK_IF(condition, log, return_expr)                               \
  do {                                                                         \
    if (condition) {                                                           \
      log;                                                                     \
      return_expr;                                                             \
    }                                                                          \
  } while (false)

#define OP_CHECK_NULL_WITH_CONTEXT(context, ptr)                               \
  OP_CHECK_IF((ptr) == nullptr, OP_LOGE(context, "%s is null", #ptr),          \
              return ge::GRAPH_FAILED)

#define __ASCC_OP_ERROR(sentence, opName, ...)                                 \
  do {                                                                         \
    if (false)                                                                 \
      (void)(opName);                                                          \
    ::ascc::ophost::logSentence(__FILE__, __LINE__, sentence, {__VA_ARGS__});  \
  } while (false)
/// The arguments are the operator, the parameter, its value and the right one.
#define __ASCC_EXPECTED(what, ...)                                             \
  __ASCC_OP_ERROR("{} has the " what " {}; expected: {}", __VA_ARGS__)
/// The same, with a reason in place of the right value.
#define __ASCC_INVALID(what, ...)                                              \
  __ASCC_OP_ERROR("invalid " what " of {}, {}: {}", __VA_ARGS__)

// clang-format off
#define OP_LOGE_FOR_INVALID_DTYPE(...)                  __ASCC_EXPECTED("data type", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMAT(...)                 __ASCC_EXPECTED("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_LISTSIZE(...)               __ASCC_EXPECTED("length", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPE(...)                  __ASCC_EXPECTED("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIM(...)               __ASCC_EXPECTED("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZE(...)              __ASCC_EXPECTED("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_STRIDE(...)                 __ASCC_EXPECTED("stride", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_TENSORNUM(...)              __ASCC_EXPECTED("number of tensors", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUE(...)                  __ASCC_EXPECTED("value", __VA_ARGS__)

#define OP_LOGE_FOR_INVALID_DTYPE_WITH_REASON(...)      __ASCC_INVALID("data type", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPES_WITH_REASON(...)     __ASCC_INVALID("data types", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMAT_WITH_REASON(...)     __ASCC_INVALID("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMATS_WITH_REASON(...)    __ASCC_INVALID("formats", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_LISTSIZE_WITH_REASON(...)   __ASCC_INVALID("length", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPE_WITH_REASON(...)      __ASCC_INVALID("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPES_WITH_REASON(...)     __ASCC_INVALID("shapes", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIM_WITH_REASON(...)   __ASCC_INVALID("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIMS_WITH_REASON(...)  __ASCC_INVALID("ranks", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZE_WITH_REASON(...)  __ASCC_INVALID("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZES_WITH_REASON(...) __ASCC_INVALID("sizes", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_TENSORNUMS_WITH_REASON(...) __ASCC_INVALID("numbers of tensors", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUE_WITH_REASON(...)      __ASCC_INVALID("value", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUES_WITH_REASON(...)     __ASCC_INVALID("values", __VA_ARGS__)

#define OP_LOGE_FOR_INVALID_ARGUMENT_WITH_REASON(...)   __ASCC_OP_ERROR("invalid argument {}: {}", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_GRAPH_NODE(...)             __ASCC_OP_ERROR("invalid node: {}", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_CONFIG(...)                 __ASCC_OP_ERROR("in {}, {} is {}; expected: {}", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_CONFIG_WITH_REASON(...)     __ASCC_OP_ERROR("in {}, {} is {}: {}", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_CONFIGS_WITH_REASON(...)    __ASCC_OP_ERROR("in {}, {} are {}: {}", __VA_ARGS__)
#define OP_LOGE_FOR_FILE_OPEN(...)                      __ASCC_OP_ERROR("cannot open {}: {}", __VA_ARGS__)
#define OP_LOGE_FOR_FILE_PARSE(...)                     __ASCC_OP_ERROR("cannot parse {}: {}", __VA_ARGS__)
#define OP_LOGE_FOR_FILE_PATH(...)                      __ASCC_OP_ERROR("invalid path {}: {}", __VA_ARGS__)

// The older names.
#define OP_LOGE_WITH_INVALID_ATTR(...)                  OP_LOGE_FOR_INVALID_VALUE(__VA_ARGS__)
#define OP_LOGE_WITH_INVALID_ATTR_SIZE(...)             OP_LOGE_FOR_INVALID_LISTSIZE(__VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_DTYPE(...)           OP_LOGE_FOR_INVALID_DTYPE(__VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_FORMAT(...)          OP_LOGE_FOR_INVALID_FORMAT(__VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT(...)                 __ASCC_OP_ERROR("{} is missing", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_SHAPE(...)           __ASCC_OP_ERROR("input {} has the shape {}; expected: {}", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_SHAPESIZE(...)       __ASCC_OP_ERROR("input {} has the size {}; expected: {}", __VA_ARGS__)
// clang-format on

#endif // ASCC_ASCEND_OP_COMMON_LOG_LOG_H

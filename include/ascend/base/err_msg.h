//===- err_msg.h - Errors for the caller of an operator ---------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASE_ERR_MSG_H
#define ASCC_ASCEND_BASE_ERR_MSG_H

#include "../ascc_host/op_host.h"

/// The module under which operators log.
enum { OP = 63 };

#define REPORT_INNER_ERR_MSG(error_code, ...) __ASCC_LOG(Error, __VA_ARGS__)
// These look up a text by its code, for a report apart from the log. A library
// logs the same error itself first, so here only the code follows it.
#define REG_FORMAT_ERROR_MSG(json, length)
#define REPORT_PREDEFINED_ERR_MSG(error_code, ...)                             \
  __ASCC_LOG(Error, "error %s", error_code)

#endif // ASCC_ASCEND_BASE_ERR_MSG_H

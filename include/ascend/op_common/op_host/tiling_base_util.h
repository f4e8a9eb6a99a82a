//===- tiling_base_util.h - Helpers for tiling ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_OP_HOST_TILING_BASE_UTIL_H
#define ASCC_ASCEND_OP_COMMON_OP_HOST_TILING_BASE_UTIL_H

#include "../log/log.h"

namespace Ops::Base {

/// Whether the chip's vector unit works on registers.
bool IsRegbaseSocVersion(const gert::TilingContext *context);
bool IsRegbaseSocVersion(const gert::TilingParseContext *context);
/// The shape, or {1} in place of a scalar's.
const gert::Shape &EnsureNotScalar(const gert::Shape &inShape);

} // namespace Ops::Base

#endif // ASCC_ASCEND_OP_COMMON_OP_HOST_TILING_BASE_UTIL_H

//===- kernel_prof_trace_intf.h - Marks for profilers -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_PROF_TRACE_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_PROF_TRACE_INTF_H

#include "../ascc_detail/operands.h"

namespace AscendC {

/// Starts the vendor's profiler; it changes no result.
ASCC_API void MetricsProfStart() {}
/// Stops the vendor's profiler; it changes no result.
ASCC_API void MetricsProfStop() {}
/// Marks a point for the vendor's profiler; it changes no result.
template <pipe_t pipe> ASCC_API void MarkStamp(uint16_t) {}
/// Marks a point for the vendor's profiler; it changes no result.
template <pipe_t pipe, uint16_t index> ASCC_API void MarkStamp() {}

/// Mark a stretch for the vendor's simulator; they change no result.
#define TRACE_START(...) static_cast<void>(0)
#define TRACE_STOP(...) static_cast<void>(0)

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_PROF_TRACE_INTF_H

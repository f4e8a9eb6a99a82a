//===- asc_dump.h - Printing memory and time --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_UTILS_DEBUG_ASC_DUMP_H
#define ASCC_ASCEND_UTILS_DEBUG_ASC_DUMP_H

#include "asc_printf.h"

namespace ascc::detail {

ASCC_API void dump([[maybe_unused]] const Operand &Src,
                   [[maybe_unused]] Int Label, [[maybe_unused]] Int Count,
                   [[maybe_unused]] Int Rank = 0,
                   [[maybe_unused]] const uint32_t *Extents = nullptr) {
#if !defined(ASCENDC_DUMP) || ASCENDC_DUMP
  __ascc_dump({abi::DumpForm::List, Src, Count, Label, Rank, Int(Extents)});
#endif
}

} // namespace ascc::detail

#define ASCC_DUMP(name, space, memory, callers)                                \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  callers void name(space T *input, uint32_t desc, uint32_t dump_size) {       \
    ascc::detail::dump(ASCC_OPERAND(memory, T, input), desc, dump_size);       \
  }
/// Waits for every pipe, then prints 'dump_size' elements under the label
/// 'desc'.
ASCC_DUMP(asc_dump, __gm__, GM, ASCC_API)
ASCC_DUMP(asc_dump, __ubuf__, UB, ASCC_DEVICE_API)
ASCC_DUMP(asc_dump, __cbuf__, L1, ASCC_API)
ASCC_DUMP(asc_dump, __cc__, L0C, ASCC_API)
/// As asc_dump, for global memory.
ASCC_DUMP(asc_dump_gm, __gm__, GM, ASCC_API)
/// As asc_dump, for UB.
ASCC_DUMP(asc_dump_ubuf, __ubuf__, UB, ASCC_DEVICE_API)
/// As asc_dump, for L1.
ASCC_DUMP(asc_dump_l1buf, __cbuf__, L1, ASCC_API)
/// As asc_dump, for L0C.
ASCC_DUMP(asc_dump_cbuf, __cc__, L0C, ASCC_API)
#undef ASCC_DUMP

/// Prints the system counter, if ASCENDC_TIME_STAMP_ON is defined.
ASCC_API void asc_time_stamp([[maybe_unused]] uint32_t desc_id) {
#ifdef ASCENDC_TIME_STAMP_ON
  printf("descId is %u, rsv is 0, timeStamp is %ld.\n", desc_id,
         __ascc_cycles());
#endif
}

/// Starts the vendor's profiler; it changes no result.
ASCC_API void asc_prof_start() {}
/// Stops the vendor's profiler; it changes no result.
ASCC_API void asc_prof_stop() {}
/// Marks a point for the vendor's profiler; it changes no result.
template <pipe_t pipe = PIPE_S> ASCC_API void asc_mark_stamp(uint16_t) {}
/// Marks a point for the vendor's profiler; it changes no result.
template <pipe_t pipe, uint16_t idx> ASCC_API void asc_mark_stamp() {}

#endif // ASCC_ASCEND_UTILS_DEBUG_ASC_DUMP_H

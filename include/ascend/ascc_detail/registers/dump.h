//===- dump.h - Printing a register -----------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_REGISTERS_DUMP_H
#define ASCC_ASCEND_ASCC_DETAIL_REGISTERS_DUMP_H

#include "types.h"

/// Prints the first 'dump_size' lanes of a register under the label 'desc'.
template <typename T, typename U, typename = typename U::ActualT>
ASCC_REGISTER_API void asc_dump_reg([[maybe_unused]] U &input,
                                    [[maybe_unused]] uint32_t desc,
                                    [[maybe_unused]] uint32_t dump_size) {
#if !defined(ASCENDC_DUMP) || ASCENDC_DUMP
  __ascc_dump_register(ascc::detail::partsOf(&input),
                       ascc::detail::LaneTypeOf<T>, desc, dump_size);
#endif
}

/// The same as asc_dump_reg.
template <typename T, typename U, typename = typename U::ActualT>
ASCC_REGISTER_API void asc_dump(U &input, uint32_t desc, uint32_t dump_size) {
  asc_dump_reg<T>(input, desc, dump_size);
}

#endif // ASCC_ASCEND_ASCC_DETAIL_REGISTERS_DUMP_H

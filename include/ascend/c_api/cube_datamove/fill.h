//===- fill.h - Fills of L1, L0A and L0B ------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_CUBE_DATAMOVE_FILL_H
#define ASCC_ASCEND_C_API_CUBE_DATAMOVE_FILL_H

#include "../../ascc_detail/operands.h"

constexpr uint64_t ASC_FILL_VALUE_DEFAULT_VALUE = 0;

/// The shape of a fill: 'repeat' runs of 'blk_num' blocks, with 'dst_gap'
/// blocks left alone between them. A block is 32 bytes of L1 or 512 of L0A and
/// L0B.
union ASCC_PARAMETERS asc_fill_value_config {
  uint64_t config = ASC_FILL_VALUE_DEFAULT_VALUE;
  struct {
    uint64_t repeat : 15;
    uint64_t reserved1 : 1;
    uint64_t blk_num : 15;
    uint64_t reserved2 : 1;
    uint64_t dst_gap : 15;
    uint64_t reserved3 : 17;
  };
};

namespace ascc::detail {

ASCC_API void fill(const Operand &Dst, ElementType ValueType, Int Value,
                   const asc_fill_value_config &Config) {
  __ascc_fill_local({Dst, ValueType, Value, Int(Config.repeat),
                     Int(Config.blk_num), Int(Config.dst_gap)});
}

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "fill.inc"

#endif // ASCC_ASCEND_C_API_CUBE_DATAMOVE_FILL_H

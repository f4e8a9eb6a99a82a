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

#define ASCC_FILL(name, space, memory, then, Element, Value)                   \
  ASCC_API void name(space Element *dst, Value value,                          \
                     const asc_fill_value_config &config) {                    \
    __ascc_fill_local({ASCC_OPERAND(memory, Element, dst),                     \
                       ascc::detail::TypeOf<Value>,                            \
                       ascc::detail::bitsOf(value), int64_t(config.repeat),    \
                       int64_t(config.blk_num), int64_t(config.dst_gap)});     \
    then;                                                                      \
  }
#define ASCC_FILLS_OF(Element, ...)                                            \
  ASCC_FILL(__VA_ARGS__, Element, half)                                        \
  ASCC_FILL(__VA_ARGS__, Element, uint32_t)
#define ASCC_FILLS(...)                                                        \
  ASCC_FILLS_OF(int16_t, __VA_ARGS__)                                          \
  ASCC_FILLS_OF(uint16_t, __VA_ARGS__)                                         \
  ASCC_FILLS_OF(half, __VA_ARGS__)                                             \
  ASCC_FILLS_OF(bfloat16_t, __VA_ARGS__)                                       \
  ASCC_FILLS_OF(int32_t, __VA_ARGS__)                                          \
  ASCC_FILLS_OF(uint32_t, __VA_ARGS__)                                         \
  ASCC_FILLS_OF(float, __VA_ARGS__)                                            \
  ASCC_FILL(__VA_ARGS__, bfloat16_t, bfloat16_t)                               \
  ASCC_UNFIT_FILL(__VA_ARGS__)
// Any other number would be ambiguous. This lets 'fill-value' say what to
// write.
#define ASCC_UNFIT_FILL(name, space, ...)                                      \
  template <typename Element, typename Value,                                  \
            ascc::detail::EnableIf<(__is_arithmetic(Value) ||                  \
                                    ascc::detail::IsBFloat<Value>) &&          \
                                   !__is_const(Element)> = 0>                  \
  __attribute__((device, annotate("ascc.unfit_fill_value"))) void name(        \
      space Element *dst, Value value, const asc_fill_value_config &config);

/// Tiles L0A with the bits of 'value', on PIPE_MTE1. 'dst' lies on a 512-byte
/// boundary.
ASCC_FILLS(asc_fill_l0a, __ca__, L0A, )
/// asc_fill_l0a on PIPE_MTE1, then a wait for every pipe. 'dst' lies on a
/// 512-byte boundary.
ASCC_FILLS(asc_fill_l0a_sync, __ca__, L0A, ASCC_DRAIN_PIPES())
/// Tiles L0B with the bits of 'value', on PIPE_MTE1. 'dst' lies on a 512-byte
/// boundary.
ASCC_FILLS(asc_fill_l0b, __cb__, L0B, )
/// asc_fill_l0b on PIPE_MTE1, then a wait for every pipe. 'dst' lies on a
/// 512-byte boundary.
ASCC_FILLS(asc_fill_l0b_sync, __cb__, L0B, ASCC_DRAIN_PIPES())
/// Tiles L1 with the bits of 'value', on PIPE_MTE2. 'dst' lies on a 32-byte
/// boundary.
ASCC_FILLS(asc_fill_l1, __cbuf__, L1, )
/// asc_fill_l1 on PIPE_MTE2, then a wait for every pipe. 'dst' lies on a
/// 32-byte boundary.
ASCC_FILLS(asc_fill_l1_sync, __cbuf__, L1, ASCC_DRAIN_PIPES())

#undef ASCC_UNFIT_FILL
#undef ASCC_FILLS
#undef ASCC_FILLS_OF
#undef ASCC_FILL

#endif // ASCC_ASCEND_C_API_CUBE_DATAMOVE_FILL_H

//===- cube_compute.h - Matrix products -------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_CUBE_COMPUTE_CUBE_COMPUTE_H
#define ASCC_ASCEND_C_API_CUBE_COMPUTE_CUBE_COMPUTE_H

#include "../../ascc_detail/cube/tiles.h"
#include "../cube_datamove/forms.h"

#define ASCC_MMAD(name, Form, before, after, keepsFractals, padsK)             \
  ASCC_WITH_SYNC(                                                              \
      (template <typename T, typename U, typename S>), name,                   \
      (__cc__ T * c_matrix, __ca__ U * a_matrix, __cb__ S * b_matrix,          \
       uint16_t left_height, uint16_t n_dim, uint16_t right_width,             \
       ASCC_LIST before uint8_t unit_flag,                                     \
       ASCC_LIST after bool c_matrix_source, bool c_matrix_init_val),          \
      __ascc_mmad({ascc::abi::MmadForm::Form, ASCC_OPERAND(L0C, T, c_matrix),  \
                   ASCC_OPERAND(L0A, U, a_matrix),                             \
                   ASCC_OPERAND(L0B, S, b_matrix),                             \
                   operandAt(ascc::abi::Memory::BT, TypeOf<T>, 0, "bias"),     \
                   left_height, right_width, n_dim, c_matrix_init_val,         \
                   c_matrix_source, keepsFractals, padsK, unit_flag}))

#if ASCC_HAS(MmadDisablesGemv)
/// Multiplies 'left_height' by 'n_dim' elements in L0A with 'n_dim' by
/// 'right_width' in L0B into a 1024-byte boundary of L0C, on PIPE_M.
ASCC_MMAD(asc_mmad, Plain, (), (bool disable_gemv, ), disable_gemv, false)
#else
#define ASCC_PLAIN_MMAD(name)                                                  \
  ASCC_MMAD(name, Plain, (), (bool k_direction_align, ), false,                \
            k_direction_align)                                                 \
  ASCC_MMAD(name, Plain,                                                       \
            ([[maybe_unused]] uint8_t feat_offset,                             \
             [[maybe_unused]] uint8_t smask_offset, ),                         \
            (bool k_direction_align, bool is_weight_offset, ),                 \
            (decline("'is_weight_offset'", is_weight_offset), false),          \
            k_direction_align)
/// Multiplies 'left_height' by 'n_dim' elements in L0A with 'n_dim' by
/// 'right_width' in L0B into a 1024-byte boundary of L0C, on PIPE_M.
ASCC_PLAIN_MMAD(asc_mmad)
/// asc_mmad for 4-bit integers, into a 1024-byte boundary of L0C, on PIPE_M.
ASCC_PLAIN_MMAD(asc_mmad_s4)
#undef ASCC_PLAIN_MMAD
#endif
/// asc_mmad with a scale for every 32 elements along 'n_dim', into a 1024-byte
/// boundary of L0C, on PIPE_M.
ASCC_MMAD(asc_mmad_mx, Scaled, (), (bool disable_gemv, ), disable_gemv, false)
/// asc_mmad with the matrix that asc_copy_l12l0b_sparse loaded, into a
/// 1024-byte boundary of L0C, on PIPE_M.
ASCC_MMAD(asc_mmad_sparse, Sparse, (), (), false, false)
#undef ASCC_MMAD

#define ASCC_MODE(name, Which, value)                                          \
  ASCC_API void name() {                                                       \
    ascc::detail::changeSetting(ascc::abi::Setting::Which, value);             \
  }
/// Later products round their floats to HF32 first.
ASCC_MODE(asc_enable_hf32, ShortensFloats, true)
/// Later products take their floats as they are.
ASCC_MODE(asc_set_fp32_mode, ShortensFloats, false)
/// Later products read 8-bit floats as hifloat8_t.
ASCC_MODE(asc_enable_hif8, ReadsHiFloat8, true)
/// Later products read 8-bit floats as the type that they have.
ASCC_MODE(asc_enable_fp8, ReadsHiFloat8, false)
#undef ASCC_MODE

/// Floats are rounded to HF32 to the nearest even (0), or towards zero (1).
ASCC_API void asc_enable_hf32_trans(uint32_t mode) {
  ascc::detail::require("'mode'", mode, 0, 1);
  ascc::detail::changeSetting(ascc::abi::Setting::ShortensTowardsZero, mode);
}

/// Later products finish their fractals along M first. It changes no result.
ASCC_API void asc_set_mmad_direction_m() {}
/// Later products finish their fractals along N first. It changes no result.
ASCC_API void asc_set_mmad_direction_n() {}

#endif // ASCC_ASCEND_C_API_CUBE_COMPUTE_CUBE_COMPUTE_H

//===- reg_compute.h - The C API of vector registers ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_REG_COMPUTE_REG_COMPUTE_H
#define ASCC_ASCEND_C_API_REG_COMPUTE_REG_COMPUTE_H

#include "../../ascc_detail/registers/accesses.h"
#include "../../ascc_detail/registers/barriers.h"
#include "../../ascc_detail/registers/dump.h"
#include "../../ascc_detail/registers/functions.h"
#include "indexed.h"
#include "unaligned.h"

// The patterns of asc_create_mask_b8 and its relatives.
#define ASCC_PATTERN(name)                                                     \
  inline constexpr auto PAT_##name = AscendC::Reg::MaskPattern::name;
ASCC_PATTERN(ALL)
ASCC_PATTERN(VL1)
ASCC_PATTERN(VL2)
ASCC_PATTERN(VL3)
ASCC_PATTERN(VL4)
ASCC_PATTERN(VL8)
ASCC_PATTERN(VL16)
ASCC_PATTERN(VL32)
ASCC_PATTERN(VL64)
ASCC_PATTERN(VL128)
ASCC_PATTERN(M3)
ASCC_PATTERN(M4)
ASCC_PATTERN(H)
ASCC_PATTERN(Q)
ASCC_PATTERN(ALLF)
#undef ASCC_PATTERN

/// Sets the register AR to 0, in which asc_squeeze_with_status counts bytes.
ASCC_REGISTER_API void asc_clear_ar_spr() {
  __ascc_write_spr({ascc::abi::Spr::Address, 0, 63, 0});
}

// Generated from the records of these APIs.
#include "accesses.inc"
#include "conversions.inc"
#include "functions.inc"
#include "masks.inc"

#endif // ASCC_ASCEND_C_API_REG_COMPUTE_REG_COMPUTE_H

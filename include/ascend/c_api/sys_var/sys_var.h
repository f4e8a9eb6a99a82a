//===- sys_var.h - Block indices and addresses ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_SYS_VAR_SYS_VAR_H
#define ASCC_ASCEND_C_API_SYS_VAR_SYS_VAR_H

#include "../../ascc_detail/settings.h"
#include "../../ascc_detail/spr.h"

#define ASCC_QUERY(name, what)                                                 \
  ASCC_API int64_t name() { return __ascc_query(ascc::abi::Query::what); }
/// The index of this block; both vector cores of a mix block share it.
ASCC_QUERY(asc_get_block_idx, BlockIndex)
/// The number of blocks in the launch.
ASCC_QUERY(asc_get_block_num, BlockCount)
/// The index of this core among those of its kind in the block.
ASCC_QUERY(asc_get_sub_block_id, SubBlockIndex)
/// How many cores of this kind one block has.
ASCC_QUERY(asc_get_sub_block_num, SubBlockCount)
/// The number of the physical core.
ASCC_QUERY(asc_get_core_id, CoreId)
/// The host's address of the top of the core's stack.
ASCC_QUERY(asc_get_phy_stack_base, StackBase)
#undef ASCC_QUERY

/// The digits of __NPU_ARCH__, as a hexadecimal number.
ASCC_API void asc_get_arch_ver(uint32_t &core_version) {
  core_version = 0;
  for (uint32_t Rest = __NPU_ARCH__, Shift = 0; Rest; Rest /= 10, Shift += 4)
    core_version |= Rest % 10 << Shift;
}
/// Where the core's own address space starts. On-chip addresses are offsets, so
/// that is 0.
ASCC_API int64_t asc_get_sys_virtual_base() { return 0; }
/// The date of the address translation unit. ascc has none, which reads as 0.
ASCC_API int64_t asc_get_smmu_tag_version() { return 0; }

/// The register AR, which counts the bytes that a squeeze has kept.
ASCC_API int64_t asc_get_squeeze_status() {
  return __ascc_read_spr({ascc::abi::Spr::Address});
}
/// The former name of asc_get_squeeze_status.
ASCC_API int64_t asc_get_ar_spr() { return asc_get_squeeze_status(); }

namespace ascc::detail {
/// Only a program that reads the status pays for it, from before its 'main'.
template <int> inline const bool TracksStatus = __ascc_track_status();
} // namespace ascc::detail

/// A bit for each kind of overflow, underflow and special operand that the
/// instructions of this block have met.
template <int Once = 0> ASCC_API int64_t asc_get_status() {
  return __ascc_status(&ascc::detail::TracksStatus<Once>);
}

/// The address of byte 'offset' of an on-chip memory, to be cast to a pointer.
ASCC_API uint64_t asc_get_phy_buf_addr(uint64_t offset) { return offset; }

/// The bytes of a vector register.
ASCC_COMMON_API constexpr int64_t asc_get_vf_len() { return 256; }
/// The system counter on PIPE_S. It follows the host's time, not the device's.
ASCC_API int64_t asc_get_system_cycle() { return __ascc_cycles(); }
/// The host's address of the code that calls this.
__attribute__((noinline)) ASCC_API int64_t asc_get_program_counter() {
  return int64_t(__builtin_return_address(0));
}

/// Sets the address of the registers behind the flags between cores. Here those
/// work without it.
ASCC_API void asc_set_ffts_base_addr(uint64_t config) {
  ascc::detail::require("'config'", int64_t(config), 0,
                        ascc::detail::largestOf(48));
  ascc::detail::changeSetting(ascc::abi::Setting::SyncBase, int64_t(config));
}
/// What asc_set_ffts_base_addr was given.
ASCC_API int64_t asc_get_ffts_base_addr() {
  return ascc::detail::readSetting(ascc::abi::Setting::SyncBase);
}

#endif // ASCC_ASCEND_C_API_SYS_VAR_SYS_VAR_H

//===- sys_var.h - Block indices and addresses ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_SYS_VAR_SYS_VAR_H
#define ASCC_ASCEND_C_API_SYS_VAR_SYS_VAR_H

#include "../../ascc_detail/control.h"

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
#undef ASCC_QUERY

/// The address of byte 'offset' of an on-chip memory, to be cast to a pointer.
ASCC_API uint64_t asc_get_phy_buf_addr(uint64_t offset) { return offset; }

#endif // ASCC_ASCEND_C_API_SYS_VAR_SYS_VAR_H

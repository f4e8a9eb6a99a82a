//===- from_l1.h - Other copies out of L1 -----------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_CUBE_DATAMOVE_FROM_L1_H
#define ASCC_ASCEND_C_API_CUBE_DATAMOVE_FROM_L1_H

#include "../../ascc_detail/copies.h"
#include "../../ascc_detail/cube/tiles.h"
#include "forms.h"

/// Copies 'size' bytes, a multiple of 32, from L1 to a 64-byte boundary of the
/// bias table, on PIPE_MTE1.
ASCC_WITH_SYNC((), asc_copy_l12bt,
               (uint64_t dst, __cbuf__ void *src, uint32_t size),
               __ascc_copy({operandAt(ascc::abi::Memory::BT, ElementType::None,
                                      Int(dst), "dst"),
                            ASCC_OPERAND(L1, void, src), 1, size, 0, 0, 32}))

/// Copies 'n_burst' runs from L1 to a 64-byte boundary of the bias table on
/// PIPE_MTE1, counted in 32-byte blocks. 'conv_control' makes floats of 16-bit
/// elements.
ASCC_WITH_SYNC((template <typename T>), asc_copy_l12bt,
               (uint64_t dst, __cbuf__ T *src, uint16_t conv_control,
                uint16_t n_burst, uint16_t len_burst, uint16_t source_gap,
                uint16_t dst_gap),
               Operand From = ASCC_OPERAND(L1, T, src);
               if (conv_control && From.Type != ElementType::BF16)
                   From.Type = ElementType::F16;
               const Int Bytes = Int{32} * len_burst;
               runsOf(operandAt(ascc::abi::Memory::BT,
                                conv_control ? ElementType::F32 : From.Type,
                                Int(dst), "dst"),
                      From, n_burst, conv_control ? 2 * Bytes : Bytes, Bytes,
                      Int{32} * dst_gap, Int{32} * source_gap)
                   .move())

/// Copies 'size' bytes, a multiple of 32, from L1 to a 128-byte boundary of the
/// Fixpipe buffer, on PIPE_FIX.
ASCC_WITH_SYNC((), asc_copy_l12fb,
               (__fbuf__ void *dst, __cbuf__ void *src, uint32_t size),
               __ascc_copy({ASCC_ROUTE(FB, L1, void), 1, size, 0, 0, 32}))

/// Copies 'n_burst' runs from L1 to a 128-byte boundary of the Fixpipe buffer
/// on PIPE_FIX, counted in 32-byte blocks; on dav-3510 'len_burst' and
/// 'dst_gap_size' count 64 bytes.
ASCC_WITH_SYNC((), asc_copy_l12fb,
               (__fbuf__ void *dst, __cbuf__ void *src, uint16_t n_burst,
                uint16_t len_burst, uint16_t src_gap_size,
                uint16_t dst_gap_size),
               blocksOf(ASCC_ROUTE(FB, L1, void), n_burst,
                        len_burst << ASCC_HAS(FixpipeBufferIn64Bytes),
                        dst_gap_size << ASCC_HAS(FixpipeBufferIn64Bytes),
                        src_gap_size)
                   .move())

/// Copies 'n_burst' runs from a 32-byte boundary of L1 to global memory on
/// PIPE_MTE3, counted in 32-byte blocks.
ASCC_WITH_SYNC((), asc_copy_l12gm,
               (__gm__ void *dst, __cbuf__ void *src, uint16_t n_burst,
                uint16_t len_burst, uint16_t src_gap, uint16_t dst_gap),
               copyBlocks(ASCC_ROUTE(GM, L1, void), n_burst, len_burst, dst_gap,
                          src_gap))

/// Copies 'n_burst' runs from L1 to the UB of one vector core on PIPE_MTE1,
/// counted in 32-byte blocks. The operands lie on 32-byte boundaries.
ASCC_WITH_SYNC((), asc_copy_l12ub,
               (__ubuf__ void *dst_addr, __cbuf__ void *src_addr,
                bool sub_blockid, uint16_t n_burst, uint16_t len_burst,
                uint16_t src_gap, uint16_t dst_gap),
               blocksOf(ASCC_OPERAND(UB, void, dst_addr),
                        ASCC_OPERAND(L1, void, src_addr), n_burst, len_burst,
                        dst_gap, src_gap)
                   .forPeer(sub_blockid)
                   .move())

/// Copies 'n_burst' runs from a 32-byte boundary of L1 to L0C on PIPE_MTE1,
/// counted in 32-byte blocks. Floats may become 16-bit ones.
ASCC_WITH_SYNC(
    (template <typename T, typename U> ASCC_ELEMENT_TYPES()), asc_copy_l12l0c,
    (__cc__ T * dst, __cbuf__ U *src, uint16_t n_burst, uint16_t len_burst,
     uint16_t src_gap, uint16_t dst_gap),
    static_assert(
        __is_same(T, U) || (__is_same(U, float) && sizeof(T) == 2),
        "only floats are converted on their way to L0C [ascc-arch-support]");
    const Int Bytes = Int{32} * len_burst;
    runsOf(ASCC_OPERAND(L0C, T, dst), ASCC_OPERAND(L1, U, src), n_burst,
           Bytes *WidthOf<T> / WidthOf<U>, Bytes, Int{32} * dst_gap,
           Int{32} * src_gap)
        .move())

#endif // ASCC_ASCEND_C_API_CUBE_DATAMOVE_FROM_L1_H

//===- Threads.td - Atomics, warps and groups --------------*- tablegen -*-===//

let Unit = Simt, Products = [Dav3510] in {

let Family = SimtAtomics in {
def : Api<"asc_atomic_add">;
def : Api<"asc_atomic_and">;
def : Api<"asc_atomic_cas">;
def : Api<"asc_atomic_dec">;
def : Api<"asc_atomic_exch">;
def : Api<"asc_atomic_inc">;
def : Api<"asc_atomic_max">;
def : Api<"asc_atomic_min">;
def : Api<"asc_atomic_or">;
def : Api<"asc_atomic_sub">;
def : Api<"asc_atomic_xor">;
}

let Family = SimtThreads in {
def : Api<"__cvta_generic_to_global">;
def : Api<"__cvta_generic_to_local">;
def : Api<"__cvta_generic_to_ubuf">;
def : Api<"__cvta_global_to_generic">;
def : Api<"__cvta_local_to_generic">;
def : Api<"__cvta_ubuf_to_generic">;
def : Api<"__isGlobal">;
def : Api<"__isLocal">;
def : Api<"__isUbuf">;
def : Api<"asc_activemask">;
def : Api<"asc_all">;
def : Api<"asc_any">;
def : Api<"asc_ballot">;
def : Api<"asc_dcci_entire">;
def : Api<"asc_dcci_single">;
def : Api<"asc_ldca">;
def : Api<"asc_ldcg">;
def : Api<"asc_nop">;
def : Api<"asc_reduce_add">;
def : Api<"asc_reduce_max">;
def : Api<"asc_reduce_min">;
def : Api<"asc_shfl">;
def : Api<"asc_shfl_down">;
def : Api<"asc_shfl_up">;
def : Api<"asc_shfl_xor">;
def : Api<"asc_stcg">;
def : Api<"asc_stwt">;
def : Api<"asc_syncthreads">;
def : Api<"asc_threadfence">;
def : Api<"asc_threadfence_block">;
def : Api<"laneid">;
def : Api<"lanemask_eq">;
def : Api<"lanemask_ge">;
def : Api<"lanemask_gt">;
def : Api<"lanemask_le">;
def : Api<"lanemask_lt">;
}

let Family = CooperativeGroups in {
def : Api<"cooperative_groups::binary_partition">;
def : Api<"cooperative_groups::coalesced_group">;
def : Api<"cooperative_groups::coalesced_group::all">;
def : Api<"cooperative_groups::coalesced_group::any">;
def : Api<"cooperative_groups::coalesced_group::ballot">;
def : Api<"cooperative_groups::coalesced_group::meta_group_rank">;
def : Api<"cooperative_groups::coalesced_group::meta_group_size">;
def : Api<"cooperative_groups::coalesced_group::shfl">;
def : Api<"cooperative_groups::coalesced_group::shfl_down">;
def : Api<"cooperative_groups::coalesced_group::shfl_up">;
def : Api<"cooperative_groups::coalesced_threads">;
def : Api<"cooperative_groups::this_thread_block">;
def : Api<"cooperative_groups::thread_block">;
def : Api<"cooperative_groups::thread_block::dim_threads">;
def : Api<"cooperative_groups::thread_block::group_dim">;
def : Api<"cooperative_groups::thread_block::group_index">;
def : Api<"cooperative_groups::thread_block::num_threads">;
def : Api<"cooperative_groups::thread_block::size">;
def : Api<"cooperative_groups::thread_block::sync">;
def : Api<"cooperative_groups::thread_block::thread_index">;
def : Api<"cooperative_groups::thread_block::thread_rank">;
def : Api<"cooperative_groups::thread_block_tile">;
def : Api<"cooperative_groups::thread_block_tile::all">;
def : Api<"cooperative_groups::thread_block_tile::any">;
def : Api<"cooperative_groups::thread_block_tile::ballot">;
def : Api<"cooperative_groups::thread_block_tile::meta_group_rank">;
def : Api<"cooperative_groups::thread_block_tile::meta_group_size">;
def : Api<"cooperative_groups::thread_block_tile::num_threads">;
def : Api<"cooperative_groups::thread_block_tile::shfl">;
def : Api<"cooperative_groups::thread_block_tile::shfl_down">;
def : Api<"cooperative_groups::thread_block_tile::shfl_up">;
def : Api<"cooperative_groups::thread_block_tile::shfl_xor">;
def : Api<"cooperative_groups::thread_block_tile::size">;
def : Api<"cooperative_groups::thread_block_tile::sync">;
def : Api<"cooperative_groups::thread_block_tile::thread_rank">;
def : Api<"cooperative_groups::tiled_partition">;
}

let Family = SimtOlderNames in {
def : Api<"AscendC::Simt::Dim3">;
def : Api<"AscendC::Simt::GetBlockIdx">;
def : Api<"AscendC::Simt::GetBlockNum">;
def : Api<"AscendC::Simt::GetThreadIdx">;
def : Api<"AscendC::Simt::GetThreadNum">;
def : Api<"AscendC::Simt::UintDiv">;
def : Api<"AscendC::Simt::VF_CALL">;
}

}

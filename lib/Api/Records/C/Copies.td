//===- Copies.td - Copies to and from UB in C --------------*- tablegen -*-===//

let Family = CApi in {

def : Api<"asc_copy_gm2ub", [Dav2201, Dav3510]>;
def : Api<"asc_copy_ub2gm", [Dav2201, Dav3510]>;
def : Api<"asc_copy_ub2ub", [Dav2201, Dav3510]>;
def : Api<"asc_get_store_atomic_config", [Dav2201, Dav3510]>;
def : Api<"asc_init", [Dav2201, Dav3510]>;
def : Api<"asc_load_l2_cache_mode">;
def : Api<"asc_ndim_pad_count_config">;
def : Api<"asc_set_atomic_add_bfloat", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_add_float", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_add_float16", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_add_int", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_add_int16", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_add_int8", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_max_bfloat", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_max_float", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_max_float16", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_max_int", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_max_int16", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_max_int8", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_min_bfloat", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_min_float", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_min_float16", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_min_int", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_min_int16", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_min_int8", [Dav2201, Dav3510]>;
def : Api<"asc_set_atomic_none", [Dav2201, Dav3510]>;
def : Api<"asc_set_gm2ub_loop1_stride", [Dav3510]>;
def : Api<"asc_set_gm2ub_loop2_stride", [Dav3510]>;
def : Api<"asc_set_gm2ub_loop_size", [Dav3510]>;
def : Api<"asc_set_gm2ub_pad", [Dav3510]>;
def : Api<"asc_set_ndim_loop0_stride", [Dav3510]>;
def : Api<"asc_set_ndim_loop1_stride", [Dav3510]>;
def : Api<"asc_set_ndim_loop2_stride", [Dav3510]>;
def : Api<"asc_set_ndim_loop3_stride", [Dav3510]>;
def : Api<"asc_set_ndim_loop4_stride", [Dav3510]>;
def : Api<"asc_set_ndim_pad_count", [Dav3510]>;
def : Api<"asc_set_store_atomic_config_v1", [Dav2201]>;
def : Api<"asc_set_store_atomic_config_v2", [Dav3510]>;
def : Api<"asc_set_ub2gm_loop1_stride", [Dav3510]>;
def : Api<"asc_set_ub2gm_loop2_stride", [Dav3510]>;
def : Api<"asc_set_ub2gm_loop_size", [Dav3510]>;
def : Api<"asc_store_atomic_config">;
def : Api<"asc_store_l2_cache_mode">;

def : Api<"asc_copy_gm2ub_align", [Dav2201, Dav3510]> {
  let Types = [On<[Dav2201], [I8, U8, Common, BF16]>,
               On<[Dav3510], [I8, U8, Common, BF16, HiF8, F8E4M3, F8E5M2]>];
}

def : Api<"asc_copy_ub2gm_align", [Dav2201, Dav3510]> {
  let Types = [On<[Dav2201], [Integers, Floats, F64]>,
               On<[Dav3510], [I8, U8, Common, BF16, HiF8, F8E4M3, F8E5M2]>];
}

def : Api<"asc_ndim_copy_gm2ub", [Dav3510]> {
  let Types = [On<Every, [I8, U8, Common, BF16, F8E4M3, F8E5M2, F8E8M0, Float4]>];
}

let Types = [On<Every, [I8, U8, Common, BF16]>] in {
def : Api<"asc_set_copy_pad_val", [Dav2201, Dav3510]>;
def : Api<"asc_set_ndim_pad_value", [Dav3510]>;
}

}

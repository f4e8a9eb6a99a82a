//===- System.td - The core, caches and printing in C ------*- tablegen -*-===//

let Family = CApi in {

def : Api<"asc_datacache_preload", [Dav2201, Dav3510]>;
def : Api<"asc_dcci_entire_all", [Dav2201, Dav3510]>;
def : Api<"asc_dcci_entire_atomic", [Dav2201, Dav3510]>;
def : Api<"asc_dcci_entire_out", [Dav2201, Dav3510]>;
def : Api<"asc_dcci_entire_ub", [Dav2201]>;
def : Api<"asc_dcci_single", [Dav2201, Dav3510]>;
def : Api<"asc_dci", [Dav3510]>;
def : Api<"asc_get_ar_spr", [Dav3510]>;
def : Api<"asc_get_arch_ver", [Dav2201, Dav3510]>;
def : Api<"asc_get_block_idx", [Dav2201, Dav3510]>;
def : Api<"asc_get_block_num", [Dav2201, Dav3510]>;
def : Api<"asc_get_core_id", [Dav2201, Dav3510]>;
def : Api<"asc_get_ctrl", [Dav2201, Dav3510]>;
def : Api<"asc_get_ffts_base_addr", [Dav2201]>;
def : Api<"asc_get_icache_preload_status", [Dav2201, Dav3510]>;
def : Api<"asc_get_phy_buf_addr", [Dav2201, Dav3510]>;
def : Api<"asc_get_phy_stack_base", [Dav2201, Dav3510]>;
def : Api<"asc_get_program_counter", [Dav2201, Dav3510]>;
def : Api<"asc_get_smmu_tag_version", [Dav2201, Dav3510]>;
def : Api<"asc_get_squeeze_status", [Dav3510]>;
def : Api<"asc_get_status", [Dav2201, Dav3510]>;
def : Api<"asc_get_sub_block_id", [Dav2201, Dav3510]>;
def : Api<"asc_get_sub_block_num", [Dav2201, Dav3510]>;
def : Api<"asc_get_sys_virtual_base", [Dav2201, Dav3510]>;
def : Api<"asc_get_system_cycle", [Dav2201, Dav3510]>;
def : Api<"asc_get_vf_len", [Dav3510]>;
def : Api<"asc_icache_preload", [Dav2201, Dav3510]>;
def : Api<"asc_mark_stamp", [Dav3510]>;
def : Api<"asc_prof_start", [Dav2201, Dav3510]>;
def : Api<"asc_prof_stop", [Dav2201, Dav3510]>;
def : Api<"asc_set_ctrl", [Dav2201, Dav3510]>;
def : Api<"asc_set_ffts_base_addr", [Dav2201]>;
def : Api<"asc_time_stamp", [Dav2201, Dav3510]>;
def : Api<"asc_ub_dcci_single", [Dav2201, Dav3510]>;

let Types = [On<[Dav2201, Dav3002, Dav2002], [Bool, Integers, Floats]>,
             On<[Dav3510], [Bool, Integers, Floats, Float8]>] in {
def : Api<"asc_dump_cbuf">;
def : Api<"asc_dump_gm">;
def : Api<"asc_dump_l1buf">;
def : Api<"asc_dump_ubuf">;
}

def : Api<"asc_dump", [Dav2201, Dav3510]> {
  let Types = [On<[Dav2201], [Bool, Integers, Floats]>,
               On<[Dav3510], [Bool, Integers, Floats, Float8]>];
}

}

//===- Sync.td - Synchronisation in C ----------------------*- tablegen -*-===//

let Family = CApi in {

def : Api<"asc_lock", [Dav3510]>;
def : Api<"asc_sync", [Dav2201, Dav3510]>;
def : Api<"asc_sync_block_arrive", [Dav2201, Dav3510]>;
def : Api<"asc_sync_block_wait", [Dav2201, Dav3510]>;
def : Api<"asc_sync_data_barrier", [Dav2201, Dav3510]>;
def : Api<"asc_sync_inter_arrive", [Dav2201, Dav3510]>;
def : Api<"asc_sync_inter_wait", [Dav2201, Dav3510]>;
def : Api<"asc_sync_intra_arrive", [Dav3510]>;
def : Api<"asc_sync_intra_wait", [Dav3510]>;
def : Api<"asc_sync_mte2", [Dav2201, Dav3510]>;
def : Api<"asc_sync_mte3", [Dav2201, Dav3510]>;
def : Api<"asc_sync_notify", [Dav2201, Dav3510]>;
def : Api<"asc_sync_pipe", [Dav2201, Dav3510]>;
def : Api<"asc_sync_subblock_arrive", [Dav2201, Dav3510]>;
def : Api<"asc_sync_subblock_wait", [Dav2201, Dav3510]>;
def : Api<"asc_sync_vec", [Dav2201, Dav3510]>;
def : Api<"asc_sync_wait", [Dav2201, Dav3510]>;
def : Api<"asc_unlock", [Dav3510]>;
def : Api<"mem_dsb_t">;

}

//===- Sync.td - Synchronisation in C++ --------------------*- tablegen -*-===//

let Family = CppApi in {

def : Api<"AscendC::AllocMutexID", [Dav3510]>;
def : Api<"AscendC::Barrier">;
def : Api<"AscendC::CrossCoreSetFlag", [Dav2201, Dav3510]>;
def : Api<"AscendC::CrossCoreWaitFlag", [Dav2201, Dav3510]>;
def : Api<"AscendC::DEFAULT_SYNC_ALL_CONFIG", [Dav3510]>;
def : Api<"AscendC::DataSyncBarrier", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::GroupBarrier", [Dav2201, Dav3510]>;
def : Api<"AscendC::HardEvent">;
def : Api<"AscendC::IBSet", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::IBWait", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::InitDetermineComputeWorkspace", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::MemDsbT">;
def : Api<"AscendC::Mutex", [Dav3510]>;
def : Api<"AscendC::NotifyNextBlock", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::PipeBarrier">;
def : Api<"AscendC::PipeMode">;
def : Api<"AscendC::ReleaseMutexID", [Dav3510]>;
def : Api<"AscendC::SetFlag">;
def : Api<"AscendC::SyncAll", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::SyncAllConfig", [Dav3510]>;
def : Api<"AscendC::TEventID">;
def : Api<"AscendC::TQueSync">;
def : Api<"AscendC::WaitEvent">;
def : Api<"AscendC::WaitFlag">;
def : Api<"AscendC::WaitPreBlock", [Dav2201, Dav3510, Dav2002]>;
def : Api<"ffts_cross_core_sync">;
def : Api<"pipe_barrier">;
def : Api<"set_flag">;
def : Api<"wait_flag">;
def : Api<"wait_flag_dev">;

}

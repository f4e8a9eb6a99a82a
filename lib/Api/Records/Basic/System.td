//===- System.td - The core, and older names ---------------*- tablegen -*-===//

let Family = CppApi in {

def : Api<"ASCEND_IS_AIC">;
def : Api<"ASCEND_IS_AIV">;
def : Api<"AscendC::AIC">;
def : Api<"AscendC::AIV">;
def : Api<"AscendC::AlignUp">;
def : Api<"AscendC::AscendCUtils">;
def : Api<"AscendC::Async", [Dav2201, Dav3510]>;
def : Api<"AscendC::AtomicDtype">;
def : Api<"AscendC::AtomicOp">;
def : Api<"AscendC::BLOCK_CUBE">;
def : Api<"AscendC::CacheLine">;
def : Api<"AscendC::Ceil">, AlsoHighLevel<HighLevelCeil> {
  let Variants = [Variant<"HighLevel", [On<MostProducts, [F16, F32]>]>];
}
def : Api<"AscendC::CeilDivision">;
def : Api<"AscendC::CheckLocalMemoryIA", [Dav2201, Dav3002, Dav2002]>;
def : Api<"AscendC::CheckLocalMemoryIAParam">;
def : Api<"AscendC::ClearSpr", [Dav3510]>;
def : Api<"AscendC::Conditional">;
def : Api<"AscendC::DEFAULT_C0_SIZE">;
def : Api<"AscendC::DataCacheCleanAndInvalid", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"AscendC::DataCachePreload", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"AscendC::DcciDst">;
def : Api<"AscendC::DivCeil">;
def : Api<"AscendC::EngineType">;
def : Api<"AscendC::GetArchVersion", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::GetBlockIdx">;
def : Api<"AscendC::GetBlockNum">;
def : Api<"AscendC::GetCtrlSpr", [Dav2201, Dav3510]>;
def : Api<"AscendC::GetDataBlockSizeInBytes", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::GetICachePreloadStatus", [Dav2201, Dav3510]>;
def : Api<"AscendC::GetProgramCounter", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::GetRuntimeUBSize", [Dav3510]>;
def : Api<"AscendC::GetSaturationFlag", [Dav2201]>;
def : Api<"AscendC::GetSpr", [Dav3510]>;
def : Api<"AscendC::GetSsbufBaseAddr", [Dav3510]>;
def : Api<"AscendC::GetStoreAtomicConfig", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::GetSubBlockIdx", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::GetSubBlockNum", [Dav2201, Dav3510]>;
def : Api<"AscendC::GetSystemCycle", [Dav2201, Dav3510]>;
def : Api<"AscendC::GetTaskRatio", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::GetTaskRation">;
def : Api<"AscendC::GetUBSizeInBytes", [Dav3510]>;
def : Api<"AscendC::GetUintDivMagicAndShift">;
def : Api<"AscendC::GetUserWorkspace", [Dav2201, Dav3510, Dav3002, Dav2002, Dav1001]>;
def : Api<"AscendC::GetVecLen", [Dav3510]>;
def : Api<"AscendC::ICachePreLoad", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::InitSocState", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::IsSameType">;
def : Api<"AscendC::MAX_REPEAT_TIMES">;
def : Api<"AscendC::Nop", [Dav3510]>;
def : Api<"AscendC::ONE_BLK_SIZE">;
def : Api<"AscendC::ONE_REPEAT_BYTE_SIZE">;
def : Api<"AscendC::ResetCtrlSpr", [Dav3510]>;
def : Api<"AscendC::SaturationMode">;
def : Api<"AscendC::SetCtrlSpr", [Dav2201, Dav3510]>;
def : Api<"AscendC::SetNextTaskStart">;
def : Api<"AscendC::SetSaturationFlag", [Dav2201]>;
def : Api<"AscendC::SetStoreAtomicConfig", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::SetSysWorkspace", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::SetSysWorkspaceForce">;
def : Api<"AscendC::Simt", [Dav3510]>;
def : Api<"AscendC::SpecialPurposeReg">;
def : Api<"AscendC::Std">;
def : Api<"AscendC::TOTAL_L1_SIZE">;
def : Api<"AscendC::TOTAL_UB_SIZE">;
def : Api<"AscendC::Trap", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::VECTOR_REG_WIDTH">;
def : Api<"AscendC::WaitPreTaskEnd">;
def : Api<"GM_ADDR">;
def : Api<"GetSysWorkSpacePtr", [Dav2201, Dav3510, Dav3002, Dav2002, Dav1001]>;
def : Api<"LAUNCH_BOUND">;
def : Api<"PIPE_ALL">;
def : Api<"cooperative_groups">;
def : Api<"get_block_idx">;
def : Api<"get_block_num">;
def : Api<"get_ctrl">;
def : Api<"get_subblockdim">;
def : Api<"get_subblockid">;
def : Api<"likely">;
def : Api<"set_ctrl">;
def : Api<"unlikely">;

def : Missing<"AscendC::DataStoreBarrier", [Dav2201, Dav3510]>;
def : Missing<"AscendC::SetMaskNormal">;
def : Missing<"KERNEL_ERROR">;
def : Missing<"__builtin_cce_dcci">;
def : Missing<"get_para_base">;
def : Missing<"mem_bar">;

}

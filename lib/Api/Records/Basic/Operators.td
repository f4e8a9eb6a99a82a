//===- Operators.td - Tiling, and the host of an operator --*- tablegen -*-===//

let Family = CppApi in {

def : Api<"ASCENDC_TPL_ARGS_DECL">;
def : Api<"ASCENDC_TPL_SEL">;
def : Api<"ASCENDC_TPL_SEL_PARAM">;
def : Api<"AscendC::GmAlloc">;
def : Api<"AscendC::GmFree">;
def : Api<"AscendC::SetKernelMode">;
def : Api<"BEGIN_TILING_DATA_DEF">;
def : Api<"COPY_TILING_WITH_ARRAY", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"COPY_TILING_WITH_STRUCT", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"DEVICE_IMPL_OP_OPTILING">;
def : Api<"GET_TILING_DATA">;
def : Api<"GET_TILING_DATA_MEMBER", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"GET_TILING_DATA_PTR_WITH_STRUCT", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"GET_TILING_DATA_WITH_STRUCT", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"GET_TPL_TILING_KEY">;
def : Api<"ICPU_RUN_KF">;
def : Api<"ICPU_SET_TILING_KEY">;
def : Api<"KERNEL_TASK_TYPE", [Dav2201, Dav3510, Dav2002]>;
def : Api<"KERNEL_TASK_TYPE_DEFAULT", [Dav2201, Dav3510, Dav2002]>;
def : Api<"OP_ADD">;
def : Api<"REGISTER_NONE_TILING", [Dav2201, Dav3510]>;
def : Api<"REGISTER_OP_AICORE_CONFIG">;
def : Api<"REGISTER_TILING_DATA_CLASS">;
def : Api<"REGISTER_TILING_DEFAULT", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"REGISTER_TILING_FOR_TILINGKEY", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"TILING_DATA_FIELD_DEF">;
def : Api<"TILING_DATA_FIELD_DEF_ARR">;
def : Api<"TILING_DATA_FIELD_DEF_STRUCT">;
def : Api<"TILING_KEY_IS">;
def : Api<"TILING_KEY_LIST", [Dav2201, Dav3510]>;
def : Api<"context_ascendc::ContextBuilder">;
def : Api<"context_ascendc::OpTilingRegistry">;
def : Api<"convert_from_bytes">;
def : Api<"ops::OpAICPUDef">;
def : Api<"ops::OpAICoreConfig">;
def : Api<"ops::OpAICoreDef">;
def : Api<"ops::OpAICoreDef::SetTiling">;
def : Api<"ops::OpAttrDef">;
def : Api<"ops::OpDef">;
def : Api<"ops::OpDef::AICPU">;
def : Api<"ops::OpHostCPUDef">;
def : Api<"ops::OpParamDef">;
def : Api<"ops::OpParamDef::DataType">;
def : Api<"platform_ascendc">;
def : Api<"platform_ascendc::PlatformAscendC">;
def : Api<"platform_ascendc::PlatformAscendCManager">;

def : Missing<"SK_BIND", [Dav2201]>;
def : Missing<"ops::OpMC2Def">;

}

//===- Matmul.td - Matmul, Conv3D and Hccl -----------------*- tablegen -*-===//

let Family = CppApi in {

def : Missing<"AscendC::AuxGetC0Size">;
def : Missing<"AscendC::BatchMode">;
def : Missing<"AscendC::CFG_Nz">;
def : Missing<"AscendC::CubeFormat">;
def : Missing<"AscendC::GetHcclContext", [Dav2201, Dav2002]>;
def : Missing<"AscendC::GetMatmulApiTiling", [Dav2201, Dav3510]>;
def : Missing<"AscendC::Hccl", [Dav2201, Dav3510]>;
def : Missing<"AscendC::Hccl::InterHcclGroupSync", [Dav2201]>;
def : Missing<"AscendC::Hccl::SetCcTiling", [Dav2201]>;
def : Missing<"AscendC::HcclDataType">;
def : Missing<"AscendC::HcclHandle">;
def : Missing<"AscendC::Impl">;
def : Missing<"AscendC::LayoutMode">;
def : Missing<"AscendC::Matmul", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Missing<"AscendC::MatmulCallBackFunc", [Dav2201, Dav3510]>;
def : Missing<"AscendC::MatmulConfig">;
def : Missing<"AscendC::MatmulImpl">;
def : Missing<"AscendC::MatmulPolicy", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Missing<"AscendC::MatmulType">;
def : Missing<"AscendC::MatmulTypeWithScale">;
def : Missing<"AscendC::Mc2CcTilingConfig">;
def : Missing<"AscendC::Mc2CcTilingConfig::GetTiling">;
def : Missing<"AscendC::SetHcclContext", [Dav2201, Dav2002]>;
def : Missing<"AscendC::SparseMatmulType">;
def : Missing<"Conv3dApi::Conv3D", [Dav2201]>;
def : Missing<"Conv3dTilingApi::Conv3dTiling">;
def : Missing<"ConvBackpropApi::Conv3DBpInputTiling">;
def : Missing<"ConvBackpropApi::Conv3dBpFilterTiling">;
def : Missing<"REGIST_MATMUL_OBJ">;
def : Missing<"matmul">;
def : Missing<"matmul_tiling">;
def : Missing<"matmul_tiling::BatchMatmulGetTmpBufSize">;
def : Missing<"matmul_tiling::BatchMatmulGetTmpBufSizeV2">;
def : Missing<"matmul_tiling::MatmulApiTiling">;
def : Missing<"matmul_tiling::MatmulApiTiling::SetMatmulConfigParams">;
def : Missing<"matmul_tiling::MatmulGetTmpBufSize">;
def : Missing<"matmul_tiling::MatmulGetTmpBufSizeV2">;
def : Missing<"matmul_tiling::MultiCoreMatmulGetTmpBufSize">;
def : Missing<"matmul_tiling::MultiCoreMatmulGetTmpBufSizeV2">;
def : Missing<"ops::HcclServerType">;
def : Missing<"ops::OpMC2Def::HcclGroup">;
def : Missing<"optiling::TConv3DApiTiling">;
def : Missing<"optiling::TConv3DBackpropInputTiling">;
def : Missing<"optiling::TConv3DBpFilterTiling">;
def : Missing<"optiling::TCubeTiling">;

}

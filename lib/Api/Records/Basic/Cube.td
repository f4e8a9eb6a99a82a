//===- Cube.td - The cube path in C++ ----------------------*- tablegen -*-===//

let Family = CppApi in {

def : Api<"AscendC::AippInputFormat">;
def : Api<"AscendC::CFG_COLUMN_MAJOR">;
def : Api<"AscendC::CFG_NZ">;
def : Api<"AscendC::CFG_ROW_MAJOR">;
def : Api<"AscendC::CO2Layout">;
def : Api<"AscendC::DataCopyCO12DstParams">;
def : Api<"AscendC::FixpipeConfig">;
def : Api<"AscendC::FixpipeParamsArch3510">;
def : Api<"AscendC::FixpipeParamsC310">;
def : Api<"AscendC::FixpipeParamsV220">;
def : Api<"AscendC::FmatrixMode">;
def : Api<"AscendC::HF32Mode">;
def : Api<"AscendC::HF32TransMode">;
def : Api<"AscendC::InitConstValueParams">;
def : Api<"AscendC::IsResetLoad3dConfig">;
def : Api<"AscendC::Load2DBitModeParam">;
def : Api<"AscendC::LoadData2DMxParams">;
def : Api<"AscendC::LoadData2DParams">;
def : Api<"AscendC::LoadData2DParamsV2">;
def : Api<"AscendC::LoadData2dParams">;
def : Api<"AscendC::LoadData2dTransposeParams">;
def : Api<"AscendC::LoadData3DParamsV2">;
def : Api<"AscendC::LoadData3DParamsV2Pro">;
def : Api<"AscendC::LoadDataRepeatParamWithStride">;
def : Api<"AscendC::LoadDataWithSparse", [Dav2201]>;
def : Api<"AscendC::Mmad">;
def : Api<"AscendC::MmadBitModeParams", [Dav3510]>;
def : Api<"AscendC::MmadMx", [Dav3510]>;
def : Api<"AscendC::MmadParams">;
def : Api<"AscendC::MmadWithSparse", [Dav2201]>;
def : Api<"AscendC::PAD_SIZE">;
def : Api<"AscendC::SetFixPipeClipRelu", [Dav3002]>;
def : Api<"AscendC::SetFixPipeConfig", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::SetFixpipeNz2ndFlag", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::SetFixpipePreQuantFlag", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::SetFmatrix", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"AscendC::SetHF32Mode", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::SetHF32TransMode", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::SetLoadDataBoundary", [Dav2201, Dav2002]>;
def : Api<"AscendC::SetLoadDataPaddingValue", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"AscendC::SetLoadDataRepeat", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::SetLoadDataRepeatWithStride", [Dav3510]>;
def : Api<"AscendC::SetMMColumnMajor", [Dav2201, Dav3510, Dav3002]>;
def : Api<"AscendC::SetMMLayoutTransform">;
def : Api<"AscendC::SetMMRowMajor", [Dav2201, Dav3510, Dav3002]>;
def : Api<"QuantMode_t">;

def : Api<"AscendC::Fixpipe", [Dav2201, Dav3510, Dav3002]> {
  let Types = [On<[Dav2201, Dav3002], [I8, U8, I32, Floats]>,
               On<[Dav3510], [I8, U8, I32, Floats, HiF8, F8E4M3]>];
  let Variants = [Variant<"ParamsC310", [On<[Dav3510], [I8, U8, I32, Floats, HiF8, F8E4M3]>]>];
}

def : Api<"AscendC::SetFixPipeAddr", [Dav3002]> {
  let Types = [On<[Dav3002], [F16]>];
}

def : Api<"AscendC::InitConstValue"> {
  let Variants = [
    Variant<"Local", [On<[Dav2201, Dav3510, Dav3002], [Common, BF16]>,
                      On<[Dav2002], [I16, U16, F16]>,
                      On<[Dav1001], [F16]>]>];
}

def : Api<"AscendC::LoadData"> {
  let Types = [On<[Dav2201], [I4, I8, U8, Common, BF16]>,
               On<[Dav3510, Dav3002], [I8, U8, Common, BF16]>,
               On<[Dav2002], [I4, I8, U8, I16, U16, F16]>,
               On<[Dav1001], [I8, U8, I16, U16, F16]>];
  let Variants = [
    Variant<"Load2DV2", [On<[Dav3510], [I8, U8, I32, U32, Floats, HiF8, F8E4M3, F8E5M2, Float4]>]>,
    Variant<"Mx", [On<[Dav3510], [F8E4M3, F8E5M2, Float4]>]>,
    Variant<"Load3D", [On<[Dav2201, Dav3002], [I4, I8, U8, I32, U32, Floats]>,
                       On<[Dav3510], [I8, U8, I32, U32, Floats, HiF8, F8E4M3, F8E5M2]>,
                       On<[Dav2002], [I4, I8, U8, F16]>]>];
}

def : Api<"AscendC::LoadDataWithStride", [Dav3510]> {
  let Variants = [Variant<"Load3D", [On<Every, [I8, U8, I32, U32, Floats, HiF8, F8E4M3, F8E5M2]>]>];
}

def : Api<"AscendC::LoadDataWithTranspose", [Dav2201, Dav3510, Dav3002]> {
  let Types = [On<[Dav2201, Dav3002], [I4, I8, U8, I32, U32, Floats]>,
               On<[Dav3510], [I8, U8, I32, U32, Floats]>];
  let Variants = [Variant<"ParamsV2", [On<[Dav3510], [I4, I8, U8, I32, U32, Floats, HiF8, F8E4M3, F8E5M2, Float4]>]>];
}

let Types = [On<[Dav2201], [I8, F16]>,
             On<[Dav3510, Dav3002, Dav2002], [I8, U8, F16]>] in {
def : Api<"AscendC::LoadImageToLocal", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"AscendC::SetAippFunctions", [Dav2201, Dav3510, Dav3002, Dav2002]>;
}

def : Missing<"AscendC::Conv2D", [Dav2002, Dav1001]>;
def : Missing<"AscendC::CreateCubeResGroup", [Dav2201, Dav3510]>;
def : Missing<"AscendC::CubeGroupMsgHead">;
def : Missing<"AscendC::CubeMsgBody">;
def : Missing<"AscendC::CubeMsgState">;
def : Missing<"AscendC::CubeResGroupHandle", [Dav2201, Dav3510]>;
def : Missing<"AscendC::Gemm", [Dav2002, Dav1001]>;
def : Missing<"AscendC::KfcWorkspace", [Dav2201, Dav3510]>;
def : Missing<"AscendC::LoadData3DParamsV1", [Dav2002, Dav1001]>;
def : Missing<"AscendC::LoadDataUnzip", [Dav2002]>;
def : Missing<"AscendC::LoadUnzipIndex", [Dav2002]>;

}

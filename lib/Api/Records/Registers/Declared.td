//===- Declared.td - Types, and functions by hand ----------*- tablegen -*-===//

def : RegisterApi<"asc_vf_call"> { let Unit = AiCore; }
def : RegisterApi<"AscendC::MicroAPI">;
def : RegisterApi<"AscendC::Reg">;
def : RegisterApi<"__VEC_SCOPE__">;

foreach name = ["AddrReg", "CastTrait", "DataCopyMode", "DivSpecificMode", "ExpSpecificMode", "GatherMaskMode",
                "HighLowPart", "HistogramsBinType", "HistogramsType", "IndexOrder", "LnSpecificMode", "LoadDist",
                "Log10SpecificMode", "Log2SpecificMode", "LogSpecificMode", "MaskDist", "MaskMergeMode",
                "MaskPattern", "MaskReg", "MemType", "PairReduce", "PostLiteral", "ReduceType", "RegLayout",
                "RegTensor", "RegTrait", "RegTraitNumOne", "RegTraitNumTwo", "RoundMode", "SatMode",
                "SqrtSpecificMode", "StoreDist", "UnalignReg", "UnalignRegForLoad", "UnalignRegForStore"] in
  def : RegApi<name>;

foreach name = ["Cast", "ClearSpr", "CreateAddrReg", "CreateMask", "GetSpr", "Histograms", "Load", "LocalMemBar",
                "MaskGenWithRegTensor", "MoveMask", "Store", "UpdateMask"] in
  def : RegApi<name>;

def : RegApi<"Arange", [I8, I16, I32, I64, F16, F32]>;
def : RegApi<"Duplicate", [Bool, Integers, Floats, Float8, Float4, Complex]>;
def : RegApi<"PairReduceElem", [F16, F32]>;
def : RegApi<"Truncate", [Floats]>;
def : RegApi<"Unsqueeze", [I8, U8, I16, U16, I32, U32]>;

foreach name = ["asc_clear_ar_spr", "asc_dump", "asc_dump_reg", "asc_mem_bar", "mem_bar", "vdup", "addr_reg", "iter_reg"] in
  def : RegisterApi<name>;

foreach type = ["bool", "load_unalign", "store_unalign", "int8_t", "uint8_t", "int4x2_t", "fp4x2_e2m1_t",
                "fp4x2_e1m2_t", "hifloat8_t", "fp8_e4m3fn_t", "fp8_e5m2_t", "fp8_e8m0_t", "int16_t", "uint16_t",
                "half", "bfloat16_t", "int32_t", "uint32_t", "float", "int64_t", "uint64_t"] in
  def : RegisterApi<"vector_" # type>;

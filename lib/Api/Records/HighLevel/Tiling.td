//===- Tiling.td - The host's side of the high-level API ---*- tablegen -*-===//

let Family = CppApi in {

def : Api<"AscendC::tiling">;

foreach name = ["Acos", "Acosh", "AntiQuantize", "AscendAntiQuant", "AscendDequant", "AscendQuant", "Asin", "Asinh",
                "Atan", "Atanh", "Axpy", "BitwiseAnd", "BitwiseNot", "BitwiseOr", "BitwiseXor", "Ceil", "Clamp",
                "Cos", "Cosh", "Dequantize", "Digamma", "Erf", "Erfc", "Exp", "Floor", "Fma", "Fmod", "Frac", "GeGLU",
                "Hypot", "IsInf", "IsNan", "Lgamma", "Log", "Log10", "Log2", "LogicalAnd", "LogicalAnds",
                "LogicalNot", "LogicalOr", "LogicalOrs", "LogicalXor", "Mean", "Power", "Quantize", "Rint", "Round",
                "Sign", "Sin", "SinCos", "Sinh", "SwiGLU", "Tan", "Tanh", "Trunc", "Where", "Xor"] in
  foreach size = ["MaxMinTmpSize", "TmpBufferFactorSize"] in
    def : Api<"AscendC::Get" # name # size>;

foreach name = ["Arange", "ArithProgression", "BatchNorm", "BroadCast", "ConfusionTranspose", "CumSum", "DeepNorm",
                "DropOut", "Gelu", "GroupNorm", "LayerNorm", "LayerNormGrad", "LayerNormGradBeta", "Normalize", "Pad",
                "ReGlu", "ReduceAll", "ReduceAny", "ReduceMax", "ReduceMean", "ReduceMin", "ReduceProd", "ReduceSum",
                "ReduceXorSum", "RmsNorm", "Select", "SelectWithBytesMask", "Sigmoid", "SoftMaxFlashV3", "Sort",
                "Sum", "TopK", "TransData", "Transpose", "UnPad", "WelfordFinalize", "WelfordUpdate"] in
  def : Api<"AscendC::Get" # name # "MaxMinTmpSize">;

foreach name = ["AscendAntiQuant", "DropOut", "Gelu", "LogSoftMax", "Select", "SelectWithBytesMask", "SoftMax",
                "SoftMaxFlash", "SoftMaxFlashV2", "SoftMaxGrad"] in
  foreach size = ["MaxTmpSize", "MinTmpSize"] in
    def : Api<"AscendC::Get" # name # size>;

foreach name = ["GetBatchNormNDTilingInfo", "GetConcatTmpSize", "GetConfusionTransposeOnlyTilingInfo",
                "GetConfusionTransposeTilingInfo", "GetDeepNormTilingInfo", "GetGroupNormNDTilingInfo",
                "GetLayerNormGradBetaNDTilingInfo", "GetLayerNormGradNDTilingInfo", "GetLayerNormNDTilingInfo",
                "GetLayerNormNDTillingInfo", "GetRmsNormTilingInfo", "GetSiluTmpSize", "GetSortTmpSize",
                "GetSwishTmpSize", "GetTransposeTilingInfo", "IsBasicBlockInSoftMax", "LogSoftMaxTilingFunc",
                "PadTilingFunc", "SoftMaxFlashTilingFunc", "SoftMaxFlashV2TilingFunc", "SoftMaxFlashV3TilingFunc",
                "SoftMaxGradTilingFunc", "SoftMaxTilingFunc", "TensorDataType", "TensorShape", "TopKTilingFunc",
                "UnPadTilingFunc"] in
  def : Api<"AscendC::" # name>;

}

//===- Quantization.td - To and from narrow types ----------*- tablegen -*-===//
//
//===----------------------------------------------------------------------===//
// The functions that have a policy
//===----------------------------------------------------------------------===//
//
//===----------------------------------------------------------------------===//

// Element is the narrow type, or the source of a dequantisation.
class ByPolicy<string parameters> : HighLevel<"quantization", [
  Call<"const LocalTensor<$To> &dstTensor, const LocalTensor<$From> &srcTensor, " # parameters, [{
    auto Call = ascc::detail::quantization<$To, $From>($Rows, $Given.n, $Scratch, ASCC_TENSOR(dstTensor),
                                                       ASCC_TENSOR(srcTensor));
    $Rounds
    Call.Scale = ASCC_SOURCE($Scalar, $Scale);
    if constexpr ($HasOffset && !ascc::detail::IsFloat4<Element>)
      Call.Offset = ASCC_SOURCE($Scalar, $Offset);
    ascc::detail::quantizeBy<$To, $From, $Policy, $KDim>(Call, $Given.groupSize);
  }]>]> {
  let Note = "The policy says which elements share a scale and an offset.";
  string To = "DstT";
  string From = "Element";
  string Wide = "$To";
  string Given = "params";
  string Rows = "params.m";
  string Scalar = "float";
  string Scale = "scale";
  string Offset = "offset";
  string HasOffset = "config.hasOffset";
  string Policy = "config.policy";
  string KDim = "config.kDim";
  string Rounds = "";
  string AlsoRequires = "";
  let Requires = [{
    ASCC_REQUIRES(ascc::detail::IsReal<$Wide>, "arch-support", "converts only to or from a type of floats")
    ASCC_REQUIRES(!ascc::detail::IsFloat4<Element> || QuantizePolicy($Policy) == QuantizePolicy::PER_GROUP,
                  "arch-support", "takes 4-bit floats only with PER_GROUP")
    $AlsoRequires}];
}

class Narrows {
  string To = "Element";
  string From = "SrcT";
  string Wide = "SrcT";
  string Rounds = "Call.Mode = ascc::detail::Constant<ascc::detail::roundingTo<Element>(config.roundMode)>;";
}

class NewerQuantization<string parameters> : ByPolicy<parameters # ", const $Name$Params &params"> {
  let Head = "const $Name$Config &config, typename $To, typename $From, typename ScaleT, typename OffsetT";
  string Params = "Params";
  string Config = "Config";
  string Factors = "const ScaleT &scale, const OffsetT &offset";
  let AlsoRequires = [{
    ASCC_REQUIRES(ascc::detail::IsTensor<ScaleT> == (QuantizePolicy($Policy) != QuantizePolicy::PER_TENSOR),
                  "field-range", "takes a scalar for 'scale' with PER_TENSOR, and else a tensor")}];
}

class OlderQuantization<string stem, string parameters> : ByPolicy<parameters # ", const " # stem # "Param &para"> {
  let Variant = "Policy";
  string Settings = "";
  let Head = "typename $To, typename $From, typename scaleT, $Settings, const " # stem # "Config &config, const " #
             stem # "Policy &policy";
  let Given = "para";
  let Rows = "ascc::detail::quotientOf(para.calCount, para.n)";
  let Scale = "scaleTensor";
  let Offset = "offsetTensor";
  let Policy = "policy";
  string Factors = "const LocalTensor<scaleT> &scaleTensor, const LocalTensor<scaleT> &offsetTensor";
  let AlsoRequires = [{
    ASCC_REQUIRES(QuantizePolicy(policy) == QuantizePolicy::PER_TOKEN ||
                  QuantizePolicy(policy) == QuantizePolicy::PER_GROUP,
                  "field-range", "takes only the policies PER_TOKEN and PER_GROUP")}];
}

def TensorOffset : Choice;
def ScalarOffset : Choice {
  string Factors = "const LocalTensor<scaleT> &scaleTensor, const scaleT offset";
  string Offset = "offset";
}

def AscendQuantByPolicy : OlderQuantization<"AscendQuant", "$Tmp, $Factors">, Narrows {
  let Settings = "bool isReuseSource = false";
  let Choices = [[TensorOffset, ScalarOffset], EitherScratch];
}
def AscendAntiQuantByPolicy : OlderQuantization<"AscendAntiQuant", "$Factors, $Tmp"> {
  let KDim = "config.isTranspose ? 1 - config.kDim : config.kDim";
}
def AscendDequantByPolicy : OlderQuantization<"AscendDeQuant", "$Factors, $Tmp"> { let HasOffset = "false"; }

//===----------------------------------------------------------------------===//
// The overloads of AscendQuant without one
//===----------------------------------------------------------------------===//

class QuantizesChannels<string parameters, string channels, string scale, string offset, code check = "">
    : Call<"const LocalTensor<$To> &dstTensor, const LocalTensor<T> &srcTensor, $Tmp, " # parameters,
           check # "ascc::detail::quantizeChannels<$To, T>($Length, " # channels # [{, $Scratch,
               ASCC_TENSOR(dstTensor), ASCC_TENSOR(srcTensor), ASCC_SOURCE(float, }] # scale #
           "), ASCC_SOURCE(float, " # offset # "));">;

def PerTensor
    : QuantizesChannels<"const float scale, const float offset, $CountParameter", "$Length", "scale", "offset">;
def PerChannel : QuantizesChannels<"const LocalTensor<T> &scaleTensor, const T offset, $ScaleCount, $CountParameter",
                                   "$Channels", "scaleTensor", "offset">;
def PerChannelWithOffsets : QuantizesChannels<
    [{const LocalTensor<T> &scaleTensor,
      const LocalTensor<T> &offsetTensor, $ScaleCount, $OffsetCount, $CountParameter}], "$Channels", "scaleTensor", "offsetTensor", "$CheckCounts ">;

def CountedChannels : Choice {
  string CountParameter = "const uint32_t calCount";
  string ScaleCount = "const uint32_t scaleCount";
  string OffsetCount = "const uint32_t offsetCount";
  string Length = "calCount";
  string Channels = "scaleCount";
  string CheckCounts = [{ascc::detail::requireRange("'offsetCount'", offsetCount, scaleCount, scaleCount);}];
}
def AllChannels : Choice {
  string CountParameter = "";
  string ScaleCount = "";
  string OffsetCount = "";
  string Length = "srcTensor.GetSize()";
  string Channels = "scaleTensor.GetSize()";
  string CheckCounts = "";
}

class AscendQuantTo<string to, string variant, list<Form> forms> : HighLevel<"quantization", forms> {
  let Choices = [EitherScratch, [CountedChannels, AllChannels]];
  let Head = "typename T, bool isReuseSource = false, const AscendQuantConfig &config = ASCEND_QUANT_DEFAULT_CFG";
  let Variant = variant;
  string To = to;
}
def AscendQuantByChannel : AscendQuantTo<"int8_t", "Channels", [PerChannel, PerChannelWithOffsets]>;
def AscendQuantToAny : AscendQuantTo<"dstT", "AnyType", [PerTensor, PerChannel, PerChannelWithOffsets]> {
  let Head = "typename dstT, typename T, bool isReuseSource = false";
  let Requires = [{ASCC_REQUIRES(ascc::detail::IsReal<T>, "arch-support", "converts only from a type of floats")}];
}

//===----------------------------------------------------------------------===//
// Those of AscendAntiQuant and AscendDequant
//===----------------------------------------------------------------------===//

class AntiQuantizes<string factors, string offset = "{}">
    : Call<"const LocalTensor<OutputDataType> &dst, const LocalTensor<InputDataType> &src, " # factors #
           ", $Tmp, const uint32_t k, const AntiQuantShapeInfo &shapeInfo = {}", [{
  ascc::detail::antiQuantizeGroups<OutputDataType, isTranspose>(k, shapeInfo, $Scratch, ASCC_TENSOR(dst), src, scale,
}] # offset # ");">;

def TensorFactors : Choice { string Factor = "const LocalTensor<OutputDataType> &"; }
def ScalarFactors : Choice { string Factor = "const OutputDataType "; }

class AscendAntiQuant<list<Form> forms, list<list<Choice>> choices> : HighLevel<"quantization", forms> {
  let Choices = choices;
  let Head = "typename InputDataType, typename OutputDataType, bool isTranspose";
  let Note = "The source is [K, N], or [N, K] with 'isTranspose'.";
  let Requires = [{ASCC_REQUIRES(ascc::detail::IsHalfType<OutputDataType>, "arch-support",
                                 "gives only 'half' and 'bfloat16_t'")}];
}
def AntiQuantWithoutOffset
    : AscendAntiQuant<[AntiQuantizes<"$Factor scale">], [[TensorFactors, ScalarFactors], [GivenScratch]]>;
def AntiQuantOfFloat4 : AscendAntiQuant<[AntiQuantizes<"const LocalTensor<fp8_e8m0_t> &scale">], [EitherScratch]> {
  let Variant = "Float4";
}

class Dequantizes<string scale, string last, code shape>
    : Call<"const LocalTensor<dstT> &dstTensor, const LocalTensor<int32_t> &srcTensor, " # scale # "deqScale, $Tmp" #
           last, "ascc::detail::dequantizeRows<dstT, mode>(" # shape # [{, $Scratch, ASCC_TENSOR(dstTensor),
                      ASCC_TENSOR(srcTensor), ASCC_SOURCE(float, deqScale));}]>;
defvar DeqScales = "const LocalTensor<scaleT> &";

//===----------------------------------------------------------------------===//
// APIs
//===----------------------------------------------------------------------===//

defvar NarrowTypes = [I8, HiF8, F8E4M3, F8E5M2];

let Family = CppApi, IsOptional = true in {

foreach name = ["AntiQuantize", "Dequantize", "Quantize"] in
  foreach part = ["Config", "Params", "Policy"] in
    def : Api<"AscendC::" # name # part>;

def : Api<"AscendC::Quantize", [Dav3510]>, NewerQuantization<"$Tmp, $Factors">, Narrows {
  let Doc = "Rounds srcTensor * scale + offset to a narrow type";
  let Types = [On<Every, NarrowTypes # [Float4]>];
}

def : Api<"AscendC::AntiQuantize", [Dav3510]>, NewerQuantization<"$Factors, $Tmp"> {
  let Doc = "Computes (srcTensor + offset) * scale from a narrow type";
  let Types = [On<Every, NarrowTypes # [Float4]>];
}

def : Api<"AscendC::Dequantize", [Dav3510]>, NewerQuantization<"$Factors, $Tmp"> {
  let Doc = "Computes srcTensor * scale";
  let Types = [On<Every, [I32, F32]>];
  let HasOffset = "false";
}

def : Api<"AscendC::AscendQuant", MostProducts # [Dav1001]>, AscendQuantTo<"int8_t", "", [PerTensor]> {
  let Doc = "Rounds srcTensor * scale + offset to a narrow type";
  let Types = HalfAndFloat;
  let More = [AscendQuantByChannel, AscendQuantToAny, AscendQuantByPolicy];
  let Variants = [Variant<"Channels", [On<MostProducts, [F16, F32]>]>,
                  Variant<"AnyType", [On<[Dav3510], NarrowTypes>]>,
                  Variant<"Policy", [On<[Dav3510], NarrowTypes # [Float4]>]>];
}

def : Api<"AscendC::AscendAntiQuant", MostProducts>,
      AscendAntiQuant<[AntiQuantizes<"$Factor offset, $Factor scale", "ASCC_SOURCE(OutputDataType, offset)">],
                      [[TensorFactors, ScalarFactors], EitherScratch]> {
  let Doc = "Computes (src + offset) * scale from a narrow type";
  let Types = [On<[Dav2201], [I8, I4]>, On<[Dav3510], NarrowTypes>, On<[Dav2002], [I8]>];
  let More = [AntiQuantWithoutOffset, AntiQuantOfFloat4, AscendAntiQuantByPolicy];
  let Variants = [Variant<"Float4", [On<[Dav3510], [Float4]>]>,
                  Variant<"Policy", [On<[Dav3510], NarrowTypes # [Float4]>]>];
}

def : Api<"AscendC::AscendDequant", MostProducts>, HighLevel<"quantization", [
  Dequantizes<DeqScales, ", DequantParams params", "params">,
  Dequantizes<"const scaleT ", ", DequantParams params", "params">,
  Dequantizes<DeqScales, ", const uint32_t calCount", "ascc::detail::inOneRow(calCount, deqScale.GetSize())">,
  Dequantizes<DeqScales, "", "ascc::detail::inOneRow(srcTensor.GetSize(), deqScale.GetSize())">]> {
  let Doc = "Computes srcTensor * deqScale";
  let Head = "typename dstT, typename scaleT, DeQuantMode mode = DeQuantMode::DEQUANT_WITH_SINGLE_ROW";
  let Types = [On<[Dav2201, Dav3510], [Floats]>, On<[Dav2002], [F16, F32]>];
  let More = [AscendDequantByPolicy];
  let Variants = [Variant<"Policy", [On<[Dav3510], [I32, F32]>]>];
}

}

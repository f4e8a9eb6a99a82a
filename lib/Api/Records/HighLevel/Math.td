//===- Math.td - Mathematics and activations ---------------*- tablegen -*-===//
//
//===----------------------------------------------------------------------===//
// Families
//===----------------------------------------------------------------------===//
//
//===----------------------------------------------------------------------===//

def MathCall : Call<"$Parameters", [{
  __ascc_math_map({ascc::abi::MathFunction::$Function, ascc::abi::Overlap::$WithDst, $Reuses, $Length,
                   $Scratch, ASCC_TENSOR($Dst), {$Sources}, $SecondDst, $Uniform});
}]>;

def Counted : Choice {
  string CountParameter = "const uint32_t $Count";
  string Length = "$Count";
  string Which = "the first '$Count' elements";
}
def WholeSource : Choice {
  string CountParameter = "";
  string Length = "$Src.GetSize()";
  string Which = "all elements of '$Src'";
}

// The formula may call the sources a and b.
class Math<string formula> : HighLevel<"math", [MathCall]> {
  let Doc = "Computes " # formula # " for $Which";
  let Choices = [EitherScratch, [Counted, WholeSource]];
  string Function = "$Name";
  string Dst = "dstTensor";
  string Src = "srcTensor";
  string Count = "calCount";
  string DstType = "T";
  string SrcType = "T";
  string Operands = "const LocalTensor<$SrcType> &$Src";
  string Parameters = "const LocalTensor<$DstType> &$Dst, $Operands, $Tmp, $CountParameter";
  string Sources = "{ASCC_TENSOR($Src), 0}";
  string SecondDst = "{}";
  string Uniform = "0";
  string Reuses = "false";
}

class OfTwo<string first, string second> {
  string Src = first;
  string Operands = "const LocalTensor<$SrcType> &$Src, const LocalTensor<$SrcType> &" # second;
  string Sources = "{ASCC_TENSOR($Src), 0}, {ASCC_TENSOR(" # second # "), 0}";
}
class OfTwoTensors : OfTwo<"src0Tensor", "src1Tensor">;
class Gated : OfTwo<"srcTensor0", "srcTensor1">;

class AlwaysCounted<list<Choice> scratch = EitherScratch> {
  list<list<Choice>> Choices = [scratch, [Counted]];
}
class Configured<string type, string default> {
  string Head = "typename T, bool isReuseSource = false, const " # type # " &config = " # default;
}
class FloatOnlyAlgorithm<string algorithm> {
  string Requires = "ASCC_REQUIRES(config.algo != " # algorithm # [{ || sizeof(T) == sizeof(float),
                                   "arch-support", "takes only 'float' with this algorithm")}];
}
class ReusingFloats { string Reuses = "$ReusesFloats"; }
class InPlace { string WithDst = "InPlace"; }
class DoubtfulInPlace { string WithDst = "Doubtful"; }

// The functions that came with dav-3510 have their configuration first.
class NewerMath<string formula, string constant, list<Choice> scratch = [NoScratch]>
    : Math<formula>, AlwaysCounted<scratch> {
  let Dst = "dst";
  let Src = "src";
  let Count = "count";
  string TypeParameters = "typename T";
  let Head = "const $Name$Config &config = DEFAULT_" # constant # "_CONFIG, $TypeParameters";
  string Config = "Config";
}
class Predicate<string formula, string constant, list<Choice> scratch = [NoScratch]>
    : NewerMath<formula, constant, scratch> {
  let TypeParameters = "typename T, typename Element";
  let SrcType = "Element";
  let Requires = [{ASCC_REQUIRES(__is_same(T, bool), "arch-support", "gives only 'bool'")}];
}
class Classifies {
  string Requires = [{ASCC_REQUIRES(__is_same($DstType, bool) || __is_same($DstType, $SrcType), "arch-support",
                                    "gives only 'bool' or the type of its source")}];
}
class LogicalWithScalar<string function, string formula, string constant> : NewerMath<formula, constant> {
  let Function = function;
  let Note = "One of the two is a scalar, or stands for one with its first element.";
  let TypeParameters = "typename T, typename U, typename S";
  let Operands = "const U &src0, const S &src1";
  let Sources = "ASCC_SOURCE(bool, src0), ASCC_SOURCE(bool, src1)";
  let Uniform = "ascc::detail::UniformOf<U, S, config.scalarTensorIndex>";
  let Requires = [{ASCC_REQUIRES(ascc::detail::IsTensor<U> || ascc::detail::IsTensor<S>, "arch-support",
                                 "needs a tensor for one of its sources")}];
}

class OnLocals {
  string Dst = "dstLocal";
  string Src = "srcLocal";
}
class GeluFamily<string formula> : Math<formula>, AlwaysCounted, OnLocals, InPlace {
  let Head = "typename T, bool highPrecision = false, bool highPerformance = false";
  let Count = "dataSize";
}
class Bound<string formula> : Math<formula>, AlwaysCounted {
  let Parameters = [{const LocalTensor<T> &$Dst, $Operands, $Tmp, const T scalar, $CountParameter}];
  let Sources = "{ASCC_TENSOR($Src), 0}, ASCC_SOURCE(T, scalar)";
}
class Progression : Math<"">, AlwaysCounted<[NoScratch]> {
  let Doc = "Sets the first 'count' elements to firstValue + i * diffValue";
  let Function = "Arange";
  let Head = "typename T";
  let Dst = "dst";
  let Count = "count";
  let Parameters = "const LocalTensor<T> &dst, const T firstValue, const T diffValue, const int32_t count";
  let Sources = "ASCC_SOURCE(T, firstValue), ASCC_SOURCE(T, diffValue)";
}

def PowerOfTensors : Choice, OfTwoTensors;
def PowerByScalar : Choice {
  string Src = "src0Tensor";
  string Operands = "const LocalTensor<T> &src0Tensor, const T &src1Scalar";
  string Sources = "{ASCC_TENSOR(src0Tensor), 0}, ASCC_SOURCE(T, src1Scalar)";
}
def PowerOfScalar : Choice {
  string Src = "src1Tensor";
  string Operands = "const T &src0Scalar, const LocalTensor<T> &src1Tensor";
  string Sources = "ASCC_SOURCE(T, src0Scalar), {ASCC_TENSOR(src1Tensor), 0}";
}

//===----------------------------------------------------------------------===//
// Overloads of basic APIs
//===----------------------------------------------------------------------===//

let Variant = "HighLevel" in {
def HighLevelAxpy : Math<"dstTensor + srcTensor * scalarValue">, AlwaysCounted<[GivenScratch]> {
  let Head = "typename T, typename U, bool isReuseSource = false";
  let Operands = "const LocalTensor<U> &srcTensor, const U scalarValue";
  let Sources = "{ASCC_TENSOR(srcTensor), 0}, ASCC_SOURCE(U, scalarValue)";
  let Requires = [{ASCC_REQUIRES(__is_same(U, T) || __is_same(U, half), "arch-support",
                                 "takes a source of 'half' or of the type of its destination")}];
}
def HighLevelCeil : Math<"the least whole number that is not below a">, AlwaysCounted, DoubtfulInPlace;
def HighLevelExp : Math<"e to the power of a">, AlwaysCounted, OnLocals, ReusingFloats, DoubtfulInPlace {
  let Head = "typename T, uint8_t taylorExpandLevel, bool isReuseSource = false";
}
}

//===----------------------------------------------------------------------===//
// APIs
//===----------------------------------------------------------------------===//

let Family = CppApi, IsOptional = true in {

foreach name = ["AtanAlgo", "AtanConfig", "CosAlgo", "CosConfig", "ErfAlgo", "ErfConfig", "FmaConfig", "FmodAlgo",
                "FmodConfig", "IsInfConfig", "IsNanConfig", "PowerAlgo", "PowerConfig", "RintConfig", "SinAlgo",
                "SinConfig", "SinCosConfig", "TanhAlgo", "TanhConfig"] in
  def : Api<"AscendC::" # name>;

let Types = HalfAndFloat in {
def : Api<"AscendC::Acos", MostProducts>, Math<"the arc cosine">;
def : Api<"AscendC::Acosh", MostProducts>, Math<"the inverse hyperbolic cosine">;
def : Api<"AscendC::Asin", MostProducts>, Math<"the arc sine">;
def : Api<"AscendC::Asinh", MostProducts>, Math<"the inverse hyperbolic sine">;
def : Api<"AscendC::Atan", MostProducts>, Math<"the arc tangent">, Configured<"AtanConfig", "defaultAtanConfig">,
      FloatOnlyAlgorithm<"AtanAlgo::POLYNOMIAL_APPROXIMATION">;
def : Api<"AscendC::Atanh", MostProducts>, Math<"the inverse hyperbolic tangent">;
def : Api<"AscendC::ClampMax", MostProducts>, Bound<"min(a, scalar)">;
def : Api<"AscendC::ClampMin", MostProducts>, Bound<"max(a, scalar)">;
def : Api<"AscendC::Cos", MostProducts>, Math<"the cosine">, Configured<"CosConfig", "defaultCosConfig">,
      ReusingFloats;
def : Api<"AscendC::Cosh", MostProducts>, Math<"the hyperbolic cosine">;
def : Api<"AscendC::Digamma", MostProducts>, Math<"the derivative of Lgamma">, AlwaysCounted, ReusingFloats;
def : Api<"AscendC::Erf", MostProducts>, Math<"the error function">, Configured<"ErfConfig", "defaultErfConfig">;
def : Api<"AscendC::Erfc", MostProducts>, Math<"1 - erf(a)">;
def : Api<"AscendC::Floor", MostProducts # [Dav3002]>, Math<"the greatest whole number that is not above a">,
      AlwaysCounted, DoubtfulInPlace;
def : Api<"AscendC::Fmod", MostProducts>, Math<"a - trunc(a / b) * b">, OfTwoTensors,
      Configured<"FmodConfig", "DEFAULT_FMOD_CONFIG">, FloatOnlyAlgorithm<"FmodAlgo::ITERATION_COMPENSATION">;
def : Api<"AscendC::Frac", MostProducts>, Math<"a - trunc(a)">;
def : Api<"AscendC::Lgamma", MostProducts>, Math<"the logarithm of the magnitude of the gamma function">,
      AlwaysCounted, ReusingFloats;
let Choices = [[NoScratch], [Counted, WholeSource]] in {
def : Api<"AscendC::Log", MostProducts>, Math<"the natural logarithm">, DoubtfulInPlace;
def : Api<"AscendC::Log10", MostProducts>, Math<"the logarithm to the base 10">;
}
def : Api<"AscendC::Log2", MostProducts>, Math<"the logarithm to the base 2">;
def : Api<"AscendC::Round", MostProducts>, Math<"the nearest whole number, and of two the even one,">,
      AlwaysCounted, InPlace {
  let Function = "Rint";
}
def : Api<"AscendC::Sin", MostProducts>, Math<"the sine">, Configured<"SinConfig", "defaultSinConfig">,
      ReusingFloats;
def : Api<"AscendC::Sinh", MostProducts>, Math<"the hyperbolic sine">;
def : Api<"AscendC::Tan", MostProducts>, Math<"the tangent">;
def : Api<"AscendC::Tanh", MostProducts>, Math<"the hyperbolic tangent">,
      Configured<"TanhConfig", "DEFAULT_TANH_CONFIG">;
def : Api<"AscendC::Trunc", MostProducts>, Math<"the whole part">, InPlace;

def : Api<"AscendC::FasterGelu", MostProducts>, GeluFamily<"a * sigmoid(1.702 * a)">;
def : Api<"AscendC::FasterGeluV2", MostProducts>, GeluFamily<"GELU, with a parabola in place of erf,">;
def : Api<"AscendC::GeGLU", MostProducts>, Math<"a * Gelu(b)">, Gated;
def : Api<"AscendC::Gelu", MostProducts>, GeluFamily<"GELU, with tanh in place of erf,">;
def : Api<"AscendC::Sigmoid", MostProducts # [Dav1001]>, Math<"1 / (1 + exp(-a))">;
def : Api<"AscendC::Silu", MostProducts>, Math<"a * sigmoid(a)">, AlwaysCounted<[NoScratch]>, OnLocals {
  let Count = "dataSize";
}
def : Api<"AscendC::SwiGLU", MostProducts>, Math<"a * b * sigmoid(scalarValue * b)">, Gated {
  let Parameters = "const LocalTensor<T> &$Dst, $Operands, const float &scalarValue, $Tmp, $CountParameter";
  let Sources = "{ASCC_TENSOR(srcTensor0), 0}, {ASCC_TENSOR(srcTensor1), 0}, ASCC_SOURCE(float, scalarValue)";
}
def : Api<"AscendC::Swish", MostProducts>, Math<"a * sigmoid(scalarValue * a)">, AlwaysCounted<[NoScratch]>,
      OnLocals {
  let Count = "dataSize";
  let Parameters = "const LocalTensor<T> &$Dst, $Operands, $CountParameter, const T scalarValue";
  let Sources = "{ASCC_TENSOR($Src), 0}, ASCC_SOURCE(T, scalarValue)";
}

def : Api<"AscendC::Fma", [Dav3510]>, NewerMath<"src0 * src1 + src2", "FMA", EitherScratch> {
  let Operands = "const LocalTensor<T> &src0, const LocalTensor<T> &src1, const LocalTensor<T> &src2";
  let Sources = "{ASCC_TENSOR(src0), 0}, {ASCC_TENSOR(src1), 0}, {ASCC_TENSOR(src2), 0}";
}
def : Api<"AscendC::IsInf", [Dav3510]>, Predicate<"whether a is infinite", "IS_INF", EitherScratch>, Classifies;
def : Api<"AscendC::IsNan", [Dav3510]>, Predicate<"whether a is a NaN", "IS_NAN", EitherScratch>, Classifies;
def : Api<"AscendC::Rint", [Dav3510]>,
      NewerMath<"the nearest whole number, and of two the even one,", "RINT", EitherScratch>;
def : Api<"AscendC::SinCos", [Dav3510]>, NewerMath<"the sine and the cosine", "SINCOS", EitherScratch> {
  let Dst = "dst0";
  let Operands = "const LocalTensor<T> &dst1, const LocalTensor<T> &src";
  let SecondDst = "ASCC_TENSOR(dst1)";
}
}

let Types = [On<Every, [Floats]>] in {
def : Api<"AscendC::Hypot", [Dav3510]>, Math<"the square root of a * a + b * b">, OfTwoTensors;
def : Api<"AscendC::IsFinite", [Dav3510]>, Math<"whether a is finite">, AlwaysCounted<[NoScratch]>, Classifies {
  let Head = "typename T, typename U";
  let DstType = "U";
  let Dst = "dst";
  let Src = "src";
}
}

let Types = [On<Every, [Integers]>] in {
def : Api<"AscendC::BitwiseAnd", [Dav3510]>, NewerMath<"a & b", "BITWISE_AND">, OfTwo<"src0", "src1">;
def : Api<"AscendC::BitwiseNot", [Dav3510]>, NewerMath<"~a", "BITWISE_NOT">;
def : Api<"AscendC::BitwiseOr", [Dav3510]>, NewerMath<"a | b", "BITWISE_OR">, OfTwo<"src0", "src1">;
def : Api<"AscendC::BitwiseXor", [Dav3510]>, NewerMath<"a ^ b", "BITWISE_XOR">, OfTwo<"src0", "src1">;
}

let Types = [On<Every, [Bool, Integers, Floats]>] in {
def : Api<"AscendC::LogicalAnd", [Dav3510]>, Predicate<"a && b", "LOGICAL_AND">, OfTwo<"src0", "src1">;
def : Api<"AscendC::LogicalNot", [Dav3510]>, Predicate<"!a", "LOGICAL_NOT">;
def : Api<"AscendC::LogicalOr", [Dav3510]>, Predicate<"a || b", "LOGICAL_OR">, OfTwo<"src0", "src1">;
def : Api<"AscendC::LogicalXor", [Dav3510]>, Predicate<"!a != !b", "LOGICAL_XOR">, OfTwo<"src0", "src1">;
def : Api<"AscendC::Where", [Dav3510]>, NewerMath<"condition ? src0 : src1", ""> {
  let Note = "Either source may be a scalar.";
  let Head = "typename T, typename U, typename S, typename V";
  let Operands = "const U &src0, const S &src1, const LocalTensor<V> &condition";
  let Sources = "ASCC_SOURCE(T, src0), ASCC_SOURCE(T, src1), {ASCC_TENSOR(condition), 0}";
  let Requires = [{ASCC_REQUIRES((ascc::detail::GoesWith<U, T> && ascc::detail::GoesWith<S, T> && __is_same(V, bool)),
                                 "arch-support", "takes tensors of one type, and a condition of 'bool'")}];
}
}

let Types = [On<Every, [Bool]>] in {
def : Api<"AscendC::LogicalAnds", [Dav3510]>, LogicalWithScalar<"LogicalAnd", "src0 && src1", "LOGICAL_ANDS">;
def : Api<"AscendC::LogicalOrs", [Dav3510]>, LogicalWithScalar<"LogicalOr", "src0 || src1", "LOGICAL_ORS">;
}

let Types = [On<[Dav2201, Dav2002], [I16, I32, F16, F32]>, On<[Dav3510], [I16, I32, I64, F16, F32]>] in {
def : Api<"AscendC::Arange", MostProducts>, Progression;
def : Api<"AscendC::ArithProgression", MostProducts>, Progression { let Note = "It is the former name of Arange."; }
}

def : Api<"AscendC::Clamp", [Dav3510]>, NewerMath<"min(max(src, min), max)", "CLAMP"> {
  let Note = "Either bound may be a scalar.";
  let Types = [On<Every, [Integers, Floats]>];
  let TypeParameters = "typename T, typename U, typename S";
  let Operands = "const LocalTensor<T> &src, const U &min, const S &max";
  let Sources = "{ASCC_TENSOR(src), 0}, ASCC_SOURCE(T, min), ASCC_SOURCE(T, max)";
  let Requires = [{ASCC_REQUIRES((ascc::detail::GoesWith<U, T> && ascc::detail::GoesWith<S, T>), "arch-support",
                                 "takes tensors of one type")}];
}

def : Api<"AscendC::Power", MostProducts>, Math<"a to the power of b">,
      Configured<"PowerConfig", "defaultPowerConfig"> {
  let Types = [On<[Dav2201, Dav2002], [I32, F16, F32]>, On<[Dav3510], [I8, U8, Common, BF16]>];
  let Choices = [[PowerOfTensors, PowerByScalar, PowerOfScalar], EitherScratch, [Counted, WholeSource]];
}

def : Api<"AscendC::ReGlu", MostProducts>, Math<"a * max(b, 0)">, Gated, AlwaysCounted {
  let Types = [On<[Dav2201, Dav3510], [Floats]>, On<[Dav2002], [F16, F32]>];
}

def : Api<"AscendC::Sign", MostProducts>, Math<"-1, 0 or 1, as a is below, at or above 0,"> {
  let Types = [On<[Dav2201, Dav2002], [F16, F32]>, On<[Dav3510], [I64, F16, F32]>];
}

def : Api<"AscendC::Xor", MostProducts # [Dav3002]>, Math<"a ^ b">, OfTwoTensors {
  let Function = "BitwiseXor";
  let Types = [On<Every, [I16, U16]>];
}

}

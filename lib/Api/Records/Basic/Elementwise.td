//===- Elementwise.td - Element-wise functions in C++ ------*- tablegen -*-===//

//===----------------------------------------------------------------------===//
// Operations
//
// A and B are the sources, and D is what the destination held.
//===----------------------------------------------------------------------===//

def Duplicate       : ElementwiseOp<1>; // A, which is one value
def Copy            : ElementwiseOp<1>;
def Cast            : ElementwiseOp<1>; // Casts.def has its types
def Truncate        : ElementwiseOp<1>; // A, rounded to a whole number
def Neg             : ElementwiseOp<1>;
def Relu            : ElementwiseOp<1>;
def Exp             : ElementwiseOp<1>;
def Ln              : ElementwiseOp<1>;
def Reciprocal      : ElementwiseOp<1>;
def Sqrt            : ElementwiseOp<1>;
def Rsqrt           : ElementwiseOp<1>;
def Not             : ElementwiseOp<1>;
def Add             : ElementwiseOp<2, Accumulates>;
def Sub             : ElementwiseOp<2, Accumulates>;
def Max             : ElementwiseOp<2, Accumulates>;
def Min             : ElementwiseOp<2, Accumulates>;
def MulHigh         : ElementwiseOp<2>; // the upper half of A * B
def Div             : ElementwiseOp<2>;
def LeakyRelu       : ElementwiseOp<2>; // A, or A * B if it has a sign
def And             : ElementwiseOp<2>;
def Or              : ElementwiseOp<2>;
def ShiftLeft       : ElementwiseOp<2>;
def ShiftRight      : ElementwiseOp<2>;
def ShiftRightRound : ElementwiseOp<2>; // adds the last bit shifted out
def AbsSub          : ElementwiseOp<2>;
def MulDstAdd       : ElementwiseOp<2, ReadsDst>; // A * D + B
def MulDstAddRelu   : ElementwiseOp<2, ReadsDst>;

// These can convert their result to another type than that of the sources.
def Abs : ElementwiseOp<1> {
  let MixedTypes = [MixedByCount<C32, F16, [Dav3510]>,
                    MixedByCount<C64, F32, [Dav3510]>];
}
def Dequantise : ElementwiseOp<1> { // A * scale + offset
  let MixedTypes = [Mixed<I16, I8, [Dav2201, Dav3510, Dav2002]>,
                    Mixed<I16, U8, [Dav2201, Dav3510, Dav2002]>,
                    Mixed<I32, F16, [Dav2201, Dav3510]>];
}
def Mul : ElementwiseOp<2, Accumulates> {
  let MixedTypes = [Mixed<F16, I8, [Dav2201, Dav3510, Dav3002, Dav2002]>,
                    Mixed<F16, U8, [Dav2201, Dav3510, Dav3002, Dav2002]>,
                    MixedByCount<F32, F16, [Dav3510]>,
                    MixedByCount<I64, F32, [Dav3510]>,
                    MixedByCount<I64, I32, [Dav3510]>];
}
foreach name = ["AddRelu", "SubRelu"] in def name : ElementwiseOp<2, Accumulates> {
  let MixedTypes = [Mixed<F16, I8, [Dav2201, Dav3510, Dav3002, Dav2002]>,
                    Mixed<I16, I8, [Dav2201, Dav3510, Dav2002]>,
                    Mixed<F32, F16, [Dav2201, Dav3510, Dav3002, Dav2002]>,
                    Mixed<I64, F32, [Dav3510]>,
                    MixedByCount<I64, I32, [Dav3510]>];
}
def ExpSub : ElementwiseOp<2> {
  let MixedTypes = [MixedByCount<F16, F32, [Dav3510]>,
                    MixedByCount<F32, F16, [Dav3510]>];
}
def AddDeqRelu : ElementwiseOp<2> { // Relu((A + B) * scale)
  let MixedTypes = [Mixed<I32, F16, [Dav2201, Dav3510, Dav2002]>];
}
def MulAddDst : ElementwiseOp<2, ReadsDst> { // A * B + D
  let MixedTypes = [Mixed<F16, F32, Every>];
}

//===----------------------------------------------------------------------===//
// Types and overloads that several APIs share
//===----------------------------------------------------------------------===//

defvar AddTypes = [On<[Dav2201, Dav3002, Dav2002], [I16, I32, F16, F32]>,
                   On<[Dav3510], [Integers, Floats, Complex]>,
                   On<[Dav1001], [I32, F16, F32]>];
defvar MulTypes = [On<[Dav2201, Dav3002, Dav2002], [I16, I32, F16, F32]>,
                   On<[Dav3510], [Common, I64, U64, BF16, Complex]>,
                   On<[Dav1001], [I32, F16, F32]>];
defvar DivTypes = [On<[Dav2201, Dav3002, Dav2002, Dav1001], [F16, F32]>,
                   On<[Dav3510], [Common, I64, U64, Complex]>];
defvar MaxTypes = [On<[Dav2201, Dav3002, Dav2002], [I16, I32, F16, F32]>,
                   On<[Dav3510], [Integers, Floats]>,
                   On<[Dav1001], [I32, F16, F32]>];
defvar LogicTypes = [On<[Dav2201], [I16, U16, I32, U32]>,
                     On<[Dav3510], [Integers]>,
                     On<[Dav3002, Dav2002, Dav1001], [I16, U16]>];
defvar LogicRepeatTypes = [On<[Dav2201, Dav3002, Dav2002, Dav1001], [I16, U16]>,
                           On<[Dav3510], [I16, U16, I32, U32]>];
defvar AddReluTypes = [On<[Dav2201, Dav2002], [I16, F16, F32]>,
                       On<[Dav3510], [I16, I64, U64, F16, F32]>,
                       On<[Dav3002], [F16, F32]>];
defvar AddReluCastTypes = [On<[Dav2201, Dav3002, Dav2002], [I8, F16]>,
                           On<[Dav3510], [I8, I32, F16, F32]>];
defvar MulAddReluTypes = [On<[Dav2201, Dav3002, Dav2002], [F16, F32]>,
                          On<[Dav3510], [I64, U64, F16, F32]>];
defvar AddsTypes = [On<[Dav2201, Dav3002, Dav2002], [I16, I32, F16, F32]>,
                    On<[Dav3510], [I8, U8, I16, I32, I64, U64, Floats, Complex]>,
                    On<[Dav1001], [F16, F32]>];
defvar MaxsTypes = [On<[Dav2201, Dav3002, Dav2002], [I16, I32, F16, F32]>,
                    On<[Dav3510], [I8, U8, I16, I32, I64, U64, Floats]>];
defvar ShiftTypes = [On<[Dav2201, Dav3002], [I16, U16, I32, U32]>,
                     On<[Dav3510], [Integers]>];
defvar CastDequantTypes = [On<[Dav2201, Dav3510], [I8, U8, F16]>,
                           On<[Dav2002], [I8, U8]>];
defvar DuplicateTypes = [On<[Dav2201, Dav3002, Dav2002, Dav1001], [Common, BF16]>,
                         On<[Dav3510], [Bool, Integers, Floats, Float8, Float4, Complex]>];
defvar EitherAddsTypes = [On<[Dav3510], [I8, U8, I16, I32, I64, U64, Floats, Complex]>];
defvar EitherMulsTypes = [On<[Dav3510], [I16, I32, I64, U64, Floats, Complex]>];
defvar EitherLogicTypes = [On<[Dav3510], [I16, U16, I64, U64]>];

class Logic<ElementwiseOp op> : Binary<op> {
  let Note = "On dav-2201, 'count' is in 16-bit units.";
  let CountArguments = "ascc::detail::asLogical(ASCC_TENSOR(dst)), "
                       "ascc::detail::asLogical(ASCC_TENSOR(src0)), "
                       "ascc::detail::asLogical(ASCC_TENSOR(src1)), 0";
}

class ShiftByTensor<ElementwiseOp op, string doc> : Binary<op>, TwoTypes, CountOnly<"const int32_t &"> {
  let Doc = doc;
  let Variant = "ByTensor";
  let Operands = "const LocalTensor<T> &dst, const LocalTensor<T> &src0, const LocalTensor<U> &src1";
  let Check = [{static_assert(__is_integral(U) && __is_signed(U) && sizeof(U) == sizeof(T),
      "the shifts are signed integers as wide as what they shift [ascc-arch-support]");}];
}

class Dequantising : Unary<Dequantise>, Converting<"const uint32_t"> {
  let Doc = "dst[i] = src[i] * scale + offset";
  let Note = "SetDeqScale gives both. Results of one byte fill bytes 16 to 31 of each block if "
             "'halfBlock', else 0 to 15.";
  let Settings = "bool isVecDeq = true, bool halfBlock = true";
  let Options = "(isVecDeq ? int64_t(ascc::abi::ScalesByLane) : 0) | "
                "(halfBlock ? int64_t(ascc::abi::FillsUpperHalves) : 0)";
}

class Modulus : Unary<Abs>, TwoTypes, CountOnly<"const int32_t &"> {
  let Doc = "dst[i] = the modulus of the complex number src[i]";
  let Variant = "Complex";
}

// For a call of AddDeqRelu that gives 'isSetMask' and no types.
class AddDeqReluByMask : Binary<AddDeqRelu>, Converting<""> {
  let Forms = [ByMaskLength, ByMaskBits];
  let RepeatHead = "bool isSetMask, typename T, typename U";
}

//===----------------------------------------------------------------------===//
// APIs
//===----------------------------------------------------------------------===//

let Family = CppApi in {

let Header = "basic_api/kernel_operator_vec_unary_intf.inc" in {
def : Api<"AscendC::Abs">, Unary<Abs> {
  let Doc = "dst[i] = |src[i]|";
  let Types = [On<[Dav2201, Dav2002, Dav1001], [F16, F32]>,
               On<[Dav3510], [I8, I16, I32, I64, F16, F32]>,
               On<[Dav3002], [I16, F16, F32]>];
  let Variants = [Variant<"Complex", [On<[Dav3510], [F16, F32]>]>];
  let More = [Modulus<>];
}
def : Api<"AscendC::Relu">, Unary<Relu> {
  let Doc = "dst[i] = max(src[i], 0)";
  let Types = [On<[Dav2201, Dav3002, Dav2002], [I32, F16, F32]>,
               On<[Dav3510], [I32, I64, F16, F32]>,
               On<[Dav1001], [F16]>];
}
def : Api<"AscendC::Not">, Unary<Not> {
  let Doc = "dst[i] = ~src[i]";
  let Types = [On<[Dav2201, Dav3002, Dav2002, Dav1001], [I16, U16]>,
               On<[Dav3510], [Integers, F16, F32]>];
}
def : Api<"AscendC::Exp">, Unary<Exp>, WithAlgorithms<"Exp"> {
  let Doc = "dst[i] = e to the power of src[i]";
  let More = [HighLevelExp];
  let Variants = [Variant<"HighLevel", [On<[Dav2201, Dav3510], [F16, F32]>]>];
  let Types = HalfAndFloat;
}
def : Api<"AscendC::Ln">, Unary<Ln>, WithAlgorithms<"Ln"> {
  let Doc = "dst[i] = the natural logarithm of src[i]";
  let Types = HalfAndFloat;
}
def : Api<"AscendC::Reciprocal">, Unary<Reciprocal>, WithAlgorithms<"Reciprocal"> {
  let Doc = "dst[i] = 1 / src[i]";
  let Types = [On<[Dav2201, Dav3002, Dav2002, Dav1001], [F16, F32]>,
               On<[Dav3510], [I64, U64, F16, F32]>];
}
def : Api<"AscendC::Sqrt">, Unary<Sqrt>, WithAlgorithms<"Sqrt"> {
  let Doc = "dst[i] = sqrt(src[i])";
  let Types = HalfAndFloat;
}
def : Api<"AscendC::Rsqrt">, Unary<Rsqrt>, WithAlgorithms<"Rsqrt"> {
  let Doc = "dst[i] = 1 / sqrt(src[i])";
  let Types = HalfAndFloat;
}
}

let Header = "basic_api/kernel_operator_vec_binary_intf.inc" in {
def : Api<"AscendC::Add">, Binary<Add> {
  let Doc = "dst[i] = src0[i] + src1[i]";
  let Types = AddTypes;
}
def : Api<"AscendC::Sub">, Binary<Sub> {
  let Doc = "dst[i] = src0[i] - src1[i]";
  let Types = AddTypes;
}
def : Api<"AscendC::Mul">, Binary<Mul> {
  let Doc = "dst[i] = src0[i] * src1[i]";
  let Types = MulTypes;
}
def : Api<"AscendC::Max">, Binary<Max> {
  let Doc = "dst[i] = max(src0[i], src1[i])";
  let Types = MaxTypes;
}
def : Api<"AscendC::Min">, Binary<Min> {
  let Doc = "dst[i] = min(src0[i], src1[i])";
  let Types = MaxTypes;
}
def : Api<"AscendC::Div">, Binary<Div>, WithAlgorithms<"Div"> {
  let Doc = "dst[i] = src0[i] / src1[i]";
  let Types = DivTypes;
}
def : Api<"AscendC::And">, Logic<And> {
  let Doc = "dst[i] = src0[i] & src1[i]";
  let Types = LogicTypes;
  let RepeatTypes = LogicRepeatTypes;
}
def : Api<"AscendC::Or">, Logic<Or> {
  let Doc = "dst[i] = src0[i] | src1[i]";
  let Types = LogicTypes;
  let RepeatTypes = LogicRepeatTypes;
}

def : Api<"AscendC::operator+">, Operator<Add> { let Types = AddTypes; }
def : Api<"AscendC::operator-">, Operator<Sub> { let Types = AddTypes; }
def : Api<"AscendC::operator*">, Operator<Mul> { let Types = MulTypes; }
def : Api<"AscendC::operator/">, Operator<Div> { let Types = DivTypes; }
def : Api<"AscendC::operator&">, Operator<And> { let Types = LogicTypes; }
def : Api<"AscendC::operator|">, Operator<Or>  { let Types = LogicTypes; }

def : Api<"AscendC::AddRelu", [Dav2201, Dav3510, Dav3002, Dav2002]>, Binary<AddRelu> {
  let Doc = "dst[i] = max(src0[i] + src1[i], 0)";
  let Types = AddReluTypes;
}
def : Api<"AscendC::SubRelu", [Dav2201, Dav3510, Dav3002, Dav2002]>, Binary<SubRelu> {
  let Doc = "dst[i] = max(src0[i] - src1[i], 0)";
  let Types = AddReluTypes;
}
def : Api<"AscendC::FusedMulAdd", [Dav2201, Dav3510, Dav3002, Dav2002]>, Binary<MulDstAdd> {
  let Doc = "dst[i] = src0[i] * dst[i] + src1[i]";
  let Types = [On<[Dav2201, Dav3002, Dav2002], [F16, F32]>,
               On<[Dav3510], [I64, U64, Floats]>];
}
def : Api<"AscendC::MulAddRelu", [Dav2201, Dav3510, Dav3002, Dav2002]>, Binary<MulDstAddRelu> {
  let Doc = "dst[i] = max(src0[i] * dst[i] + src1[i], 0)";
  let Types = MulAddReluTypes;
}
def : Api<"AscendC::FusedMulAddRelu", [Dav2201, Dav3510, Dav3002, Dav2002]>, Binary<MulDstAddRelu> {
  let Doc = "The former name of MulAddRelu";
  let Types = MulAddReluTypes;
}
def : Api<"AscendC::MulAddDst", [Dav2201, Dav3510, Dav3002, Dav2002]>, Binary<MulAddDst>, TwoTypes {
  let Doc = "dst[i] += src0[i] * src1[i]";
  let Types = [On<[Dav2201, Dav2002], [F16, F32]>,
               On<[Dav3510], [I64, U64, F16, F32]>,
               On<[Dav3002], [Common]>];
}
def : Api<"AscendC::AddDeqRelu", [Dav2201, Dav3510, Dav2002]>,
      Binary<AddDeqRelu>, Converting<"const int32_t &"> {
  let Doc = "dst[i] = max((src0[i] + src1[i]) * scale, 0)";
  let Note = "SetDeqScale gives the scale.";
  let Types = [On<Every, [F16]>];
  let More = [AddDeqReluByMask<>];
}
def : Api<"AscendC::AbsSub", [Dav3510]>, Binary<AbsSub>, CountOnly {
  let Doc = "dst[i] = |src0[i] - src1[i]|";
  let Types = HalfAndFloat;
}
def : Api<"AscendC::ExpSub", [Dav3510]>, Binary<ExpSub>, TwoTypes, CountOnly {
  let Doc = "dst[i] = e to the power of src0[i] - src1[i], computed in float";
  let Types = HalfAndFloat;
}
}

let Header = "basic_api/kernel_operator_vec_binary_scalar_intf.inc" in {
let Note = "On dav-3510 the scalar may come first, or be an element of a tensor." in {
def : Api<"AscendC::Adds">, WithScalar<Add> {
  let Doc = "dst[i] = src[i] + scalarValue";
  let Types = AddsTypes;
  let Variants = [Variant<"EitherScalar", EitherAddsTypes>];
  let More = [OrEitherScalar<Add, "dst[i] = src0 + src1">];
}
def : Api<"AscendC::Muls">, WithScalar<Mul> {
  let Doc = "dst[i] = src[i] * scalarValue";
  let Types = [On<[Dav2201, Dav3002, Dav2002], [I16, I32, F16, F32]>,
               On<[Dav3510], [I16, I32, I64, U64, Floats, Complex]>,
               On<[Dav1001], [F16, F32]>];
  let Variants = [Variant<"EitherScalar", EitherMulsTypes>];
  let More = [OrEitherScalar<Mul, "dst[i] = src0 * src1">];
}
let Types = MaxsTypes,
    Variants = [Variant<"EitherScalar", [On<[Dav3510], [I8, U8, I16, I32, I64, U64, Floats]>]>] in {
def : Api<"AscendC::Maxs", [Dav2201, Dav3510, Dav3002, Dav2002]>, WithScalar<Max> {
  let Doc = "dst[i] = max(src[i], scalarValue)";
  let More = [OrEitherScalar<Max, "dst[i] = max(src0, src1)">];
}
def : Api<"AscendC::Mins", [Dav2201, Dav3510, Dav3002, Dav2002]>, WithScalar<Min> {
  let Doc = "dst[i] = min(src[i], scalarValue)";
  let More = [OrEitherScalar<Min, "dst[i] = min(src0, src1)">];
}
}
}
def : Api<"AscendC::Subs", [Dav3510]>, EitherScalar<Sub> {
  let Doc = "dst[i] = src0 - src1";
  let Types = EitherMulsTypes;
}
def : Api<"AscendC::Divs", [Dav3510]>, EitherScalar<Div> {
  let Doc = "dst[i] = src0 / src1";
  let Types = [On<Every, [I64, U64, F16, F32, Complex]>];
}
def : Api<"AscendC::Ands", [Dav3510]>, EitherScalar<And> {
  let Doc = "dst[i] = src0 & src1";
  let Types = EitherLogicTypes;
}
def : Api<"AscendC::Ors", [Dav3510]>, EitherScalar<Or> {
  let Doc = "dst[i] = src0 | src1";
  let Types = EitherLogicTypes;
}
def : Api<"AscendC::LeakyRelu", [Dav2201, Dav3510, Dav3002, Dav2002]>, WithScalar<LeakyRelu> {
  let Doc = "dst[i] = src[i], times scalarValue if it is negative";
  let Types = HalfAndFloat;
}
def : Api<"AscendC::ShiftLeft", [Dav2201, Dav3510, Dav3002]>, Shift<ShiftLeft> {
  let Doc = "dst[i] = src[i] << scalarValue";
  let Note = "A signed element keeps its sign.";
  let Types = ShiftTypes;
  let Variants = [Variant<"ByTensor", [On<[Dav3510], [Integers]>]>];
  let More = [ShiftByTensor<ShiftLeft, "dst[i] = src0[i] << src1[i]">];
}
def : Api<"AscendC::ShiftRight", [Dav2201, Dav3510, Dav3002]>, Shift<ShiftRight> {
  let Doc = "dst[i] = src[i] >> scalarValue";
  let Note = "'roundEn' adds the last bit shifted out of a signed element.";
  let Types = ShiftTypes;
  let AfterStrides = "bool roundEn = false";
  ElementwiseOp RoundingOp = ShiftRightRound;
  let RepeatFunction = "roundEn ? $RoundingOp : $Op";
  let Variants = [Variant<"ByTensor", [On<[Dav3510], [Integers]>]>];
  let More = [ShiftByTensor<ShiftRight, "dst[i] = src0[i] >> src1[i]">];
}
def : Api<"AscendC::MulsCast", [Dav3510]>, EitherScalar<Mul>, CountOnly {
  let Doc = "dst[i] = src0 * src1, from float to half with ties away from 0";
  let Types = [On<Every, [F16]>];
  let From = "float";
  let CountHead = "typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType, "
                  "const BinaryConfig &config = DEFAULT_BINARY_CONFIG, "
                  "typename E, typename S, typename V";
  let Options = "ascc::detail::EitherWay<float, S, V, config.scalarTensorIndex>::Options | "
                "ascc::abi::RoundsAway";
}
def : Api<"AscendC::Neg", [Dav3510]>, Unary<Neg>, CountOnly {
  let Doc = "dst[i] = -src[i]";
  let Types = [On<Every, [I8, I16, I32, I64, F16, F32]>];
}
def : Api<"AscendC::Prelu", [Dav3510]>, Binary<LeakyRelu>, CountOnly {
  let Doc = "dst[i] = src0[i], times src1[i] if it is negative";
  let Types = HalfAndFloat;
}
}

def : Api<"AscendC::Axpy">, WithScalar<MulAddDst>, TwoTypes {
  let Header = "basic_api/kernel_operator_vec_ternary_scalar_intf.inc";
  let Doc = "dst[i] += src[i] * scalarValue";
  let Types = [On<[Dav2201, Dav3002, Dav2002, Dav1001], [F16, F32]>,
               On<[Dav3510], [I64, U64, Floats]>];
  let More = [HighLevelAxpy];
  let Variants = [Variant<"HighLevel", [On<MostProducts, [F16, F32]>]>];
  let Forms = [ByCount, ByMaskLength, ByMaskBits];
  let Choices = [];
  string Scalar = "U";
}

def : Api<"AscendC::MulCast", [Dav2201, Dav3510, Dav3002, Dav2002]>,
      Binary<Mul>, Converting<"uint32_t"> {
  let Header = "basic_api/kernel_operator_vec_mulcast_intf.inc";
  let Doc = "dst[i] = src0[i] * src1[i], rounded to the type of 'dst' and saturated";
  let Types = [On<[Dav2201, Dav3002, Dav2002], [I8, U8]>,
               On<[Dav3510], [I8, U8, I32, F32]>];
  let RepeatTypes = Types;
}

let Header = "basic_api/kernel_operator_vec_vconv_intf.inc" in {
let Types = AddReluCastTypes, RepeatTypes = AddReluCastTypes in {
def : Api<"AscendC::AddReluCast", [Dav2201, Dav3510, Dav3002, Dav2002]>,
      Binary<AddRelu>, Converting<"const uint32_t"> {
  let Doc = "dst[i] = max(src0[i] + src1[i], 0), converted to the type of 'dst'";
}
def : Api<"AscendC::SubReluCast", [Dav2201, Dav3510, Dav3002, Dav2002]>,
      Binary<SubRelu>, Converting<"const uint32_t"> {
  let Doc = "dst[i] = max(src0[i] - src1[i], 0), converted to the type of 'dst'";
}
}
let Types = CastDequantTypes, RepeatTypes = CastDequantTypes in {
def : Api<"AscendC::CastDequant", [Dav2201, Dav3510, Dav2002]>, Dequantising;
def : Api<"AscendC::CastDeq", [Dav2201, Dav3510, Dav2002]>, Dequantising {
  let Doc = "The former name of CastDequant";
}
}
}

// These are written by hand.
def : Api<"AscendC::Duplicate"> {
  let Types = DuplicateTypes;
  let Variants = [Variant<"FromElement", [On<[Dav3510], [Bool, Integers, Floats, Float8, Complex]>]>];
}
def : Api<"AscendC::BinaryConfig">;
def : Api<"AscendC::BinaryDefaultType">;
def : Api<"AscendC::BinaryRepeatParams">;
def : Api<"AscendC::Cast">;
def : Api<"AscendC::CopyRepeatParams">;
def : Api<"AscendC::DEFAULT_REPEAT_STRIDE">;
def : Api<"AscendC::DivAlgo">;
def : Api<"AscendC::MASK_PLACEHOLDER">;
def : Api<"AscendC::MaskMode">;
def : Api<"AscendC::ResetMask", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"AscendC::SetMaskCount", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"AscendC::SetMaskNorm">;
def : Api<"AscendC::SetVectorMask">;
def : Api<"AscendC::UnaryRepeatParams">;
def : Api<"set_mask_count">;
def : Api<"set_mask_norm">;
def : Api<"set_vector_mask">;

def : Api<"AscendC::Copy", [Dav2201, Dav3510, Dav3002]> {
  let Types = [On<[Dav3510], [Integers, Floats, Float8, Float4]>];
  let RepeatTypes = [On<[Dav2201, Dav3002], [Common, BF16]>,
                     On<[Dav3510], [Integers, Floats, Float8, Float4]>];
}

def : Api<"AscendC::Mull", [Dav3510]> {
  let Types = [On<Every, [I32, U32]>];
}

def : Api<"AscendC::SetDeqScale", [Dav2201, Dav3510, Dav2002]> {
  let Types = [On<Every, [U64]>];
}

def : Api<"AscendC::Truncate", [Dav3510]> {
  let Types = [On<Every, [Floats]>];
}

}

//===- Arithmetic.td - Each lane by itself -----------------*- tablegen -*-===//

defvar SignedLanes = [I8, I16, I32, I64, F16, F32];
defvar ProductLanes = [Common, I64, U64, Complex];
defvar CarryLanes = [Variant<"Carry", [On<[Dav3510], [I32, U32]>]>];

let Header = "basic_api/reg_compute/kernel_reg_compute_vec_unary_intf.inc" in {

def : RegApi<"Abs", SignedLanes>, RegUnary<Abs> {
  let Doc = "dstReg[i] = |srcReg[i]|";
}
def : RegApi<"Neg", SignedLanes>, RegUnary<Neg> {
  let Doc = "dstReg[i] = -srcReg[i]";
}
def : RegApi<"Relu", [I32, I64, F16, F32]>, RegUnary<Relu> {
  let Doc = "dstReg[i] = max(srcReg[i], 0)";
}
def : RegApi<"Not", [Integers, F16, F32]>, RegUnary<Not> {
  let Doc = "dstReg[i] = ~srcReg[i]";
  let More = [MaskNot<>];
}
def : RegApi<"Exp", [F16, F32]>, RegUnary<Exp>, HasAlgorithms {
  let Doc = "dstReg[i] = e to the power of srcReg[i]";
}
def : RegApi<"Sqrt", [F16, F32]>, RegUnary<Sqrt>, HasAlgorithms {
  let Doc = "dstReg[i] = sqrt(srcReg[i])";
}
foreach name = ["Ln", "Log"] in def : RegApi<name, [F16, F32]>, RegUnary<Ln>, HasAlgorithms {
  let Doc = "dstReg[i] = the natural logarithm of srcReg[i]";
}
foreach base = ["2", "10"] in
def : RegApi<"Log" # base, [F16, F32]>, RegFunction<"Log" # base>, OneSource, HasAlgorithms {
  let Doc = "dstReg[i] = the logarithm of srcReg[i] to the base " # base;
}

}

class AddsProduct : RegBinary<MulAddDst> {
  let Doc = "dstReg[i] += srcReg0[i] * srcReg1[i], rounded once";
}

let Header = "basic_api/reg_compute/kernel_reg_compute_vec_binary_intf.inc" in {

def : RegApi<"Add", [Integers, Floats, Complex]>, RegBinary<Add>, MayMerge {
  let Doc = "dstReg[i] = srcReg0[i] + srcReg1[i]";
  let More = [RegCarry<Add, "dstReg[i] = srcReg0[i] + srcReg1[i]", "", "Carry">];
  let Variants = CarryLanes;
}
def : RegApi<"Sub", [Integers, Floats, Complex]>, RegBinary<Sub> {
  let Doc = "dstReg[i] = srcReg0[i] - srcReg1[i]";
  let More = [RegCarry<Sub, "dstReg[i] = srcReg0[i] + ~srcReg1[i] + 1", "", "Carry">];
  let Variants = CarryLanes;
}
def : RegApi<"AddC", [I32, U32]>, RegCarry<Add, "dstReg[i] = srcReg0[i] + srcReg1[i] + carrySrc[i]", "carrySrc">;
def : RegApi<"SubC", [I32, U32]>, RegCarry<Sub, "dstReg[i] = srcReg0[i] + ~srcReg1[i] + carrySrc[i]", "carrySrc">;
def : RegApi<"Mul", ProductLanes # [BF16]>, RegBinary<Mul> {
  let Doc = "dstReg[i] = srcReg0[i] * srcReg1[i]";
}
def : RegApi<"Mull", [I32, U32]>,
      RegPlain<"U &dstReg0, U &dstReg1, const U &srcReg0, const U &srcReg1, const MaskReg &mask",
               "computeTwo(ascc::abi::RegisterFunction::MultiplyWide, dstReg0, dstReg1, srcReg0, srcReg1, &mask)"> {
  let Doc = "Puts the low half of srcReg0[i] * srcReg1[i] into 'dstReg0', and the high one into 'dstReg1'";
  let Note = "Lanes that 'mask' leaves out become 0.";
}
def : RegApi<"Div", ProductLanes>, RegBinary<Div>, HasAlgorithms {
  let Doc = "dstReg[i] = srcReg0[i] / srcReg1[i]";
}
def : RegApi<"Max", [Integers, Floats]>, RegBinary<Max>, MayMerge {
  let Doc = "dstReg[i] = max(srcReg0[i], srcReg1[i])";
}
def : RegApi<"Min", [Integers, Floats]>, RegBinary<Min>, MayMerge {
  let Doc = "dstReg[i] = min(srcReg0[i], srcReg1[i])";
}
def : RegApi<"Prelu", [F16, F32]>, RegBinary<LeakyRelu> {
  let Doc = "dstReg[i] = srcReg0[i], times srcReg1[i] if it is negative";
}
def : RegApi<"And", [Bool, Integers]>, RegBinary<And> {
  let Doc = "dstReg[i] = srcReg0[i] & srcReg1[i]";
  let More = [MasksAnd<>];
}
def : RegApi<"Or", [Bool, Integers]>, RegBinary<Or> {
  let Doc = "dstReg[i] = srcReg0[i] | srcReg1[i]";
  let More = [MasksOr<>];
}
def : RegApi<"Xor", [Bool, Integers]>, RegFunction<"Xor">, TwoSources {
  let Doc = "dstReg[i] = srcReg0[i] ^ srcReg1[i]";
  let More = [MasksXor<>];
}
def : RegApi<"ShiftLeft", [Integers]>, RegShift<ShiftLeft> {
  let Doc = "dstReg[i] = srcReg0[i] << srcReg1[i], with the sign of srcReg0[i]";
}
def : RegApi<"ShiftRight", [Integers]>, RegShift<ShiftRight> {
  let Doc = "dstReg[i] = srcReg0[i] >> srcReg1[i]";
}
def : RegApi<"MulAddDst", [Common, I64, U64, BF16]>, AddsProduct;
def : RegApi<"Mula", [Common, I64, U64, BF16]>, AddsProduct, FormerName<"MulAddDst">;

}

let Header = "basic_api/reg_compute/kernel_reg_compute_vec_binary_scalar_intf.inc" in {

def : RegApi<"Adds", [Integers, Floats, Complex]>, RegWithScalar<Add> {
  let Doc = "dstReg[i] = srcReg[i] + scalarValue";
}
def : RegApi<"Muls", ProductLanes>, RegWithScalar<Mul> {
  let Doc = "dstReg[i] = srcReg[i] * scalarValue";
}
def : RegApi<"Maxs", [Integers, Floats]>, RegWithScalar<Max> {
  let Doc = "dstReg[i] = max(srcReg[i], scalarValue)";
}
def : RegApi<"Mins", [Integers, Floats]>, RegWithScalar<Min> {
  let Doc = "dstReg[i] = min(srcReg[i], scalarValue)";
}
def : RegApi<"LeakyRelu", [F16, F32]>, RegWithScalar<LeakyRelu> {
  let Doc = "dstReg[i] = srcReg[i], times 'scalarValue' if it is negative";
}
def : RegApi<"ShiftLefts", [Integers]>, RegWithScalar<ShiftLeft> {
  let Doc = "dstReg[i] = srcReg[i] << scalarValue, with the sign of srcReg[i]";
  let Bits = "shiftOf";
}
def : RegApi<"ShiftRights", [Integers]>, RegWithScalar<ShiftRight> {
  let Doc = "dstReg[i] = srcReg[i] >> scalarValue";
  let Bits = "shiftOf";
}

}

let Header = "basic_api/reg_compute/kernel_reg_compute_vec_ternary_scalar_intf.inc" in {

def : RegApi<"Axpy", [I64, U64, F16, F32]>, RegWithScalar<MulAddDst> {
  let Doc = "dstReg[i] += srcReg[i] * scalarValue, rounded once";
}

}

class Distance : RegBinary<AbsSub> { let Doc = "dstReg[i] = |srcReg0[i] - srcReg1[i]|"; }
class MultipliesDst : RegBinary<MulDstAdd> {
  let Doc = "dstReg[i] = dstReg[i] * srcReg0[i] + srcReg1[i], rounded once";
}
def ExpOfDifference : Form<[{
  /// dstReg[i] = e to the power of srcReg0[i] - srcReg1[i], as a float. Of halves it takes the even or the odd ones, as 'layout' says. Lanes that 'mask' leaves out become 0. $Note
  template <typename T = DefaultType, typename U = DefaultType, RegLayout layout = RegLayout::ZERO,
            MaskMergeMode mode = MaskMergeMode::ZEROING, typename S, typename V, typename Element = typename V::ActualT>
  ASCC_ELEMENT_TYPES() ASCC_LANES_OF(T, S) ASCC_LANES_OF(U, V) ASCC_ONLY_ZEROING(mode)
  ASCC_REQUIRES((ascc::detail::IsLaneOf<float, S>), "arch-support", "gives only floats")
  ASCC_LAYOUT(layout, sizeof(Element) == 2 ? 2 : 1)
  ASCC_REGISTER_API void $Name(S &dstReg, const V &srcReg0, const V &srcReg1, const MaskReg &mask) {
    ascc::detail::convertRegisters({ascc::abi::ElementwiseOp::ExpSub, int(layout)}, dstReg, srcReg0, &srcReg1, mask);
  }
}]>;
def ProductAsHalf : Form<[{
  /// Rounds srcReg[i] * scalarValue to a half, with a tie away from 0. The results go to the even or the odd lanes, as 'layout' says, and all others become 0. $Note
  template <typename T0 = DefaultType, typename T1 = DefaultType, typename T2, RegLayout layout = RegLayout::ZERO,
            typename T3, typename T4, typename Element = typename T4::ActualT>
  ASCC_ELEMENT_TYPES() ASCC_LANES_OF(T0, T3) ASCC_LANES_OF(T1, T4) ASCC_LAYOUT(layout, 2)
  ASCC_REQUIRES((ascc::detail::IsLaneOf<half, T3>), "arch-support", "gives only halves")
  ASCC_REGISTER_API void $Name(T3 &dstReg, const T4 &srcReg, T2 scalarValue, const MaskReg &mask) {
    ascc::detail::convertRegisters({ascc::abi::ElementwiseOp::Mul, int(layout), ascc::abi::RoundsAway}, dstReg, srcReg,
                                   nullptr, mask, ascc::detail::laneBitsOf<T4>(scalarValue));
  }
}]>;

let Header = "basic_api/reg_compute/kernel_reg_compute_vec_fused_intf.inc" in {

def : RegApi<"AbsSub", [I64, F16, F32]>, Distance;
def : RegApi<"FusedAbsSub", [I64, F16, F32]>, Distance, FormerName<"AbsSub">;
def : RegApi<"MulDstAdd", [Floats]>, MultipliesDst;
def : RegApi<"FusedMulDstAdd", [Floats]>, MultipliesDst, FormerName<"MulDstAdd">;
def : RegApi<"ExpSub", [F16, F32]>, Wrappers<[ExpOfDifference]>;
def : RegApi<"FusedExpSub", [F16, F32]>, Wrappers<[ExpOfDifference]>, FormerName<"ExpSub">;
def : RegApi<"MulsCast", [F32]>, Wrappers<[ProductAsHalf]>;
def : RegApi<"FusedMulsCast", [F32]>, Wrappers<[ProductAsHalf]>, FormerName<"MulsCast">;

}

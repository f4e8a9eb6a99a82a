//===- Registers.td - Functions of registers in C++ --------*- tablegen -*-===//

class RegisterApi<string name> : Api<name, [Dav3510]> {
  let Family = Registers;
  let Unit = Register;
}
class RegApi<string name, list<Elements> types = []> : RegisterApi<"AscendC::Reg::" # name> {
  let Types = !if(!empty(types), [], [On<[Dav3510], types>]);
}
class FormerName<string of> { string Note = "It is the former name of " # of # "."; }

// What a function's 'mode' may be.
class LaneMode {
  string Mode = "MaskMergeMode mode = MaskMergeMode::ZEROING";
  string ModeLimits = "ASCC_ONLY_ZEROING(mode)";
  string Options = "0";
  string LeftOut = "Lanes that 'mask' leaves out become 0.";
}
class MayMerge {
  string ModeLimits = "";
  string LeftOut = "Lanes that 'mask' leaves out become 0, or keep their values with MERGING.";
}
class HasAlgorithms {
  string Mode = "auto mode = MaskMergeMode::ZEROING";
  string ModeLimits = "ASCC_ONLY_ZEROING(mode)\nASCC_ALGORITHM(mode, Element)";
  string Options = "ascc::detail::optionsOf(mode)";
  string Note = "A subnormal number counts as 0, unless the algorithm of 'mode' keeps it.";
}

//===----------------------------------------------------------------------===//
// Each lane by itself
//===----------------------------------------------------------------------===//

def LanesOfRegisters : Form<[{
  /// $Doc. $LeftOut $Note
  template <typename T = DefaultType, $Mode, typename U, typename Element = typename U::ActualT>
  ASCC_ELEMENT_TYPES() ASCC_LANES_OF(T, U)
  $ModeLimits
  ASCC_REGISTER_API void $Name(U &dstReg, $Sources, const MaskReg &mask) {
    $Compute;
  }
}]>;

class RegMap<string op> : Wrappers<[LanesOfRegisters]>, LaneMode {
  string Op = op;
  string Compute = "ascc::detail::mapRegisters<$Op, $Options, ascc::detail::merges(mode)>(dstReg, $Arguments, &mask)";
}
class OneSource {
  string Sources = "const U &srcReg";
  string Arguments = "&srcReg, nullptr";
}
class TwoSources {
  string Sources = "const U &srcReg0, const U &srcReg1";
  string Arguments = "&srcReg0, &srcReg1";
}
class RegUnary<ElementwiseOp op> : RegMap<op.Spelling>, OneSource;
class RegBinary<ElementwiseOp op> : RegMap<op.Spelling>, TwoSources;

// For a function that only registers have: an enumerator of abi::RegisterFunction.
class RegFunction<string function> : RegMap<"ascc::abi::RegisterFunction::" # function> {
  let Compute = "ascc::detail::computeRegisters($Op, dstReg, $Arguments, &mask, false, $Options)";
}

def LanesAndScalar : Form<[{
  /// $Doc. $LeftOut $Note
  template <typename T = DefaultType, typename U, $Mode, typename S, typename Element = typename S::ActualT>
  ASCC_ELEMENT_TYPES() ASCC_LANES_OF(T, S)
  $ModeLimits
  ASCC_REGISTER_API void $Name(S &dstReg, const S &srcReg, U scalarValue, const MaskReg &mask) {
    ascc::detail::mapRegisters<$Op, 0, ascc::detail::merges(mode)>(dstReg, &srcReg, nullptr, &mask,
                                                                   ascc::detail::$Bits<S>(scalarValue));
  }
}]>;
class RegWithScalar<ElementwiseOp op> : Wrappers<[LanesAndScalar]>, LaneMode {
  ElementwiseOp Op = op;
  string Bits = "laneBitsOf";
}

def LanesAndShifts : Form<[{
  /// $Doc. $LeftOut $Note
  template <typename T = DefaultType, typename U = DefaultType, $Mode, typename S, typename V,
            typename Element = typename S::ActualT>
  ASCC_ELEMENT_TYPES() ASCC_LANES_OF(T, S) ASCC_LANES_OF(U, V) ASCC_SHIFTS(S, V)
  $ModeLimits
  ASCC_REGISTER_API void $Name(S &dstReg, const S &srcReg0, const V &srcReg1, const MaskReg &mask) {
    ascc::detail::mapRegisters<$Op>(dstReg, &srcReg0, ascc::detail::asLanesOf<S>(srcReg1), &mask);
  }
}]>;
class RegShift<ElementwiseOp op> : Wrappers<[LanesAndShifts]>, LaneMode { ElementwiseOp Op = op; }

// A function without a 'mode'.
def PlainLanes : Form<[{
  /// $Doc. $Note
  template <typename T = DefaultType, $Setting, typename U, typename Element = typename U::ActualT>
  ASCC_ELEMENT_TYPES($Variant) ASCC_LANES_OF(T, U)
  ASCC_REGISTER_API void $Name($Operands) {
    ascc::detail::$Compute;
  }
}]>;
class RegPlain<string operands, string compute> : Wrappers<[PlainLanes]> {
  string Operands = operands;
  string Compute = compute;
  string Setting = "";
  string Variant = "";
}

class RegCarry<ElementwiseOp op, string doc, string carries = "", string variant = "">
    : RegPlain<"MaskReg &carry, U &dstReg, const U &srcReg0, const U &srcReg1, $Carries, const MaskReg &mask",
               "addWithCarry($Op, carry, dstReg, srcReg0, srcReg1, $CarriesArgument, mask)"> {
  ElementwiseOp Op = op;
  string Carries = !if(!empty(carries), "", "const MaskReg &" # carries);
  string CarriesArgument = !if(!empty(carries), "nullptr", "&" # carries);
  let Variant = variant;
  let Doc = doc;
  let Note = "'carry' gets the bit that each sum carries out. Lanes that 'mask' leaves out become 0.";
}

def ReducedLanes : Form<[{
  /// $Doc. $Note
  template <$Selector typename T = DefaultType, $SourceType, $Mode, typename S, typename V,
            typename Element = typename V::ActualT>
  ASCC_ELEMENT_TYPES() ASCC_LANES_OF($SourceLanes, V)
  $ModeLimits
  ASCC_REDUCES($Reduction, S, Element)
  ASCC_REGISTER_API void $Name(S &dstReg, const V &srcReg, const MaskReg &mask) {
    ascc::detail::reduceRegister($Reduction, ascc::abi::ReduceScope::$Scope, dstReg, srcReg, mask);
  }
}]>;
// Without a 'reduction', a template argument chooses it.
class RegReduce<string scope, string reduction = ""> : Wrappers<[ReducedLanes]>, LaneMode {
  string Scope = scope;
  string Selector = !if(!empty(reduction), "ReduceType type = ReduceType::SUM,", "");
  string Reduction = "ascc::abi::Reduction" # !if(!empty(reduction), "(type)", "::" # reduction);
  string SourceType = !if(!eq(scope, "Repeat"), "typename U = DefaultType", "");
  string SourceLanes = !if(!eq(scope, "Repeat"), "U", "T");
}

//===----------------------------------------------------------------------===//
// Masks
//===----------------------------------------------------------------------===//

def MaskBits : Form<[{
  /// $Doc. $Note
  $Template
  ASCC_REGISTER_API void $Name($Operands) {
    ascc::detail::$Compute;
  }
}]>;
class OnMasks<string function, string doc> : Wrappers<[MaskBits]> {
  string Function = "ascc::abi::MaskFunction::" # function;
  string Template = "";
  let Doc = doc;
}
class MaskUnary<string function, string doc> : OnMasks<function, doc> {
  string Operands = "vector_bool &dst, const vector_bool &src, const vector_bool &mask";
  string Compute = "combineMasks($Function, dst, &src, nullptr, &mask)";
}
class MaskBinary<string function, string doc> : OnMasks<function, doc> {
  string Operands = "vector_bool &dst, const vector_bool &src0, const vector_bool &src1, const vector_bool &mask";
  string Compute = "combineMasks($Function, dst, &src0, &src1, &mask)";
}
class MaskRepack<string function, string doc> : OnMasks<function, doc> {
  string Operands = "vector_bool &dst, const vector_bool &src";
  string Compute = "repackMask($Function, $IsHigh, dst, src)";
}
class MaskWeave<string function, string doc> : OnMasks<function, doc> {
  string Operands = "vector_bool &dst0, vector_bool &dst1, const vector_bool &src0, const vector_bool &src1";
  string Compute = "weaveMasks($Function, $Step, dst0, dst1, src0, src1)";
}

// C++ and C have these alike.
class MasksAnd    : MaskBinary<"And", "dst = src0 & src1 & mask, bit by bit">;
class MasksOr     : MaskBinary<"Or", "dst = (src0 | src1) & mask, bit by bit">;
class MasksXor    : MaskBinary<"Xor", "dst = (src0 ^ src1) & mask, bit by bit">;
class MasksSelect : MaskBinary<"Select", "Takes each bit from 'src0' where 'mask' has a 1, and else from 'src1'">;
class MaskNot     : MaskUnary<"Not", "dst = ~src & mask, bit by bit">;
class MaskMove    : MaskUnary<"Move", "dst = src & mask, bit by bit">;
class MaskMoveAll : MaskUnary<"Move", "Copies a mask"> {
  let Operands = "vector_bool &dst, const vector_bool &src";
  let Compute = "combineMasks($Function, dst, &src, nullptr, nullptr)";
}
class MaskPack : MaskRepack<"Pack", "Puts every second bit of 'src' into $Half of 'dst', and zeros into the other">;
class MaskUnPack : MaskRepack<"UnPack", "Puts $Half of 'src' into every second bit of 'dst', and zeros between them">;
class MasksInterleave
    : MaskWeave<"Interleave", "Lets the lanes of 'src0' and 'src1' take turns in 'dst0', and then in 'dst1'">;
class MasksDeInterleave
    : MaskWeave<"DeInterleave", "Puts the even lanes of 'src0' and 'src1' into 'dst0', and the odd ones into 'dst1'">;

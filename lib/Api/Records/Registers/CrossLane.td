//===- CrossLane.td - Masks, moves and reductions ----------*- tablegen -*-===//

defvar MovedLanes = [Bool, Integers, Floats, Float8, Float4, Complex];

class HalfByTemplate {
  string Template = "template <HighLowPart part = HighLowPart::LOWEST>";
  string IsHigh = "part == HighLowPart::HIGHEST";
  string Half = "the half that 'part' names";
}
class StepByTemplate {
  string Template = "template <typename T>";
  string Step = "sizeof(T)";
}
class RegMaskPack : MaskPack, HalfByTemplate;
class RegMaskUnPack : MaskUnPack, HalfByTemplate;
class RegMasksInterleave : MasksInterleave, StepByTemplate;
class RegMasksDeInterleave : MasksDeInterleave, StepByTemplate;

class MovesAll : RegPlain<"U &dstReg, const U &srcReg",
                          "mapRegisters<ascc::abi::ElementwiseOp::Copy>(dstReg, &srcReg, nullptr, nullptr)"> {
  let Doc = "Copies a register";
}
class Moves : RegUnary<Copy> {
  let Doc = "dstReg[i] = srcReg[i]";
  let Mode = "MaskMergeMode mode = MaskMergeMode::MERGING";
  let ModeLimits = [{ASCC_REQUIRES(ascc::detail::merges(mode), "arch-support", "takes only MaskMergeMode::MERGING")}];
  let LeftOut = "Lanes that 'mask' leaves out keep their values.";
}

let Header = "basic_api/reg_compute/kernel_reg_compute_maskreg_intf.inc" in {

def : RegApi<"Move", MovedLanes>, Moves { let More = [MovesAll<>, MaskMove<>, MaskMoveAll<>]; }
def : RegApi<"Copy", MovedLanes>, Moves, FormerName<"Move"> { let More = [MovesAll<>]; }
def : RegApi<"Pack">, RegMaskPack;
def : RegApi<"UnPack">, RegMaskUnPack;

def : RegApi<"MaskAnd">, MasksAnd, FormerName<"And">;
def : RegApi<"MaskOr">, MasksOr, FormerName<"Or">;
def : RegApi<"MaskXor">, MasksXor, FormerName<"Xor">;
def : RegApi<"MaskNot">, MaskNot, FormerName<"Not">;
def : RegApi<"MaskSel">, MasksSelect, FormerName<"Select">;
def : RegApi<"MaskMov">, MaskMove, FormerName<"Move"> { let More = [MaskMoveAll<>]; }
def : RegApi<"MaskPack">, RegMaskPack, FormerName<"Pack">;
def : RegApi<"MaskUnPack">, RegMaskUnPack, FormerName<"UnPack">;
def : RegApi<"MaskInterleave">, RegMasksInterleave, FormerName<"Interleave">;
def : RegApi<"MaskDeInterleave">, RegMasksDeInterleave, FormerName<"DeInterleave">;

}

class Weaves<string function>
    : RegPlain<"U &dstReg0, U &dstReg1, const U &srcReg0, const U &srcReg1",
               "computeTwo(ascc::abi::RegisterFunction::" # function # ", dstReg0, dstReg1, srcReg0, srcReg1, nullptr)">;

let Header = "basic_api/reg_compute/kernel_reg_compute_vec_interleave_intf.inc" in {

def : RegApi<"Interleave", MovedLanes>, Weaves<"Interleave"> {
  let Doc = "Lets the lanes of 'srcReg0' and 'srcReg1' take turns in 'dstReg0', and then in 'dstReg1'";
  let More = [RegMasksInterleave<>];
}
def : RegApi<"DeInterleave", MovedLanes>, Weaves<"DeInterleave"> {
  let Doc = "Puts the even lanes of 'srcReg0' and 'srcReg1' into 'dstReg0', and the odd ones into 'dstReg1'";
  let More = [RegMasksDeInterleave<>];
}

}

class Squeezes
    : RegPlain<"U &dstReg, const U &srcReg, const MaskReg &mask",
               "computeRegisters(store == GatherMaskMode::STORE_REG ? ascc::abi::RegisterFunction::SqueezeAndCount "
               ": ascc::abi::RegisterFunction::Squeeze, dstReg, &srcReg, nullptr, &mask)"> {
  let Setting = "GatherMaskMode store = GatherMaskMode::NO_STORE_REG";
  let Doc = "Puts the lanes that 'mask' picks next to each other, and zeros behind them. With STORE_REG it adds "
            "their bytes to AR";
}

let Header = "basic_api/reg_compute/kernel_reg_compute_gather_mask_intf.inc" in {

def : RegApi<"Squeeze", [I8, U8, Common]>, Squeezes;
def : RegApi<"GatherMask", [I8, U8, Common]>, Squeezes, FormerName<"Squeeze">;

}

def ComparedWithScalar : Form<[{
  /// Sets the bit of each lane that 'mask' picks and that relates to 'scalarValue' as 'mode' says. $Note
  template <typename T = DefaultType, CMPMODE mode = CMPMODE::EQ, typename U, typename S,
            typename Element = typename U::ActualT>
  ASCC_ELEMENT_TYPES() ASCC_LANES_OF(T, U)
  ASCC_REGISTER_API void $Name(MaskReg &dst, const U &srcReg, S scalarValue, const MaskReg &mask) {
    ascc::detail::compareRegisters(ascc::abi::Relation(mode), dst, srcReg, nullptr, mask,
                                   ascc::detail::laneBitsOf<U>(scalarValue));
  }
}]>;

let Header = "basic_api/reg_compute/kernel_reg_compute_vec_cmpsel_intf.inc" in {

def : RegApi<"Compare", [Integers, Floats]>,
      RegPlain<"MaskReg &dst, const U &srcReg0, const U &srcReg1, const MaskReg &mask",
               "compareRegisters(ascc::abi::Relation(mode), dst, srcReg0, &srcReg1, mask)"> {
  let Doc = "Sets the bit of each lane that 'mask' picks and in which the sources relate as 'mode' says";
  let Setting = "CMPMODE mode = CMPMODE::EQ";
}
def : RegApi<"Compares", [Integers, Floats]>, Wrappers<[ComparedWithScalar]>;
def : RegApi<"CompareScalar", [Integers, Floats]>, Wrappers<[ComparedWithScalar]>, FormerName<"Compares">;
def : RegApi<"Select", MovedLanes>,
      RegPlain<"U &dstReg, const U &srcReg0, const U &srcReg1, const MaskReg &mask",
               "computeRegisters(ascc::abi::RegisterFunction::Select, dstReg, &srcReg0, &srcReg1, &mask)"> {
  let Doc = "Takes each lane from 'srcReg0' if 'mask' picks it, and else from 'srcReg1'";
  let More = [MasksSelect<>];
}

}

class ReducesAll<string reduction = ""> : RegReduce<"Repeat", reduction> {
  let Doc = "Reduces the lanes that 'mask' picks into the first of 'dstReg'. The second gets the index of a maximum "
            "or minimum, and the others become 0";
}
class ReducesBlocks<string reduction = ""> : RegReduce<"Block", reduction> {
  let Doc = "Reduces the lanes that 'mask' picks in each block into one of the first eight of 'dstReg'. The others "
            "become 0";
}

let Header = "basic_api/reg_compute/kernel_reg_compute_vec_reduce_intf.inc" in {

def : RegApi<"Reduce", [Common, I64, U64]>, ReducesAll;
def : RegApi<"ReduceDataBlock", [Common]>, ReducesBlocks;
foreach kind = ["Sum", "Max", "Min"] in {
  def : RegApi<"Reduce" # kind, [Common, I64, U64]>, ReducesAll<kind>, FormerName<"Reduce">;
  def : RegApi<"Reduce" # kind # "WithDataBlock", [Common]>, ReducesBlocks<kind>, FormerName<"ReduceDataBlock">;
}

}

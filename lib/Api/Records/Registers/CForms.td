//===- CForms.td - The forms of the C functions ------------*- tablegen -*-===//

class CRegApi<string name, list<Elements> types = []> : RegisterApi<"asc_" # name> {
  let Types = !if(!empty(types), [], [On<[Dav3510], types>]);
}
class CVariant<string label, list<Elements> types> : Variant<label, [On<[Dav3510], types>]>;

def Bytes     : TypeSet<[I8, U8, I4, Float4, Float8]>;
def Halfwords : TypeSet<[I16, U16, F16, BF16]>;
def Fullwords : TypeSet<[I32, U32, F32]>;
def UpToWords : TypeSet<[Bytes, Halfwords, Fullwords]>;
def CIntegers : TypeSet<[I8, U8, I16, U16, I32, U32]>;

// The vendor has an overload for each type of register, which is U here.
def CLanes : Form<[{
  /// $Doc. $Note
  template <typename U, $Other, typename Element = ascc::detail::PointeeOf<U>>
  ASCC_ELEMENT_TYPES($Variant)
  $Limits
  ASCC_REGISTER_API void $Name($Operands) {
    ascc::detail::$Compute;
  }
}]>;
class COnLanes<string operands, string compute> : Wrappers<[CLanes]> {
  string Operands = operands;
  string Compute = compute;
  string Other = "";
  string Value = "typename U::ActualT value";
  string Limits = "";
  string Variant = "";
}
class CMasked<string sources, string compute> : COnLanes<"U &dst, " # sources # ", const vector_bool &mask", compute> {
  let Note = "Lanes that 'mask' leaves out become 0.";
}
class CRegMap<ElementwiseOp op, string sources, string arguments>
    : CMasked<sources, "mapRegisters<$Op, $Options>(dst, " # arguments # ")"> {
  ElementwiseOp Op = op;
  string Options = "0";
}
class CRegUnary<ElementwiseOp op> : CRegMap<op, "const U &src", "&src, nullptr, &mask">;
class CRegBinary<ElementwiseOp op> : CRegMap<op, "const U &src0, const U &src1", "&src0, &src1, &mask">;
class CRegWithScalar<ElementwiseOp op>
    : CRegMap<op, "const U &src, $Value", "&src, nullptr, &mask, ascc::detail::laneBitsOf<U>(value)">;
class CRegShift<ElementwiseOp op>
    : CRegMap<op, "const U &src0, const V &src1", "&src0, ascc::detail::asLanesOf<U>(src1), &mask"> {
  let Other = "typename V";
  let Limits = "ASCC_SHIFTS(U, V)";
}
class CRegShiftBy<ElementwiseOp op>
    : CRegMap<op, "const U &src, int16_t value", "&src, nullptr, &mask, ascc::detail::shiftOf<U>(value)">;
class CFlushes {
  string Options = "ascc::abi::Flushes";
  string Note = "A subnormal number counts as 0, and lanes that 'mask' leaves out become 0.";
}
class CRegFunction<string function, string sources, string arguments>
    : CMasked<sources, "computeRegisters(ascc::abi::RegisterFunction::" # function # ", dst, " # arguments # ", &mask)">;

class CRegCarry<ElementwiseOp op, string doc, bit takesCarry>
    : COnLanes<"vector_bool &carry, U &dst, const U &src0, const U &src1, $Carries, const vector_bool &mask",
               "addWithCarry($Op, carry, dst, src0, src1, " # !if(takesCarry, "&carry_src", "nullptr") # ", mask)"> {
  ElementwiseOp Op = op;
  string Carries = !if(takesCarry, "const vector_bool &carry_src", "");
  let Variant = !if(takesCarry, "", "Carry");
  let Doc = doc;
  let Note = "'carry' gets the bit that each sum carries out. Lanes that 'mask' leaves out become 0.";
}

// A suffix that names one of two halves or directions.
class Side<string suffix, bit isHigh, string half> : Choice {
  string Suffix = suffix;
  string IsHigh = !if(isHigh, "true", "false");
  string Half = half;
}
class Sides<string low, string high> {
  list<list<Choice>> Choices = [[Side<low, false, "the low half">, Side<high, true, "the high half">]];
}
// A suffix that names the bits of a lane.
class LaneBits<int count> : Choice {
  string Suffix = "_b" # count;
  int Bits = count;
  int Step = !div(count, 8);
}
defvar EachLaneWidth = [LaneBits<8>, LaneBits<16>, LaneBits<32>];

class CMaskPack<list<Choice> sides> : MaskPack { let Choices = [sides]; }
class CPack<list<Choice> sides>
    : COnLanes<"U &dst, const V &src",
               "computeRegisters(ascc::abi::RegisterFunction::Pack, dst, &src, nullptr, nullptr, $IsHigh)"> {
  let Choices = [sides];
  let More = [CMaskPack<sides>];
  let Other = "typename V";
  let Limits = "ASCC_PACKS(U, V)";
  let Doc = "Puts the low bits of each lane into $Half of 'dst', and zeros into the other";
}
class CWeave<string function>
    : COnLanes<"U &dst0, U &dst1, const U &src0, const U &src1",
               "computeTwo(ascc::abi::RegisterFunction::" # function # ", dst0, dst1, src0, src1, nullptr)">;
class CSqueeze<string function> : CRegFunction<function, "const U &src", "&src, nullptr"> {
  let Doc = "Puts the lanes that 'mask' picks next to each other, and zeros behind them";
  let Note = !if(!eq(function, "Squeeze"), "", "It adds their bytes to AR.");
}
class CRegReduce<string reduction, string scope>
    : COnLanes<"V &dst, const U &src, const vector_bool &mask",
               "reduceRegister($Reduction, ascc::abi::ReduceScope::" # scope # ", dst, src, mask)"> {
  string Reduction = "ascc::abi::Reduction::" # reduction;
  let Other = "typename V";
  let Limits = "ASCC_REDUCES($Reduction, V, Element)";
  let Note = "All other lanes become 0.";
}
class CHistogram<string function>
    : COnLanes<"vector_uint16_t &dst, const U &src, const vector_bool &mask",
               "computeRegisters(ascc::abi::RegisterFunction::" # function # ", dst, &src, nullptr, &mask, $IsHigh)"> {
  let Choices = [[Side<"_bin0", false, "0 to 127">, Side<"_bin1", true, "128 to 255">]];
}

class CMaskUnPack : MaskUnPack, Sides<"_lower", "_upper">;
class CMasksInterleave : MasksInterleave { let Choices = [EachLaneWidth]; }
class CMasksDeInterleave : MasksDeInterleave { let Choices = [EachLaneWidth]; }
class CMaskOfRegister : COnLanes<"vector_bool &dst, const U &src, int16_t part", "maskFromRegister(dst, src, part)"> {
  let Variant = "Mask";
  let Doc = "Makes a mask of one part of a register's bits, with one bit for each lane";
}
class CFillsAll
    : COnLanes<"U &dst, $Value",
               "mapRegisters<ascc::abi::ElementwiseOp::Duplicate>(dst, nullptr, nullptr, nullptr, "
               "ascc::detail::laneBitsOf<U>(value))"> {
  let Doc = "Puts 'value' into every lane";
}

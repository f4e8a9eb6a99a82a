//===- CFunctions.td - Functions of registers in C ---------*- tablegen -*-===//

let Header = "c_api/reg_compute/functions.inc" in {

def : CRegApi<"abs", [I8, I16, I32, F16, F32]>, CRegUnary<Abs> {
  let Doc = "dst[i] = |src[i]|";
}
def : CRegApi<"neg", [I8, I16, I32, F16, F32]>, CRegUnary<Neg> {
  let Doc = "dst[i] = -src[i]";
}
def : CRegApi<"relu", [I32, F16, F32]>, CRegUnary<Relu> {
  let Doc = "dst[i] = max(src[i], 0)";
}
def : CRegApi<"exp", [F16, F32]>, CRegUnary<Exp>, CFlushes {
  let Doc = "dst[i] = e to the power of src[i]";
}
def : CRegApi<"ln", [F16, F32]>, CRegUnary<Ln>, CFlushes {
  let Doc = "dst[i] = the natural logarithm of src[i]";
}
def : CRegApi<"sqrt", [F16, F32]>, CRegUnary<Sqrt>, CFlushes {
  let Doc = "dst[i] = sqrt(src[i])";
}

def : CRegApi<"add", [CIntegers, Floats]>, CRegBinary<Add> {
  let Doc = "dst[i] = src0[i] + src1[i]";
  let More = [CRegCarry<Add, "dst[i] = src0[i] + src1[i]", false>];
  let Variants = CarryLanes;
}
def : CRegApi<"sub", [CIntegers, Floats]>, CRegBinary<Sub> {
  let Doc = "dst[i] = src0[i] - src1[i]";
  let More = [CRegCarry<Sub, "dst[i] = src0[i] + ~src1[i] + 1", false>];
  let Variants = CarryLanes;
}
def : CRegApi<"addc", [I32, U32]>, CRegCarry<Add, "dst[i] = src0[i] + src1[i] + carry_src[i]", true>;
def : CRegApi<"subc", [I32, U32]>, CRegCarry<Sub, "dst[i] = src0[i] + ~src1[i] + carry_src[i]", true>;
def : CRegApi<"mul", [Common, BF16]>, CRegBinary<Mul> {
  let Doc = "dst[i] = src0[i] * src1[i]";
}
def : CRegApi<"mull", [I32, U32]>,
      COnLanes<"U &dst0, U &dst1, const U &src0, const U &src1, const vector_bool &mask",
               "computeTwo(ascc::abi::RegisterFunction::MultiplyWide, dst0, dst1, src0, src1, &mask)"> {
  let Doc = "Puts the low half of src0[i] * src1[i] into 'dst0', and the high one into 'dst1'";
}
def : CRegApi<"div", [Common]>, CRegBinary<Div>, CFlushes {
  let Doc = "dst[i] = src0[i] / src1[i]";
}
def : CRegApi<"max", [CIntegers, Floats]>, CRegBinary<Max> {
  let Doc = "dst[i] = max(src0[i], src1[i])";
}
def : CRegApi<"min", [CIntegers, Floats]>, CRegBinary<Min> {
  let Doc = "dst[i] = min(src0[i], src1[i])";
}
def : CRegApi<"prelu", [F16, F32]>, CRegBinary<LeakyRelu> {
  let Doc = "dst[i] = src0[i], times src1[i] if it is negative";
}
def : CRegApi<"abs_sub", [F16, F32]>, CRegBinary<AbsSub> {
  let Doc = "dst[i] = |src0[i] - src1[i]|";
}
def : CRegApi<"madd", [F16, F32]>, CRegBinary<MulDstAdd> {
  let Doc = "dst[i] = dst[i] * src0[i] + src1[i], rounded once";
}

def : CRegApi<"add_scalar", [CIntegers, Floats]>, CRegWithScalar<Add> {
  let Doc = "dst[i] = src[i] + value";
}
def : CRegApi<"mul_scalar", [Common]>, CRegWithScalar<Mul> {
  let Doc = "dst[i] = src[i] * value";
}
def : CRegApi<"max_scalar", [CIntegers, Floats]>, CRegWithScalar<Max> {
  let Doc = "dst[i] = max(src[i], value)";
}
def : CRegApi<"min_scalar", [CIntegers, Floats]>, CRegWithScalar<Min> {
  let Doc = "dst[i] = min(src[i], value)";
}
def : CRegApi<"leakyrelu", [F16, F32]>, CRegWithScalar<LeakyRelu> {
  let Doc = "dst[i] = src[i], times 'value' if it is negative";
}
def : CRegApi<"axpy", [F16, F32]>, CRegWithScalar<MulAddDst> {
  let Doc = "dst[i] += src[i] * value, rounded once";
}

def : CRegApi<"not", [CIntegers, F16, F32]>, CRegUnary<Not> {
  let Doc = "dst[i] = ~src[i]";
  let More = [MaskNot<>];
}
def : CRegApi<"and", [CIntegers, Floats, F8E4M3, F8E5M2]>, CRegBinary<And> {
  let Doc = "dst[i] = src0[i] & src1[i]";
  let More = [MasksAnd<>];
}
def : CRegApi<"or", [CIntegers, F16, F32]>, CRegBinary<Or> {
  let Doc = "dst[i] = src0[i] | src1[i]";
  let More = [MasksOr<>];
}
def : CRegApi<"xor", [CIntegers]>, CRegFunction<"Xor", "const U &src0, const U &src1", "&src0, &src1"> {
  let Doc = "dst[i] = src0[i] ^ src1[i]";
  let More = [MasksXor<>];
}
def : CRegApi<"shiftleft", [CIntegers]>, CRegShift<ShiftLeft> {
  let Doc = "dst[i] = src0[i] << src1[i], with the sign of src0[i]";
}
def : CRegApi<"shiftright", [CIntegers]>, CRegShift<ShiftRight> {
  let Doc = "dst[i] = src0[i] >> src1[i]";
}
def : CRegApi<"shiftleft_scalar", [CIntegers]>, CRegShiftBy<ShiftLeft> {
  let Doc = "dst[i] = src[i] << value, with the sign of src[i]";
}
def : CRegApi<"shiftright_scalar", [CIntegers]>, CRegShiftBy<ShiftRight> {
  let Doc = "dst[i] = src[i] >> value";
}

foreach row = [["rint", "Even", "to the nearest, and a tie to even"], ["floor", "Floor", "down"], ["ceil", "Ceil", "up"],
               ["round", "Away", "to the nearest, and a tie away from 0"], ["trunc", "Trunc", "toward 0"]] in
def : CRegApi<row[0], [Floats]>,
      CRegMap<Truncate, "const U &src", "&src, nullptr, &mask, int(ascc::abi::Rounding::" # row[1] # ")"> {
  let Doc = "Makes a whole number of each lane, rounding " # row[2];
}

foreach row = [["eq", "Equal", "=="], ["ne", "NotEqual", "!="], ["lt", "Less", "<"], ["le", "LessOrEqual", "<="],
               ["gt", "Greater", ">"], ["ge", "GreaterOrEqual", ">="]] in {
  defvar compare = "compareRegisters(ascc::abi::Relation::" # row[1] # ", dst, ";
  def : CRegApi<row[0], [CIntegers, Floats]>,
        COnLanes<"vector_bool &dst, const U &src0, const U &src1, const vector_bool &mask",
                 compare # "src0, &src1, mask)"> {
    let Doc = "Sets the bit of each lane that 'mask' picks and in which src0[i] " # row[2] # " src1[i]";
  }
  def : CRegApi<row[0] # "_scalar", [CIntegers, Floats]>,
        COnLanes<"vector_bool &dst, const U &src, $Value, const vector_bool &mask",
                 compare # "src, nullptr, mask, ascc::detail::laneBitsOf<U>(value))"> {
    let Doc = "Sets the bit of each lane that 'mask' picks and in which src[i] " # row[2] # " value";
  }
}
def : CRegApi<"select", [UpToWords]>, CRegFunction<"Select", "const U &src0, const U &src1", "&src0, &src1"> {
  let Doc = "Takes each lane from 'src0' if 'mask' picks it, and else from 'src1'";
  let Note = "";
  let More = [MasksSelect<>];
}

def : CRegApi<"copy", [CIntegers, Floats]>, CRegUnary<Copy> {
  let Doc = "dst[i] = src[i]";
  let Options = "0, true";
  let Note = "Lanes that 'mask' leaves out keep their values.";
  let More = [MaskMove<>, MaskMoveAll<>, CMaskOfRegister<>];
  let Variants = [CVariant<"Mask", [U16, U32]>];
}
def : CRegApi<"duplicate", [UpToWords]>, CMasked<"const U &src", "broadcastLane(dst, src, mask, false, false)"> {
  let Doc = "dst[i] = src[0]";
}
def : CRegApi<"duplicate_scalar", [UpToWords]>,
      CRegMap<Duplicate, "$Value", "nullptr, nullptr, &mask, ascc::detail::laneBitsOf<U>(value)"> {
  let Doc = "dst[i] = value";
  let More = [CFillsAll<>];
}
def : CRegApi<"arange", [I8, I16, I32, F16, F32]>,
      COnLanes<"U &dst, $Value", "numberLanes(dst, ascc::detail::laneBitsOf<U>(value), $IsHigh)"> {
  let Doc = "Numbers the lanes from 'value' on, starting at $Half";
  let Choices = [[Side<"", false, "the first">, Side<"_descend", true, "the last">]];
}
def : CRegApi<"intlv", [UpToWords]>, CWeave<"Interleave"> {
  let Doc = "Lets the lanes of 'src0' and 'src1' take turns in 'dst0', and then in 'dst1'";
  let More = [CMasksInterleave<>];
}
def : CRegApi<"deintlv", [UpToWords]>, CWeave<"DeInterleave"> {
  let Doc = "Puts the even lanes of 'src0' and 'src1' into 'dst0', and the odd ones into 'dst1'";
  let More = [CMasksDeInterleave<>];
}
def : CRegApi<"pack", [U8, U16]>, CPack<[Side<"", false, "the low half">, Side<"_v2", true, "the high half">]>;
def : CRegApi<"pack_to_low", [U8, U16]>, CPack<[Side<"", false, "the low half">]>;
def : CRegApi<"pack_to_high", [U8, U16]>, CPack<[Side<"", true, "the high half">]>;
def : CRegApi<"unpack", [I16, U16, I32, U32]>,
      COnLanes<"U &dst, const V &src",
               "computeRegisters(ascc::abi::RegisterFunction::UnPack, dst, &src, nullptr, nullptr, $IsHigh)">,
      Sides<"_lower", "_upper"> {
  let Doc = "Widens the integers in $Half of 'src'";
  let Other = "typename V";
  let Limits = "ASCC_UNPACKS(U, V)";
  let More = [CMaskUnPack<>];
}
def : CRegApi<"squeeze", [UpToWords]>, CSqueeze<"Squeeze">;
def : CRegApi<"squeeze_v2", [UpToWords]>, CSqueeze<"SqueezeAndCount">;
def : CRegApi<"squeeze_with_status", [UpToWords]>, CSqueeze<"SqueezeAndCount">;
def : CRegApi<"unsqueeze", [CIntegers]>,
      COnLanes<"U &dst, const vector_bool &mask",
               "computeRegisters<U, U>(ascc::abi::RegisterFunction::Unsqueeze, dst, nullptr, nullptr, &mask)"> {
  let Doc = "Gives each lane the number of lanes before it that 'mask' picks";
}

def : CRegApi<"pair_reduce_sum", [F16, F32]>, CRegReduce<"Sum", "Pair"> {
  let Doc = "Puts the sums of neighbouring lanes that 'mask' picks into the first half of 'dst'";
}
foreach row = [["sum", "Sum", "sum"], ["max", "Max", "maximum"], ["min", "Min", "minimum"]] in {
  def : CRegApi<"reduce_" # row[0], [Common]>, CRegReduce<row[1], "Repeat"> {
    let Doc = "Puts the " # row[2] # " of the lanes that 'mask' picks into the first of 'dst'" #
              !if(!eq(row[0], "sum"), "", ", and its index into the second");
  }
  def : CRegApi<"reduce_" # row[0] # "_datablock", [Common]>, CRegReduce<row[1], "Block"> {
    let Doc = "Puts the " # row[2] # " of the lanes that 'mask' picks in each block into the first eight of 'dst'";
  }
}
def : CRegApi<"frequency_histogram", [U8]>, CHistogram<"Histogram"> {
  let Doc = "Adds to the counts of the values $Half how many lanes that 'mask' picks have each";
}
def : CRegApi<"cumulative_histogram", [U8]>, CHistogram<"CumulativeHistogram"> {
  let Doc = "Adds to the counts of the values $Half how many lanes that 'mask' picks have at most each";
}

}

//===- Reduce.td - Reductions and running sums -------------*- tablegen -*-===//

class AlongAxis<string function, string result> : HighLevel<"reduce", [
  Call<[{const LocalTensor<T> &dstTensor, const LocalTensor<T> &srcTensor, $Tmp, const uint32_t srcShape[],
         bool srcInnerPad}], [{
    __ascc_reduce_axis({ascc::abi::AxisReduction::$Function, __is_same(pattern, Pattern::Reduce::RA),
                        ascc::abi::Overlap::Forbidden, isReuseSource,
                        ascc::detail::rowsToReduce<T, $TakesPackedRows>(srcShape, srcInnerPad), $Scratch,
                        ASCC_TENSOR(dstTensor), ASCC_TENSOR(srcTensor), {}});
  }]>]> {
  let Doc = "Gives the " # result # " of each row with the pattern AR, and of each column with RA";
  let Note = "With 'srcInnerPad' each row starts on a 32-byte boundary.";
  let Head = "class T, class pattern, bool isReuseSource = false";
  let Requires = [{ASCC_REQUIRES(__is_same(pattern, Pattern::Reduce::AR) || __is_same(pattern, Pattern::Reduce::RA),
                                 "field-range", "takes only the patterns AR and RA")}];
  string Function = function;
  string TakesPackedRows = "false";
}

// Overloads of basic APIs.
let Variant = "HighLevel", TakesPackedRows = "ASCC_HAS(HighLevelOnRegisters)" in {
def HighLevelReduceMax : AlongAxis<"Max", "maximum">;
def HighLevelReduceMin : AlongAxis<"Min", "minimum">;
def HighLevelReduceSum : AlongAxis<"Sum", "sum">;
}

class OfRows<string result, string given> : HighLevel<"reduce", [
  Call<"const LocalTensor<T> &dstTensor, const LocalTensor<T> &srcTensor, $Tmp, const $Name$Params &$Given", [{
    ascc::detail::requireMultiple("'inner'", $Given.inner, ascc::detail::PerBlock<T>);
    ascc::detail::requireRange("'n'", $Given.n, 1, $Given.inner);
    __ascc_reduce_axis({ascc::abi::AxisReduction::$Name, false, ascc::abi::Overlap::$WithDst, false,
                        {$Given.outter, $Given.n, $Given.inner}, $Scratch, ASCC_TENSOR(dstTensor),
                        ASCC_TENSOR(srcTensor), {}});
  }]>]> {
  let Doc = "Gives the " # result # " of each row";
  string Params = "Params";
  string Given = given;
}

let Family = CppApi, IsOptional = true in {

foreach name = ["CumSumAlgorithm", "CumSumConfig", "CumSumInfo", "MeanParams", "Pattern", "ReducePattern",
                "SumParams"] in
  def : Api<"AscendC::" # name>;

let Types = [On<Every, [U8, F32]>] in {
def : Api<"AscendC::ReduceAll", [Dav2201, Dav3510]>, AlongAxis<"All", "conjunction">;
def : Api<"AscendC::ReduceAny", [Dav2201, Dav3510]>, AlongAxis<"Any", "disjunction">;
}

let Types = [On<Every, [F32]>] in {
def : Api<"AscendC::ReduceMean", [Dav2201, Dav3510]>, AlongAxis<"Mean", "mean">;
def : Api<"AscendC::ReduceProd", [Dav2201, Dav3510]>, AlongAxis<"Prod", "product">;
}

let Types = HalfAndFloat in {

def : Api<"AscendC::Mean", MostProducts>, OfRows<"mean", "meanParams"> {
  let Head = [{typename T, typename accType = T, bool isReuseSource = false, bool isBasicBlock = false,
               int32_t reduceDim = -1}];
}

def : Api<"AscendC::Sum", MostProducts>, OfRows<"sum", "sumParams">, DoubtfulInPlace {
  let Head = "typename T, int32_t reduceDim = -1, bool isReuseSource = false, bool isBasicBlock = false";
}

def : Api<"AscendC::CumSum", MostProducts>, HighLevel<"reduce", [
  Call<[{const LocalTensor<T> &dstTensor, const LocalTensor<T> &lastRowTensor, const LocalTensor<T> &srcTensor, $Tmp,
         const CumSumInfo &cumSumInfo}], [{
    ascc::detail::requireMultiple("'inner'", cumSumInfo.inner, ascc::detail::PerBlock<T>);
    __ascc_cumsum({!ascc::detail::Constant<config.isLastAxis>, cumSumInfo.outter, cumSumInfo.inner, $Scratch,
                   ASCC_TENSOR(dstTensor),
                   ascc::detail::Constant<config.outputLastRow> ? ASCC_TENSOR(lastRowTensor) : ascc::detail::Operand{},
                   ASCC_TENSOR(srcTensor)});
  }]>]> {
  let Doc = "Gives the running sums along each row, or without 'isLastAxis' down each column";
  let Head = "typename T, const CumSumConfig &config = defaultCumSumConfig";
}

}

def : Api<"AscendC::ReduceXorSum", MostProducts>, HighLevel<"reduce", [
  Call<[{const LocalTensor<T> &dstTensor, const LocalTensor<T> &src0Tensor, const LocalTensor<T> &src1Tensor, $Tmp,
         const uint32_t calCount}], [{
    __ascc_reduce_axis({ascc::abi::AxisReduction::XorSum, false, ascc::abi::Overlap::Forbidden, isReuseSource,
                        {1, calCount, calCount}, $Scratch, ASCC_TENSOR(dstTensor), ASCC_TENSOR(src0Tensor),
                        ASCC_TENSOR(src1Tensor)});
  }]>]> {
  let Doc = "Gives the saturated sum of src0Tensor ^ src1Tensor";
  let Types = [On<Every, [I16]>];
}

}

//===- SoftMax.td - SoftMax and its relatives --------------*- tablegen -*-===//

// Data is the type of the rows, and Stat that of their sums and maxima.
def OneType : Choice {
  string Data = "T";
  string Stat = "T";
}
def FloatStatistics : Choice {
  string Data = "half";
  string Stat = "float";
}

class SoftMaxFamily<list<Form> forms> : HighLevel<"softmax", forms> {
  let Choices = [[OneType, FloatStatistics], EitherScratch];
  let Head = [{typename T, bool isReuseSource = false, bool isBasicBlock = false, bool isDataFormatNZ = false,
               const SoftmaxConfig &config = SOFTMAX_DEFAULT_CFG}];
  let Note = "Each row has a block of 32 bytes in every statistic.";
  string Rows = "const LocalTensor<$Data> &";
  string Statistic = "const LocalTensor<$Stat> &";
  string ShapeParameter = "const SoftMaxShapeInfo &softmaxShapeInfo = {}";
  string Format = "isDataFormatNZ, config.oriSrcK";
  string Shape = "ascc::detail::softMaxShapeOf<$Format>(softmaxShapeInfo, srcTensor, tiling)";
  string Kind = "Plain";
  string Begin = [{auto Call = ascc::detail::softMax(ascc::abi::SoftMaxKind::$Kind, $Shape, $Scratch,
                                                     ASCC_TENSOR(dstTensor), ASCC_TENSOR(srcTensor));}];
}

def SoftMaxWithStatistics : Call<[{$Rows dstTensor, $Statistic sumTensor, $Statistic maxTensor,
                                   $Rows srcTensor, $Tmp, const SoftMaxTiling &tiling, $ShapeParameter}], [{
  $Begin
  Call.Out = {ASCC_TENSOR(sumTensor), ASCC_TENSOR(maxTensor), {}};
  __ascc_softmax(Call);
}]>;

def SoftMaxAlone : SoftMaxFamily<[
  Call<"$Rows dstTensor, $Rows srcTensor, $Tmp, const SoftMaxTiling &tiling, $ShapeParameter", [{
    $Begin
    __ascc_softmax(Call);
  }]>]> {
  let Choices = [[OneType], EitherScratch];
  let Head = [{typename T, bool isReuseSource = false, bool isBasicBlock = false,
               const SoftmaxConfig &config = SOFTMAX_DEFAULT_CFG}];
  let Format = "false, config.oriSrcK";
  let Note = "";
}

class FlashV2<list<Choice> types> : SoftMaxFamily<[
  Call<[{$Rows dstTensor, $OwnMaxParameter, $Statistic expSumTensor, $Statistic maxTensor, $Rows srcTensor,
         $Rows expMaxTensor, $Statistic inExpSumTensor, $Statistic inMaxTensor, $Tmp,
         const SoftMaxTiling &tiling, $ShapeParameter}], [{
    $Begin
    Call.Updates = isUpdate;
    Call.IsPacked = $IsPacked;
    Call.Out = {ASCC_TENSOR(expSumTensor), ASCC_TENSOR(maxTensor), $OwnMax};
    Call.In = {ASCC_TENSOR(inExpSumTensor), ASCC_TENSOR(inMaxTensor), {}};
    Call.ExpMax = ASCC_TENSOR(expMaxTensor);
    __ascc_softmax(Call);
  }]>]> {
  let Doc = "Gives each row exp(x - max) and its sum; with 'isUpdate', it goes on from earlier columns";
  let Note = "Each row has a block in every statistic, or one element in SOFTMAX_OUTPUT_WITHOUT_BRC.";
  let Kind = "FlashV2";
  let Choices = [types, EitherScratch];
  let Head = [{typename T, bool isUpdate = false, bool isReuseSource = false, bool isBasicBlock = false,
               bool isDataFormatNZ = false, const SoftmaxConfig &config = SOFTMAX_DEFAULT_CFG}];
  string IsPacked = "SoftmaxMode::SOFTMAX_OUTPUT_WITHOUT_BRC == ascc::detail::Constant<config.mode>";
  string OwnMaxParameter = "";
  string OwnMax = "{}";
}

def FlashV2WithOwnMax : FlashV2<[OneType]> {
  let Variant = "OwnMax";
  let OwnMaxParameter = "$Statistic outReduceMax";
  let OwnMax = "isUpdate ? ASCC_TENSOR(outReduceMax) : ascc::detail::Operand{}";
  let Requires = [{ASCC_REQUIRES($IsPacked, "field-range",
                                 "with 'outReduceMax' does nothing, except in SOFTMAX_OUTPUT_WITHOUT_BRC")}];
}

class SoftMaxGradient<string parameters> : SoftMaxFamily<[
  Call<"$Rows dstTensor, $Rows gradTensor, $Rows srcTensor, $Tmp, const SoftMaxTiling &tiling, " # parameters, [{
    __ascc_softmax_grad({$Shape, $IsFront, $Scratch, ASCC_TENSOR(dstTensor), ASCC_TENSOR(gradTensor),
                         ASCC_TENSOR(srcTensor)});
  }]>]> {
  let Choices = [[OneType], EitherScratch];
  let Format = "isDataFormatNZ";
  let Note = "";
  string IsFront = "true";
}

let Family = CppApi, IsOptional = true in {

foreach name = ["SoftMaxParams", "SoftMaxShapeInfo", "SoftmaxConfig", "SoftmaxMode"] in
  def : Api<"AscendC::" # name>;

let Types = HalfAndFloat in {

def : Api<"AscendC::SoftMax", MostProducts # [Dav3002]>, SoftMaxFamily<[SoftMaxWithStatistics]> {
  let Doc = "Gives each row exp(x - max) / sum";
  let More = [SoftMaxAlone];
}

def : Api<"AscendC::LogSoftMax", MostProducts>, SoftMaxFamily<[
  Call<[{$Rows dst, $Statistic sum, $Statistic max, $Rows src, $Tmp, const LogSoftMaxTiling &tiling,
         $ShapeParameter}], [{
    auto Call = ascc::detail::softMax(ascc::abi::SoftMaxKind::Log,
                                      ascc::detail::softMaxShapeOf<isDataFormatNZ>(softmaxShapeInfo, src, tiling),
                                      $Scratch, ASCC_TENSOR(dst), ASCC_TENSOR(src));
    Call.Out = {ASCC_TENSOR(sum), ASCC_TENSOR(max), {}};
    __ascc_softmax(Call);
  }]>]> {
  let Doc = "Gives each row the logarithm of its SoftMax, to the base 10";
  let Choices = [[OneType], [GivenScratch]];
  let Head = "typename T, bool isReuseSource = false, bool isDataFormatNZ = false";
}

def : Api<"AscendC::SimpleSoftMax", MostProducts # [Dav3002]>, SoftMaxFamily<[
  Call<[{$Rows dstTensor, $Statistic inSumTensor, $Statistic inMaxTensor, $Rows srcTensor, $Tmp,
         const SoftMaxTiling &tiling, $ShapeParameter}], [{
    $Begin
    Call.In = {ASCC_TENSOR(inSumTensor), ASCC_TENSOR(inMaxTensor), {}};
    __ascc_softmax(Call);
  }]>]> {
  let Doc = "Gives each row exp(x - max) / sum, for a maximum and a sum that are known";
  let Kind = "Simple";
}

def : Api<"AscendC::SoftmaxFlash", MostProducts>, SoftMaxFamily<[
  Call<[{$Rows dstTensor, $Statistic sumTensor, $Statistic maxTensor, $Rows srcTensor, $Rows expMaxTensor,
         $Statistic inSumTensor, $Statistic inMaxTensor, $Tmp, const SoftMaxTiling &tiling,
         bool isUpdate = false, $ShapeParameter}], [{
    $Begin
    Call.Updates = isUpdate;
    Call.Out = {ASCC_TENSOR(sumTensor), ASCC_TENSOR(maxTensor), {}};
    Call.In = {ASCC_TENSOR(inSumTensor), ASCC_TENSOR(inMaxTensor), {}};
    Call.ExpMax = ASCC_TENSOR(expMaxTensor);
    __ascc_softmax(Call);
  }]>]> {
  let Doc = "As SoftMax; with 'isUpdate', it goes on from earlier columns";
  let Kind = "Flash";
  let Head = "typename T, bool isReuseSource = false, bool isBasicBlock = false";
  let Format = "false";
}

def : Api<"AscendC::SoftmaxFlashV2", MostProducts # [Dav3002]>, FlashV2<[OneType, FloatStatistics]> {
  let More = [FlashV2WithOwnMax];
  let Variants = [Variant<"OwnMax", [On<[Dav2201, Dav3510], [F16, F32]>]>];
}

def : Api<"AscendC::SoftmaxGrad", MostProducts # [Dav3002]>, SoftMaxGradient<"bool isFront = false, $ShapeParameter"> {
  let Doc = "Gives each row (grad - sum(grad * src)) * src, or with 'isFront' a block of that sum";
  let Head = "typename T, bool isReuseSource = false, bool isDataFormatNZ = false";
  let IsFront = "isFront";
}

def : Api<"AscendC::SoftmaxGradFront", MostProducts # [Dav3002]>, SoftMaxGradient<"$ShapeParameter"> {
  let Doc = "Gives each row a block of sum(grad * src)";
  let Head = "typename T, bool isBasicBlock = false, bool isDataFormatNZ = false";
}

def : Api<"AscendC::AdjustSoftMaxRes", MostProducts>, HighLevel<"softmax", [
  Call<[{const LocalTensor<T1> &softMaxRes, const LocalTensor<T2> &maxTensor, const uint32_t from, const T1 to,
         const SoftMaxShapeInfo &softmaxShapeInfo}], [{
    return __ascc_adjust_softmax(
        {ascc::detail::softMaxShapeOf<isDataFormatNZ>(softmaxShapeInfo, softMaxRes, {}), stepSizeMode != 0,
         ASCC_TENSOR(softMaxRes), ASCC_TENSOR(maxTensor), sizeof(T2) == sizeof from ? from : from & UINT16_MAX,
         ascc::detail::bitsOf(float(to))});
  }]>]> {
  let Doc = "Fills the rows whose maximum has the bits 'from' with 'to'";
  let Note = "It waits for that pipe, and returns whether there are any.";
  let Choices = [[NoScratch]];
  let Head = "typename T1, typename T2, bool isDataFormatNZ = false, uint8_t stepSizeMode = 0";
  let Result = "bool";
}

}

def : Api<"AscendC::SoftmaxFlashV3", [Dav2201, Dav3510]>, SoftMaxFamily<[
  Call<[{$Rows dstTensor, $Statistic meanTensor, $Statistic expSumTensor, $Statistic maxTensor, $Rows srcTensor,
         $Rows expMaxTensor, $Statistic inMeanTensor, $Statistic inExpSumTensor, $Statistic inMaxTensor, $Tmp,
         const SoftMaxTiling & /*tiling*/, const SoftMaxParams &params}], [{
    $Begin
    Call.Updates = isUpdate;
    Call.Out = {ASCC_TENSOR(expSumTensor), ASCC_TENSOR(maxTensor), ASCC_TENSOR(meanTensor)};
    Call.In = {ASCC_TENSOR(inExpSumTensor), ASCC_TENSOR(inMaxTensor), ASCC_TENSOR(inMeanTensor)};
    Call.ExpMax = ASCC_TENSOR(expMaxTensor);
    Call.Round = params.loopCnt;
    Call.Alpha = ascc::detail::bitsOf(params.alpha);
    if constexpr (isUpdate)
      ascc::detail::requireRange("'loopCnt'", params.loopCnt, 1, UINT32_MAX);
    __ascc_softmax(Call);
  }]>]> {
  let Doc = "As SoftmaxFlashV2, after shifting each eighth of a row by its mean";
  let Types = [On<Every, [F16]>];
  let Choices = [EitherScratch];
  let Head = [{typename T, typename U, bool isUpdate = false, bool isReuseSource = false, bool isBasicBlock = false,
               bool isDataFormatNZ = false, const SoftmaxConfig &config = SOFTMAX_DEFAULT_CFG}];
  let Requires = [{ASCC_REQUIRES(__is_same(U, float), "arch-support", "takes only statistics of 'float'")}];
  let Kind = "FlashV3";
  let Shape = "ascc::detail::softMaxShapeOf(params)";
  string Data = "T";
  string Stat = "U";
}

}

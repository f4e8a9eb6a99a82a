//===- Normalization.td - LayerNorm and its relatives ------*- tablegen -*-===//

class Normalization<code parameters, code body> : HighLevel<"normalization", [Call<parameters, body>]> {
  let WithDst = "InPlace";
  string Tensor = "const LocalTensor<T> &";
  string Floats = "const LocalTensor<float> &";
  string Kind = "Layer";
  string Shape = "ascc::detail::rowsOfTiling<T>(tiling)";
  string Dst = "output";
  string Src = "inputX";
  string Begin = [{auto Call = ascc::detail::normalization(
                       ascc::abi::NormKind::$Kind, ascc::abi::Overlap::$WithDst, $Shape, float(epsilon), $Scratch,
                       ASCC_TENSOR($Dst), ASCC_TENSOR($Src));}];
}

// It gives a mean and a variance of the type of its source. Extra is more of the body.
class Standardises<string tiling, string gamma = "gamma", code extra = "">
    : Normalization<[{$Tensor output, $Tensor outputMean, $Tensor outputVariance, $Tensor inputX, $Tensor $Gamma,
                      $Tensor beta, $Tmp, const T epsilon, const $Tiling &tiling}], [{
  $Begin
  Call.Gamma = ASCC_TENSOR($Gamma);
  Call.Beta = ASCC_TENSOR(beta);
  Call.Mean = ASCC_TENSOR(outputMean);
  Call.Variance = ASCC_TENSOR(outputVariance);
  $Extra
  __ascc_normalize(Call);
}]> {
  string Tiling = tiling;
  string Gamma = gamma;
  string Extra = extra;
}

// Its statistics are floats, and its weights may be.
class InFloats<code parameters, code statistics> : Normalization<parameters, [{
  $Begin
  if constexpr (!config.isNoGamma)
    Call.Gamma = ASCC_TENSOR(gamma);
  if constexpr (!config.isNoBeta)
    Call.Beta = ASCC_TENSOR(beta);}] # statistics # "__ascc_normalize(Call);"> {
  let WithDst = "Forbidden";
  let Tensor = "const LocalTensor<Element> &";
  let Shape = "ascc::detail::rowsOfParameters<Element>(para)";
  string Weights = "const LocalTensor<U> &gamma, const LocalTensor<U> &beta";
  let Requires = [{ASCC_REQUIRES(__is_same(U, Element) || __is_same(U, float), "arch-support",
                                 "takes weights of 'float' or of the type of its source")
                   ASCC_REQUIRES(!config.isOnlyOutput, "field-range", "has no 'isOnlyOutput'")}];
}

def LayerNormWithRstd
    : InFloats<[{$Tensor output, $Floats outputMean, $Floats outputRstd, $Tensor inputX, $Weights,
                 const float epsilon, $Tmp, const LayerNormPara &para,
                 const LayerNormSeparateTiling & /*tiling*/}], [{
  static_assert(config.isOutputRstd || ASCC_HAS(HighLevelOnRegisters),
                "only on dav-3510 can this LayerNorm give the variance [ascc-arch-support]");
  Call.Mean = ASCC_TENSOR(outputMean);
  if constexpr (config.isOutputRstd)
    Call.Rstd = ASCC_TENSOR(outputRstd);
  else
    Call.Variance = ASCC_TENSOR(outputRstd);
}]> {
  let Doc = "Normalises each row, and gives its mean and the reciprocal of its standard deviation";
  let Variant = "Rstd";
  let Head = "typename U, typename Element, bool isReuseSource = false, const LayerNormConfig &config = LNCFG_NORM";
}

def WithCounts : Choice {
  string CountsParameter = "const LocalTensor<int32_t> &counts";
  string Counts = "ASCC_TENSOR(counts)";
}
def WithoutCounts : Choice {
  string CountsParameter = "";
  string Counts = "{}";
}

let Family = CppApi, IsOptional = true in {

foreach name = ["LayerNormConfig", "LayerNormPara", "NormalizeConfig", "NormalizePara", "WelfordFinalizeConfig",
                "WelfordFinalizePara", "WelfordUpdateConfig", "WelfordUpdateParam"] in
  def : Api<"AscendC::" # name>;

let Types = HalfAndFloat in {

def : Api<"AscendC::LayerNorm", MostProducts>,
      Standardises<"LayerNormTiling", "gamma", "Call.Reuses = $ReusesFloats;"> {
  let Doc = "Normalises each row, and gives its mean and its variance";
  let More = [LayerNormWithRstd];
  let Variants = [Variant<"Rstd", FloatsAndNewerBFloat>];
}

def : Api<"AscendC::BatchNorm", MostProducts>, Standardises<"BatchNormTiling", "gamm", [{
  ascc::detail::requireMultiple("the tiling's S * H", tiling.meanVarSize, ascc::detail::PerBlock<T>);}]> {
  let Doc = "Normalises each element over the batch, and gives its mean and its variance";
  let Note = "'gamm' and 'beta' have an element for each member of the batch.";
  let Head = "typename T, bool isReuseSource = false, bool isBasicBlock = false";
  let Kind = "Batch";
  let Shape = "{tiling.originalBLength, tiling.meanVarSize, tiling.meanVarSize}";
}

def : Api<"AscendC::GroupNorm", [Dav2201, Dav3510]>, Standardises<"GroupNormTiling", "gamma", [{
  Call.Reuses = $ReusesFloats;
  Call.Channels = tiling.c;
  Call.GroupSize = tiling.d;
  Call.Groups = tiling.n * tiling.g;
  ascc::detail::requireRange("the tiling's C", tiling.c, tiling.g * tiling.d, tiling.g * tiling.d);}]> {
  let Doc = "Normalises each group of channels, and gives its mean and its variance";
  let Note = "Each channel starts on a 32-byte boundary.";
  let Kind = "Group";
  let Shape = "{tiling.n * tiling.c, tiling.hw, ascc::detail::inBlocks<T>(tiling.hw)}";
}

def : Api<"AscendC::DeepNorm", MostProducts>,
      Normalization<[{$Tensor dstLocal, $Tensor meanLocal, $Tensor rstdLocal, $Tensor srcLocal, $Tensor gxLocal,
                      $Tensor betaLocal, $Tensor gammaLocal, $Tmp, const T alpha, const T epsilon,
                      const DeepNormTiling &tiling}], [{
  $Begin
  ascc::detail::requireRange("the tiling's H", tiling.hLength, 0, 2040);
  Call.Reuses = isReuseSrc && sizeof(T) == sizeof(float);
  Call.Residual = ASCC_TENSOR(gxLocal);
  Call.Alpha = ascc::detail::bitsOf(float(alpha));
  Call.Gamma = ASCC_TENSOR(gammaLocal);
  Call.Beta = ASCC_TENSOR(betaLocal);
  Call.Mean = ASCC_TENSOR(meanLocal);
  Call.Variance = ASCC_TENSOR(rstdLocal);
  if constexpr (isReuseSrc)
    Call.WithDst = ascc::abi::Overlap::InPlace;
  __ascc_normalize(Call);
}]>, OnLocals {
  let Doc = "As LayerNorm of alpha * srcLocal + gxLocal";
  let Note = "'rstdLocal' gets the variance, in spite of its name.";
  let Head = "typename T, bool isReuseSrc = false, bool isBasicBlock = false";
  let WithDst = "Forbidden";
  let Shape = "ascc::detail::rowsOfTiling<T, isBasicBlock>(tiling)";
}

def : Api<"AscendC::RmsNorm", MostProducts>,
      Normalization<[{$Tensor dstLocal, $Tensor srcLocal, $Tensor gammaLocal, $Tmp, const T epsilon,
                      const RmsNormTiling &tiling}], [{
  $Begin
  Call.Gamma = ASCC_TENSOR(gammaLocal);
  __ascc_normalize(Call);
}]>, OnLocals {
  let Doc = "Divides each row by the root of its mean square";
  let Head = "typename T, bool isBasicBlock = false";
  let Kind = "Rms";
  let Shape = "ascc::detail::rowsOfTiling<T, isBasicBlock>(tiling)";
}

def : Api<"AscendC::LayerNormGrad", MostProducts>,
      Normalization<[{$Tensor outputPdX, $Tensor resForGamma, $Tensor inputDy, $Tensor inputX, $Tensor inputVariance,
                      $Tensor inputMean, $Tensor inputGamma, $Tmp, T epsilon, const LayerNormGradTiling &tiling,
                      const LayerNormGradShapeInfo & /*shapeInfo*/ = {} }], [{
  __ascc_layer_norm_grad({$ReusesFloats, $Shape, ascc::detail::bitsOf(float(epsilon)), $Scratch,
                          ASCC_TENSOR(outputPdX), ASCC_TENSOR(resForGamma), ASCC_TENSOR(inputDy), ASCC_TENSOR(inputX),
                          ASCC_TENSOR(inputVariance), ASCC_TENSOR(inputMean), ASCC_TENSOR(inputGamma)});
}]> {
  let Doc = "Gives the gradient of LayerNorm with respect to its source, and the normalised source";
}

def : Api<"AscendC::LayerNormGradBeta", MostProducts>,
      Normalization<[{$Tensor outputPdGamma, $Tensor outputPdBeta, $Tensor resForGamma, $Tensor inputDy, $Tmp,
                      const LayerNormGradBetaTiling &tiling}], [{
  __ascc_layer_norm_grad_beta({$ReusesFloats, $Shape, $Scratch, ASCC_TENSOR(outputPdGamma),
                               ASCC_TENSOR(outputPdBeta), ASCC_TENSOR(resForGamma), ASCC_TENSOR(inputDy)});
}]> {
  let Doc = "Gives the gradients of LayerNorm with respect to gamma and beta";
}

}

let Types = FloatsAndNewerBFloat in {

def : Api<"AscendC::Normalize", MostProducts>,
      InFloats<[{$Tensor output, $Floats outputRstd, $Floats inputMean, $Floats inputVariance, $Tensor inputX,
                 $Weights, $Tmp, const float epsilon, const NormalizePara &para}], [{
  Call.Mean = ASCC_TENSOR(inputMean);
  Call.Variance = ASCC_TENSOR(inputVariance);
  Call.Rstd = ASCC_TENSOR(outputRstd);
  if constexpr (constexpr int32_t Rows = config.aLength; Rows >= 0)
    ascc::detail::requireRange("'aLength'", para.aLength, Rows, Rows);
}]> {
  let Doc = "Normalises each row by a mean and a variance that are known";
  let Kind = "Given";
  let Head = "typename U, typename Element, bool isReuseSource = false, const NormalizeConfig &config = NLCFG_NORM";
}

def : Api<"AscendC::WelfordUpdate", MostProducts>,
      Normalization<[{$Floats outputMean, $Floats outputVariance, $Floats inputMean, $Floats inputVariance,
                      $Tensor inputX, $Tmp, const WelfordUpdateParam &para}], [{
  ascc::detail::requireRange("'rnLength'", para.rnLength, 1, 1);
  ascc::detail::requireMultiple("'abLength'", para.abLength, ascc::detail::PerBlock<T>);
  ascc::detail::requireRange("'abComputeLength'", para.abComputeLength, 1, para.abLength);
  __ascc_welford_update({isReuseSource, para.abComputeLength,
                         ascc::detail::Constant<config.isInplace> ? para.abLength : para.abComputeLength,
                         ascc::detail::bitsOf(para.nRec), $Scratch, ASCC_TENSOR(outputMean),
                         ASCC_TENSOR(outputVariance), ASCC_TENSOR(inputMean), ASCC_TENSOR(inputVariance),
                         ASCC_TENSOR(inputX)});
}]> {
  let Doc = "Adds a sample to each running mean and sum of squared deviations";
  let Head = [{typename T, typename U, bool isReuseSource = false,
               const WelfordUpdateConfig &config = WFUPDATE_DEFAULT_CFG}];
  let Floats = "const LocalTensor<U> &";
  let Requires = [{ASCC_REQUIRES(__is_same(U, float), "arch-support", "takes only statistics of 'float'")}];
}

}

def : Api<"AscendC::WelfordFinalize", MostProducts>, HighLevel<"normalization", [Form<[{
  /// Combines the results of WelfordUpdate into one mean and one variance, on $Pipe. $AboutScratch
  template <bool isReuseSource = false, const WelfordFinalizeConfig &config = WFFINALIZE_DEFAULT_CFG>
  ASCC_API void $Name(const LocalTensor<float> &outputMean, const LocalTensor<float> &outputVariance,
                      const LocalTensor<float> &inputMean,
                      const LocalTensor<float> &inputVariance, $CountsParameter, $Tmp,
                      const WelfordFinalizePara &para) {
    ascc::detail::finalizeWelford<config.isCorrection>($Scratch, ASCC_TENSOR(outputMean), ASCC_TENSOR(outputVariance),
                                                       ASCC_TENSOR(inputMean), ASCC_TENSOR(inputVariance), $Counts,
                                                       para);
  }
}]>]> {
  let Choices = [[WithoutCounts, WithCounts], EitherScratch];
}

}

//===- Transform.td - Layouts, filters and Philox ----------*- tablegen -*-===//

class BroadcastAlongAxis : HighLevel<"transform", [
  Call<[{const LocalTensor<T> &dstLocal, const LocalTensor<T> &srcLocal, const uint32_t dstShape[dim],
         const uint32_t srcShape[dim], $Tmp}], [{
    ascc::detail::broadcastAxis<T, dim, axis>(dstShape, srcShape, $Scratch, ASCC_TENSOR(dstLocal),
                                              ASCC_TENSOR(srcLocal));
  }]>]> {
  let Doc = "Repeats the source along the axis where it has one element";
  let Head = "typename T, int32_t dim, int32_t axis, bool isReuseSource = false";
  let Requires = [{ASCC_REQUIRES((dim == 1 || dim == 2) && (axis == 0 || axis == 1), "field-range",
                                 "takes a 'dim' of 1 or 2, and an 'axis' of 0 or 1")}];
}

def BroadcastOfAnyRank : HighLevel<"transform", [
  Call<[{const LocalTensor<T> &dst, const LocalTensor<T> &src, const uint32_t *dstShape, const uint32_t *srcShape,
         const BroadcastTiling *tiling}], [{
    ascc::detail::broadcast(ascc::abi::Overlap::Forbidden, constRank > 0 ? constRank : tiling->oriRank, dstShape,
                            srcShape, {}, ASCC_TENSOR(dst), ASCC_TENSOR(src));
  }]>]> {
  let Doc = "Repeats the source along each axis where it has one element";
  let Variant = "AnyRank";
  let Choices = [[NoScratch]];
  let Head = [{class T, int constRank = -1, uint32_t *constDstShape = nullptr, uint32_t *constSrcShape = nullptr,
               bool constSrcInnerPad = false}];
}

class TransposesAxes : HighLevel<"transform", [
  Call<[{const LocalTensor<T> &dst, const LocalTensor<T> &src, $Tmp, TransposeType transposeType,
         const ConfusionTransposeTiling &tiling}], [{
    ascc::detail::transposeAxes(transposeType, tiling, $Scratch, ASCC_TENSOR(dst), ASCC_TENSOR(src));
  }]>]> {
  let Doc = "Exchanges, splits or merges axes of a tensor in ND or NZ";
  let Head = "typename T";
}
defvar TransposedTypes = [On<[Dav2201, Dav2002], [Common]>, On<[Dav3510], [I8, U8, Common, BF16]>];

class SelectsByBytes<string operands, string keepsIfSet, string tensor, string scalar>
    : Call<"const LocalTensor<T> &dst, " # operands # [{, const LocalTensor<U> &mask, $Tmp,
           const SelectWithBytesMaskShapeInfo &info}],
           "ascc::detail::selectByBytes<U, isReuseMask>(info, " # keepsIfSet # ", " # scalar #
           ", $Scratch, ASCC_TENSOR(dst), ASCC_TENSOR(" # tensor # "), ASCC_TENSOR(mask));">;

class SelectWithBytes : HighLevel<"filter", [
  SelectsByBytes<"const LocalTensor<T> &src0, T src1", "false", "src0", "src1">,
  SelectsByBytes<"T src0, const LocalTensor<T> &src1", "true", "src1", "src0">]> {
  let Doc = "Takes 'src0' where the element of 'mask' is 0, and else 'src1'";
  let Choices = [[GivenScratch]];
  let Head = "typename T, typename U, bool isReuseMask = true";
  let Requires = [{ASCC_REQUIRES(__is_integral(U) && sizeof(U) <= sizeof(uint32_t), "arch-support",
                                 "takes only a mask of integers of up to 32 bits")}];
}

// Overloads of basic APIs.
let Variant = "HighLevel" in {
def HighLevelSelect : SelectWithBytes;
def HighLevelTranspose : TransposesAxes;
}

class DrawsNumbers<string last, code check, string shape>
    : Call<"const LocalTensor<T> &dstLocal, const PhiloxKey &philoxKey, const PhiloxCounter &philoxCounter, " # last,
           check # "ascc::detail::philox<Rounds>(" # shape # ", philoxKey, philoxCounter, ASCC_TENSOR(dstLocal));">;

let Family = CppApi, IsOptional = true in {

foreach name = ["BroadcastTiling", "DropOutShapeInfo", "PadParams", "PhiloxRandomParams",
                "SelectWithBytesMaskShapeInfo", "TransDataConfig", "TransDataParams", "UnPadParams"] in
  def : Api<"AscendC::" # name>;

// The manual has fewer types for the older products than its own example uses.
let Types = [On<[Dav2201, Dav2002], [I8, U8, Common, BF16]>, On<[Dav3510], [Bool, Integers, Floats, Float8, Complex]>],
    More = [BroadcastOfAnyRank], Variants = [Variant<"AnyRank", [On<[Dav3510], [Bool, Integers, Floats, Complex]>]>] in {
def : Api<"AscendC::Broadcast", MostProducts>, BroadcastAlongAxis;
def : Api<"AscendC::BroadCast", MostProducts>, BroadcastAlongAxis { let Note = "It is the former name of Broadcast."; }
}
def : Api<"AscendC::GetBroadcastTilingInfo", [Dav3510]>;

def : Api<"AscendC::ConfusionTranspose", MostProducts>, TransposesAxes {
  let Note = "It is the former name of this Transpose.";
  let Types = TransposedTypes;
}

def : Api<"AscendC::TransData", [Dav2201, Dav3510]>, HighLevel<"transform", [
  Call<[{const LocalTensor<T> &dstTensor, const LocalTensor<T> &srcTensor, $Tmp,
         const TransDataParams<U, S> &params}], [{
    ascc::detail::transData<ascc::detail::layoutOf(config.dstFormat), ascc::detail::layoutOf(config.srcFormat)>(
        params, $Scratch, ASCC_TENSOR(dstTensor), ASCC_TENSOR(srcTensor));
  }]>]> {
  let Doc = "Converts between NCDHW and NDC1HWC0 or FRACTAL_Z_3D";
  let Note = "In NCDHW each plane of H by W starts on a 32-byte boundary.";
  let Types = [On<Every, [I16, U16, F16, BF16]>];
  let Head = "const TransDataConfig &config, typename T, typename U, typename S";
  let Requires = [{ASCC_REQUIRES(ascc::detail::canTransData(config), "field-range",
                                 "converts only between NCDHW and NDC1HWC0 or FRACTAL_Z_3D")}];
}

let Types = [On<Every, [Common]>], Head = "typename T" in {

def : Api<"AscendC::Pad", MostProducts>, HighLevel<"transform", [
  Call<[{const LocalTensor<T> &dstTensor, const LocalTensor<T> &srcTensor, const PadParams &padParams, $Tmp,
         const PadTiling &tiling}], [{
    ascc::detail::padRows<T>(padParams, tiling, $Scratch, ASCC_TENSOR(dstTensor), ASCC_TENSOR(srcTensor));
  }]>]> {
  let Doc = "Pads each row to whole blocks of 32 bytes";
}

def : Api<"AscendC::UnPad", MostProducts>, HighLevel<"transform", [
  Call<[{const LocalTensor<T> &dstTensor, const LocalTensor<T> &srcTensor, const UnPadParams &unPadParams, $Tmp,
         const UnPadTiling &tiling}], [{
    const int64_t Kept = int64_t{tiling.srcWidth} - unPadParams.rightPad;
    ascc::detail::requireMultiple("the tiling's width", tiling.srcWidth, ascc::detail::PerBlock<T>);
    ascc::detail::requireRange("'rightPad'", unPadParams.rightPad, 1, ascc::detail::PerBlock<T> - 1);
    __ascc_pad_rows({{tiling.srcHeight, Kept, tiling.srcWidth}, Kept, 0, 0, 0, $Scratch, ASCC_TENSOR(dstTensor),
                     ASCC_TENSOR(srcTensor)});
  }]>]> {
  let Doc = "Drops the last 'rightPad' elements of each row, and closes the gaps";
}

}

def : Api<"AscendC::DropOut", MostProducts>, HighLevel<"filter", [
  Call<[{const LocalTensor<T> &dstLocal, const LocalTensor<T> &srcLocal, const LocalTensor<uint8_t> &maskLocal, $Tmp,
         const float keepProb, const DropOutShapeInfo &info}], [{
    ascc::detail::dropOut<dropOutMode>(info, keepProb, $Scratch, ASCC_TENSOR(dstLocal), ASCC_TENSOR(srcLocal),
                                       ASCC_TENSOR(maskLocal));
  }]>]> {
  let Doc = "Divides an element by 'keepProb' if its byte or bit in the mask is set, and else makes it 0";
  let Types = FloatsAndNewerBFloat;
  let Head = "typename T, bool isInitBitMode = false, uint32_t dropOutMode = 0";
  let Requires = [{ASCC_REQUIRES(dropOutMode <= 4, "field-range", "takes a 'dropOutMode' from 0 to 4")}];
}

def : Api<"AscendC::SelectWithBytesMask", MostProducts>, SelectWithBytes {
  let Note = "It is the former name of this Select.";
  let Types = HalfAndFloat;
}

def : Api<"AscendC::PhiloxRandom", [Dav3510]>, HighLevel<"filter", [
  DrawsNumbers<"uint16_t count", "", "{1, count, count}">,
  DrawsNumbers<"const PhiloxRandomParams &params", [{
    ascc::detail::requireMultiple("'column'", params.column, 4);
    __ascc_require({"'stride'", params.stride, params.column, UINT32_MAX, 4});
  }], "{params.row, params.column, params.stride}">]> {
  let Doc = "Gives the numbers of Philox4x32 from a counter on, as bits or as floats from 0 to 1";
  let Types = [On<Every, [I32, U32, F32]>];
  let Choices = [[NoScratch]];
  let Head = "uint16_t Rounds = 7, typename T";
  let Requires = [{ASCC_REQUIRES(Rounds == 7 || Rounds == 10, "field-range", "takes 7 or 10 'Rounds'")}];
}

}

//===- Elementwise.td - Element-wise functions in C --------*- tablegen -*-===//

defvar Reals = [F16, F32];
defvar Shorts = [I16, U16];
defvar Words = [I16, I32, U16, U32];
defvar Numbers = [I16, I32, F16, F32];
defvar Narrowing = [FromTo<I16, I8>, FromTo<F16, I8>, FromTo<F32, F16>];

class RoundingShift : CShift<ShiftRightRound, [I16, I32], "int32_t", "value"> {
  let Suffix = "_round";
  let Doc = "dst[i] = src[i] >> value, plus the last bit shifted out";
}

let Family = CApi, Header = "c_api/vector_compute/arithmetic.inc" in {

def : Api<"asc_duplicate", [Dav2201]>, CUnary<Duplicate, Words # [F16, F32, BF16]> {
  let Doc = "dst[i] = src";
  let Operands = "__ubuf__ $To *dst, $From src";
  let Strides = "uint16_t dst_block_stride, uint16_t dst_repeat_stride";
  let Pointers = 0;
  let Arguments = "dst, dst, dst, ascc::detail::bitsOf(src)";
  let Steps = "dst_block_stride, 0, 0, dst_repeat_stride, 0, 0";
}
def : Api<"asc_copy", [Dav2201]>, CUnary<Copy, Words> {
  let Doc = "dst[i] = src[i]";
}
def : Api<"asc_abs", [Dav2201]>, CUnary<Abs, Reals> {
  let Doc = "dst[i] = |src[i]|";
}
def : Api<"asc_exp", [Dav2201]>, CUnary<Exp, Reals> {
  let Doc = "dst[i] = e to the power of src[i]";
}
def : Api<"asc_log", [Dav2201]>, CUnary<Ln, Reals> {
  let Doc = "dst[i] = the natural logarithm of src[i]";
}
def : Api<"asc_rcp", [Dav2201]>, CUnary<Reciprocal, Reals> {
  let Doc = "dst[i] = 1 / src[i]";
}
def : Api<"asc_sqrt", [Dav2201]>, CUnary<Sqrt, Reals> {
  let Doc = "dst[i] = sqrt(src[i])";
}
def : Api<"asc_rsqrt", [Dav2201]>, CUnary<Rsqrt, Reals> {
  let Doc = "dst[i] = 1 / sqrt(src[i])";
}
def : Api<"asc_relu", [Dav2201]>, CUnary<Relu, [F16, F32, I32]> {
  let Doc = "dst[i] = max(src[i], 0)";
}
def : Api<"asc_add", [Dav2201]>, CBinary<Add, Numbers> {
  let Doc = "dst[i] = src0[i] + src1[i]";
}
def : Api<"asc_add_scalar", [Dav2201]>, CWithScalar<Add, Numbers> {
  let Doc = "dst[i] = src[i] + value";
}
def : Api<"asc_sub", [Dav2201]>, CBinary<Sub, Numbers> {
  let Doc = "dst[i] = src0[i] - src1[i]";
}
def : Api<"asc_sub_scalar", [Dav2201]>, CWithScalar<Sub, Numbers> {
  let Doc = "dst[i] = src[i] - value";
}
def : Api<"asc_mul", [Dav2201]>, CBinary<Mul, Numbers> {
  let Doc = "dst[i] = src0[i] * src1[i]";
}
def : Api<"asc_mul_scalar", [Dav2201]>, CWithScalar<Mul, Numbers> {
  let Doc = "dst[i] = src[i] * value";
}
def : Api<"asc_max", [Dav2201]>, CBinary<Max, Numbers> {
  let Doc = "dst[i] = max(src0[i], src1[i])";
}
def : Api<"asc_max_scalar", [Dav2201]>, CWithScalar<Max, Numbers> {
  let Doc = "dst[i] = max(src[i], value)";
}
def : Api<"asc_min", [Dav2201]>, CBinary<Min, Numbers> {
  let Doc = "dst[i] = min(src0[i], src1[i])";
}
def : Api<"asc_min_scalar", [Dav2201]>, CWithScalar<Min, Numbers> {
  let Doc = "dst[i] = min(src[i], value)";
}
def : Api<"asc_div", [Dav2201]>, CBinary<Div, Reals> {
  let Doc = "dst[i] = src0[i] / src1[i]";
}
def : Api<"asc_leakyrelu", [Dav2201]>, CWithScalar<LeakyRelu, Reals> {
  let Doc = "dst[i] = src[i], times 'value' if it is negative";
}
def : Api<"asc_not", [Dav2201]>, CUnary<Not, Shorts> {
  let Doc = "dst[i] = ~src[i]";
}
def : Api<"asc_and", [Dav2201]>, CBinary<And, Shorts> {
  let Doc = "dst[i] = src0[i] & src1[i]";
}
def : Api<"asc_or", [Dav2201]>, CBinary<Or, Shorts> {
  let Doc = "dst[i] = src0[i] | src1[i]";
}
def : Api<"asc_shiftleft", [Dav2201]>, CShift<ShiftLeft, Words, "uint32_t", "distance"> {
  let Doc = "dst[i] = src[i] << distance, with the sign of src[i]";
}
def : Api<"asc_shiftright", [Dav2201]>, CShift<ShiftRight, [I16, I32], "int32_t", "value"> {
  let Doc = "dst[i] = src[i] >> value";
  let More = [CShift<ShiftRight, [U16, U32], "uint32_t", "value">, RoundingShift<>];
}
def : Api<"asc_add_relu", [Dav2201]>, CBinary<AddRelu, [F16, F32, I16], Narrowing> {
  let Doc = "dst[i] = max(src0[i] + src1[i], 0)";
}
def : Api<"asc_sub_relu", [Dav2201]>, CBinary<SubRelu, [F16, F32, I16], Narrowing> {
  let Doc = "dst[i] = max(src0[i] - src1[i], 0)";
}
def : Api<"asc_axpy", [Dav2201]>, CWithScalar<MulAddDst, Reals, [FromTo<F16, F32>]> {
  let Doc = "dst[i] += src[i] * value";
}
def : Api<"asc_fma", [Dav2201]>, CBinary<MulAddDst, Reals, [FromTo<F16, F32>]> {
  let Doc = "dst[i] += src0[i] * src1[i]";
}
def : Api<"asc_mul_add", [Dav2201]>, CBinary<MulDstAdd, Reals> {
  let Doc = "dst[i] = src0[i] * dst[i] + src1[i]";
}
def : Api<"asc_mul_add_relu", [Dav2201]>, CBinary<MulDstAddRelu, Reals> {
  let Doc = "dst[i] = max(src0[i] * dst[i] + src1[i], 0)";
}
def : Api<"asc_mul_cast_half2int8", [Dav2201]>, CBinary<Mul, [], [FromTo<F16, I8>]> {
  let Doc = "dst[i] = src0[i] * src1[i], rounded and saturated";
}
def : Api<"asc_mul_cast_half2uint8", [Dav2201]>, CBinary<Mul, [], [FromTo<F16, U8>]> {
  let Doc = "dst[i] = src0[i] * src1[i], rounded and saturated";
}

}

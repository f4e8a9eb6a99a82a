//===- Conversions.td - Conversions in SIMT code -----------*- tablegen -*-===//

let Family = SimtConversions, Unit = Simt, Products = [Dav3510] in {

let Header = "ascc_detail/simt/float_intrinsics.inc" in {
def : Api<"__float2float">, ToWholeNumber<"float">;
def : Api<"__float2int">, ToInteger<"float", "int">;
def : Api<"__float2uint">, ToInteger<"float", "unsigned">;
def : Api<"__float2ll">, ToInteger<"float", "long long">;
def : Api<"__float2ull">, ToInteger<"float", "unsigned long long">;
def : Api<"__int2float">, SimtConversion<"int", "float">;
def : Api<"__uint2float">, SimtConversion<"unsigned", "float">;
def : Api<"__ll2float">, SimtConversion<"long long", "float">;
def : Api<"__ull2float">, SimtConversion<"unsigned long long", "float">;
}

let Header = "simt_api/asc_fp16.inc" in {
def : Api<"__float2half">, Saturating<"float", "half", Directed # [RO]>, AlsoPlain<"float", "half">;
def : Api<"__float22half2">, Saturating<"float2", "half2", Directed # [RO]>;
def : Api<"__half2half">, ToWholeNumber<"half">;
def : Api<"__half2int">, ToInteger<"half", "int">;
def : Api<"__half2uint">, ToInteger<"half", "unsigned">;
def : Api<"__half2ll">, ToInteger<"half", "long long">;
def : Api<"__half2ull">, ToInteger<"half", "unsigned long long">;
def : Api<"__int2half">, Saturating<"int", "half">;
def : Api<"__uint2half">, Saturating<"unsigned", "half">;
def : Api<"__ll2half">, SimtConversion<"long long", "half">;
def : Api<"__ull2half">, SimtConversion<"unsigned long long", "half">;
}

let Header = "simt_api/asc_bf16.inc" in {
def : Api<"__float2bfloat16">, Saturating<"float", "bfloat16_t">, AlsoPlain<"float", "bfloat16_t">;
def : Api<"__float22bfloat162">, Saturating<"float2", "bfloat16x2_t">;
def : Api<"__bfloat162half">, Saturating<"bfloat16_t", "half">;
def : Api<"__half2bfloat16">, SimtConversion<"half", "bfloat16_t">;
def : Api<"__bfloat162bfloat16">, ToWholeNumber<"bfloat16_t">;
def : Api<"__bfloat162int">, ToInteger<"bfloat16_t", "int">;
def : Api<"__bfloat162uint">, ToInteger<"bfloat16_t", "unsigned">;
def : Api<"__bfloat162ll">, ToInteger<"bfloat16_t", "long long">;
def : Api<"__bfloat162ull">, ToInteger<"bfloat16_t", "unsigned long long">;
def : Api<"__int2bfloat16">, SimtConversion<"int", "bfloat16_t">;
def : Api<"__uint2bfloat16">, SimtConversion<"unsigned", "bfloat16_t">;
def : Api<"__ll2bfloat16">, SimtConversion<"long long", "bfloat16_t">;
def : Api<"__ull2bfloat16">, SimtConversion<"unsigned long long", "bfloat16_t">;
}

def : Api<"__asc_cvt_float2_to_fp8x2">;
def : Api<"__bfloat1622float2">;
def : Api<"__bfloat162bfloat162">;
def : Api<"__bfloat162float">;
def : Api<"__e4m3x22float2">;
def : Api<"__e5m2x22float2">;
def : Api<"__float22hif82_rh">;
def : Api<"__float22hif82_rh_sat">;
def : Api<"__float22hif82_rna">;
def : Api<"__float22hif82_rna_sat">;
def : Api<"__float2bfloat162_rn">;
def : Api<"__float_as_int">;
def : Api<"__float_as_uint">;
def : Api<"__floats2bfloat162_rn">;
def : Api<"__floats2half2_rn">;
def : Api<"__half22float2">;
def : Api<"__half22hif82_rh">;
def : Api<"__half22hif82_rh_sat">;
def : Api<"__half22hif82_rna">;
def : Api<"__half22hif82_rna_sat">;
def : Api<"__half2float">;
def : Api<"__halves2bfloat162">;
def : Api<"__halves2half2">;
def : Api<"__hif822float2">;
def : Api<"__hif822half2">;
def : Api<"__high2bfloat16">;
def : Api<"__high2bfloat162">;
def : Api<"__high2float">;
def : Api<"__high2half">;
def : Api<"__high2half2">;
def : Api<"__highs2bfloat162">;
def : Api<"__highs2half2">;
def : Api<"__int_as_float">;
def : Api<"__low2bfloat16">;
def : Api<"__low2bfloat162">;
def : Api<"__low2float">;
def : Api<"__low2half">;
def : Api<"__low2half2">;
def : Api<"__lowhigh2highlow">;
def : Api<"__lows2bfloat162">;
def : Api<"__lows2half2">;
def : Api<"__uint_as_float">;
def : Api<"__ushort_as_bfloat16">;
def : Api<"__ushort_as_half">;

}

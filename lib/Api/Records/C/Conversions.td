//===- Conversions.td - Conversions of vectors in C --------*- tablegen -*-===//

// Results of one byte fill one half of each block.
class BlockHalf<string suffix, string bytes, string option> : Choice {
  string Suffix = suffix;
  string Bytes = bytes;
  string HalfOption = option;
}

class ToBytes<string scales> : CUnary<Dequantise, []> {
  let Choices = [[BlockHalf<"_l", "0 to 15", "0">,
                  BlockHalf<"_h", "16 to 31", "ascc::abi::FillsUpperHalves">],
                 [FromTo<I16, I8>, FromTo<I16, U8>]];
  let Doc = "dst[i] = src[i] * scale + offset" # scales;
  let Note = "The results fill bytes $Bytes of each block.";
  let RepeatStride = "uint8_t";
}

let Family = CApi, Header = "c_api/vector_compute/conversions.inc" in {

def : Api<"asc_bfloat162float", [Dav2201]>, CConversion<Cast, BF16, F32>;
def : Api<"asc_bfloat162int32", [Dav2201]>, CConversion<Cast, BF16, I32, Directed>;
def : Api<"asc_float2bfloat16", [Dav2201]>, CConversion<Cast, F32, BF16, Directed>;
def : Api<"asc_float2float", [Dav2201]>, CConversion<Cast, F32, F32, Directed> {
  let Doc = "Makes whole numbers of floats";
}
def : Api<"asc_float2half", [Dav2201]>, CConversion<Cast, F32, F16, AnyRounding # [RO]>;
def : Api<"asc_float2int16", [Dav2201]>, CConversion<Cast, F32, I16, Directed>;
def : Api<"asc_float2int32", [Dav2201, Dav3510]>, CConversion<Cast, F32, I32, Directed>;
def : Api<"asc_float2int64", [Dav2201]>, CConversion<Cast, F32, I64, Directed>;
def : Api<"asc_half2float", [Dav2201]>, CConversion<Cast, F16, F32>;
def : Api<"asc_half2int4", [Dav2201]>, CConversion<Cast, F16, I4, AnyRounding>;
def : Api<"asc_half2int8", [Dav2201]>, CConversion<Cast, F16, I8, AnyRounding>;
def : Api<"asc_half2uint8", [Dav2201]>, CConversion<Cast, F16, U8, AnyRounding>;
def : Api<"asc_half2int16", [Dav2201]>, CConversion<Cast, F16, I16, Directed>;
def : Api<"asc_half2int32", [Dav2201]>, CConversion<Cast, F16, I32, Directed>;
def : Api<"asc_int42half", [Dav2201]>, CConversion<Cast, I4, F16> {
  let RepeatStride = "uint8_t";
}
def : Api<"asc_int82half", [Dav2201]>, CConversion<Cast, I8, F16>;
def : Api<"asc_uint82half", [Dav2201]>, CConversion<Cast, U8, F16>;
def : Api<"asc_int162half", [Dav2201]>, CConversion<Cast, I16, F16, AnyRounding>;
def : Api<"asc_int162float", [Dav2201]>, CConversion<Cast, I16, F32>;
def : Api<"asc_int322float", [Dav2201]>, CConversion<Cast, I32, F32, AnyRounding>;
def : Api<"asc_int322int16", [Dav2201]>, CConversion<Cast, I32, I16>;
def : Api<"asc_int322int64", [Dav2201]>, CConversion<Cast, I32, I64>;
def : Api<"asc_int642float", [Dav2201]>, CConversion<Cast, I64, F32, Directed>;
def : Api<"asc_int642int32", [Dav2201]>, CConversion<Cast, I64, I32>;

def : Api<"asc_deq_int322half", [Dav2201]>, CUnary<Dequantise, [], [FromTo<I32, F16>]> {
  let Doc = "dst[i] = src[i] * scale";
  let Note = "asc_set_deq_scale gives the scale.";
  let RepeatStride = "uint8_t";
}
def : Api<"asc_deq_int162b8", [Dav2201]>, ToBytes<""> {
  let Options = "$HalfOption";
}
def : Api<"asc_vdeq_int162b8", [Dav2201]>, ToBytes<", with a pair for each lane of a block"> {
  let Options = "ascc::abi::ScalesByLane | $HalfOption";
}

}

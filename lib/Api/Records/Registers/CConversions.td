//===- CConversions.td - Conversions in C ------------------*- tablegen -*-===//

def RH : Rounded<"_rh", "Hybrid", "", "in the hybrid way of hifloat8_t">;

// A suffix that says which of the narrower elements goes with each wider one.
class Position<int number, int of> : Choice {
  string Version = !if(!eq(number, 0), "", "_v" # !add(number, 1));
  int Position = number;
  string Which = !if(!eq(of, 1), "", " Of every " # of # " narrower lanes it uses number " # number # ".");
}
class Positions<int count> { list<Choice> All = !foreach(number, !range(count), Position<number, count>); }

class SatSuffix<string suffix, bit saturates> : Choice {
  string Sat = suffix;
  string Saturates = !if(saturates, "true", "false");
  string Limit = !if(saturates, " It saturates while bit 60 of CTRL is 0.", "");
}

def CConvertedLanes : Form<[{
  /// Converts $From to $To. $Rounds$Limit$Which Lanes without a result become 0.
  ASCC_REGISTER_API void $Name($ToRegister &dst, const $FromRegister &src, const vector_bool &mask) {
    ascc::detail::convertRegisters({ascc::abi::ElementwiseOp::Cast, $Position, 0, $Saturates}, dst, src, nullptr, mask,
                                   int(ascc::abi::Rounding::$VectorRounding));
  }
}]>;
class CRegCast<ElementType from, ElementType to, int ratio, list<Rounded> modes = [NoSuffix]>
    : Wrappers<[CConvertedLanes]> {
  ElementType From = from;
  ElementType To = to;
  string FromRegister = "vector_" # !if(!eq(from, I4), "int4x2_t", from.Spelling);
  string ToRegister = "vector_" # !if(!eq(to, I4), "int4x2_t", to.Spelling);
  list<Choice> Limits = [SatSuffix<"", false>];
  let Choices = [modes, Limits, Positions<ratio>.All];
  let Suffix = "$Mode$Sat$Version";
}
class MaySaturate { list<Choice> Limits = [SatSuffix<"", false>, SatSuffix<"_sat", true>]; }

def CExpOfDifference : Form<[{
  /// dst[i] = e to the power of src0[i] - src1[i]. Of every two halves it uses number $Position. Lanes that 'mask' leaves out become 0.
  template <typename U, typename Element = typename U::ActualT>
  ASCC_ELEMENT_TYPES()
  ASCC_REGISTER_API void $Name(vector_float &dst, const U &src0, const U &src1, const vector_bool &mask) {
    ascc::detail::convertRegisters({ascc::abi::ElementwiseOp::ExpSub, $Position}, dst, src0, &src1, mask);
  }
}]>;
def CProductAsHalf : Form<[{
  /// Rounds src[i] * value to a half, with a tie away from 0.$Which Lanes without a result become 0.
  ASCC_REGISTER_API void $Name(vector_half &dst, const vector_float &src, float value, const vector_bool &mask) {
    ascc::detail::convertRegisters({ascc::abi::ElementwiseOp::Mul, $Position, ascc::abi::RoundsAway}, dst, src, nullptr,
                                   mask, ascc::detail::bitsOf(value));
  }
}]>;

let Header = "c_api/reg_compute/conversions.inc" in {

def : CRegApi<"bfloat162e1m2x2">, CRegCast<BF16, F4E1M2, 4, Directed>;
def : CRegApi<"bfloat162e2m1x2">, CRegCast<BF16, F4E2M1, 4, Directed>;
def : CRegApi<"bfloat162float">, CRegCast<BF16, F32, 2>;
def : CRegApi<"bfloat162half">, CRegCast<BF16, F16, 1, Directed>, MaySaturate;
def : CRegApi<"bfloat162int32">, CRegCast<BF16, I32, 2, Directed>, MaySaturate;
def : CRegApi<"e1m2x22bfloat16">, CRegCast<F4E1M2, BF16, 4>;
def : CRegApi<"e2m1x22bfloat16">, CRegCast<F4E2M1, BF16, 4>;
def : CRegApi<"e4m32float">, CRegCast<F8E4M3, F32, 4>;
def : CRegApi<"e5m22float">, CRegCast<F8E5M2, F32, 4>;
def : CRegApi<"float2bfloat16">, CRegCast<F32, BF16, 2, Directed>, MaySaturate;
def : CRegApi<"float2e4m3">, CRegCast<F32, F8E4M3, 4, [RN]>, MaySaturate;
def : CRegApi<"float2e5m2">, CRegCast<F32, F8E5M2, 4, [RN]>, MaySaturate;
def : CRegApi<"float2half">, CRegCast<F32, F16, 2, Directed # [RO]>, MaySaturate;
def : CRegApi<"float2hif8">, CRegCast<F32, HiF8, 4, [RNA, RH]>, MaySaturate;
def : CRegApi<"float2int16">, CRegCast<F32, I16, 2, Directed>, MaySaturate;
def : CRegApi<"float2int32">, CRegCast<F32, I32, 1, Directed>, MaySaturate;
def : CRegApi<"float2int64">, CRegCast<F32, I64, 2, Directed>, MaySaturate;
def : CRegApi<"half2bfloat16">, CRegCast<F16, BF16, 1, Directed>;
def : CRegApi<"half2float">, CRegCast<F16, F32, 2>;
def : CRegApi<"half2hif8">, CRegCast<F16, HiF8, 2, [RNA, RH]>, MaySaturate;
def : CRegApi<"half2int16">, CRegCast<F16, I16, 1, Directed>, MaySaturate;
def : CRegApi<"half2int32">, CRegCast<F16, I32, 2, Directed>;
def : CRegApi<"half2int4x2">, CRegCast<F16, I4, 4, Directed>, MaySaturate;
def : CRegApi<"half2int8">, CRegCast<F16, I8, 2, Directed>, MaySaturate;
def : CRegApi<"half2uint8">, CRegCast<F16, U8, 2, Directed>, MaySaturate;
def : CRegApi<"hif82float">, CRegCast<HiF8, F32, 4>;
def : CRegApi<"hif82half">, CRegCast<HiF8, F16, 2>;
def : CRegApi<"int162float">, CRegCast<I16, F32, 2>;
def : CRegApi<"int162half">, CRegCast<I16, F16, 1, Directed>;
def : CRegApi<"int162int32">, CRegCast<I16, I32, 2>;
def : CRegApi<"int162uint32">, CRegCast<I16, U32, 2>;
def : CRegApi<"int162uint8">, CRegCast<I16, U8, 2>, MaySaturate;
def : CRegApi<"int322float">, CRegCast<I32, F32, 1, Directed>;
def : CRegApi<"int322int16">, CRegCast<I32, I16, 2>, MaySaturate;
def : CRegApi<"int322int64">, CRegCast<I32, I64, 2>;
def : CRegApi<"int322uint16">, CRegCast<I32, U16, 2>, MaySaturate;
def : CRegApi<"int322uint8">, CRegCast<I32, U8, 4>, MaySaturate;
def : CRegApi<"int4x22bfloat16">, CRegCast<I4, BF16, 4>;
def : CRegApi<"int4x22half">, CRegCast<I4, F16, 4>;
def : CRegApi<"int4x22int16">, CRegCast<I4, I16, 4>;
def : CRegApi<"int642float">, CRegCast<I64, F32, 2, Directed>;
def : CRegApi<"int642int32">, CRegCast<I64, I32, 2>, MaySaturate;
def : CRegApi<"int82half">, CRegCast<I8, F16, 2>;
def : CRegApi<"int82int16">, CRegCast<I8, I16, 2>;
def : CRegApi<"int82int32">, CRegCast<I8, I32, 4>;
def : CRegApi<"uint162uint32">, CRegCast<U16, U32, 2>;
def : CRegApi<"uint162uint8">, CRegCast<U16, U8, 2>, MaySaturate;
def : CRegApi<"uint322int16">, CRegCast<U32, I16, 2>, MaySaturate;
def : CRegApi<"uint322uint16">, CRegCast<U32, U16, 2>, MaySaturate;
def : CRegApi<"uint322uint8">, CRegCast<U32, U8, 4>, MaySaturate;
def : CRegApi<"uint82half">, CRegCast<U8, F16, 2>;
def : CRegApi<"uint82uint16">, CRegCast<U8, U16, 2>;
def : CRegApi<"uint82uint32">, CRegCast<U8, U32, 4>;

let Choices = [Positions<2>.All], Suffix = "$Version" in {
def : CRegApi<"exp_sub", [F16, F32]>, Wrappers<[CExpOfDifference]>;
def : CRegApi<"muls">, Wrappers<[CProductAsHalf]>;
}

}

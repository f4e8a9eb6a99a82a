//===- CrossLane.td - Comparisons and reductions in C ------*- tablegen -*-===//

class ComparePointers : CForm<[{
  /// $Doc, as a bit for each lane in 'dst', on $Pipe.$Waits $Placement
  template <typename T>
  ASCC_ELEMENT_TYPES()
  ASCC_API void $Name$Sync(__ubuf__ uint8_t *dst, $Sources, uint8_t repeat, $Strides) {
    __ascc_compare({ASCC_OPERAND(UB, uint8_t, dst), $Read, $Test,
                    ascc::detail::maskedRepeats(repeat)});
    $Drain
  }
}]>;
def ComparePointers : ComparePointers;
def ComparePointersSync : ComparePointers, Twin;

class CompareToRegister : CForm<[{
  /// $Doc, as a bit for each lane in the compare register, on $Pipe.$Waits $Placement
  template <typename T>
  ASCC_ELEMENT_TYPES($RegisterVariant)
  ASCC_API void $Name$Sync($Sources, uint8_t /*repeat*/, $Strides) {
    __ascc_compare({{}, $Read, $Test, ascc::detail::maskedRepeats(1)});
    $Drain
  }
}]>;
def CompareToRegister : CompareToRegister;
def CompareToRegisterSync : CompareToRegister, Twin;

class CompareWithValue : CForm<[{
  /// $Doc, as a bit for each lane in 'dst', on $Pipe.$Waits $Placement
  template <typename T, typename Value>
  ASCC_ELEMENT_TYPES()
  ASCC_API void $Name$Sync(__ubuf__ uint8_t *dst, __ubuf__ T *src, Value value, uint8_t repeat,
                           uint16_t /*dst_block_stride*/, uint16_t src_block_stride,
                           uint16_t /*dst_repeat_stride*/, uint16_t src_repeat_stride) {
    __ascc_compare({ASCC_OPERAND(UB, uint8_t, dst),
                    ascc::detail::oneSource(ASCC_OPERAND(UB, T, src), ascc::detail::bitsOf(T(value)),
                                            {src_block_stride, src_repeat_stride}),
                    $Test, ascc::detail::maskedRepeats(repeat)});
    $Drain
  }
}]>;
def CompareWithValue : CompareWithValue;
def CompareWithValueSync : CompareWithValue, Twin;

// 'relation' is an abi::Relation.
class CComparison<list<Form> forms, string relation> : Wrappers<forms> {
  let Pipe = PIPE_V;
  string Placement = "The operands lie on 32-byte boundaries.";
  string Test = "int64_t(ascc::abi::Relation::" # relation # ")";
}

class CCompare<string relation, string sign>
    : CComparison<[ComparePointers, CompareToRegister, ComparePointersSync, CompareToRegisterSync],
                  relation> {
  let Doc = "Whether src0[i] " # sign # " src1[i]";
  string RegisterVariant = "";
  string Sources = "__ubuf__ T *src0, __ubuf__ T *src1";
  string Strides = "uint8_t /*dst_block_stride*/, uint8_t src0_block_stride, "
                   "uint8_t src1_block_stride, uint8_t /*dst_repeat_stride*/, "
                   "uint8_t src0_repeat_stride, uint8_t src1_repeat_stride";
  string Read = "ascc::detail::twoSources(ASCC_OPERAND(UB, T, src0), ASCC_OPERAND(UB, T, src1), "
                "{src0_block_stride, src0_repeat_stride}, {src1_block_stride, src1_repeat_stride})";
}

class CCompareScalar<string relation, string sign>
    : CComparison<[CompareWithValue, CompareWithValueSync], relation> {
  let Doc = "Whether src[i] " # sign # " value";
}

class ReduceByCount : CForm<[{
  /// $Doc, on $Pipe, for 'count' elements.$Waits $Placement
  template <typename T>
  ASCC_ELEMENT_TYPES()
  ASCC_API void $Name$Sync(__ubuf__ T *dst, __ubuf__ T *src, uint32_t count) {
    ascc::detail::reduce($Arguments, ascc::detail::firstElements(count));
    $Drain
  }
}]>;
def ReduceByCount : ReduceByCount;
def ReduceByCountSync : ReduceByCount, Twin;

def ReduceByRepeats : Form<[{
  /// $Doc, on $Pipe, by repeats. $Placement
  template <typename T>
  ASCC_ELEMENT_TYPES()
  ASCC_API void $Name(__ubuf__ T *dst, __ubuf__ T *src, uint8_t repeat, uint16_t dst_repeat_stride,
                      uint16_t src_block_stride, uint16_t src_repeat_stride) {
    ascc::detail::reduce($Arguments, ascc::detail::maskedRepeats(repeat), dst_repeat_stride,
                         {src_block_stride, src_repeat_stride});
  }
}]>;

// The arguments are an abi::Reduction, an abi::ReduceScope and an abi::ReduceOutput.
class CReduce<string function, string scope, string output = "Value">
    : Wrappers<[ReduceByCount, ReduceByRepeats, ReduceByCountSync]> {
  let Pipe = PIPE_V;
  string Placement = "The operands lie on 32-byte boundaries.";
  string Arguments = "ascc::abi::Reduction::" # function # ", ascc::abi::ReduceScope::" # scope #
                     ", ascc::abi::ReduceOutput::" # output #
                     ", ASCC_OPERAND(UB, T, dst), ASCC_OPERAND(UB, T, src)";
}

class CExtreme<string function, string output> : CReduce<function, "Repeat", output> {
  let Placement = "'src' lies on a 32-byte boundary, and 'dst' on that of two elements.";
}

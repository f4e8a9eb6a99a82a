//===- Pointers.td - Element-wise functions of the C API ---*- tablegen -*-===//
//
// Each has an overload for each element type, in three forms: with a count, as
// the '_sync' twin of that, and with repeats under the mask register.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Forms
//===----------------------------------------------------------------------===//

class PointersByCount : CForm<[{
  /// $Doc, on $Pipe, for 'count' elements.$Waits $Placement $Note
  ASCC_API void $Name$Sync($Operands, uint32_t count) {
    ascc::detail::mapCounted($Map, $Arguments, count);
    $Drain
  }
}]>;
def PointersByCount : PointersByCount;
def PointersByCountSync : PointersByCount, Twin;

def PointersByRepeats : Form<[{
  /// $Doc, on $Pipe, by repeats. $Placement $Note
  ASCC_API void $Name($Operands, uint8_t repeat, $Strides) {
    ascc::detail::mapRepeated($Map, $Arguments, repeat, $Steps);
  }
}]>;

//===----------------------------------------------------------------------===//
// Families
//===----------------------------------------------------------------------===//

// 'types' are those that the destination shares with the sources, and 'mixed'
// the pairs that differ.
class OnPointers<ElementwiseOp op, list<ElementType> types, list<FromTo> mixed>
    : Wrappers<[PointersByCount, PointersByCountSync, PointersByRepeats]> {
  ElementwiseOp Op = op;
  let Pipe = PIPE_V;
  list<Choice> Pairs = !foreach(type, types, FromTo<type, type>) # mixed;
  let Choices = [Pairs];
  string Placement = "Operands lie on 32-byte boundaries.";

  string Operands = ?;
  string Strides = ?;

  // How many of the two sources in Arguments are used.
  int Pointers = ?;
  string Options = "";
  string Map = "ascc::detail::MapOf<$Op, $To, $From, $Pointers, $Options>";
  string Arguments = ?;
  // The block strides of the destination and two sources, then their repeat strides.
  string Steps = ?;
}

class CUnary<ElementwiseOp op, list<ElementType> types, list<FromTo> mixed = []>
    : OnPointers<op, types, mixed> {
  let Operands = "__ubuf__ $To *dst, __ubuf__ $From *src, $Value";
  string Value = "";
  string RepeatStride = "uint16_t";
  let Strides = "uint16_t dst_block_stride, uint16_t src_block_stride, "
                "$RepeatStride dst_repeat_stride, $RepeatStride src_repeat_stride";
  let Pointers = 1;
  string Scalar = "0";
  let Arguments = "dst, src, src, $Scalar";
  let Steps = "dst_block_stride, src_block_stride, 0, dst_repeat_stride, src_repeat_stride, 0";
}

class CWithScalar<ElementwiseOp op, list<ElementType> types, list<FromTo> mixed = []>
    : CUnary<op, types, mixed> {
  string ValueType = "$From";
  let Value = "$ValueType value";
  let Scalar = "ascc::detail::bitsOf(value)";
}

class CShift<ElementwiseOp op, list<ElementType> types, string type, string name>
    : CUnary<op, types> {
  let Value = type # " " # name;
  let Scalar = name;
}

class CBinary<ElementwiseOp op, list<ElementType> types, list<FromTo> mixed = []>
    : OnPointers<op, types, mixed> {
  let Operands = "__ubuf__ $To *dst, __ubuf__ $From *src0, __ubuf__ $From *src1";
  let Strides = "uint8_t dst_block_stride, uint8_t src0_block_stride, uint8_t src1_block_stride, "
                "uint8_t dst_repeat_stride, uint8_t src0_repeat_stride, uint8_t src1_repeat_stride";
  let Pointers = 2;
  let Arguments = "dst, src0, src1, 0";
  let Steps = "dst_block_stride, src0_block_stride, src1_block_stride, "
              "dst_repeat_stride, src0_repeat_stride, src1_repeat_stride";
}

class CConversion<ElementwiseOp op, ElementType from, ElementType to,
                  list<Rounded> modes = [NoSuffix]>
    : CUnary<op, [], [FromTo<from, to>]> {
  let Choices = [Pairs, modes];
  let Suffix = "$Mode";
  let Scalar = "int64_t(ascc::abi::Rounding::$VectorRounding)";
  let Doc = "Converts $From to $To";
  let Note = "$Rounds";
}

//===- Tensors.td - Element-wise functions of the C++ API --*- tablegen -*-===//
//
// Each takes a count, or a mask with repeats and strides.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Forms
//===----------------------------------------------------------------------===//

def ByCount : Form<[{
  /// $Doc, on $Pipe, for the first 'count' elements. $Placement $Note
  template <$CountHead>
  ASCC_ELEMENT_TYPES($Variant)
  ASCC_API void $Name($Operands, $Count count) {
    $Check
    __ascc_vector_map({$Function, $CountArguments, count, $Options});
  }
}]>;

// Without 'isSetMask' the mask register says how much there is to do, unless
// the product has the feature AlwaysCounts.
def ByCountOrRegister : Form<[{
  /// $Doc, on $Pipe, for the first 'count' elements. $Placement $Note
  template <$RepeatHead>
  ASCC_ELEMENT_TYPES($Variant)
  ASCC_API void $Name($Operands, $Count count) {
    ascc::detail::withScalar<isSetMask || ASCC_HAS($AlwaysCounts)>(
        $Function, $Arguments, count);
  }
}]>;

class ByRepeats<string mask, string picked> : Form<[{
  /// $Doc, on $Pipe, for $Picked. $Placement $Note
  template <$RepeatHead>
  ASCC_REPEAT_TYPES($Variant)
  ASCC_API void $Name($Operands, $Mask, const uint8_t repeatTime,
                      const $Strides &repeatParams, $AfterStrides) {
    ascc::detail::repeat<isSetMask, $To, $From>(
        $RepeatFunction, $Arguments, mask, repeatTime, repeatParams, $Options);
  }
}]> {
  string Mask = mask;
  string Picked = picked;
}
def ByMaskLength : ByRepeats<"uint64_t mask", "the first 'mask' elements of each repeat">;
def ByMaskBits
    : ByRepeats<"const uint64_t mask[]", "the elements of each repeat whose bits are set in 'mask'">;

def WhenAssigned : Form<[{
  /// As $Doc, for every element of the tensor that it is assigned to.
  template <typename T>
  ASCC_ELEMENT_TYPES()
  ASCC_API ascc::detail::VectorExpression<$Op, T> $Name(const LocalTensor<T> &src0,
                                               const LocalTensor<T> &src1) {
    return {ASCC_TENSOR(src0), ASCC_TENSOR(src1)};
  }
}]>;

//===----------------------------------------------------------------------===//
// Families
//===----------------------------------------------------------------------===//

class OnTensors<ElementwiseOp op> : Wrappers<[ByCount, ByMaskLength, ByMaskBits]> {
  ElementwiseOp Op = op;
  let Pipe = PIPE_V;
  string Placement = "Operands lie in UB, on 32-byte boundaries.";
  string Variant = "";

  // The template parameters. To and From are the elements of the destination
  // and of the sources.
  string To = "T";
  string From = "T";
  string TypeParameters = "typename T";
  string Settings = "";
  string CountHead = "$TypeParameters, $Settings";
  string RepeatHead = "$TypeParameters, bool isSetMask = true, $Settings";

  // The parameters.
  string Operands = ?;
  string Count = "const int32_t &";
  string Strides = "UnaryRepeatParams";
  string AfterStrides = "";

  // The body. The arguments are the destination, two sources and a scalar.
  string Check = "";
  string Function = "$Op";
  string RepeatFunction = "$Function";
  string Arguments = ?;
  string CountArguments = "$Arguments";
  string Options = "0";
}

class Unary<ElementwiseOp op> : OnTensors<op> {
  let Operands = "const LocalTensor<$To> &dst, const LocalTensor<$From> &src";
  let Arguments = "ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, 0";
}

class Binary<ElementwiseOp op> : OnTensors<op> {
  let Operands = "const LocalTensor<$To> &dst, const LocalTensor<$From> &src0, "
                 "const LocalTensor<$From> &src1";
  let Strides = "BinaryRepeatParams";
  let Arguments = "ASCC_TENSOR(dst), ASCC_TENSOR(src0), ASCC_TENSOR(src1), 0";
}

// 'dst = src0 + src1'.
class Operator<ElementwiseOp op> : Wrappers<[WhenAssigned]> {
  ElementwiseOp Op = op;
  let Doc = !cast<string>(op);
}

// The scalar has the tensors' type, or the element type of their TensorTrait.
def ScalarOfElement : Choice { string Scalar = "T"; }
def ScalarOfTrait : Choice {
  string Scalar = "U";
  string TypeParameters = "typename T, typename U";
  string Settings = "ascc::detail::EnableIf<__is_same(PrimT<T>, U)> = 0";
}

class WithScalar<ElementwiseOp op> : OnTensors<op> {
  let Forms = [ByCountOrRegister, ByMaskLength, ByMaskBits];
  let Choices = [[ScalarOfElement, ScalarOfTrait]];
  string AlwaysCounts = "ScalarOpsAlwaysCount";
  let Operands = "const LocalTensor<$To> &dst, const LocalTensor<$From> &src, "
                 "const $Scalar &scalarValue";
  let Arguments = "ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, ascc::detail::bitsOf(scalarValue)";
}

class Shift<ElementwiseOp op> : WithScalar<op> {
  let AlwaysCounts = "ShiftsAlwaysCount";
  let Arguments = "ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, int64_t(scalarValue)";
}

// Either source is a scalar, or a tensor whose first element is one.
class EitherScalar<ElementwiseOp op> : OnTensors<op> {
  let Note = "One source is a scalar or an element of a tensor.";
  let To = "E";
  let From = "E";
  let TypeParameters = "typename T = BinaryDefaultType";
  string Condition = "true";
  let Settings = "const BinaryConfig &config = DEFAULT_BINARY_CONFIG, typename E, typename S, "
                 "typename V, ascc::detail::EnableIf<($Condition)> = 0";
  let CountHead = "$RepeatHead";
  let Operands = "const LocalTensor<E> &dst, const S &src0, const V &src1";
  let Arguments = [{ASCC_TENSOR(dst), ascc::detail::tensorIn(src0, "src0"),
                    ascc::detail::tensorIn(src1, "src1"), ascc::detail::scalarIn<$From>(src0, src1)}];
  let Options = "ascc::detail::EitherWay<$From, S, V, config.scalarTensorIndex>::Options";
}

// The same beside WithScalar, with the types of the variant "EitherScalar".
class OrEitherScalar<ElementwiseOp op, string doc> : EitherScalar<op> {
  let Doc = doc;
  let Variant = "EitherScalar";
  // Where these overloads do not exist, they must not take calls from the others.
  let Condition = "ASCC_HAS(EitherSourceScalar) || !ascc::detail::IsTensor<S> || "
                  "ascc::detail::IsTensor<V>";
}

//===----------------------------------------------------------------------===//
// What a record may add to its family
//===----------------------------------------------------------------------===//

class CountOnly<string count = "const uint32_t"> {
  list<Form> Forms = [ByCount];
  string Count = count;
}

// The sources may have another type than the destination.
class TwoTypes {
  string From = "U";
  string TypeParameters = "typename T, typename U";
}

// They have to.
class Converting<string count> : TwoTypes {
  string Count = count;
  string Function = "ascc::detail::Converting<$Op, T, U>::Function";
}

// A template argument chooses among the algorithms of vector/algorithms.h.
class WithAlgorithms<string name> {
  string Settings = "const " # name # "Config &config = DEFAULT_" # !toupper(name) # "_CONFIG";
  string Options = "ascc::detail::AlgorithmOptions<T, config.algo>::Options";
}

//===- IntrinsicForms.td - The families of intrinsics ------*- tablegen -*-===//

// Makes a family of Pointers.td one template, which takes the record's Types.
def IntrinsicByRepeats : Form<[{
  /// The compiler's own name for $Doc with repeats.
  template <typename T>
  ASCC_REPEAT_TYPES()
  ASCC_API void $Name($Operands, uint8_t repeat, $Strides) {
    ascc::detail::mapRepeated($Map, $Arguments, repeat, $Steps);
  }
}]>;
class Intrinsic<string of, list<Elements> types> {
  list<Form> Forms = [IntrinsicByRepeats];
  list<list<Choice>> Choices = [];
  list<On> Types = [On<Every, types>];
  string Doc = of;
  string To = "T";
  string From = "T";
  string ValueType = "ascc::detail::EnableIf<true, T>";
}

// Keeps only the form with repeats of such a family, for each pair of types.
class OnlyByRepeats { list<Form> Forms = [PointersByRepeats]; }

// The suffix of an intrinsic is one letter.
class ByLetter<Rounded like, string letter>
    : Rounded<letter, like.VectorRounding, like.SimtRounding, ""> {
  let Rounds = like.Rounds;
}
defvar DirectedByLetter = [ByLetter<RN, "r">, ByLetter<RNA, "a">, ByLetter<RD, "f">, ByLetter<RU, "c">,
                           ByLetter<RZ, "z">];
defvar AnyByLetter = [NoSuffix] # DirectedByLetter;

class VectorConversion<ElementType from, ElementType to, list<Rounded> modes = [NoSuffix]>
    : CConversion<Cast, from, to, modes>, OnlyByRepeats;

def PassesOn : Form<[{
  /// The compiler's own name for $Documented.
  template <typename... Arguments>
  ASCC_API auto $Name(Arguments... all) -> decltype($Documented(all...)) {
    return $Documented(all...);
  }
}]>;
// Has the parameters of a function of the C API.
class SameAs<string documented> : Wrappers<[PassesOn]> {
  string Documented = documented;
}

def PassesOnWithoutSid : Form<[{
  /// The compiler's own name for $Documented. 'sid' changes no result.
  template <typename To, typename From, typename... Arguments>
  ASCC_API auto $Name(To *dst, From *src, [[maybe_unused]] uint8_t sid, Arguments... rest)
      -> decltype($Documented(dst, src, rest...)) {
    return $Documented(dst, src, rest...);
  }
}]>;
// The same, with the number of a stream behind the two operands.
class WithSid<string documented> : SameAs<documented> {
  let Forms = [PassesOnWithoutSid];
}

def CopiesBlocks : Form<[{
  /// Copies 'n_burst' runs from $From to $To, counted in 32-byte blocks.
  ASCC_API void $Name($ToSpace void *dst, $FromSpace void *src, [[maybe_unused]] uint8_t sid, uint16_t n_burst,
                      uint16_t len_burst, uint16_t src_gap, uint16_t dst_gap) {
    ascc::detail::copyBlocks(ASCC_ROUTE($To, $From, void), n_burst, len_burst, dst_gap, src_gap);
  }
}]>;
class BlockCopy<string from, string fromSpace, string to, string toSpace> : Wrappers<[CopiesBlocks]> {
  string From = from;
  string FromSpace = fromSpace;
  string To = to;
  string ToSpace = toSpace;
}

class OfWidth<int width> : Choice {
  string Suffix = "_b" # width;
  string Element = "uint" # width # "_t";
}
class PaddedCopy<code text> : Wrappers<[Form<text>]> {
  let Choices = [[OfWidth<8>, OfWidth<16>, OfWidth<32>]];
  string Runs = "[[maybe_unused]] uint8_t sid, uint16_t n_burst, uint32_t len_burst, uint8_t left_padding_num, "
                "uint8_t right_padding_num, uint32_t src_gap, uint32_t dst_gap";
}

def LoadsFractals : Form<[{
  /// Loads 'repeat' fractals from $From to $To.
  template <typename T>
  ASCC_API void $Name($ToSpace T *dst, $FromSpace T *src, uint16_t start_index, uint8_t repeat, uint16_t src_stride,
                      uint16_t dst_gap, [[maybe_unused]] uint8_t sid, $Transpose, uint8_t is_backward = 0) {
    ascc::detail::loadFractalsAs<T>(ASCC_ROUTE($To, $From, T), start_index, repeat,
                                    is_backward ? -src_stride : src_stride, dst_gap, $Transposes);
  }
}]>;
class FractalLoad<string to, string toSpace> : BlockCopy<"GM", "__gm__", to, toSpace> {
  let Forms = [LoadsFractals];
  string Transpose = "";
  string Transposes = "false";
}
def LoadsFromL1 : Form<!strconcat([{
  #if ASCC_HAS(Load2DByRectangles)
  /// Loads a rectangle of fractals from L1 to $To.
  template <typename T>
  ASCC_API void $Name($ToSpace T *dst, __cbuf__ T *src, uint16_t m_start_position, uint16_t k_start_position,
                      uint8_t m_step, uint8_t k_step, int16_t src_stride, uint16_t dst_stride, bool transpose) {
    const ascc::detail::Rectangle Part{m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride};
    if (transpose)
      ascc::detail::transposeRectangle<T>(ASCC_ROUTE($To, L1, T), Part);
    else
      ascc::detail::loadRectangle(ASCC_ROUTE($To, L1, T), Part);
  }
  #else
  }], LoadsFractals.Text, "#endif")>;
class LoadFromL1<string to, string toSpace> : FractalLoad<to, toSpace> {
  let Forms = [LoadsFromL1];
  let From = "L1";
  let FromSpace = "__cbuf__";
  let Transpose = "bool transpose";
  let Transposes = "transpose";
}

def FillsMatrix : Form<[{
  /// The compiler's own name for $Documented. 'config' has the bits of an asc_fill_value_config.
  template <typename T, typename Value>
  ASCC_API void $Name($Space T *dst, int64_t config, Value value) {
    using Given = typename ascc::detail::FillValue<Value>::Type;
    ascc::detail::fill(ASCC_OPERAND($Memory, T, dst), ascc::detail::TypeOf<Given>, ascc::detail::bitsOf(Given(value)),
                       {uint64_t(config)});
  }
}]>;
class MatrixFill<string documented, string memory, string space> : SameAs<documented> {
  let Forms = [FillsMatrix];
  string Memory = memory;
  string Space = space;
}

def SetsAtomic : Form<[{
  /// $Doc of later atomic copies into global memory, and nothing else.
  ASCC_API void $Name() {
    __ascc_set_atomic({ascc::abi::AtomicFunction::$Function, ascc::abi::ElementType::$Element});
  }
}]>;
class AtomicMode<string doc, string function, string element> : Wrappers<[SetsAtomic]> {
  let Doc = doc;
  string Function = function;
  string Element = element;
}

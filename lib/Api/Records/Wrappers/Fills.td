//===- Fills.td - Fills of L1, L0A and L0B in C ------------*- tablegen -*-===//

class FillWithValue : CForm<[{
  /// Tiles $Memory with the bits of 'value', on $Pipe.$Waits 'dst' lies on a $Boundary-byte boundary.
  ASCC_API void $Name$Sync($Space $To *dst, $From value, const asc_fill_value_config &config) {
    ascc::detail::fill(ASCC_OPERAND($Memory, $To, dst), ascc::detail::TypeOf<$From>,
                       ascc::detail::bitsOf(value), config);
    $Drain
  }
}]>;
def FillWithValue : FillWithValue;
def FillWithValueSync : FillWithValue, Twin;

// Any other number would be ambiguous. This lets 'fill-value' say what to write.
class FillWithUnfitValue : CForm<[{
  /// Tiles $Memory with the bits of 'value', on $Pipe.$Waits 'dst' lies on a $Boundary-byte boundary.
  template <typename Element, typename Value,
            ascc::detail::EnableIf<(__is_arithmetic(Value) || ascc::detail::IsBFloat<Value>) &&
                                   !__is_const(Element)> = 0>
  __attribute__((device, annotate("ascc.unfit_fill_value"))) void
  $Name$Sync($Space Element *dst, Value value, const asc_fill_value_config &config);
}]>;
def FillWithUnfitValue : FillWithUnfitValue;
def FillWithUnfitValueSync : FillWithUnfitValue, Twin;

// From is the type of the value, and To that of the elements.
defvar FilledTypes = [I16, U16, F16, BF16, I32, U32, F32];
defvar FillPairs = !listflatten(!foreach(type, FilledTypes, [FromTo<F16, type>, FromTo<U32, type>])) #
                   [FromTo<BF16, BF16>];

class CFill<string memory, string space, Pipe pipe, int boundary>
    : Wrappers<[FillWithValue, FillWithValueSync]> {
  let Choices = [FillPairs];
  let More = [Wrappers<[FillWithUnfitValue, FillWithUnfitValueSync]>];
  let Pipe = pipe;
  string Memory = memory;
  string Space = space;
  int Boundary = boundary;
}

//===- Atomics.td - Atomics of the scalar unit in C --------*- tablegen -*-===//

def AtomicUpdate : Form<[{
  /// $Doc, on $Pipe, and returns the old value.
  ASCC_API $To $Name(ascc::detail::GlobalAddress<$To> address, $Values) {
    return ascc::detail::accessUncached<ascc::abi::ScalarFunction::$Function>(
        "address", address.Pointer, $Arguments);
  }
}]>;

// 'function' is an abi::ScalarFunction.
class CAtomic<string function, list<ElementType> types> : Wrappers<[AtomicUpdate]> {
  let Choices = [!foreach(type, types, FromTo<type, type>)];
  let Pipe = PIPE_S;
  string Function = function;
  string Values = "$To val";
  string Arguments = "val";
}

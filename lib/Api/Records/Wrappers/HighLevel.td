//===- HighLevel.td - What high-level wrappers share -------*- tablegen -*-===//

defvar MostProducts = [Dav2201, Dav3510, Dav2002];
defvar FloatsAndNewerBFloat = [On<[Dav2201, Dav2002], [F16, F32]>, On<[Dav3510], [Floats]>];

// Tmp declares the parameter, and Scratch is its operand.
class ScratchIn<string name> : Choice {
  string Tmp = "const LocalTensor<uint8_t> &" # name;
  string Scratch = "ASCC_TENSOR(" # name # ")";
  string AboutScratch = "It overwrites the start of '" # name # "'.";
}
def GivenScratch : ScratchIn<"sharedTmpBuffer">;
def BorrowedScratch : Choice {
  string Tmp = "";
  string Scratch = "ascc::detail::borrowedScratch()";
  string AboutScratch = "It borrows scratch from the UB that no buffer has taken.";
}
def NoScratch : Choice {
  string Tmp = "";
  string Scratch = "{}";
  string AboutScratch = "";
}
defvar EitherScratch = [GivenScratch, BorrowedScratch];

// Head has the template parameters. Requires may hold an ASCC_REQUIRES.
class Call<code parameters, code body> : Form<[{
  /// $Doc, on $Pipe. $Note $AboutScratch
  template <$Head>
  ASCC_ELEMENT_TYPES($Variant)
  $Requires
  ASCC_API $Result $Name(}] # parameters # ") {" # body # "}">;

class HighLevel<string family, list<Form> forms> : Wrappers<forms> {
  let Header = "adv_api/" # family # "_intf.inc";
  let Pipe = PIPE_V;
  let Choices = [EitherScratch];
  string Head = "typename T, bool isReuseSource = false";
  string Variant = "";
  string Requires = "";
  string Result = "void";
  // An enumerator of abi::Overlap.
  string WithDst = "Forbidden";
  // For the functions that reuse only a source of floats.
  string ReusesFloats = "isReuseSource && sizeof(T) == sizeof(float)";
}

// For an API whose other overloads are basic ones, written by hand.
class AlsoHighLevel<Wrappers group> : Wrappers<[]> { let More = [group]; }

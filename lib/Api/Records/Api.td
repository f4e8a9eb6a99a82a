//===- Api.td - What a record says of an API ---------------*- tablegen -*-===//
//
// docs/contributing/apis.md shows how to add one. ascc-tblgen defines these
// names before it reads this file:
//
//   Dav2201, Dav3510, ...   the products of Products.def; Every is all of them
//   I8, U8, F16, ...        the element types of ElementTypes.def
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Element types
//===----------------------------------------------------------------------===//

class TypeSet<list<Elements> members>
    : Elements<!foldl(0, members, all, member, !or(all, member.Bits))>;

def Integers : TypeSet<[I8, U8, I16, U16, I32, U32, I64, U64]>;
def Floats   : TypeSet<[F16, BF16, F32]>;
def Float8   : TypeSet<[HiF8, F8E4M3, F8E5M2, F8E8M0]>;
def Float4   : TypeSet<[F4E2M1, F4E1M2]>;
def Complex  : TypeSet<[C32, C64]>;
def Common   : TypeSet<[I16, U16, I32, U32, F16, F32]>;
// Even a structure, which moves by its width.
def AnyType  : Elements<-1>;

// What the overloads with a mask and repeats keep of an API's types, unless its
// record lists theirs.
def RepeatWidths : TypeSet<[Common, BF16]>;

class On<list<Product> products, list<Elements> types> {
  list<Product> Products = products;
  list<Elements> Types = types;
}

defvar HalfAndFloat = [On<Every, [F16, F32]>];

// Overloads that take other types than the main ones of their API. They say
// ASCC_ELEMENT_TYPES(label) or ASCC_REPEAT_TYPES(label).
class Variant<string label, list<On> types, list<On> repeatTypes = []> {
  string Label = label;
  list<On> Types = types;
  list<On> RepeatTypes = repeatTypes;
}

//===----------------------------------------------------------------------===//
// APIs
//===----------------------------------------------------------------------===//

// A row of the coverage table in docs/api.md.
class Family<string title> { string Title = title; }

def Host              : Family<"The host">;
def CApi              : Family<"The C API">;
def CppApi            : Family<"The C++ API: functions and types">;
def CppMembers        : Family<"The C++ API: members of tensors, pipes and queues">;
def Registers         : Family<"Registers, in C++ and in C">;
def StdLibrary        : Family<"The C++ API: `Std`">;
def Intrinsics        : Family<"Outside the manual: the compiler's intrinsics">;
def Undocumented      : Family<"Outside the manual: functions and types">;
def Communication     : Family<"`Hccl`, for the analysis only">;
def SimtAtomics       : Family<"SIMT: atomics">;
def SimtThreads       : Family<"SIMT: barriers, warps, loads and stores">;
def CooperativeGroups : Family<"SIMT: cooperative groups">;
def SimtOlderNames    : Family<"SIMT: the older C++ names">;
def SimtConversions   : Family<"SIMT: conversions">;
def SimtHalves        : Family<"SIMT: `half` and `bfloat16_t`">;
def SimtMath          : Family<"SIMT: `float` and integers">;

// What kind of code calls an API, as in ApiUnit. Two records may have one name
// only if their units differ, as 'asc_add' on pointers and on registers do.
class Unit;
def AiCore   : Unit;
def Simt     : Unit;
def Register : Unit;

// A function, class, constant or macro that ascc models. A record that also
// derives from Wrappers gets its functions generated. Any other is declared by
// hand in include/ascend, with a comment on each overload.
class Api<string qualifiedName, list<Product> products = Every> {
  string QualifiedName = qualifiedName;
  list<Product> Products = products;
  bit IsModelled = true;
  // Whether its header is parsed only in files that name it; see OptionalParts.h.
  bit IsOptional = false;
  Family Family = ?;
  Unit Unit = AiCore;

  // What the overloads that say ASCC_ELEMENT_TYPES() take. A product that is
  // not named here does not have those overloads.
  list<On> Types = [];
  // The same for those that say ASCC_REPEAT_TYPES(); see RepeatWidths.
  list<On> RepeatTypes = [];
  list<Variant> Variants = [];
}

// An API that the vendor documents and ascc does not model.
class Missing<string qualifiedName, list<Product> products = Every>
    : Api<qualifiedName, products> {
  let IsModelled = false;
}

// The same for a header. A path that ends in a slash stands for a whole folder.
class MissingHeader<string path> { string Path = path; }

// Paths that exist in no include folder, and lead to a header of ascc's instead.
// A pattern is a shell's, for the path with a slash in front; '*' matches
// slashes too. The first that matches counts.
class InnerHeaders<string own, list<string> patterns> {
  string Own = own;
  list<string> Patterns = patterns;
}

//===----------------------------------------------------------------------===//
// Element-wise operations
//===----------------------------------------------------------------------===//

class OpTrait;
def Plain       : OpTrait;
// It may hand a result on from one repeat to the next, through its second source.
def Accumulates : OpTrait;
def ReadsDst    : OpTrait;

// An operation exists from sources of one type to a destination of another.
class Mixed<ElementType from, ElementType to, list<Product> products> {
  ElementType From = from;
  ElementType To = to;
  list<Product> Products = products;
  bit HasRepeats = true;
}
class MixedByCount<ElementType from, ElementType to, list<Product> products>
    : Mixed<from, to, products> {
  let HasRepeats = false;
}

// What the vector unit computes in each lane: an enumerator of
// abi::ElementwiseOp. Its arithmetic is in the runtime.
class ElementwiseOp<int sources, OpTrait trait = Plain> {
  string Spelling = "ascc::abi::ElementwiseOp::" # NAME;
  int Sources = sources;
  OpTrait Trait = trait;
  list<Mixed> MixedTypes = [];
}

//===----------------------------------------------------------------------===//
// Generated wrappers
//===----------------------------------------------------------------------===//

class Pipe { string Spelling = NAME; }
foreach name = ["S", "V", "M", "MTE1", "MTE2", "MTE3", "FIX"] in
  def PIPE_#name : Pipe;

// The text of one C++ function. $Name is the API's name with $Suffix. Any other
// $Field is that field of the form, of a choice, of the wrappers or of the API,
// whichever has it first. An empty one takes the comma before it away.
class Form<code text> { code Text = text; }

// Gives fields other values for some of the functions.
class Choice;

// The functions of an API: each form, for each way to take one choice from each
// list. The classes in Wrappers/ are the regular families.
class Wrappers<list<Form> forms> {
  list<Form> Forms = forms;
  list<list<Choice>> Choices = [];
  // Further overloads, of other families.
  list<Wrappers> More = [];

  // The file to write, below include/ascend.
  string Header = ?;
  string Suffix = "";
  // The start of the sentence that documents the functions, and whole
  // sentences to follow it.
  string Doc = ?;
  string Note = "";
  Pipe Pipe = ?;
}

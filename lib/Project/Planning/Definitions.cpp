//===- Definitions.cpp - What op_host says of an operator -----------------===//

#include "Definitions.h"
#include "ascc/Project/Files.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

namespace {

struct DataType {
  StringRef Name, InJson, InKernel;
};

/// The data types or the formats of an operand.
struct Choices {
  std::vector<std::string> Names;
  /// Whether each goes with all of the others', and not with the like-placed.
  bool IsFree = false;
  std::string Follows;
};

struct Operand {
  std::string Name;
  bool IsOutput;
  Choices Types = {}, Formats = {};
};

/// An OpDef, or an OpAICoreConfig that overrides parts of it.
struct Settings {
  std::vector<Operand> Operands;
  std::string File;

  Operand &operand(StringRef Name, bool IsOutput) {
    for (Operand &O : Operands)
      if (O.Name == Name && O.IsOutput == IsOutput)
        return O;
    return Operands.emplace_back(Operand{Name.str(), IsOutput});
  }
};

} // namespace

static constexpr DataType DataTypes[] = {
#define DATA_TYPE(Name, Number, InJson, InKernel) {#Name, InJson, InKernel},
#include "ascc/ABI/DataTypes.def"
    {"DT_FLOAT", "float", "float"}};

void project::addOperand(Macros &Row, StringRef Operand, bool IsOutput,
                         StringRef Type, StringRef Format) {
  std::string Name = Operand.upper();
  if (IsOutput && Row.count("ORIG_DTYPE_" + Name))
    Name += "_REF";
  const auto *Known = find_if(DataTypes, [&](const DataType &T) {
    return T.Name == Type || T.InJson == Type;
  });
  bool IsKnown = Known != std::end(DataTypes);
  Row["ORIG_DTYPE_" + Name] = IsKnown ? Known->Name : Type;
  Row["DTYPE_" + Name] = IsKnown && !Known->InKernel.empty()
                             ? Known->InKernel.str()
                             : "__ascc_missing_" + Row["ORIG_DTYPE_" + Name];
  Row["FORMAT_" + Name] = Format;
  // For ASCENDC_TPL_INPUT and ASCENDC_TPL_OUTPUT.
  for (unsigned Index = 0;; ++Index)
    if (Row.try_emplace((IsOutput ? "__ASCC_OUTPUT_" : "__ASCC_INPUT_") +
                            std::to_string(Index),
                        Name)
            .second)
      return;
}

/// Defining DTYPE_X defines ORIG_DTYPE_X to match, and the reverse.
static void define(Macros &Row, StringRef Name, StringRef Value) {
  bool IsNumber = Name.starts_with("ORIG_DTYPE_");
  for (const DataType &T : DataTypes) {
    if (IsNumber && T.Name == Value && !T.InKernel.empty())
      Row[Name.drop_front(strlen("ORIG_")).str()] = T.InKernel;
    if (Name.starts_with("DTYPE_") && T.InKernel == Value)
      Row["ORIG_" + Name.str()] = T.Name;
  }
  Row[Name.str()] = Value;
}

void project::pin(std::vector<Macros> &Rows, const Macros &Given) {
  auto Differs = [&](const Macros &Row) {
    return any_of(Given, [&](auto &Pinned) {
      auto Own = Row.find(Pinned.first);
      return Own != Row.end() && Own->second != Pinned.second;
    });
  };
  // A type that the project does not list can still be tried.
  if (!all_of(Rows, Differs))
    erase_if(Rows, Differs);
  for (Macros &Row : Rows)
    for (const auto &[Name, Value] : Given)
      define(Row, Name, Value);
}

/// Returns nothing if the lists do not fit together: the code computes them.
static std::vector<Macros> combine(Settings All) {
  constexpr size_t MaxRows = 4096;
  size_t Paired = 1, Rows = 1;
  std::vector<Choices *> Lists;
  for (Operand &O : All.Operands) {
    if (O.Formats.Names.empty())
      O.Formats.Names = {"FORMAT_ND"};
    for (Choices *C : {&O.Types, &O.Formats})
      if (C->Follows.empty())
        Lists.push_back(C);
  }
  for (Choices *C : Lists) {
    if (C->Names.empty())
      return {};
    // A list of one name may have been computed to any length.
    if (all_equal(C->Names) && C->Names.front() == "FORMAT_ND")
      C->Names.resize(1);
    if (C->IsFree)
      Rows = std::min(Rows * C->Names.size(), MaxRows);
    else if (C->Names.size() > 1 &&
             !is_contained({size_t{1}, C->Names.size()},
                           std::exchange(Paired, C->Names.size())))
      return {};
  }

  std::vector<Macros> Table(std::min(Rows * Paired, MaxRows));
  for (size_t Number = 0; Number < Table.size(); ++Number) {
    Macros &Row = Table[Number];
    size_t Rest = Number / Paired;
    auto Pick = [&, Place = Number % Paired](const Choices &C,
                                             const char *Prefix) {
      if (!C.Follows.empty())
        return Row[Prefix + StringRef(C.Follows).upper()];
      size_t Size = C.Names.size();
      return C
          .Names[(C.IsFree ? std::exchange(Rest, Rest / Size) : Place) % Size];
    };
    for (const Operand &O : All.Operands) {
      std::string Type = Pick(O.Types, "ORIG_DTYPE_");
      addOperand(Row, O.Name, O.IsOutput, Type, Pick(O.Formats, "FORMAT_"));
    }
  }
  return Table;
}

/// The combinations that the project has listed for its prebuilt kernels.
static std::vector<Macros>
readBinaryList(StringRef Folder, const Configuration &For, Problems &Unread) {
  std::vector<Macros> Table;
  for (StringRef Path : entriesOf(Folder + "/op_host/config/" + For.Soc)) {
    if (!Path.ends_with("_binary.json"))
      continue;
    const json::Value Parsed = readJson(Path.str(), Unread);
    const json::Object *Root = Parsed.getAsObject();
    if (!Root || Root->getString("op_type") != StringRef(For.Operator) ||
        !Root->getArray("op_list"))
      continue;
    for (const json::Value &Entry : *Root->getArray("op_list")) {
      Macros &Row = Table.emplace_back();
      for (StringRef Side : {"inputs", "outputs"}) {
        const json::Object *Binary = Entry.getAsObject();
        if (!Binary || !Binary->getArray(Side))
          continue;
        for (const json::Value &Item : *Binary->getArray(Side)) {
          // A list of tensors stands in an array.
          const json::Array *List = Item.getAsArray();
          if (const json::Object *O =
                  (List && !List->empty() ? List->front() : Item).getAsObject())
            addOperand(
                Row, O->getString("name").value_or(""), Side == "outputs",
                O->getString("dtype").value_or(""),
                ("FORMAT_" + O->getString("format").value_or("ND")).str());
        }
      }
    }
  }
  return Table;
}

static bool changesList(const Word &W) {
  return is_contained({"for", "while", "push_back", "emplace_back", "insert"},
                      W.Text);
}

/// Whether a function of the file computes a list step by step.
static bool buildsList(const Source &File, StringRef Function) {
  const Words All = File.All;
  for (size_t At = 1; At + 1 < All.size(); ++At) {
    if (All[At] != Function || All[At + 1] != "(" ||
        (All[At - 1] != ">" && All[At - 1] != "auto" && All[At - 1] != "&"))
      continue;
    const Words Body = All.drop_front(At).drop_until(
        [](const Word &W) { return W == "{" || W == ";"; });
    if (!Body.empty() && Body[0] == "{")
      return any_of(argumentsOf(Body),
                    [](Words Part) { return any_of(Part, changesList); });
  }
  return false;
}

/// The names with a prefix in an expression, and in the variables that it has.
/// Returns false if only running the code would tell them.
static bool collect(const Source &File, Words Expression, StringRef Prefix,
                    std::vector<std::string> &Names, StringSet<> &Seen) {
  for (const Word &W : Expression) {
    if (!W.IsName)
      continue;
    if (changesList(W) ||
        (!W.Text.starts_with(Prefix) && buildsList(File, W.Text)))
      return false;
    Words Value =
        &W != File.All.data() && (&W)[-1] == "::" && W.Text.starts_with(Prefix)
            ? Words()
            : File.valueOf(W.Text, &W - File.All.data());
    if (Value.empty() && W.Text.starts_with(Prefix))
      Names.push_back(W.Text.str());
    // As in 'list.begin(), list.end()'.
    else if (((Value.size() <= 3 && !Value.empty() &&
               Value.back().Text.starts_with(Prefix)) ||
              Seen.insert(W.Text).second) &&
             !collect(File, Value, Prefix, Names, Seen))
      return false;
  }
  return true;
}

/// Applies a call such as '.DataType({ge::DT_FLOAT})'.
static void apply(Operand &To, StringRef Method, ArrayRef<Words> Arguments,
                  const Source &File) {
  if (Method == "Follow") {
    StringRef What = Arguments.size() > 1 ? Arguments[1].back().Text : "ALL";
    if (What == "ALL" || What == "DTYPE")
      To.Types.Follows = Arguments[0][0].unquoted();
    if (What == "ALL" || What == "FORMAT")
      To.Formats.Follows = Arguments[0][0].unquoted();
    return;
  }
  bool IsFree = Method.consume_back("List");
  if (Method != "DataType" && Method != "Format")
    return;
  Choices &C = Method == "Format" ? To.Formats : To.Types;
  C = {{}, IsFree, ""};
  StringSet<> Seen;
  bool IsComputed = any_of(
      Arguments[0], [](const Word &W) { return W.Text.starts_with("\""); });
  if (!IsComputed &&
      !collect(File, Arguments[0], Method == "Format" ? "FORMAT_" : "DT_",
               C.Names, Seen))
    C.Names.clear();
}

/// The variable that a function of the file returns, if Value calls one.
static StringRef resultOf(const Source &File, Words Value) {
  auto IsCall = [](const Word &Name, const Word &Next) {
    return Name.IsName && Next == "(";
  };
  const Word *Call = std::adjacent_find(Value.begin(), Value.end(), IsCall);
  for (size_t At = 1; Call != Value.end() && At < File.All.size(); ++At) {
    if (File.All[At] != Call->Text || File.All[At - 1] != "OpAICoreConfig")
      continue;
    Words Rest = Words(File.All).drop_front(At).drop_until(
        [](const Word &W) { return W == "return"; });
    return Rest.size() > 1 ? Rest[1].Text : "";
  }
  return "";
}

/// The texts that an argument may be: a literal, a constant, or the variable of
/// a loop over a list.
static std::vector<StringRef> textsOf(const Source &File, Words Expression,
                                      int Depth = 0) {
  constexpr int MaxDepth = 4;
  std::vector<StringRef> All;
  for (const Word &W : Expression) {
    if (W.Text.starts_with("\""))
      All.push_back(W.unquoted());
    if (!W.IsName || Depth == MaxDepth)
      continue;
    const size_t Before = &W - File.All.data();
    Words Value = File.valueOf(W.Text, Before);
    File.forEachCall("for", [&](size_t At, ArrayRef<Words> Head) {
      const Word *Colon = find(Head[0], ":");
      if (At < Before && Colon != Head[0].begin() && Colon != Head[0].end() &&
          Colon[-1] == W.Text)
        Value = Words(Colon, Head[0].end());
    });
    append_range(All, textsOf(File, Value, Depth + 1));
  }
  return All;
}

static void readFile(const Source &File, StringRef Folder,
                     std::vector<Configuration> &Found, Problems &Unread) {
  struct Added {
    StringRef Soc, Variable;
    size_t At;
    Settings Then;
  };
  std::vector<Added> Products;
  // By the variable's name. The OpDef's is "this".
  StringMap<Settings> Variables;
  std::string Operator;

  auto Finish = [&] {
    for (Added &A : Products) {
      Settings All = Variables["this"];
      Settings Made = Variables[resultOf(
          File, A.Variable.empty() ? Words() : File.valueOf(A.Variable, A.At))];
      for (const Settings *Own : {&Made, &A.Then}) {
        for (const Operand &O : Own->Operands)
          if (!O.Types.Names.empty() || !O.Types.Follows.empty())
            All.operand(O.Name, O.IsOutput) = O;
        All.File = Own->File.empty() ? All.File : Own->File;
      }
      Configuration &C = Found.emplace_back(
          Configuration{Operator, A.Soc.lower(), All.File, combine(All)});
      if (C.Types.empty())
        C.Types = readBinaryList(Folder, C, Unread);
    }
    Products.clear();
    Variables.erase("this");
  };

  StringRef Receiver = "this";
  Operand *Current = nullptr;
  Words All = File.All;
  for (size_t At = 2; At + 1 < All.size(); ++At) {
    if (All[At] == "OpDef" && All[At - 1] == "public" && At > 3) {
      if (!Operator.empty())
        Finish();
      Operator = All[At - 3 - (All[At - 3] == "final")].Text;
      Current = nullptr;
    } else if (All[At] == ";") {
      Receiver = "this";
      Current = nullptr;
    } else if (All[At].IsName && All[At + 1] == "." &&
               is_contained({";", "{", "}"}, All[At - 1].Text)) {
      Receiver = All[At].Text;
    }
    if (!All[At].IsName || All[At + 1] != "(")
      continue;
    std::vector<Words> Arguments = argumentsOf(All.drop_front(At + 1));
    StringRef Method = All[At].Text;
    if (Arguments.empty())
      continue;
    StringRef First = Arguments[0][0].unquoted();
    StringRef Second = Arguments.size() > 1 ? Arguments[1][0].unquoted() : "";
    if (Method == "Input" || Method == "Output")
      Current = &Variables[Receiver].operand(First, Method == "Output");
    else if (Method == "ExtendCfgInfo" && First == "opFile.value")
      Variables[Receiver].File = Second;
    else if (Method == "AddConfig")
      for (StringRef Soc : textsOf(File, Arguments[0]))
        Products.push_back({Soc, Second, At, Variables.lookup(Second)});
    else if (Current)
      apply(*Current, Method, Arguments, File);
  }
  Finish();
}

std::vector<Configuration> project::readDefinitions(StringRef Folder,
                                                    Problems &Unread) {
  std::vector<Configuration> Found;
  std::vector<std::string> Files = codeBelow(Folder + "/op_host");
  // A small project has the host's files beside the kernel's.
  for (std::string &Path :
       Files.empty() ? entriesOf(Folder) : std::vector<std::string>())
    if (isSourceFile(Path))
      Files.push_back(std::move(Path));
  for (std::string &Path : Files)
    if (std::string Text = readText(Path, Unread);
        StringRef(Text).contains("OpDef"))
      readFile(Source(std::move(Path), std::move(Text)), Folder, Found, Unread);
  return Found;
}

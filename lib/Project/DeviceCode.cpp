//===- DeviceCode.cpp - A source without its host code --------------------===//
//
// A file that binds its kernels to a framework does not compile without that
// framework's headers, which a machine that only checks kernels seldom has.
//
//===----------------------------------------------------------------------===//

#include "ascc/Project/DeviceCode.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

namespace {

struct Framework {
  StringRef Name;
  /// How the names of its headers, and the words of its users, start.
  std::vector<StringRef> Headers, Words;
};

/// A declaration at file scope or in a namespace.
struct Declaration {
  Words All;
  /// Of a function: where its name, and its body if it has one, are in All.
  size_t Name = 0, Body = 0;
};

} // namespace

static ArrayRef<Framework> frameworks() {
  static const Framework All[] = {
      {"PyTorch",
       {"torch/", "torch_npu/", "ATen/", "c10/"},
       {"torch::", "at::", "c10::", "at_npu::", "c10_npu::", "TORCH_",
        "AT_DISPATCH"}},
      {"Python",
       {"pybind11/", "nanobind/", "Python.h"},
       {"pybind11::", "py::", "nanobind::", "nb::", "PYBIND11_", "NB_MODULE",
        "PyObject", "PyM"}},
      {"TensorFlow",
       {"tensorflow/"},
       {"tensorflow::", "REGISTER_OP", "REGISTER_KERNEL_BUILDER"}},
      {"Paddle", {"paddle/"}, {"paddle::", "PD_BUILD_"}},
      {"MPI", {"mpi.h"}, {"MPI_"}}};
  return All;
}

StringRef project::frameworkOf(StringRef Header) {
  for (const Framework &Each : frameworks())
    if (any_of(Each.Headers,
               [&](StringRef Start) { return Header.starts_with(Start); }))
      return Each.Name;
  return "";
}

static bool namesFramework(Words Code) {
  for (auto [At, W] : enumerate(Code)) {
    const bool IsNamespace =
        (At + 1 < Code.size() && Code[At + 1] == "::") || Code.size() <= 5;
    const std::string Text = ascc::concat(W.Text, IsNamespace ? "::" : "");
    for (const Framework &Each : frameworks())
      if (W.IsName && any_of(Each.Words, [&](StringRef Start) {
            return StringRef(Text).starts_with(Start);
          }))
        return true;
  }
  return false;
}

static bool isMacroName(StringRef Name) {
  return Name.starts_with("__") || (Name.size() > 2 && Name == Name.upper());
}

/// Takes the brackets that Rest starts with.
static Words takeBrackets(Words &Rest, StringRef Open, StringRef Close) {
  const Words Start = Rest;
  skipBrackets(Rest, Open, Close);
  return Start.drop_back(Rest.size());
}

/// Takes a declaration, or what opens or closes a namespace.
static Declaration takeDeclaration(Words &Rest) {
  const Words Start = Rest;
  Declaration Found;
  bool IsScope = false, HasInitialiser = false, HasParameters = false;
  while (!Rest.empty()) {
    const size_t At = Start.size() - Rest.size();
    const Word &Next = Rest[0];
    IsScope |= Next == "namespace" || (At == 1 && Next == "\"C\"" &&
                                       Rest.size() > 1 && Rest[1] == "{");
    HasInitialiser |= Next == "=" && (!At || Start[At - 1] != "operator");
    if (Next == "(") {
      HasParameters = true;
      if (At && !Found.Name && !HasInitialiser &&
          !isMacroName(Start[At - 1].Text))
        Found.Name = At - 1;
      skipBrackets(Rest, "(", ")");
    } else if (Next == "<" && At && Start[At - 1] == "template") {
      skipBrackets(Rest, "<", ">");
    } else if (Next == "{" && !IsScope) {
      skipBrackets(Rest, "{", "}");
      if (HasParameters && !HasInitialiser &&
          (Rest.empty() || (Rest[0] != "," && Rest[0] != "{"))) {
        Found.Body = At;
        break;
      }
    } else if (Rest.consume_front();
               Next == ";" || Next == "{" || Next == "}") {
      break;
    }
  }
  Found.All = Start.drop_back(Rest.size());
  return Found;
}

static bool isHostCode(const Declaration &D) {
  const Words Head = D.All.take_front(D.Name);
  // A macro may stand for the mark of a device function.
  const bool IsMarked = any_of(Head, [](const Word &W) {
    return W == "constexpr" || W == "aicore" ||
           (W.IsName && isMacroName(W.Text));
  });
  const bool IsForDevice =
      is_contained(D.All, "__global__") || is_contained(Head, "__aicore__");
  return !IsForDevice && D.All.back() != "{" &&
         ((D.Body && D.Name && !IsMarked) || namesFramework(D.All));
}

static std::string spell(Words Code) {
  return join(map_range(Code, [](const Word &W) { return W.Text; }), " ");
}

/// What is left of a function's body: its blocks, its aliases and constants,
/// and a use of each instance of the Templates that it names.
static std::string instancesIn(Words Body, const StringSet<> &Templates) {
  std::string Text;
  bool HasInstance = false;
  while (!Body.empty()) {
    const Word &Next = Body.consume_front();
    if (Next == "{" || Next == "}") {
      Text += Next.Text;
    } else if (Next == "using" || Next == "constexpr") {
      const Words Rest =
          Body.take_until([](const Word &W) { return W == ";" || W == "{"; });
      if (Rest.size() > 1 && Rest[0] != "(" && Rest.size() < Body.size() &&
          Body[Rest.size()] == ";" && !namesFramework(Rest))
        Text += ascc::concat(Next.Text, " ", spell(Rest), ";");
    } else if (Templates.contains(Next.Text) && !Body.empty() &&
               Body[0] == "<") {
      const Words Arguments = takeBrackets(Body, "<", ">");
      if (namesFramework(Arguments))
        continue;
      Text += ascc::concat("(void)&", Next.Text, spell(Arguments), ";");
      HasInstance = true;
    }
  }
  // PyTorch's macros declare this for each type, and float is among them.
  return HasInstance ? "{ using scalar_t = float;" + Text + "}" : "";
}

static void blank(std::string &Text, const Source &File, Words Code) {
  for (const Word &W : Code)
    for (char &C : MutableArrayRef(
             Text.data() + (W.Text.data() - File.Text.data()), W.Text.size()))
      C = C == '\n' ? C : ' ';
}

namespace {

class HostCodeRemover {
public:
  void remove(const Source &File);
  DeviceCode Result;

private:
  std::string standInFor(const Declaration &Function);

  /// The template kernels, and the templates of the host that lead to one.
  StringSet<> Templates;
  int NumStandIns = 0;
};

} // namespace

/// A function that asks for the same instances; empty if there are none.
std::string HostCodeRemover::standInFor(const Declaration &Function) {
  const std::string Body =
      instancesIn(Function.All.drop_front(Function.Body), Templates);
  if (Body.empty())
    return "";
  Words Rest = Function.All.drop_front();
  if (Function.All[0] == "template" && Function.Name && Rest.size() > 1 &&
      Rest[1] != ">") {
    const StringRef Name = Function.All[Function.Name].Text;
    if (!Templates.insert(Name).second)
      return "";
    return ascc::concat("template ", spell(takeBrackets(Rest, "<", ">")),
                        " void ", Name, "()", Body);
  }
  return ascc::concat("inline void __ascc_launches", NumStandIns, "()", Body);
}

void HostCodeRemover::remove(const Source &File) {
  std::string Text = File.Text;
  std::vector<Word> Code;
  for (Words Rest = File.All; !Rest.empty();) {
    const size_t Size =
        1 + Rest.drop_front()
                .take_until([](const Word &W) { return W.StartsLine; })
                .size();
    const Words Line =
        std::exchange(Rest, Rest.drop_front(Size)).take_front(Size);
    if (!Line[0].IsInDirective)
      append_range(Code, Line);
    else if (Size > 2 && Line[1] == "include" &&
             !frameworkOf(Line[2].Text.data() + 1).empty())
      blank(Text, File, Line);
  }

  for (Words Rest = Code; !Rest.empty();) {
    const Declaration Next = takeDeclaration(Rest);
    if (Next.All[0] == "template" && Next.Name &&
        is_contained(Next.All, "__global__"))
      Templates.insert(Next.All[Next.Name].Text);
    if (!isHostCode(Next))
      continue;
    blank(Text, File, Next.All);
    const std::string StandIn = Next.Body ? standInFor(Next) : "";
    const std::string Macro = ascc::concat("__H", NumStandIns);
    // The macro takes the place of a word that is long enough.
    const Word *Place = find_if(Next.All, [&](const Word &W) {
      return W.IsName && W.Text.size() >= Macro.size();
    });
    if (StandIn.empty() || Place == Next.All.end())
      continue;
    Text.replace(Place->Text.data() - File.Text.data(), Macro.size(), Macro);
    Result.Macros += ascc::concat("#define ", Macro, " ", StandIn, "\n");
    ++NumStandIns;
  }
  if (Text != File.Text)
    Result.Files.emplace_back(File.Path, std::move(Text));
}

DeviceCode project::withoutHostCode(const IncludeClosure &Code) {
  HostCodeRemover Remover;
  // A header comes behind the file that includes it, and is compiled before.
  for (const Source &File : reverse(Code.files()))
    Remover.remove(File);
  return std::move(Remover.Result);
}

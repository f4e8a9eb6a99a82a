//===- Tiling.cpp - The kernel's view of tiling structs -------------------===//
//
// The vendor's build compiles op_host, and from it writes a header in which
// each tiling struct is a plain one at file scope.
//
//===----------------------------------------------------------------------===//

#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;
namespace path = llvm::sys::path;

static constexpr StringRef Begin = "BEGIN_TILING_DATA_DEF";

namespace {

class Generator {
public:
  Generator(const IncludeClosure &Code, const IncludeClosure &Host,
            const Product &Chip);

  void emit(StringRef Name);
  /// The struct that is registered for the first of these operators to have
  /// one, or else by the operator's own files, which come first.
  StringRef findDefault(ArrayRef<std::string> Operators,
                        size_t NumOwnFiles) const;
  bool lacks(StringRef Name) const {
    return !Structs.count(Name) && !Defined.contains(Name);
  }

  struct Definition {
    const Source *File;
    size_t At;
  };
  std::map<StringRef, Definition> Structs;
  TilingHeader Result;

private:
  std::string spell(Words Expression, const Source &File, int Depth = 0) const;

  const IncludeClosure &Host;
  const Product &Chip;
  /// The structs that the code has, or has been given.
  StringSet<> Defined;
};

} // namespace

static bool isOpened(const IncludeClosure &Code, StringRef Namespace) {
  const StringRef Directive[] = {"using", "namespace", Namespace};
  return any_of(Code.files(), [&](const Source &File) {
    return std::search(File.All.begin(), File.All.end(), std::begin(Directive),
                       std::end(Directive)) != File.All.end();
  });
}

Generator::Generator(const IncludeClosure &Code, const IncludeClosure &Host,
                     const Product &Chip)
    : Host(Host), Chip(Chip) {
  for (const Source &File : Host.files())
    File.forEachCall(Begin, [&](size_t At, ArrayRef<Words> Arguments) {
      Definition New{&File, At};
      Definition &Old =
          Structs.try_emplace(Arguments[0][0].Text, New).first->second;
      if (productMatch(File.Path, Chip) > productMatch(Old.File->Path, Chip))
        Old = New;
    });

  for (const Source &File : Code.files()) {
    Words All = File.All;
    StringRef Namespace;
    for (size_t At = 0; At + 3 < All.size(); ++At) {
      if (All[At] == "namespace" && All[At + 2] == "{")
        Namespace = All[At + 1].Text;
      if (All[At] == "typedef" && All[At + 3] == ";")
        Defined.insert(All[At + 2].Text);
      if (is_contained({"struct", "class", "using"}, All[At].Text) &&
          is_contained({"{", ":", "="}, All[At + 2].Text))
        Defined.insert(All[At + 1].Text);
      if (All[At] == Begin && (Namespace.empty() || isOpened(Code, Namespace)))
        Defined.insert(All[At + 2].Text);
    }
  }
}

/// With the values of the host's constants in place of their names.
std::string Generator::spell(Words Expression, const Source &File,
                             int Depth) const {
  constexpr int MaxDepth = 8;
  std::string Text;
  for (const Word &W : Expression) {
    if (W == "::" || (&W != &Expression.back() && (&W)[1] == "::"))
      continue;
    const Source *Owner = &File;
    Words Value;
    if (W.IsName && Depth < MaxDepth) {
      Value = File.valueOf(W.Text, &W - File.All.data());
      for (const Source &Other : Host.files())
        if (Value.empty() && isHeaderFile(Other.Path))
          Value = (Owner = &Other)->valueOf(W.Text);
    }
    if (!Value.empty() && Value[0] == "{")
      Value = Value.drop_front().drop_back(Value.size() > 1);
    Text += Value.empty() ? W.Text.str() + " "
                          : "(" + spell(Value, *Owner, Depth + 1) + ")";
  }
  return Text;
}

void Generator::emit(StringRef Name) {
  auto Found = Structs.find(Name);
  if (Found == Structs.end() || !Defined.insert(Name).second)
    return;
  const Source &File = *Found->second.File;
  std::string Text;
  raw_string_ostream Out(Text);
  // An error then shows at the host's line.
  auto Place = [&](const Word &W) -> raw_ostream & {
    Out << "#line " << W.Line << " \"";
    return Out.write_escaped(File.Path) << "\"\n";
  };

  Words Rest = Words(File.All).drop_front(Found->second.At);
  Place(Rest[0]) << "struct " << Name << " {\n";
  for (; !Rest.empty() && Rest[0] != "END_TILING_DATA_DEF";
       Rest = Rest.drop_front()) {
    if (!Rest[0].Text.starts_with("TILING_DATA_FIELD_DEF"))
      continue;
    std::vector<Words> Parts = argumentsOf(Rest.drop_front());
    if (Parts.size() < 2)
      continue;
    StringRef Type = Parts[0].back().Text;
    emit(Type);
    // Any other struct is one of the high-level API.
    if (Rest[0] == "TILING_DATA_FIELD_DEF_STRUCT" && !Structs.count(Type))
      Result.Text += "#include <kernel_tiling/kernel_tiling.h>\n";
    Place(Rest[0]) << Type << ' ' << Parts.back()[0].Text;
    if (Parts.size() > 2)
      Out << '[' << spell(Parts[1], File) << ']';
    Out << ";\n";
  }
  Result.Text += Text + "};\n";
  Result.MadeFrom.push_back(File.Path);
}

StringRef Generator::findDefault(ArrayRef<std::string> Operators,
                                 size_t NumOwnFiles) const {
  StringRef Best;
  std::tuple<bool, int, int> BestRank;
  for (auto [Number, File] : enumerate(Host.files()))
    File.forEachCall(
        "REGISTER_TILING_DATA_CLASS", [&](size_t, ArrayRef<Words> Arguments) {
          StringRef Operator = Arguments[0][0].Text;
          StringRef Name = Arguments.back().back().Text;
          // 'NameOp' registers a part of a struct, and 'Operator_1' a key's.
          auto [Stem, Key] = Operator.rsplit('_');
          bool IsKeyed = !Key.empty() && all_of(Key, isDigit);
          const auto *Named =
              find(Operators, bareName(IsKeyed ? Stem : Operator));
          std::tuple Rank(productMatch(File.Path, Chip) >= 0,
                          2 * int(Operators.end() - Named) + !IsKeyed,
                          productMatch(File.Path, Chip));
          if (Operator != (Name + "Op").str() &&
              (Number < NumOwnFiles || Named != Operators.end()) &&
              (Best.empty() || Rank > BestRank))
            std::tie(Best, BestRank) = std::pair(Name, Rank);
        });
  return Best;
}

IncludeClosure project::hostCodeOf(const IncludeClosure &Code, StringRef File) {
  const std::string Folder = operatorOf(File);
  // Host code includes from the top of its repository, too.
  std::vector<std::string> SearchPath = {Folder + "/op_host"};
  StringRef Above = Folder;
  for (int Level = 0; Level < 4; ++Level, Above = path::parent_path(Above))
    SearchPath.push_back(Above.str());
  IncludeClosure Host(std::move(SearchPath));
  StringSet<> Operators;
  for (const Source &Used : Code.files())
    if (std::string Owner = operatorOf(Used.Path);
        !Owner.empty() && Operators.insert(Owner).second)
      for (const std::string &Path : codeBelow(Owner + "/op_host"))
        if (!Repository(Owner).isForTests(Path))
          Host.add(Path);
  return Host;
}

/// The bare names that a kernel file's operator may have.
static std::vector<std::string> operatorsOf(StringRef File) {
  StringRef Stem = path::stem(File);
  Stem.consume_front("test_");
  Stem.consume_back("_apt");
  return {bareName(Stem), bareName(path::filename(operatorOf(File)))};
}

std::vector<std::string> project::findTilingFiles(const IncludeClosure &Code,
                                                  StringRef File,
                                                  const Product &Chip,
                                                  const Repository &In) {
  IncludeClosure Host = hostCodeOf(Code, File);
  std::vector<std::string> Found;
  auto AddNearest = [&](const std::vector<std::string> &Files) {
    const std::vector<std::string> Near = In.nearest(Files, File, Chip);
    if (Near.size() != 1 || is_contained(Found, Near.front()))
      return false;
    Host.add(Found.emplace_back(Near.front()));
    return true;
  };
  const Repository::TilingFiles &Others = In.tilingFiles();
  if (Code.mentions("GET_TILING_DATA") &&
      !Code.mentions("REGISTER_TILING_DEFAULT") &&
      !Host.mentions("REGISTER_TILING_DATA_CLASS"))
    for (const std::string &Operator : operatorsOf(File))
      AddNearest(Others.ByOperator.lookup(Operator));

  // A struct that is found may have another among its fields.
  for (bool HasGrown = true; std::exchange(HasGrown, false);) {
    std::set<StringRef> Wanted;
    for (const Source &Used : Code.files())
      for (StringRef Name : Used.Names)
        if (Others.ByStruct.contains(Name))
          Wanted.insert(Name);
    for (const Source &Used : Host.files())
      Used.forEachCall("TILING_DATA_FIELD_DEF_STRUCT",
                       [&](size_t, ArrayRef<Words> Arguments) {
                         Wanted.insert(Arguments[0].back().Text);
                       });
    const Generator Known(Code, Host, Chip);
    for (StringRef Name : Wanted)
      HasGrown |= Known.lacks(Name) && AddNearest(Others.ByStruct.lookup(Name));
  }
  return Found;
}

TilingHeader project::generateTiling(const IncludeClosure &Code, StringRef File,
                                     const Product &Chip,
                                     ArrayRef<std::string> TilingFiles) {
  IncludeClosure Host = hostCodeOf(Code, File);
  const size_t NumOwnFiles = Host.Files.size();
  for (const std::string &Path : TilingFiles)
    Host.add(Path);
  Generator Make(Code, Host, Chip);
  for (const auto &Entry : Make.Structs)
    if (Code.mentions(Entry.first))
      Make.emit(Entry.first);

  const StringRef Default = Make.findDefault(operatorsOf(File), NumOwnFiles);
  if (Code.mentions("GET_TILING_DATA") && !Default.empty()) {
    Make.emit(Default);
    Make.Result.Text += concat("#define __ASCC_HOST_TILING__\n"
                               "#define __ASCC_TILING_STRUCT__ ",
                               Default, "\n");
  }
  return std::move(Make.Result);
}

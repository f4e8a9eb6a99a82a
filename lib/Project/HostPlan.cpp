//===- HostPlan.cpp - How an operator's host code is built ----------------===//

#include "ascc/Project/HostPlan.h"
#include "Entities.h"
#include "ascc/Options/Options.h"
#include "ascc/Project/Project.h"
#include "ascc/Support/Libraries.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <deque>

using namespace ascc;
using namespace ascc::project;
using namespace llvm;
namespace path = llvm::sys::path;
using Strings = std::vector<std::string>;

/// The sources in and below a folder, apart from tests and the aclnn interface.
static Strings sourcesBelow(const std::string &Folder) {
  Strings All;
  walk(
      Folder,
      [](StringRef Inner) {
        return !is_contained({"op_api", "test", "tests", "examples", "build"},
                             path::filename(Inner));
      },
      [&](const std::string &File) {
        if (is_contained({".cpp", ".cc", ".cxx"}, path::extension(File)))
          All.push_back(File);
      });
  sort(All);
  return All;
}

static bool registersOperator(const Source &File) {
  return any_of(File.All, [](const Word &W) {
    return W == "OP_ADD" || W.Text.starts_with("IMPL_OP");
  });
}

/// Whether it belongs to the aclnn interface, or to a plugin for graphs.
static bool servesCallers(const Source &File) {
  return any_of(File.Includes, [](StringRef Header) {
    return Header.starts_with("opdev/") || Header.starts_with("acl") ||
           Header == "register/register.h" || Header == "graph/operator_reg.h";
  });
}

static Strings ownSources(const std::string &Operator, const Product &Chip) {
  const std::string Host = Operator + "/op_host";
  const bool IsFlat = !sys::fs::is_directory(Host);
  Strings Own = sourcesBelow(IsFlat ? Operator : Host);
  erase_if(Own, [&](const std::string &Path) {
    const Source File(Path, contentsOf(Path));
    return productMatch(Path, Chip) < 0 ||
           (!registersOperator(File) && (IsFlat || servesCallers(File)));
  });
  for (const std::string &Path : sourcesBelow(Operator + "/op_graph"))
    if (const Source File(Path, contentsOf(Path));
        !IsFlat && registersOperator(File) && File.uses("InferShape"))
      Own.push_back(Path);
  return Own;
}

/// The sources of other operators that register a function for this one.
static Strings registeringNeighbours(const std::string &Operator,
                                     const Strings &Own, const Product &Chip) {
  Strings Types, Registrations;
  StringSet<> Names;
  for (const std::string &Path : Own) {
    const Source File(Path, contentsOf(Path));
    File.forEachCall("OP_ADD", [&](size_t, ArrayRef<Words> Arguments) {
      Types.push_back(Arguments[0][0].Text.str());
    });
    for (const Word &W : File.All)
      Names.insert(W.Text);
  }
  for (const std::string &Type : Types) {
    if (!Names.contains("Tiling") && !Names.contains("SetTiling"))
      Registrations.push_back("IMPL_OP_OPTILING(" + Type + ")");
    if (!Names.contains("InferShape") && !Names.contains("SetInferShape"))
      Registrations.push_back("IMPL_OP_INFERSHAPE(" + Type + ")");
  }
  Strings Found;
  if (Registrations.empty() || !sys::fs::is_directory(Operator + "/op_host"))
    return Found;
  for (const std::string &Neighbour : neighboursOf(Operator)) {
    for (const std::string &Path : sourcesBelow(Neighbour + "/op_host")) {
      const std::string Text = contentsOf(Path);
      auto IsHere = [&](StringRef Call) {
        return StringRef(Text).contains(Call);
      };
      if (productMatch(Path, Chip) >= 0 && std::erase_if(Registrations, IsHere))
        Found.push_back(Path);
    }
  }
  return Found;
}

namespace {

/// A file with what it declares.
struct Outline {
  explicit Outline(const std::string &Path)
      : File(Path, contentsOf(Path)), Entities(entitiesOf(File)) {}

  Source File;
  std::vector<Entity> Entities;
};

class Outlines {
public:
  const Outline &operator[](const std::string &Path) {
    return All.try_emplace(Path, Path).first->second;
  }

private:
  std::map<std::string, Outline> All;
};

/// Does with words what a linker does with the members of an archive.
class Linker {
public:
  Linker(std::string Operator, const Product &Chip, const Strings &SearchPath,
         Outlines &Known)
      : Operator(std::move(Operator)), Chip(Chip), Known(Known),
        Code(SearchPath) {}

  void add(const std::string &Path);
  /// The sources that define what the added ones use and do not define.
  Strings findMissing();

private:
  bool supplies(const std::string &Path, const StringSet<> &Wanted);
  /// Those below a folder that have a text, and define something wanted.
  Strings suppliersIn(const std::string &Folder, StringRef Text,
                      const StringSet<> &Wanted);
  Strings suppliersAmongNeighbours(const Entity &Wanted);

  const std::string Operator;
  const Product &Chip;
  Outlines &Known;
  IncludeClosure Code;
  size_t FilesCounted = 0;
  /// How often each name appears other than where it is declared.
  StringMap<int> Uses;
  StringSet<> Added, Defined;
  StringMap<Strings> SourcesByFolder;
};

} // namespace

static std::string symbolOf(const Entity &E) {
  return (E.Scope + E.Class + (E.Class.empty() ? "" : "::") + E.Name).str();
}

void Linker::add(const std::string &Path) {
  Added.insert(Path);
  Code.add(Path);
  for (; FilesCounted < Code.Files.size(); ++FilesCounted) {
    const Outline &Next = Known[Code.Files[FilesCounted]->Path];
    for (const Word &W : Next.File.All)
      if (W.IsName)
        ++Uses[W.Text];
    for (const Entity &E : Next.Entities) {
      --Uses[E.Name];
      if (E.IsDefinition && !E.IsInternal)
        Defined.insert(symbolOf(E));
    }
  }
}

/// The folder whose sources may define what a file declares.
static std::string packageOf(StringRef File) {
  StringRef Folder = path::parent_path(File);
  // A library may have an 'op_host' among its headers.
  for (int Level = 0; Level < 5; ++Level, Folder = path::parent_path(Folder)) {
    const StringRef Name = path::filename(Folder);
    if (Name == "op_kernel" || Name == "op_api")
      break;
    if (is_contained(HeaderFolders, std::string_view(Name)))
      return path::parent_path(Folder).str();
  }
  const std::string Operator = operatorOfHostFile(File);
  return Operator.empty() ? path::parent_path(File).str()
                          : Operator + "/op_host";
}

bool Linker::supplies(const std::string &Path, const StringSet<> &Wanted) {
  return !Added.contains(Path) &&
         any_of(Known[Path].Entities, [&](const Entity &E) {
           return E.IsDefinition && !E.IsInternal &&
                  !Defined.contains(symbolOf(E)) &&
                  (Wanted.contains(E.Class) || Wanted.contains(symbolOf(E)));
         });
}

Strings Linker::suppliersIn(const std::string &Folder, StringRef Text,
                            const StringSet<> &Wanted) {
  auto [Entry, IsNew] = SourcesByFolder.try_emplace(Folder);
  if (IsNew)
    Entry->second = sourcesBelow(Folder);
  Strings All;
  // The text saves reading all of a large folder as words.
  for (const std::string &Path : Entry->second)
    if (StringRef(contentsOf(Path)).contains(Text) && supplies(Path, Wanted))
      All.push_back(Path);
  auto IsForOther = [&](StringRef Path) {
    return productMatch(Path, Chip) < 0;
  };
  if (!all_of(All, IsForOther))
    erase_if(All, IsForOther);
  return All;
}

Strings Linker::suppliersAmongNeighbours(const Entity &Wanted) {
  for (const std::string &Neighbour : neighboursOf(Operator))
    if (Strings Found = suppliersIn(Neighbour + "/op_host", Wanted.Name,
                                    {symbolOf(Wanted)});
        !Found.empty())
      return Found;
  return {};
}

Strings Linker::findMissing() {
  SetVector<std::string, Strings, std::set<std::string>> Found;
  for (const Source &File : Code.files()) {
    // The names of classes, and the symbols of functions and variables.
    StringSet<> Wanted;
    std::vector<const Entity *> Undefined;
    for (const Entity &E : Known[File.Path].Entities) {
      if (E.Is == Entity::Type && E.IsDefinition &&
          any_of(Code.files(), [&](const Source &User) {
            return &User != &File && User.uses(E.Name);
          })) {
        Wanted.insert(E.Name);
      } else if (!E.IsDefinition && !E.IsInternal && Uses.lookup(E.Name) > 0 &&
                 !Defined.contains(symbolOf(E))) {
        Wanted.insert(symbolOf(E));
        Undefined.push_back(&E);
      }
    }
    if (Wanted.empty())
      continue;

    const std::string Package = packageOf(File.Path);
    const Strings Near = suppliersIn(
        Package, Package.ends_with("/op_host") ? "" : path::filename(File.Path),
        Wanted);
    Found.insert_range(Near);
    // An operator may itself declare a function of its neighbour's.
    if (Near.empty() && Package == Operator + "/op_host")
      for (const Entity *E : Undefined)
        Found.insert_range(suppliersAmongNeighbours(*E));
  }
  return Found.takeVector();
}

/// Whether reading the first before the second could change the second's
/// meaning.
static bool disturbs(const IncludeClosure &First, const IncludeClosure &Second,
                     Outlines &Known) {
  StringSet<> Shared;
  std::multimap<StringRef, const Entity *> OfSecond;
  for (const Source &File : Second.files()) {
    Shared.insert(File.Path);
    for (const Entity &E : Known[File.Path].Entities)
      if (E.IsDefinition && E.Class.empty())
        OfSecond.emplace(E.Name, &E);
  }
  for (const Source &File : First.files()) {
    if (Shared.contains(File.Path))
      continue;
    for (const Entity &E : Known[File.Path].Entities) {
      if (E.Is == Entity::Macro && Second.mentions(E.Name))
        return true;
      if (!E.IsDefinition || !E.Class.empty())
        continue;
      for (auto [Name, Other] : make_range(OfSecond.equal_range(E.Name)))
        if (E.Scope.starts_with(Other->Scope) ||
            Other->Scope.starts_with(E.Scope))
          return true;
    }
  }
  return false;
}

static std::vector<Strings> group(const Strings &Sources,
                                  const Strings &SearchPath, Outlines &Known) {
  std::vector<Strings> Groups;
  std::deque<IncludeClosure> CodeOfGroups;
  for (const std::string &Path : Sources) {
    IncludeClosure Own(SearchPath);
    Own.add(Path);
    size_t At = 0;
    while (At < Groups.size() && disturbs(CodeOfGroups[At], Own, Known))
      ++At;
    if (At == Groups.size()) {
      Groups.emplace_back();
      CodeOfGroups.emplace_back(SearchPath);
    }
    Groups[At].push_back(Path);
    CodeOfGroups[At].add(Path);
  }
  return Groups;
}

HostPlan project::hostPlanFor(StringRef OperatorFolder, const Product &Chip,
                              ArrayRef<std::string> Libraries) {
  const std::string Operator = normalised(OperatorFolder);
  HostPlan Plan;
  // What a library defines itself goes before ascc's version of it.
  Plan.Flags = {options::spell(options::OPT_npu_arch, Chip.Name), "-w",
                "-Wl,-Bsymbolic"};
  for (StringRef Warning : OnlyWarningsInGcc)
    Plan.Flags.push_back(("-Wno-" + Warning).str());
  Strings &SearchPath = Plan.SearchPath;
  for (const std::string &Library : Libraries)
    append_range(SearchPath, includeFoldersOf(normalised(Library)));
  append_range(SearchPath, hostSearchPathOf(Operator));
  for (const std::string &Folder : SearchPath)
    Plan.Flags.push_back("-I" + Folder);

  Outlines Known;
  Linker Link(Operator, Chip, SearchPath, Known);
  Strings More = ownSources(Operator, Chip);
  append_range(More, registeringNeighbours(Operator, More, Chip));
  for (; !More.empty(); More = Link.findMissing()) {
    for (const std::string &Path : More)
      Link.add(Path);
    append_range(Plan.Sources, More);
  }
  Plan.Groups = group(Plan.Sources, SearchPath, Known);
  return Plan;
}

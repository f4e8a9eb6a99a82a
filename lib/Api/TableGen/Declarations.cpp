//===- Declarations.cpp - Comparing the records with the headers ----------===//

#include "Declarations.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/TableGen/Error.h"
#include <set>

using namespace ascc::tblgen;
using namespace llvm;

namespace {

/// One line of the listing.
struct Declaration {
  explicit Declaration(StringRef Line) {
    for (StringRef *Field : {&Kind, &Name, &Unit, &Types})
      std::tie(*Field, Line) = Line.split('\t');
  }

  /// "function" for one that needs a record, else "other".
  StringRef Kind;
  StringRef Name, Unit;
  /// "types:Variant" if the record is to limit its element types.
  StringRef Types;
};

class Comparison {
public:
  explicit Comparison(ArrayRef<Api> Apis);

  void check(const Declaration &Found);
  void reportUndeclared() const;

private:
  ArrayRef<Api> Apis;
  StringMap<SmallVector<const Api *, 1>> ByName;
  DenseSet<const Api *> Declared;
  std::set<std::pair<const Api *, StringRef>> UsedVariants;
};

} // namespace

Comparison::Comparison(ArrayRef<Api> Apis) : Apis(Apis) {
  for (const Api &Each : Apis)
    for (const std::string &Spelling : Each.Spellings)
      ByName[Each.qualify(Spelling)].push_back(&Each);
}

void Comparison::check(const Declaration &Found) {
  auto Namesakes = ByName.lookup(Found.Name);
  if (StringRef Plain = Found.Name;
      Namesakes.empty() && Plain.consume_back("_sync"))
    Namesakes = ByName.lookup(Plain);
  if (Namesakes.empty()) {
    if (Found.Kind == "function")
      PrintError("'" + Found.Name + "' is declared, but has no record");
    return;
  }

  const auto *OfUnit = find_if(
      Namesakes, [&](const Api *Each) { return Each->unit() == Found.Unit; });
  const Api &Own = **(OfUnit == Namesakes.end() ? Namesakes.begin() : OfUnit);
  if (!Own.isModelled())
    PrintError(Own.Def, "'" + Found.Name + "' is declared, so not Missing");
  Declared.insert(&Own);
  if (Found.Unit == "Any")
    Declared.insert_range(Namesakes);

  if (StringRef Variant = Found.Types; Variant.consume_front("types:")) {
    UsedVariants.emplace(&Own, Variant);
    if (none_of(Own.Types,
                [&](const TypeRow &Row) { return Row.Variant == Variant; }))
      PrintError(Own.Def, "an overload of '" + Found.Name +
                              "' has ASCC_ELEMENT_TYPES(" + Variant +
                              "), but the record has no such types");
  }
}

void Comparison::reportUndeclared() const {
  for (const Api &Each : Apis) {
    if (!Each.isModelled())
      continue;
    const std::string Name = Each.qualify(Each.Name);
    const auto Unused = find_if(Each.Types, [&](const TypeRow &Row) {
      return !UsedVariants.count({&Each, Row.Variant});
    });
    if (!Declared.contains(&Each))
      PrintError(Each.Def, "no header declares '" + Name + "'");
    else if (Unused != Each.Types.end())
      PrintError(Each.Def, "no overload of '" + Name +
                               "' has ASCC_ELEMENT_TYPES(" + Unused->Variant +
                               "), so these types are not checked");
  }
}

void ascc::tblgen::checkDeclarations(ArrayRef<Api> Apis, StringRef Listing) {
  Comparison Both(Apis);
  const auto Lines = split(Listing.trim('\n'), '\n');
  for (StringRef Line : std::set<StringRef>(Lines.begin(), Lines.end()))
    Both.check(Declaration(Line));
  Both.reportUndeclared();
}

void ascc::tblgen::checkMissingHeaders(const RecordKeeper &Records,
                                       StringRef Folder) {
  for (const Record *Header : definitionsOf(Records, "MissingHeader"))
    if (sys::fs::exists(Folder + "/" + Header->getValueAsString("Path")))
      PrintError(Header, "this header exists");
}

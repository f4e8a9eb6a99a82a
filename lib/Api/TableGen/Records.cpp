//===- Records.cpp - The records of the APIs, read and checked ------------===//

#include "Records.h"
#include "Wrappers.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Parser.h"

using namespace ascc::tblgen;
using namespace llvm;

/// Products.def, as TableGen. A product that has the APIs of another gets no
/// name, and is part of the other's set.
static std::string defineProducts() {
  static constexpr struct {
    int Architecture, ApisOf;
  } Products[] = {
#define PRODUCT(Architecture, ApisOf, ...) {Architecture, ApisOf},
#include "ascc/Target/Products.def"
  };
  std::map<int, uint64_t> Sets;
  for (auto [Bit, Row] : enumerate(Products))
    Sets[Row.ApisOf] |= uint64_t{1} << Bit;

  std::string Text = "class Product<int members> { int Bits = members; }\n";
  std::vector<std::string> Names;
  for (auto [Architecture, Bits] : Sets) {
    Names.push_back(formatv("Dav{0}", Architecture));
    Text += formatv("def {0} : Product<{1}>;\n", Names.back(), Bits);
  }
  return Text + "defvar Every = [" + join(Names, ", ") + "];\n";
}

/// ElementTypes.def, as TableGen.
static std::string defineElementTypes() {
  static constexpr std::pair<StringRef, StringRef> Types[] = {
#define ELEMENT_TYPE(Name, Spelling, ...) {#Name, #Spelling},
#include "ascc/ABI/ElementTypes.def"
  };
  std::string Text = R"(
    class Elements<int members> { int Bits = members; }
    class ElementType<int members, string spelling> : Elements<members> {
      string Spelling = spelling;
    })";
  // Bit 0 is ElementType::None.
  for (auto [Number, Type] : enumerate(Types))
    Text += formatv("\ndef {0} : ElementType<{1}, \"{2}\">;", Type.first,
                    uint64_t{2} << Number, Type.second);
  return Text + "\n";
}

void ascc::tblgen::parseRecords(StringRef Path, RecordKeeper &Records) {
  const std::string Text = defineProducts() + defineElementTypes() +
                           "include \"" + sys::path::filename(Path).str() +
                           "\"\n";
  SourceMgr Sources;
  Sources.setIncludeDirs({sys::path::parent_path(Path).str()});
  Sources.setVirtualFileSystem(vfs::getRealFileSystem());
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(Text, "<built-in>"),
                             SMLoc());
  if (TableGenParseFile(Sources, Records))
    std::exit(1);
  // The parser hands the files back, but later errors need them too.
  SrcMgr = std::move(Sources);
}

std::vector<const Record *>
ascc::tblgen::definitionsOf(const RecordKeeper &Records, StringRef Class) {
  std::vector<const Record *> All = Records.getAllDerivedDefinitions(Class);
  sort(All, LessRecordByID());
  return All;
}

uint64_t ascc::tblgen::bitsOf(ArrayRef<const Record *> Members) {
  uint64_t Bits = 0;
  for (const Record *Member : Members)
    Bits |= uint64_t(Member->getValueAsInt("Bits"));
  return Bits;
}

/// Adds the rows of the API itself or of one of its variants.
static void readTypes(Api &Into, const Record &Typed, StringRef Variant) {
  auto Read = [&](StringRef Field, bool ByRepeats, uint64_t Within) {
    uint64_t Seen = 0;
    for (const Record *On : Typed.getValueAsListOfDefs(Field)) {
      const uint64_t Products = bitsOf(On->getValueAsListOfDefs("Products"));
      if (Products & Seen)
        PrintFatalError(Into.Def, "'" + Field + "' names a product twice");
      Seen |= Products;
      Into.Types.push_back(
          {Variant, ByRepeats, Products & Into.Products,
           bitsOf(On->getValueAsListOfDefs("Types")) & Within});
    }
  };
  constexpr uint64_t All = ~uint64_t{0};
  Read("Types", /*ByRepeats=*/false, All);
  if (Typed.getValueAsListInit("RepeatTypes")->empty())
    Read("Types", /*ByRepeats=*/true,
         bitsOf(Typed.getRecords().getDef("RepeatWidths")));
  else
    Read("RepeatTypes", /*ByRepeats=*/true, All);
}

Api::Api(const Record &Def)
    : Def(&Def), Name(Def.getValueAsString("QualifiedName")),
      Products(bitsOf(Def.getValueAsListOfDefs("Products"))) {
  if (Name.contains("::"))
    std::tie(Scope, Name) = Name.rsplit("::");
  if (!Products)
    PrintFatalError(&Def, "no product has this API");
  if (Def.isValueUnset("Family"))
    PrintFatalError(&Def, "this API has no 'Family'");

  readTypes(*this, Def, "");
  StringSet<> Variants{""};
  for (const Record *Variant : Def.getValueAsListOfDefs("Variants")) {
    const StringRef Label = Variant->getValueAsString("Label");
    if (!Variants.insert(Label).second)
      PrintFatalError(&Def, "this API has two variants named '" + Label + "'");
    readTypes(*this, *Variant, Label);
  }

  Spellings.push_back(Name.str());
  for (const Wrapper &Function : wrappersOf(*this))
    if (std::string Spelling = Function.name();
        !is_contained(Spellings, Spelling))
      Spellings.push_back(std::move(Spelling));
}

std::string Api::qualify(StringRef Member) const {
  return Scope.empty() ? Member.str() : (Scope + "::" + Member).str();
}

std::vector<Api> ascc::tblgen::readApis(const RecordKeeper &Records) {
  std::vector<Api> Apis;
  std::map<std::pair<std::string, StringRef>, const Record *> Owners;
  for (const Record *Def : definitionsOf(Records, "Api")) {
    const Api &New = Apis.emplace_back(*Def);
    const std::string Name = New.qualify(New.Name);
    if (auto [Owner, IsNew] = Owners.try_emplace({Name, New.unit()}, Def);
        !IsNew) {
      PrintError(Def, "'" + Name + "' has two records");
      PrintFatalNote(Owner->second, "this is the first");
    }
  }
  // A name with a suffix may have a record of its own.
  for (Api &Each : Apis)
    erase_if(Each.Spellings, [&](const std::string &Spelling) {
      return Owners.try_emplace({Each.qualify(Spelling), Each.unit()}, Each.Def)
                 .first->second != Each.Def;
    });
  return Apis;
}

//===- Wrappers.cpp - The functions that a record stands for --------------===//

#include "Wrappers.h"
#include "clang/Format/Format.h"
#include "llvm/TableGen/Error.h"

using namespace ascc::tblgen;
using namespace llvm;

std::string Wrapper::valueOf(StringRef Field) const {
  if (Field == "Name")
    return Owner.Name.str() + valueOf("Suffix");
  for (const Record *Source : Sources) {
    const RecordVal *Found = Source->getValue(Field);
    if (!Found || isa<UnsetInit>(Found->getValue()))
      continue;
    if (const auto *Def = dyn_cast<DefInit>(Found->getValue()))
      return Def->getDef()->getValueAsString("Spelling").str();
    return expand(Found->getValue()->getAsUnquotedString());
  }
  PrintFatalError(Owner.Def, "the wrappers of this API need '" + Field + "'");
}

std::string Wrapper::expand(StringRef Text) const {
  std::string Result;
  for (size_t Mark; (Mark = Text.find('$')) != StringRef::npos;) {
    StringRef Before = Text.take_front(Mark);
    const StringRef Field = Text.substr(Mark + 1).take_while(isAlpha);
    Text = Text.substr(Mark + 1 + Field.size());
    const std::string Value = valueOf(Field);
    // What is empty takes its comma or its line with it.
    if (Value.empty() && !Before.consume_back(", ") && Text.starts_with('\n'))
      Before = Before.rtrim();
    Result.append(Before).append(Value);
  }
  return Result.append(Text);
}

/// Adds a wrapper for each way to take one record from each list.
static void combine(const Api &Owner, ArrayRef<const Init *> Lists,
                    std::vector<const Record *> Sources,
                    std::vector<Wrapper> &Into) {
  if (Lists.empty()) {
    Into.emplace_back(Owner, std::move(Sources));
    return;
  }
  Sources.insert(Sources.begin(), nullptr);
  for (const Init *Choice : *cast<ListInit>(Lists.front())) {
    Sources.front() = cast<DefInit>(Choice)->getDef();
    combine(Owner, Lists.drop_front(), Sources, Into);
  }
}

std::vector<Wrapper> ascc::tblgen::wrappersOf(const Api &Owner) {
  if (!Owner.Def->isSubClassOf("Wrappers"))
    return {};
  std::vector<const Record *> Groups = Owner.Def->getValueAsListOfDefs("More");
  Groups.insert(Groups.begin(), Owner.Def);

  std::vector<Wrapper> All;
  for (const Record *Group : Groups) {
    std::vector<const Init *> Lists =
        Group->getValueAsListInit("Choices")->getElements();
    Lists.push_back(Group->getValueAsListInit("Forms"));
    combine(Owner, Lists, {Group, Owner.Def}, All);
  }
  return All;
}

static std::string reformat(StringRef Code) {
  clang::format::FormatStyle Style = clang::format::getLLVMStyle();
  Style.AttributeMacros = {"ASCC_API", "ASCC_SIMT_API", "ASCC_REGISTER_API",
                           "__gm__",   "__ubuf__",      "__cbuf__",
                           "__ca__",   "__cb__"};
  Style.StatementMacros = {
      "ASCC_ELEMENT_TYPES", "ASCC_REPEAT_TYPES",  "ASCC_REQUIRES",
      "ASCC_ALGORITHM",     "ASCC_DISTRIBUTION",  "ASCC_INDICES",
      "ASCC_LANES_OF",      "ASCC_LAYOUT",        "ASCC_NO_64_BITS",
      "ASCC_ONE_REGISTER",  "ASCC_ONLY_UPDATING", "ASCC_ONLY_ZEROING",
      "ASCC_PACKS",         "ASCC_REDUCES",       "ASCC_SHIFTS",
      "ASCC_UNPACKS"};
  Style.BreakTemplateDeclarations = clang::format::FormatStyle::BTDS_Yes;
  const clang::tooling::Range Whole(0, unsigned(Code.size()));
  return cantFail(clang::tooling::applyAllReplacements(
      Code, clang::format::reformat(Style, Code, Whole)));
}

std::map<std::string, std::string>
ascc::tblgen::emitWrappers(ArrayRef<Api> Apis) {
  struct Header {
    /// Goes on in another namespace, or with "" in none.
    void enter(StringRef Next) {
      if (Next == Scope)
        return;
      if (!Scope.empty())
        Text += "\n} // namespace " + Scope.str() + "\n";
      if (!Next.empty())
        Text += "\nnamespace " + Next.str() + " {\n";
      Scope = Next;
    }

    std::string Text;
    StringRef Scope;
  };
  std::map<std::string, Header> Headers;
  for (const Api &Each : Apis)
    for (const Wrapper &Function : wrappersOf(Each)) {
      Header &Own = Headers[Function.header()];
      Own.enter(Each.Scope);
      Own.Text += "\n" + StringRef(Function.definition()).trim().str() + "\n";
    }

  std::map<std::string, std::string> Files;
  for (auto &[Path, Own] : Headers) {
    Own.enter("");
    Files[Path] = reformat(StringRef(Own.Text).ltrim());
  }
  return Files;
}

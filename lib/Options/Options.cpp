//===- Options.cpp - The options of all of ascc's programs ----------------===//

#include "ascc/Options/Options.h"
#include "ascc/Target/Products.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Format.h"

using namespace ascc;
using namespace ascc::options;
using namespace llvm;
using opt::DefaultVis;
using opt::Option;

#define OPTTABLE_STR_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE

#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE

static constexpr opt::OptTable::Info InfoTable[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

static const opt::OptTable &table() {
  static const struct Table : opt::GenericOptTable {
    Table() : GenericOptTable(OptionStrTable, OptionPrefixesTable, InfoTable) {}
  } Instance;
  return Instance;
}

// OptTable::ParseArgs would drop empty arguments, and not say where each ends.
Expected<std::vector<ParsedOption>>
options::parse(ArrayRef<std::string> Arguments, unsigned Visible) {
  const auto Argv = map_to_vector(
      Arguments, [](const std::string &Word) { return Word.c_str(); });
  const opt::InputArgList List(Argv.begin(), Argv.end());
  std::vector<ParsedOption> All;
  for (unsigned Next = 0; Next < Argv.size();) {
    const unsigned First = Next;
    const std::unique_ptr<opt::Arg> Found =
        table().ParseOneArg(List, Next, opt::Visibility(Visible));
    if (!Found)
      return createStringError("'" + Arguments[First] + "' needs a value");
    All.push_back({OptionId(Found->getOption().getID()),
                   Found->getNumValues() ? Found->getValue() : "",
                   Arguments.slice(First, Next - First)});
  }
  return All;
}

std::string options::spell(OptionId Id, const Twine &Value) {
  return (table().getOptionPrefixedName(Id) + Value).str();
}

static std::string withProducts(std::string Text) {
  const std::pair<StringRef, std::string> Fields[] = {
      {"{products}", listProducts()},
      {"{default}", std::string(defaultProduct().Name)}};
  for (const auto &[Name, Value] : Fields)
    if (size_t At = Text.find(Name); At != std::string::npos)
      Text.replace(At, Name.size(), Value);
  return Text;
}

// OptTable::printHelp can print only fixed texts.
void options::printOptions(raw_ostream &Out, Visibility Visible) {
  constexpr size_t NameWidth = 22;
  for (const opt::OptTable::Info &Row : InfoTable) {
    const char *Text =
        table().getOptionHelpText(Row.ID, opt::Visibility(Visible));
    if (!Text || !(Row.Visibility & Visible))
      continue;
    std::string Name = spell(OptionId(Row.ID));
    if (Row.MetaVar)
      Name.append(Row.Kind == Option::JoinedClass ? "" : " ")
          .append(Row.MetaVar);
    if (Name.size() > NameWidth)
      Out << "  " << std::exchange(Name, "") << '\n';
    const std::string Lines = withProducts(Text);
    for (StringRef Line : split(Lines, '\n'))
      Out << "  " << left_justify(std::exchange(Name, ""), NameWidth) << ' '
          << Line << '\n';
  }
}

std::optional<abi::TargetFlag> options::targetFlagOf(OptionId Id) {
  switch (Id) {
  case OPT_simt:
    return abi::PureSimt;
  case OPT_auto_sync_off:
    return abi::NoAutoSync;
  case OPT_no_api_reserve:
    return abi::NoApiReserve;
  case OPT_no_vf_stack_reserve:
    return abi::NoVfStackReserve;
  default:
    return std::nullopt;
  }
}

//===- Tables.cpp - The records as tables ---------------------------------===//

#include "Tables.h"
#include "Wrappers.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace ascc::tblgen;
using namespace llvm;

static std::string arrayOf(StringRef Declarator, StringRef Rows) {
  return formatv("static constexpr {0} = {{\n{1}};\n\n", Declarator, Rows);
}

std::string ascc::tblgen::emitApiTable(const RecordKeeper &Records,
                                       ArrayRef<Api> Apis) {
  SetVector<StringRef> Scopes;
  std::string TypeRows;
  size_t NumTypeRows = 0;
  // By name, and then in the order in which the units are defined.
  std::multimap<std::pair<StringRef, unsigned>, std::string> ByName;
  for (const Api &Each : Apis) {
    Scopes.insert(Each.Scope);
    for (const std::string &Spelling : Each.Spellings)
      ByName.emplace(
          std::pair{StringRef(Spelling),
                    Each.Def->getValueAsDef("Unit")->getID()},
          formatv(
              "    {{\"{0}\", {1}, ApiUnit::{2}, {3}, {4}, {5:x}, {6}, {7}},\n",
              Spelling, find(Scopes, Each.Scope) - Scopes.begin(), Each.unit(),
              Each.isModelled(), Each.Def->getValueAsBit("IsOptional"),
              Each.Products, NumTypeRows, Each.Types.size()));
    for (const TypeRow &Row : Each.Types)
      TypeRows += formatv("    {{\"{0}\", {1}, {2:x}, {3:x}}, // {4}\n",
                          Row.Variant, Row.ByRepeats, Row.Products,
                          uint32_t(Row.Elements), Each.qualify(Each.Name));
    NumTypeRows += Each.Types.size();
  }

  std::string ScopeRows;
  for (StringRef Scope : Scopes)
    ScopeRows += formatv("    \"{0}\",\n", Scope);
  std::string HeaderRows;
  for (const Record *Header : definitionsOf(Records, "MissingHeader"))
    HeaderRows += formatv("    \"{0}\",\n", Header->getValueAsString("Path"));
  std::string InnerRows;
  for (const Record *Headers : definitionsOf(Records, "InnerHeaders"))
    for (StringRef Pattern : Headers->getValueAsListOfStrings("Patterns"))
      InnerRows += formatv("  {{\"{0}\", \"{1}\"},\n", Pattern,
                           Headers->getValueAsString("Own"));
  return arrayOf("ApiName Scopes[]", ScopeRows) +
         arrayOf("Api Apis[]", join(make_second_range(ByName), "")) +
         arrayOf("TypeRow TypeRows[]", TypeRows) +
         arrayOf("std::string_view MissingHeaders[]", HeaderRows) +
         arrayOf("InnerHeader InnerHeaders[]", InnerRows);
}

std::string ascc::tblgen::emitElementwiseOps(const RecordKeeper &Records) {
  std::string Text = "// ELEMENTWISE_OP(Name, Sources, Trait)\n\n";
  for (const Record *Op : definitionsOf(Records, "ElementwiseOp"))
    Text += formatv("ELEMENTWISE_OP({0}, {1}, {2})\n", Op->getName(),
                    Op->getValueAsInt("Sources"),
                    Op->getValueAsDef("Trait")->getName());
  return Text + "\n#undef ELEMENTWISE_OP\n";
}

std::string ascc::tblgen::emitMixedTypes(const RecordKeeper &Records) {
  std::string Rows;
  for (const Record *Op : definitionsOf(Records, "ElementwiseOp"))
    for (const Record *Pair : Op->getValueAsListOfDefs("MixedTypes"))
      Rows += formatv("    {{abi::ElementwiseOp::{0}, ElementType::{1}, "
                      "ElementType::{2}, {3:x}, {4}},\n",
                      Op->getName(), Pair->getValueAsDef("From")->getName(),
                      Pair->getValueAsDef("To")->getName(),
                      bitsOf(Pair->getValueAsListOfDefs("Products")),
                      Pair->getValueAsBit("HasRepeats"));
  return arrayOf("MixedRow MixedRows[]", Rows);
}

/// Counts each rounding mode of a conversion, but no '_sync' twin.
static size_t countNames(const Api &Each) {
  StringSet<> Names;
  for (const Wrapper &Function : wrappersOf(Each))
    if (is_contained(Each.Spellings, Function.name()))
      Names.insert(Function.name());
  return std::max<size_t>(Names.size(), 1);
}

std::string ascc::tblgen::emitCoverage(const RecordKeeper &Records,
                                       ArrayRef<Api> Apis) {
  std::string Text = "| Family | Modelled | Documented |\n|---|---|---|\n";
  for (const Record *Family : definitionsOf(Records, "Family")) {
    size_t Modelled = 0;
    size_t Documented = 0;
    for (const Api &Each : Apis)
      if (Each.Def->getValueAsDef("Family") == Family) {
        const size_t Names = countNames(Each);
        Modelled += Each.isModelled() ? Names : 0;
        Documented += Names;
      }
    Text += formatv("| {0} | {1} | {2} |\n", Family->getValueAsString("Title"),
                    Modelled, Documented);
  }
  return Text;
}

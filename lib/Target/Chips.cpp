//===- Chips.cpp - The names of chips -------------------------------------===//

#include "ascc/Target/Chips.h"
#include "ascc/Support/Text.h"
#include <algorithm>
#include <fnmatch.h>

using namespace ascc;

// docs/compiling.md shows this table.
static constexpr ChipFamily Families[] = {
    {"Ascend910B", 2201, {"Ascend910B[1-4]", "Ascend910B2C", "Ascend910B4-1"}},
    {"Ascend910_93", 2201, {"Ascend910_93??", "Ascend910C"}},
    {"Ascend950",
     3510,
     {"Ascend950PR*", "Ascend950DT*", "Ascend910_95", "Ascend910_95??"}},
    {"Ascend310B", 3002, {"Ascend310B[1-4]"}},
    {"Ascend310P", 2002, {"Ascend310P[1-7]", "Ascend310P3Vir0?"}},
    {"Ascend910",
     1001,
     {"Ascend910A", "Ascend910Pro[AB]", "Ascend910PremiumA"}}};

const ChipFamily *ascc::findChipFamily(std::string_view Name) {
  auto Matches = [Text = std::string(Name)](const char *Pattern) {
    return Pattern && fnmatch(Pattern, Text.c_str(), FNM_CASEFOLD) == 0;
  };
  for (const ChipFamily &Family : Families)
    if (Matches(Family.Name.data()) ||
        std::any_of(Family.Spellings.begin(), Family.Spellings.end(), Matches))
      return &Family;
  return nullptr;
}

const Product *ascc::findProductBySoc(std::string_view Soc) {
  const ChipFamily *Family = findChipFamily(Soc);
  return Family ? findProduct(Family->Architecture) : nullptr;
}

std::string ascc::describeUnknownChip(std::string_view Name) {
  std::string Text =
      concat("unknown --npu-soc '", Name, "'; the families are ");
  for (const ChipFamily &Family : Families)
    Text += concat(Family.Name, ", ");
  return Text + "or name the product with --npu-arch";
}

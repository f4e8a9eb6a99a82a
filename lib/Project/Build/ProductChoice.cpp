//===- ProductChoice.cpp - The product that CMake is run for --------------===//

#include "ProductChoice.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Regex.h"

using namespace ascc;
using namespace ascc::project;
using namespace ascc::project::cmake;
using namespace llvm;

const Product *cmake::productNamed(StringRef Name) {
  return findProduct(Name) ? findProduct(Name) : findProductBySoc(Name);
}

bool ProductChoice::isChosen(StringRef Name) const {
  const ChipFamily *Named = findChipFamily(Name);
  return Family && Named ? Named == Family : productNamed(Name) == &Chip;
}

std::optional<bool> ProductChoice::isOneOf(ArrayRef<std::string> Names) {
  if (none_of(Names, productNamed))
    return std::nullopt;
  Matters = true;
  const bool IsNamed =
      any_of(Names, [&](StringRef Name) { return isChosen(Name); });
  TimesNamed += IsNamed;
  return IsNamed;
}

std::optional<bool> ProductChoice::matches(StringRef Pattern) {
  // Any other pattern is about something else, whatever it happens to match.
  if (!Regex("[0-9]{3}").match(Pattern))
    return std::nullopt;
  std::vector<std::string> Names;
  for (const Product &Each : AllProducts)
    Names.insert(Names.end(), {std::string(Each.Name), std::string(Each.Soc)});
  for (const ChipFamily &Each : allChipFamilies())
    Names.emplace_back(Each.Name);
  const Regex Wanted(Pattern, Regex::IgnoreCase);
  erase_if(Names, [&](StringRef Name) { return !Wanted.match(Name); });
  return isOneOf(Names);
}

void ProductChoice::addDefault(StringRef Variable, StringRef Name) {
  Matters = true;
  Defaults.try_emplace(Variable, Name);
  Default = Default ? Default : productNamed(Name);
}

std::string ProductChoice::fillIn(std::string Text) {
  if (!StringRef(Text).contains('$'))
    return Text;
  auto Replace = [&](StringRef Variable, StringRef Value) {
    const std::string Reference = ("${" + Variable + "}").str();
    for (size_t At; (At = Text.find(Reference)) != std::string::npos;
         Matters = true)
      Text.replace(At, Reference.size(), Value);
  };
  const StringRef Soc = Family ? Family->Name : Chip.Soc;
  for (const auto &[Variable, Name] : Defaults)
    Replace(Variable, isChosen(Name)      ? StringRef(Name)
                      : findProduct(Name) ? StringRef(Chip.Name)
                                          : Soc);
  // The vendor's own names for the choice.
  Replace("NPU_ARCH", Chip.Name);
  Replace("CMAKE_ASC_ARCHITECTURES", Chip.Name);
  Replace("SOC_VERSION", Soc);
  return Text;
}

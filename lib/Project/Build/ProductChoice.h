//===- ProductChoice.h - The product that CMake is run for ------*- C++ -*-===//
//
// Whoever runs CMake chooses the product, in a variable that has a default or
// no value at all. Such a variable is "open": it stays as '${NAME}', and is
// taken for the product wherever it is compared with the name of one.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_PROJECT_BUILD_PRODUCTCHOICE_H
#define ASCC_LIB_PROJECT_BUILD_PRODUCTCHOICE_H

#include "ascc/Target/Chips.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <optional>

namespace ascc::project::cmake {

/// Takes "dav-2201" as well as "Ascend910B1".
const Product *productNamed(llvm::StringRef Name);

class ProductChoice {
public:
  /// Family narrows the choice down, if it is not null.
  explicit ProductChoice(const Product &Chip,
                         const ChipFamily *Family = nullptr)
      : Chip(Chip), Family(Family) {}

  /// Whether an open variable has one of these values. Nothing if they are not
  /// the names of products.
  std::optional<bool> isOneOf(llvm::ArrayRef<std::string> Names);
  std::optional<bool> matches(llvm::StringRef Pattern);
  /// Takes a product's name as the default of a variable, which stays open.
  void addDefault(llvm::StringRef Variable, llvm::StringRef Name);
  /// Puts the product's name in place of the open variables that stand for it.
  std::string fillIn(std::string Text);

  const Product &Chip;
  /// The first default.
  const Product *Default = nullptr;
  /// Whether another choice might have had another effect.
  bool Matters = false;
  /// How many conditions have named this very product.
  unsigned TimesNamed = 0;

private:
  bool isChosen(llvm::StringRef Name) const;

  const ChipFamily *Family;
  llvm::StringMap<std::string> Defaults;
};

} // namespace ascc::project::cmake

#endif // ASCC_LIB_PROJECT_BUILD_PRODUCTCHOICE_H

//===- Chips.h - The names of chips -----------------------------*- C++ -*-===//

#ifndef ASCC_TARGET_CHIPS_H
#define ASCC_TARGET_CHIPS_H

#include "ascc/ABI/Platform.h"
#include "ascc/Target/Products.h"
#include <span>

namespace ascc {

/// The chips for which the vendor builds one binary.
struct ChipFamily {
  std::string_view Name;
  ProductId Product;
  /// The other names of the family and its members, as patterns of the shell.
  std::array<const char *, 5> Spellings;
};

std::span<const ChipFamily> allChipFamilies();
/// Takes the name of a family or of a chip, in any case.
const ChipFamily *findChipFamily(std::string_view Name);

const Product *findProductBySoc(std::string_view Soc);

/// The product that a path says its source is for, if it says so.
const Product *findProductByPath(std::string_view Path);

/// What host code is told of a chip that has so many cores.
abi::Platform platformOf(const Product &Chip, int64_t CubeCores,
                         int64_t VectorCores);

/// A sentence about a name that is none of those.
std::string describeUnknownChip(std::string_view Name);

} // namespace ascc

#endif // ASCC_TARGET_CHIPS_H

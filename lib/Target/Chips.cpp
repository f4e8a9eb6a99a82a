//===- Chips.cpp - The names of chips -------------------------------------===//

#include "ascc/Target/Chips.h"
#include "ascc/Support/Text.h"
#include <algorithm>
#include <filesystem>
#include <fnmatch.h>
#include <unistd.h>

using namespace ascc;

static constexpr ChipFamily Families[] = {
#define CHIP_FAMILY(Architecture, Name, ...)                                   \
  {Name, ProductId::Dav##Architecture, {__VA_ARGS__}},
#include "ascc/Target/Products.def"
};

std::span<const ChipFamily> ascc::allChipFamilies() { return Families; }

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
  return Family ? &infoOf(Family->Product) : nullptr;
}

const Product *ascc::findProductByPath(std::string_view Path) {
#define PATH_MARK(Architecture, Text)                                          \
  if (Path.find(Text) != std::string_view::npos)                               \
    return &infoOf(ProductId::Dav##Architecture);
#include "ascc/Target/Products.def"
  for (const std::filesystem::path &Part : std::filesystem::path(Path))
    if (const Product *Named = findProductBySoc(Part.native()))
      return Named;
  return nullptr;
}

std::string ascc::describeUnknownChip(std::string_view Name) {
  std::string Text =
      concat("unknown --npu-soc '", Name, "'; the families are ");
  for (const ChipFamily &Family : Families)
    Text += concat(Family.Name, ", ");
  return Text + "or name the product with --npu-arch";
}

abi::Platform ascc::platformOf(const Product &Chip, int64_t CubeCores,
                               int64_t VectorCores) {
  auto Bytes = [&](Memory M) { return Chip.Capacity[size_t(M)]; };
  return {Chip.Architecture,
          CubeCores,
          VectorCores,
          Bytes(Memory::UB),
          Bytes(Memory::L1),
          Bytes(Memory::L0A),
          Bytes(Memory::L0B),
          Bytes(Memory::L0C),
          Bytes(Memory::FB),
          Bytes(Memory::BT),
          sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE),
          Chip.has(Feature::VectorRegisters) ? 256 : 0};
}

//===- Target.h - A product with its options --------------------*- C++ -*-===//

#ifndef ASCC_TARGET_TARGET_H
#define ASCC_TARGET_TARGET_H

#include "ascc/ABI/Launch.h"
#include "ascc/Target/Products.h"
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ascc {

/// The machine that a file is compiled for.
struct NpuTarget {
  const Product *Chip = &defaultProduct();
  /// A set of abi::TargetFlag.
  int64_t Flags = 0;

  bool has(abi::TargetFlag Flag) const { return Flags & Flag; }
  /// Whether device code is compiled for the cube core as well.
  bool hasCubeView() const {
    return Chip->has(Feature::SplitCores) && !has(abi::PureSimt);
  }

  int64_t capacity(Memory M) const;
  /// With the last bytes, which only the vendor's library would use.
  int64_t physicalCapacity(Memory M) const;
  /// What is left if some APIs take the scratch area that is kept for them.
  int64_t unreservedCapacity(Memory M) const;
  /// Where that area begins, if the compiler keeps one.
  std::optional<int64_t> apiReserve() const;

  /// What the cache of SIMT threads leaves of UB.
  int64_t simtCapacity() const;

  /// The memory behind a place; private memory if it has none on this product.
  Memory memoryOf(Place Where) const {
    // Each operand of each instruction asks, and most are in one of these.
    if (Where >= Place::VecIn && Where <= Place::VecCalc)
      return Memory::UB;
    return Where == Place::GM ? Memory::GM : memoryOfOther(Where);
  }
  Memory memoryOfOther(Place Where) const;
  /// Whether any core of the product has a flag between these pipes.
  bool hasFlag(Pipe From, Pipe To) const;

  CoreKind coreKind(bool IsCube) const {
    if (!Chip->has(Feature::SplitCores))
      return CoreKind::Coupled;
    return IsCube ? CoreKind::Cube : CoreKind::Vector;
  }

  /// The predefined macros, with their values, of the code for one core kind.
  std::vector<std::pair<std::string, std::string>> macros(bool IsCube) const;
};

/// "VECIN", as in TPosition::VECIN.
std::string_view nameOf(Place Position);

} // namespace ascc

#endif // ASCC_TARGET_TARGET_H

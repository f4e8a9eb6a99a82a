//===- CacheLines.h - The lines of global memory ----------------*- C++ -*-===//

#ifndef ASCC_CHECKER_CORES_CACHELINES_H
#define ASCC_CHECKER_CORES_CACHELINES_H

#include "ascc/Machine/Shape.h"
#include <algorithm>
#include <vector>

namespace ascc::checker {

inline constexpr int64_t CacheLineBytes = 64;

/// On the device an allocation starts a line, and shares none with another. An
/// array that the host lends may start anywhere, so its lines count from there.
struct CacheLines {
  /// Null unless the address is in such an array.
  const Piece *lentAround(int64_t Address) const {
    const auto Found = std::ranges::find_if(Lent, [&](const Piece &Array) {
      return Array.first <= Address && Address < Array.second;
    });
    return Found == Lent.end() ? nullptr : &*Found;
  }

  /// The whole lines that hold these bytes.
  Piece around(int64_t Begin, int64_t End) const {
    const Piece *Array = lentAround(Begin);
    const auto [Origin, Limit] = Array ? *Array : Piece{0, INT64_MAX};
    auto StartOfLine = [&](int64_t Address) {
      return Origin + ((Address - Origin) & -CacheLineBytes);
    };
    return {StartOfLine(Begin),
            std::min(Limit, StartOfLine(End + CacheLineBytes - 1))};
  }

  std::vector<Piece> Lent;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_CORES_CACHELINES_H

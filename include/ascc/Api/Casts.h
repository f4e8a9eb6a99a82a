//===- Casts.h - Which types convert to which -------------------*- C++ -*-===//

#ifndef ASCC_API_CASTS_H
#define ASCC_API_CASTS_H

#include "ascc/Findings/Finding.h"
#include "ascc/Target/Target.h"

namespace ascc {

struct MapTypes {
  abi::ElementwiseOp Function;
  ElementType From, To;
  bool HasRepeats;
};

/// Why a product cannot compute a function from one type to another. Mode is
/// the abi::Rounding of a Cast, if it is known.
std::optional<Finding> findCastFault(const Product &Chip, const MapTypes &Map,
                                     std::optional<int64_t> Mode,
                                     const Site *Where);

} // namespace ascc

#endif // ASCC_API_CASTS_H

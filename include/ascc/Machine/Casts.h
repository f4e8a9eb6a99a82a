//===- Casts.h - What Cast converts -----------------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_CASTS_H
#define ASCC_MACHINE_CASTS_H

#include "ascc/Machine/Finding.h"
#include "ascc/Machine/Target.h"

namespace ascc {

/// Why a product, or ascc, has no such conversion. Mode is an abi::Rounding,
/// if it is known.
std::optional<Finding> findCastFault(const Product &Chip, ElementType From,
                                     ElementType To,
                                     std::optional<int64_t> Mode,
                                     const Site *Where);

} // namespace ascc

#endif // ASCC_MACHINE_CASTS_H

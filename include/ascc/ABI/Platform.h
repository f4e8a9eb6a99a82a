//===- Platform.h - What host code may ask about the product ----*- C++ -*-===//

#ifndef ASCC_ABI_PLATFORM_H
#define ASCC_ABI_PLATFORM_H

#include "Operations.h"

namespace ascc::abi {

struct Platform {
  Int Architecture, CubeCores, VectorCores;
  Int UB, L1, L0A, L0B, L0C, FB, BT, GM;
  /// Of a vector register; 0 if the product has none.
  Int RegisterBytes;
};

} // namespace ascc::abi

/// Describes a product by its SoC name, or the program's own if that is null.
/// Returns false if there is no such product.
extern "C" bool __ascc_describe_platform(const char *Soc,
                                         ascc::abi::Platform *) noexcept;

#endif // ASCC_ABI_PLATFORM_H

//===- Platform.h - What host code may ask about the product ----*- C++ -*-===//

#ifndef ASCC_ABI_PLATFORM_H
#define ASCC_ABI_PLATFORM_H

#include <stdint.h>

namespace ascc::abi {

struct Platform {
  int64_t Architecture, CubeCores, VectorCores;
  int64_t UB, L1, L0A, L0B, L0C, FB, BT, GM;
  /// Of a vector register; 0 if the product has none.
  int64_t RegisterBytes;
};

} // namespace ascc::abi

/// Describes a product by its SoC name, or the program's own if that is null.
/// Returns false if there is no such product.
extern "C" bool __ascc_describe_platform(const char *Soc,
                                         ascc::abi::Platform *) noexcept;

/// The platform of the tiling function that is running; null if none is. It is
/// in libascc_ophost, which a program may lack.
extern "C" [[gnu::weak]] const ascc::abi::Platform *
__ascc_platform_of_call() noexcept;

#endif // ASCC_ABI_PLATFORM_H

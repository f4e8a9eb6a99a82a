//===- Embedding.h - For programs that launch loaded kernels ----*- C++ -*-===//

#ifndef ASCC_ABI_EMBEDDING_H
#define ASCC_ABI_EMBEDDING_H

#include "Launch.h"
#include <cstdint>

namespace ascc::abi {

/// The global memory of one argument.
struct TensorMemory {
  /// What reports call it.
  const char *Name;
  Int Bytes;
  /// An access that ends at most this far behind it gets only a warning.
  Int Padding;
  /// The first bytes, or null if they are zeros. Nothing has written the rest.
  const void *Contents;
  Int ContentBytes;
  /// Never-written data may go there, as long as it reaches no output.
  bool IsWorkspace = false;
};

/// The bytes of a tensor that nothing has written.
struct UnwrittenBytes {
  Int Count, FirstOffset;
};

/// A library that was compiled for 'ascc run' has an array of this name, of
/// pointers to its Kernels. It ends in null.
inline constexpr char KernelList[] = "__ascc_kernels";

} // namespace ascc::abi

extern "C" {
/// Returns null if the host has no room.
void *__ascc_allocate_tensor(const ascc::abi::TensorMemory &) noexcept;
/// Copies a whole tensor to the host, unless To is null.
ascc::abi::UnwrittenBytes __ascc_read_tensor(const void *Tensor,
                                             void *To) noexcept;

/// From now on reports are not printed, and a core stops at its first error.
/// Disabled has a bit for each Rule that is to be turned off.
void __ascc_collect_reports(uint64_t Disabled) noexcept;
/// Whether ASCC_OPTIONS has each launch print its profile.
bool __ascc_prints_profiles() noexcept;
/// All reports so far, as SARIF. The text lasts until the next call.
const char *__ascc_reports() noexcept;
}

#endif // ASCC_ABI_EMBEDDING_H

//===- GlobalMemory.h - Device allocations ----------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_MEMORY_GLOBALMEMORY_H
#define ASCC_LIB_RUNTIME_MEMORY_GLOBALMEMORY_H

#include "ascc/ABI/Embedding.h"
#include "ascc/Checker/Cores/Footprints.h"
#include "ascc/Support/Address.h"
#include <map>
#include <memory>

namespace ascc::runtime {

struct Allocation {
  Region<int64_t> Data;
  /// The addresses that belong to it alone. Most are a margin around Data, so
  /// that an overrun is told from an access to the next allocation.
  int64_t RangeBegin, RangeEnd;
  /// Whether the host may touch it, as that of GmAlloc and '__gm__' variables.
  bool IsShared = true;
  /// Whether it is an array of the host's, which has no margins.
  bool IsLent = false;
  /// How many were made before it.
  int64_t Number = 0;
  /// What neither the host API nor an observed instruction has written.
  std::shared_ptr<checker::ByteSet> Unwritten = nullptr;
  /// The last kernel that may have been meant to write that, if any.
  const char *Writer = nullptr;
  /// Its addresses stay reserved for a while, so that a stale pointer is known.
  bool IsFreed = false;
  const Site *FreedAt = nullptr;
  /// How many launches and copies are using it.
  int Users = 0;

  /// Adds notes on where it was allocated and freed.
  Finding noteLife(Finding F) const;
};

/// Device memory is protected from the host, except while one of these uses it.
class DeviceAccess {
public:
  DeviceAccess() = default;
  DeviceAccess(const DeviceAccess &) = delete;
  DeviceAccess &operator=(const DeviceAccess &) = delete;
  ~DeviceAccess() { close(); }

  /// The allocation around an address, as it was when it was first asked for.
  const Allocation *open(int64_t Address);
  /// Saves a copy of Unwritten, for a caller that is about to change it.
  void forgetUnwritten();
  void close();

private:
  /// By RangeBegin.
  std::map<int64_t, Allocation> Open;
};

/// Returns null if the host has no room.
void *allocateGlobal(size_t Bytes, bool IsShared, const Site *Where);
void *allocateTensor(const abi::TensorMemory &Tensor);
/// Makes memory of the host's an allocation, and returns its address.
int64_t lendGlobal(Piece Bytes, const char *Name);
/// Undoes that, or allocateTensor.
void forgetGlobal(int64_t Address);
/// The bytes of all allocations that are lent.
std::vector<Piece> lentRanges();
/// Returns false unless Address is the start of a live allocation.
bool freeGlobal(void *Address, const Site *Where);
std::optional<Allocation> findGlobal(const void *Address);
/// Lets the host go on after it has touched an allocation, until the next use.
void unprotectGlobal(const Allocation &A);

void markWritten(const checker::MemoryUse &Bytes);
void markUnwritten(int64_t Begin, int64_t End);
/// Sets the Writer of the allocation around an address.
void setWriter(int64_t Address, const char *Kernel);
/// Calls Each(Begin, End) for what has never been written of a range.
void forEachUnwritten(const Allocation &A, int64_t Begin, int64_t End,
                      const std::function<void(int64_t, int64_t)> &Each);
abi::UnwrittenBytes countUnwritten(const Allocation &A);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_MEMORY_GLOBALMEMORY_H

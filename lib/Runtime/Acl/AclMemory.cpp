//===- AclMemory.cpp - Allocating memory ----------------------------------===//

#include "HostState.h"
#include "Launch/Crashes.h"
#include "Memory/GlobalMemory.h"
#include "Memory/PinnedMemory.h"
#include "Memory/StreamOrder.h"
#include "Process/Options.h"
#include "ascc/Findings/Messages/HostApi.h"
#include <unistd.h>

using namespace ascc;
using namespace ascc::runtime;
using checker::MemoryUse;

template <typename Allocate>
static aclError allocate(void **Result, size_t Bytes, Allocate Make) {
  if (!Result || Bytes == 0)
    return fail(ACL_ERROR_INVALID_PARAM,
                Result ? "the size to allocate is 0"
                       : "the pointer for the result is null");
  *Result = Bytes <= PTRDIFF_MAX ? Make() : nullptr;
  if (!*Result)
    return fail(ACL_ERROR_RT_MEMORY_ALLOCATION,
                concat("cannot allocate ", Bytes, " bytes"));
  return ACL_SUCCESS;
}

static void checkFreeing(const char *Call, const Site *Where,
                         const Region<int64_t> &Freed) {
  streams::checkHostWork(
      {msg::HostCall(Call),
       Where,
       {MemoryUse::range(Freed.Begin, Freed.Begin + Freed.Bytes,
                         MemoryUse::Write)}},
      streams::Verb::Frees);
}

// It allocates even without a device, so that the run can go on to other
// faults.
aclError aclrtMalloc(void **Result, size_t Bytes, aclrtMemMallocPolicy) {
  const Site *Where = takeSite();
  // That is how the host's own accesses to device memory are found.
  if (!options().waives(Rule::HostApi))
    catchCrashes();
  const aclError Error = allocate(Result, Bytes, [&] {
    return allocateGlobal(Bytes, /*IsShared=*/false, Where);
  });
  return Error ? Error : checkDevice("aclrtMalloc", Where);
}

void *__ascc_allocate_shared(abi::Int Bytes) noexcept {
  assumeDevice();
  return allocateGlobal(size_t(Bytes), /*IsShared=*/true, takeSite());
}

aclError aclrtFree(void *Pointer) {
  const Site *Where = takeSite();
  if (!Pointer)
    return fail(ACL_ERROR_INVALID_PARAM, "the pointer to free is null");
  const std::optional<Allocation> A = findGlobal(Pointer);
  if (A && freeGlobal(Pointer, Where)) {
    checkFreeing("aclrtFree", Where, A->Data);
    return ACL_SUCCESS;
  }
  if (A && A->IsFreed)
    return reject(A->noteLife({Where, msg::FreesTwice()}));
  return reject(Where, msg::FreesForeign());
}

aclError aclrtMallocHost(void **Result, size_t Bytes) {
  const Site *Where = takeSite();
  return allocate(Result, Bytes,
                  [&] { return pinned::allocate(Bytes, Where); });
}

aclError aclrtFreeHost(void *Pointer) {
  const Site *Where = takeSite();
  if (!Pointer)
    return fail(ACL_ERROR_INVALID_PARAM, "the pointer to free is null");
  const std::optional<Region<int64_t>> Own = pinned::find(addressOf(Pointer));
  if (!Own || !pinned::free(Pointer))
    return reject(Where, msg::FreesForeignHost());
  checkFreeing("aclrtFreeHost", Where, *Own);
  return ACL_SUCCESS;
}

aclError aclrtPointerGetAttributes(const void *Pointer,
                                   aclrtPtrAttributes *Attributes) {
  if (!Pointer || !Attributes)
    return fail(ACL_ERROR_INVALID_PARAM, "a pointer is null");
  const std::optional<Allocation> A = findGlobal(Pointer);
  const bool IsOnDevice =
      A && !A->IsFreed &&
      uint64_t(addressOf(Pointer) - A->Data.Begin) < uint64_t(A->Data.Bytes);
  *Attributes = {};
  Attributes->location.type = IsOnDevice ? ACL_MEM_LOCATION_TYPE_DEVICE
                              : pinned::find(addressOf(Pointer))
                                  ? ACL_MEM_LOCATION_TYPE_HOST
                                  : ACL_MEM_LOCATION_TYPE_UNREGISTERED;
  Attributes->pageSize = uint32_t(sysconf(_SC_PAGESIZE));
  return ACL_SUCCESS;
}

//===- AclMemory.cpp - Allocating, copying and setting memory -------------===//

#include "GlobalMemory.h"
#include "HostState.h"
#include <cstdlib>
#include <cstring>
#include <map>

using namespace ascc;
using namespace ascc::runtime;

namespace {
struct HostAllocations {
  std::mutex Lock;
  /// By address.
  std::map<int64_t, Region<int64_t>> Live;
};
} // namespace

static HostAllocations &hostAllocations() {
  static auto *All = new HostAllocations; // outlives the program's destructors
  return *All;
}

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

static std::optional<Allocation> findOnHost(const void *Pointer) {
  std::lock_guard Guard(hostAllocations().Lock);
  auto After = hostAllocations().Live.upper_bound(addressOf(Pointer));
  if (After == hostAllocations().Live.begin())
    return std::nullopt;
  const Region<int64_t> &R = std::prev(After)->second;
  if (addressOf(Pointer) >= R.Begin + R.Bytes)
    return std::nullopt;
  return Allocation{R, R.Begin, R.Begin + R.Bytes};
}

static aclError rejectUse(const Site *Where, const Allocation &A,
                          std::string Message) {
  return reject(A.noteLife({Rule::HostApi, Where, std::move(Message)}));
}

/// Checks one side of a copy or a set.
static aclError checkRange(const Site *Where, const char *Role,
                           const void *Pointer, size_t Bytes) {
  if (!Pointer)
    return reject(Where, concat("the ", Role, " is null"));
  std::optional<Allocation> A = findGlobal(Pointer);
  const char *Side = A ? "device" : "host";
  if (!A && !(A = findOnHost(Pointer)))
    return ACL_SUCCESS;
  if (A->IsFreed)
    return rejectUse(Where, *A, concat("the ", Role, " has been freed"));
  int64_t Offset = addressOf(Pointer) - A->Data.Begin;
  if (Offset >= 0 && Offset <= A->Data.Bytes &&
      Bytes <= size_t(A->Data.Bytes - Offset))
    return ACL_SUCCESS;
  return rejectUse(Where, *A,
                   concat("the ", Role, " takes ", Bytes, " bytes from offset ",
                          Offset, " of a ", Side, " allocation that has ",
                          A->Data.Bytes));
}

static aclError checkRoom(const Site *Where, size_t Bytes, size_t Room) {
  if (Bytes <= Room)
    return ACL_SUCCESS;
  return reject(Where, concat(Bytes,
                              " bytes are to be written, but the "
                              "destination is said to have ",
                              Room));
}

/// From the first byte of the first row to the last of the last. It saturates,
/// so that a huge pitch cannot wrap around and seem to fit.
static size_t span(size_t Pitch, size_t Width, size_t Height) {
  size_t Bytes = 0;
  if (__builtin_mul_overflow(Height - 1, Pitch, &Bytes) ||
      __builtin_add_overflow(Bytes, Width, &Bytes))
    return SIZE_MAX;
  return Bytes;
}

static aclError copyRows(void *Dst, size_t DstPitch, const void *Src,
                         size_t SrcPitch, size_t Width, size_t Height,
                         aclrtStream Stream) {
  const Site *Where = takeSite();
  if (!checkStream(Stream, Where))
    return ACL_ERROR_RT_PARAM_INVALID;
  if (Width == 0 || Height == 0)
    return ACL_SUCCESS;
  if (aclError Error = checkRoom(Where, Width, DstPitch))
    return Error;
  if (aclError Error =
          checkRange(Where, "destination", Dst, span(DstPitch, Width, Height)))
    return Error;
  if (aclError Error =
          checkRange(Where, "source", Src, span(SrcPitch, Width, Height)))
    return Error;
  for (size_t Row = 0; Row < Height; ++Row)
    std::memmove(static_cast<char *>(Dst) + Row * DstPitch,
                 static_cast<const char *>(Src) + Row * SrcPitch, Width);
  markWritten(addressOf(Dst), {int64_t(Height), int64_t(Width),
                               Height > 1 ? int64_t(DstPitch) : 0});
  return ACL_SUCCESS;
}

aclError aclrtMalloc(void **Result, size_t Bytes, aclrtMemMallocPolicy) {
  const Site *Where = takeSite();
  return allocate(Result, Bytes, [&] { return allocateGlobal(Bytes, Where); });
}

aclError aclrtFree(void *Pointer) {
  const Site *Where = takeSite();
  if (!Pointer)
    return fail(ACL_ERROR_INVALID_PARAM, "the pointer to free is null");
  if (freeGlobal(Pointer, Where))
    return ACL_SUCCESS;
  if (std::optional<Allocation> A = findGlobal(Pointer); A && A->IsFreed)
    return rejectUse(Where, *A,
                     "aclrtFree is given a pointer that is already free");
  return reject(Where, "aclrtFree is given a pointer that is not from "
                       "aclrtMalloc");
}

aclError aclrtMallocHost(void **Result, size_t Bytes) {
  const Site *Where = takeSite();
  return allocate(Result, Bytes, [&]() -> void * {
    void *Made = nullptr;
    if (posix_memalign(&Made, 64, Bytes) != 0)
      return nullptr;
    std::lock_guard Guard(hostAllocations().Lock);
    hostAllocations().Live[addressOf(Made)] = {addressOf(Made), int64_t(Bytes),
                                               nullptr, Where};
    return Made;
  });
}

aclError aclrtFreeHost(void *Pointer) {
  const Site *Where = takeSite();
  if (!Pointer)
    return fail(ACL_ERROR_INVALID_PARAM, "the pointer to free is null");
  std::lock_guard Guard(hostAllocations().Lock);
  if (!hostAllocations().Live.erase(addressOf(Pointer)))
    return reject(Where, "aclrtFreeHost is given a pointer that is not from "
                         "aclrtMallocHost, or that is already free");
  std::free(Pointer);
  return ACL_SUCCESS;
}

aclError aclrtMemcpy(void *Dst, size_t Room, const void *Src, size_t Bytes,
                     aclrtMemcpyKind) {
  return copyRows(Dst, Room, Src, Bytes, Bytes, 1, nullptr);
}

aclError aclrtMemcpyAsync(void *Dst, size_t Room, const void *Src, size_t Bytes,
                          aclrtMemcpyKind, aclrtStream Stream) {
  return copyRows(Dst, Room, Src, Bytes, Bytes, 1, Stream);
}

aclError aclrtMemcpy2d(void *Dst, size_t DstPitch, const void *Src,
                       size_t SrcPitch, size_t Width, size_t Height,
                       aclrtMemcpyKind) {
  return copyRows(Dst, DstPitch, Src, SrcPitch, Width, Height, nullptr);
}

aclError aclrtMemcpy2dAsync(void *Dst, size_t DstPitch, const void *Src,
                            size_t SrcPitch, size_t Width, size_t Height,
                            aclrtMemcpyKind, aclrtStream Stream) {
  return copyRows(Dst, DstPitch, Src, SrcPitch, Width, Height, Stream);
}

aclError aclrtMemset(void *Dst, size_t Room, int32_t Value, size_t Bytes) {
  return aclrtMemsetAsync(Dst, Room, Value, Bytes, nullptr);
}

aclError aclrtMemsetAsync(void *Dst, size_t Room, int32_t Value, size_t Bytes,
                          aclrtStream Stream) {
  const Site *Where = takeSite();
  if (!checkStream(Stream, Where))
    return ACL_ERROR_RT_PARAM_INVALID;
  if (aclError Error = checkRoom(Where, Bytes, Room))
    return Error;
  if (aclError Error = checkRange(Where, "destination", Dst, Bytes))
    return Error;
  std::memset(Dst, Value, Bytes);
  markWritten(addressOf(Dst), Shape<int64_t>::contiguous(int64_t(Bytes)));
  return ACL_SUCCESS;
}

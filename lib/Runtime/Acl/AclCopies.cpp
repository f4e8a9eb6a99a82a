//===- AclCopies.cpp - Copying and setting memory -------------------------===//

#include "HostState.h"
#include "Launch/Crashes.h"
#include "Memory/GlobalMemory.h"
#include "Memory/PinnedMemory.h"
#include "Memory/StreamOrder.h"
#include "Process/Reports.h"
#include "ascc/Findings/Messages/HostApi.h"
#include "ascc/Findings/Messages/UnwrittenOutput.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;
using checker::MemoryUse;

namespace {
/// A call of one of these functions.
struct Call {
  const char *Name;
  /// Empty if the call is synchronous.
  std::optional<aclrtStream> Stream = std::nullopt;
  const Site *Where = takeSite();
};

/// The destination or the source.
struct Side {
  Side(const void *Pointer, size_t Pitch, size_t Width, size_t Height,
       MemoryUse::Kind Does, DeviceAccess &Device)
      : Bytes(MemoryUse::of(
            addressOf(Pointer),
            {int64_t(Height), int64_t(Width), Height > 1 ? int64_t(Pitch) : 0},
            Does)),
        Pitch(Pitch), OnDevice(Device.open(Bytes.Address)),
        IsPinned(!OnDevice && pinned::find(Bytes.Address)) {}

  int64_t row(size_t Number) const {
    return Bytes.Address + int64_t(Number * Pitch);
  }

  MemoryUse Bytes;
  size_t Pitch;
  const Allocation *OnDevice;
  bool IsPinned;
};
} // namespace

static std::optional<Allocation> findOnHost(const void *Pointer) {
  const std::optional<Region<int64_t>> R = pinned::find(addressOf(Pointer));
  return R ? std::optional(Allocation{*R, R->Begin, R->Begin + R->Bytes})
           : std::nullopt;
}

static aclError rejectUse(const Site *Where, const Allocation &A, Fault Found) {
  return reject(A.noteLife({Where, std::move(Found)}));
}

/// Checks one side of a copy or a set.
static aclError checkRange(const Site *Where, const char *Role,
                           const void *Pointer, size_t Bytes) {
  if (!Pointer)
    return reject(Where, msg::NullPointer(Role));
  std::optional<Allocation> A = findGlobal(Pointer);
  const bool IsOnDevice = A.has_value();
  if (!A && !(A = findOnHost(Pointer)))
    return ACL_SUCCESS;
  if (A->IsFreed)
    return rejectUse(Where, *A, msg::FreedPointer(Role));
  int64_t Offset = addressOf(Pointer) - A->Data.Begin;
  if (Offset >= 0 && Offset <= A->Data.Bytes &&
      Bytes <= size_t(A->Data.Bytes - Offset))
    return ACL_SUCCESS;
  return rejectUse(Where, *A,
                   msg::CopyOverruns(Role, concat(Bytes), Offset, IsOnDevice,
                                     A->Data.Bytes));
}

static aclError checkRoom(const Site *Where, size_t Bytes, size_t Room) {
  if (Bytes <= Room)
    return ACL_SUCCESS;
  return reject(Where, msg::NoRoom(concat(Bytes), concat(Room)));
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

static void checkDirection(const Call &C, aclrtMemcpyKind Kind, const Side &Dst,
                           const Side &Src) {
  // By aclrtMemcpyKind, which has a bit for each side that is on the device.
  constexpr std::string_view Names[] = {"HOST_TO_HOST", "HOST_TO_DEVICE",
                                        "DEVICE_TO_HOST", "DEVICE_TO_DEVICE"};
  auto Contradicts = [](const Side &S, bool IsOnDevice) {
    return S.OnDevice ? !IsOnDevice && !S.OnDevice->IsShared : IsOnDevice;
  };
  if (size_t(Kind) >= std::size(Names) ||
      (!Contradicts(Dst, Kind & 1) && !Contradicts(Src, Kind & 2)))
    return;
  const std::string_view Actual =
      Names[(Src.OnDevice ? 2 : 0) + (Dst.OnDevice ? 1 : 0)];
  publishUnlessWaived(Finding{
      C.Where, msg::WrongDirection(C.Name, Names[Kind], Src.OnDevice != nullptr,
                                   Dst.OnDevice != nullptr)}
                          .advise(msg::PassDirection(Actual)));
}

/// Checks a call against the work that is pending, and may leave it so too.
static void order(const Call &C, std::initializer_list<const Side *> Sides) {
  streams::Work Own{msg::HostCall(C.Name), C.Where, {}};
  bool HasPageable = false;
  for (const Side *S : Sides) {
    HasPageable |= !S->OnDevice && !S->IsPinned;
    if (S->IsPinned || (S->OnDevice && !S->OnDevice->IsShared))
      Own.Uses.push_back(S->Bytes);
  }
  if (!C.Stream)
    return streams::checkHostWork(Own);
  const uint64_t Number = streams::submit(*C.Stream, std::move(Own));
  // Only a copy of pinned memory returns before it has ended.
  if (HasPageable)
    return streams::await(streams::mark(*C.Stream));
  for (const Side *S : Sides) {
    if (S->IsPinned && Number) {
      catchCrashes();
      pinned::guard(S->Bytes, *C.Stream, Number);
    }
  }
}

/// Never-written bytes stay so on the device, and are reported on the host.
static void followUnwritten(const Call &C, const Side &Dst, const Side &Src,
                            size_t Width, size_t Height, DeviceAccess &Device) {
  std::vector<Piece> Holes;
  for (size_t Row = 0; Src.OnDevice && Src.OnDevice->Unwritten && Row < Height;
       ++Row)
    forEachUnwritten(*Src.OnDevice, Src.row(Row), Src.row(Row) + int64_t(Width),
                     [&](int64_t Begin, int64_t End) {
                       const int64_t Shift =
                           Dst.OnDevice ? Dst.row(Row) - Src.row(Row) : 0;
                       Holes.emplace_back(Begin + Shift, End + Shift);
                     });
  if (Dst.OnDevice) {
    Device.forgetUnwritten();
    markWritten(Dst.Bytes);
    for (auto [Begin, End] : Holes)
      markUnwritten(Begin, End);
    if (!Holes.empty())
      setWriter(Dst.Bytes.Address, Src.OnDevice->Writer);
    return;
  }
  if (Holes.empty() || !Src.OnDevice->Writer)
    return;
  int64_t Total = 0;
  for (auto [Begin, End] : Holes)
    Total += End - Begin;
  publishUnlessWaived(Src.OnDevice->noteLife(
      Finding{C.Where, msg::ReadsUnwrittenOutput(
                           C.Name, Total, Src.OnDevice->Writer,
                           Holes.front().first - Src.OnDevice->Data.Begin)}));
}

static aclError copyRows(const Call &C, void *To, size_t ToPitch,
                         const void *From, size_t FromPitch, size_t Width,
                         size_t Height, aclrtMemcpyKind Kind) {
  if (C.Stream && !checkStream(*C.Stream, C.Where))
    return ACL_ERROR_RT_PARAM_INVALID;
  if (Width == 0 || Height == 0)
    return ACL_SUCCESS;
  if (aclError Error = checkRoom(C.Where, Width, ToPitch))
    return Error;
  if (aclError Error =
          checkRange(C.Where, "destination", To, span(ToPitch, Width, Height)))
    return Error;
  if (aclError Error =
          checkRange(C.Where, "source", From, span(FromPitch, Width, Height)))
    return Error;
  if (C.Stream && Kind == ACL_MEMCPY_HOST_TO_HOST) {
    reject(C.Where, msg::AsyncHostCopy(C.Name));
    return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
                "a copy within the host cannot be asynchronous");
  }

  DeviceAccess Device;
  const Side Dst(To, ToPitch, Width, Height, MemoryUse::Write, Device);
  const Side Src(From, FromPitch, Width, Height, MemoryUse::Read, Device);
  checkDirection(C, Kind, Dst, Src);
  order(C, {&Dst, &Src});
  followUnwritten(C, Dst, Src, Width, Height, Device);
  const pinned::Unguarded Written(Dst.Bytes.Address, Dst.Bytes.end());
  const pinned::Unguarded Read(Src.Bytes.Address, Src.Bytes.end());
  for (size_t Row = 0; Row < Height; ++Row)
    std::memmove(pointerTo(Dst.row(Row)), pointerTo(Src.row(Row)), Width);
  return ACL_SUCCESS;
}

static aclError setBytes(const Call &C, void *To, size_t Room, int32_t Value,
                         size_t Bytes) {
  if (C.Stream && !checkStream(*C.Stream, C.Where))
    return ACL_ERROR_RT_PARAM_INVALID;
  if (aclError Error = checkRoom(C.Where, Bytes, Room))
    return Error;
  if (aclError Error = checkRange(C.Where, "destination", To, Bytes))
    return Error;
  if (Bytes == 0)
    return ACL_SUCCESS;
  DeviceAccess Device;
  const Side Dst(To, Bytes, Bytes, 1, MemoryUse::Write, Device);
  order(C, {&Dst});
  Device.forgetUnwritten();
  markWritten(Dst.Bytes);
  const pinned::Unguarded Written(Dst.Bytes.Address, Dst.Bytes.end());
  std::memset(To, Value, Bytes);
  return ACL_SUCCESS;
}

aclError aclrtMemcpy(void *Dst, size_t Room, const void *Src, size_t Bytes,
                     aclrtMemcpyKind Kind) {
  return copyRows({"aclrtMemcpy"}, Dst, Room, Src, Bytes, Bytes, 1, Kind);
}

aclError aclrtMemcpyAsync(void *Dst, size_t Room, const void *Src, size_t Bytes,
                          aclrtMemcpyKind Kind, aclrtStream Stream) {
  return copyRows({"aclrtMemcpyAsync", Stream}, Dst, Room, Src, Bytes, Bytes, 1,
                  Kind);
}

aclError aclrtMemcpy2d(void *Dst, size_t DstPitch, const void *Src,
                       size_t SrcPitch, size_t Width, size_t Height,
                       aclrtMemcpyKind Kind) {
  return copyRows({"aclrtMemcpy2d"}, Dst, DstPitch, Src, SrcPitch, Width,
                  Height, Kind);
}

aclError aclrtMemcpy2dAsync(void *Dst, size_t DstPitch, const void *Src,
                            size_t SrcPitch, size_t Width, size_t Height,
                            aclrtMemcpyKind Kind, aclrtStream Stream) {
  return copyRows({"aclrtMemcpy2dAsync", Stream}, Dst, DstPitch, Src, SrcPitch,
                  Width, Height, Kind);
}

aclError aclrtMemset(void *Dst, size_t Room, int32_t Value, size_t Bytes) {
  return setBytes({"aclrtMemset"}, Dst, Room, Value, Bytes);
}

aclError aclrtMemsetAsync(void *Dst, size_t Room, int32_t Value, size_t Bytes,
                          aclrtStream Stream) {
  return setBytes({"aclrtMemsetAsync", Stream}, Dst, Room, Value, Bytes);
}

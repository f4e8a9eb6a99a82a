//===- HostState.h - Handles and errors of the host API ---------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_ACL_HOSTSTATE_H
#define ASCC_LIB_RUNTIME_ACL_HOSTSTATE_H

#include "acl/acl.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Findings/Messages/HostApi.h"
#include <map>
#include <mutex>
#include <utility>

namespace ascc::runtime {

/// The caller's place, if it is in an Ascend C file. Taking it keeps a later
/// call from a plain C++ file from being blamed on the same line.
inline const Site *takeSite() { return std::exchange(__ascc_site, nullptr); }

/// Makes Code this thread's last error, and returns it.
aclError fail(aclError Code, std::string Message);
/// The same for a mistake of the program's, which is also reported.
aclError reject(const Finding &F);
inline aclError reject(const Site *Where, Fault Found) {
  return reject({Where, std::move(Found)});
}

/// Reports a call that needs a device, if this thread has set none.
aclError checkDevice(std::string_view Call, const Site *Where);
/// A program for the vendor's CPU mode sets no device, and needs none.
void assumeDevice();

/// A value that no handle has had before.
void *newHandle();

/// The live handles of one kind.
template <typename State> class Handles {
public:
  explicit Handles(const char *Kind) : Kind(Kind) {}

  aclError create(void **Handle, State First = {}) {
    if (!Handle)
      return fail(ACL_ERROR_INVALID_PARAM,
                  concat("the pointer for the new ", Kind, " is null"));
    std::lock_guard Guard(Lock);
    Live.emplace(*Handle = newHandle(), std::move(First));
    return ACL_SUCCESS;
  }

  /// Returns Use(the handle's state), or rejects the handle.
  template <typename Function>
  aclError with(void *Handle, const Site *Where, Function Use) {
    std::lock_guard Guard(Lock);
    auto Found = Live.find(Handle);
    if (Found != Live.end())
      return Use(Found->second);
    if (!Handle)
      return fail(ACL_ERROR_INVALID_PARAM, concat("the ", Kind, " is null"));
    return reject(Where, msg::DeadHandle(Kind));
  }

  aclError check(void *Handle, const Site *Where) {
    return with(Handle, Where, [](State &) { return ACL_SUCCESS; });
  }

  aclError destroy(void *Handle, const Site *Where) {
    return with(Handle, Where, [&](State &) {
      Live.erase(Handle);
      return ACL_SUCCESS;
    });
  }

private:
  const char *Kind;
  std::mutex Lock;
  std::map<void *, State> Live;
};

/// Whether a stream is live or the default one; reports it if not.
bool checkStream(aclrtStream Stream, const Site *Where);
/// Keeps a kernel's fault until the stream is synchronised.
void failStream(aclrtStream Stream, const Finding &Fault, bool OnCubeCore);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_ACL_HOSTSTATE_H

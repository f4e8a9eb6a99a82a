//===- exported_kernels.h - Calls from outside C++ --------------*- C++ -*-===//
//
// The plugin includes this when it exports a file's kernels, and makes an
// instance of one of the two templates for each.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_EXPORTED_KERNELS_H
#define ASCC_ASCEND_ASCC_DETAIL_EXPORTED_KERNELS_H

#include "prelude.h"

/// An aclError: whether this thread's last launch was refused.
extern "C" uint32_t __ascc_launch_status() noexcept;

namespace ascc::detail {

template <abi::Int... Offsets, typename... Parameters>
__attribute__((nodebug)) void unpack(void (*Symbol)(Parameters...),
                                     [[maybe_unused]] const char *Bytes) {
  Symbol(*reinterpret_cast<const Parameters *>(Bytes + Offsets)...);
}

/// The host need not know the type of a structure, so it passes its address.
template <typename T, bool = __is_class(T) || __is_union(T)> struct Passed {
  using Type = T;
};
template <typename T> struct Passed<T, true> {
  using Type = const T &;
};

} // namespace ascc::detail

/// The Call of an abi::HostedLaunch.
template <auto Kernel, ascc::abi::Int... Offsets>
__attribute__((nodebug)) void __ascc_call_packed(const char *Arguments) {
  ascc::detail::unpack<Offsets...>(Kernel, Arguments);
}

/// What ACLRT_LAUNCH_KERNEL calls.
template <auto Kernel, typename... Parameters>
__attribute__((nodebug)) uint32_t
__ascc_launcher(uint32_t Blocks, void *Stream,
                typename ascc::detail::Passed<Parameters>::Type... Arguments) {
  void (*const Symbol)(Parameters...) = Kernel;
  __ascc_configure_launch({Blocks, 1, 1}, {1, 1, 1}, 0, Stream);
  Symbol(Arguments...);
  return __ascc_launch_status();
}

// With this macro, the vendor's build takes the library's part off the front of
// the workspace before the kernel starts.
#ifdef HAVE_WORKSPACE
#define __ASCC_SPLITS_WORKSPACE__
#ifdef HAVE_TILING
enum { __ascc_parameters_behind_workspace = 1 };
#else
enum { __ascc_parameters_behind_workspace = 0 };
#endif
ASCC_COMMON_API void __ascc_split_workspace(void *Parameter) {
  constexpr int64_t LibraryBytes = 16 << 20;
  GM_ADDR &Workspace = *static_cast<GM_ADDR *>(Parameter);
  __ascc_given_workspace(int64_t(Workspace));
  Workspace += LibraryBytes;
}
#endif

#endif // ASCC_ASCEND_ASCC_DETAIL_EXPORTED_KERNELS_H

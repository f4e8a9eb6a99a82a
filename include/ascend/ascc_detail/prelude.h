//===- prelude.h - What every Ascend C file starts with ---------*- C++ -*-===//
//
// The plugin includes this before anything else. Every file pays for it, so it
// includes no standard header.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_PRELUDE_H
#define ASCC_ASCEND_ASCC_DETAIL_PRELUDE_H

#include "../../ascc/ABI/BlockLocals.h"
#include "../../ascc/ABI/Launch.h"
#include "keywords.h"
#include "optional_parts.h"
#include "short_vectors.h"
#include "undocumented/constants.h"

// The host's view has no such macro outside these headers. With this constant,
// a use in a host function is reported as that of a built-in variable.
#ifdef __ASCC_HOST_VIEW__
#undef __NPU_ARCH__
constexpr int __NPU_ARCH__ __attribute__((annotate("ascc.callee"))) =
    __ASCC_ARCH__;
#define __NPU_ARCH__ __ASCC_ARCH__
#endif

/// The extent of a grid or a block, or an index into one.
struct dim3 {
  unsigned x, y, z;
  ASCC_COMMON_API constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1)
      : x(x), y(y), z(z) {}
};

namespace AscendC {
constexpr int32_t MIX = 0;
constexpr int32_t AIC = 1;
constexpr int32_t AIV = 2;
} // namespace AscendC

/// The kind of core that this code is compiled for.
constexpr int32_t g_coreType = __ASCC_CUBE_CORE__ ? AscendC::AIC : AscendC::AIV;
/// For the API: a mention of g_coreType would have every file parsed twice.
template <int32_t Kind>
constexpr bool __ascc_runs_on = (Kind == AscendC::AIC) == __ASCC_CUBE_CORE__;
#define ASCEND_IS_AIC constexpr(g_coreType == AscendC::AIC)
#define ASCEND_IS_AIV constexpr(g_coreType == AscendC::AIV)
#define ASCEND_IS_NOT_AIC constexpr(g_coreType != AscendC::AIC)
#define ASCEND_IS_NOT_AIV constexpr(g_coreType != AscendC::AIV)
#define ASC_IS_AIC ASCEND_IS_AIC
#define ASC_IS_AIV ASCEND_IS_AIV

constexpr uint64_t ASC_UB_SIZE = __ASCC_UB_SIZE__;
constexpr uint64_t ASC_L1_SIZE = __ASCC_L1_SIZE__;
constexpr uint64_t ASC_L0A_SIZE = __ASCC_L0A_SIZE__;
constexpr uint64_t ASC_L0B_SIZE = __ASCC_L0B_SIZE__;
constexpr uint64_t ASC_L0C_SIZE = __ASCC_L0C_SIZE__;
constexpr uint64_t ASC_BT_SIZE = __ASCC_BT_SIZE__;

// Variables, not macros: kernels reuse these names for their own. No such
// symbols exist; the passes replace each use.
#define ASCC_BUILTIN(symbol, keyword)                                          \
  __asm__("__ascc_" #symbol) __attribute__((annotate("ascc." keyword)))
/// The index of this block; both vector cores of a mix block share it.
extern const int64_t block_idx ASCC_BUILTIN(block_idx, "callee");
/// The number of blocks in the launch.
extern const int64_t block_num ASCC_BUILTIN(block_num, "callee");
#if ASCC_HAS(Simt)
/// The number of blocks in each dimension.
extern const dim3 gridDim ASCC_BUILTIN(gridDim, "callee");
/// The number of threads of a block in each dimension.
extern const dim3 blockDim ASCC_BUILTIN(blockDim, "simt_callee");
/// The position of this block in the grid.
extern const dim3 blockIdx ASCC_BUILTIN(blockIdx, "simt_callee");
/// The position of this thread in its block.
extern const dim3 threadIdx ASCC_BUILTIN(threadIdx, "simt_callee");
/// The number of threads in a warp.
constexpr int32_t warpSize = 32;
#endif
#undef ASCC_BUILTIN

enum pipe_t {
  PIPE_S,
  PIPE_V,
  PIPE_M,
  PIPE_MTE1,
  PIPE_MTE2,
  PIPE_MTE3,
  PIPE_FIX,
  PIPE_ALL
};

enum event_t : int32_t {
  EVENT_ID0,
  EVENT_ID1,
  EVENT_ID2,
  EVENT_ID3,
  EVENT_ID4,
  EVENT_ID5,
  EVENT_ID6,
  EVENT_ID7
};

namespace ascc::detail {
/// The plugin puts this in front of a member that is to be looked up later.
template <typename Pointer> struct ClassOf {
  using Type = __remove_cv(__remove_pointer(Pointer));
};

/// Older launches pass a null pointer where the size of dynamic UB now stands.
struct DynamicBytes {
  size_t Bytes;
  ASCC_COMMON_API constexpr DynamicBytes(size_t Bytes) : Bytes(Bytes) {}
  template <typename T, EnableIf<__is_same(T, decltype(nullptr)) ||
                                 __is_same(T, void *)> = 0>
  ASCC_COMMON_API constexpr DynamicBytes(T) : Bytes(0) {}
};
} // namespace ascc::detail

// Clang passes what stands between <<< and >>> to this function, and launches
// if it returns 0.
#ifdef __ASCC_SIMT__
__attribute__((nodebug)) inline int
__ascc_configure(dim3 blocks, dim3 threads,
                 ascc::detail::DynamicBytes dynamicUb = 0,
                 void *stream = nullptr) {
  __ascc_configure_launch({blocks.x, blocks.y, blocks.z},
                          {threads.x, threads.y, threads.z},
                          int64_t(dynamicUb.Bytes), stream);
  return 0;
}
#else
__attribute__((nodebug)) inline int
__ascc_configure(int64_t blocks, ascc::detail::DynamicBytes dynamicUb = 0,
                 void *stream = nullptr) {
  __ascc_configure_launch({blocks, 1, 1}, {1, 1, 1}, int64_t(dynamicUb.Bytes),
                          stream);
  return 0;
}
#endif

// The plugin puts calls of these into device code; see Preparation.h.
extern "C" void __ascc_initialise() noexcept;
ASCC_COMMON_API void __ascc_named(const char *Name) {
  __ascc_name_buffers({Name});
}
/// Has no definition: the passes read its arguments and remove the call.
extern "C" void __ascc_task_type(int64_t TilingKey, int64_t CubeCores,
                                 int64_t VectorCores) noexcept;
ASCC_COMMON_API void __ascc_given_workspace(int64_t Address) {
  __ascc_use_setting({ascc::abi::Setting::SystemWorkspace, 0, true, Address});
}
/// Lowering replaces each call.
ASCC_COMMON_API constexpr void __ascc_waiting(long /*IsEndless*/) {}
extern "C" void __ascc_check_cast(long Value, long Min, long Max,
                                  const char *Name) noexcept;
ASCC_COMMON_API constexpr long __ascc_cast(long Value, long Min, long Max,
                                           const char *Name) {
  if (!__builtin_is_constant_evaluated())
    __ascc_check_cast(Value, Min, Max, Name);
  return Value;
}
ASCC_COMMON_API constexpr long __ascc_narrowed(long Value, long Min, long Max,
                                               const char *Name) {
  if (__builtin_is_constant_evaluated())
    return Value;
  return __ascc_narrow({Value, Min, Max, Name});
}

/// What the C library's assert calls, when it stands in device code.
__attribute__((abi_tag("aicore"))) ASCC_DEVICE_API void
__assert_fail(const char *Condition, const char *, unsigned,
              const char *) noexcept {
#if !defined(ASCENDC_DUMP) || ASCENDC_DUMP
  __ascc_assert_failed(Condition);
#endif
}

#if ASCC_USES(BuiltinBFloat)
#define __bf16 bfloat16_t
#endif

// The vendor's compiler knows these without any header.
#if ASCC_USES(Intrinsics) && !ASCC_USES(Everything)
#include "intrinsics/intrinsics.h"
#endif

#endif // ASCC_ASCEND_ASCC_DETAIL_PRELUDE_H

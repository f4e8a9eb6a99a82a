//===- kernel_common.h - The kind of a kernel -------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_COMMON_H
#define ASCC_ASCEND_BASIC_API_KERNEL_COMMON_H

#include "../ascc_detail/repeats.h"
#include "kernel_tpipe.h"

enum KernelMetaType {
  KERNEL_TYPE_AIV_ONLY,
  KERNEL_TYPE_AIC_ONLY,
  KERNEL_TYPE_MIX_AIV_1_0,
  KERNEL_TYPE_MIX_AIC_1_0,
  KERNEL_TYPE_MIX_AIC_1_1,
  KERNEL_TYPE_MIX_AIC_1_2,
  KERNEL_TYPE_AICORE,
  KERNEL_TYPE_VECTORCORE,
  KERNEL_TYPE_MIX_AICORE,
  KERNEL_TYPE_MIX_VECTOR_CORE,
  KERNEL_TYPE_MAX
};

/// Has no definition: the passes read its arguments and remove the call.
extern "C" void __ascc_task_type(int64_t CubeCores,
                                 int64_t VectorCores) noexcept;

namespace ascc::detail {
template <KernelMetaType Type>
inline constexpr int64_t CubeCoresOf =
    Type == KERNEL_TYPE_AIC_ONLY ||
    (Type >= KERNEL_TYPE_MIX_AIC_1_0 && Type <= KERNEL_TYPE_MIX_AIC_1_2);
template <KernelMetaType Type>
inline constexpr int64_t VectorCoresOf =
    Type == KERNEL_TYPE_MIX_AIC_1_2
        ? 2
        : Type != KERNEL_TYPE_AIC_ONLY && Type != KERNEL_TYPE_MIX_AIC_1_0;
} // namespace ascc::detail

/// Says which cores start, in a kernel that has no keyword for it.
#define KERNEL_TASK_TYPE_DEFAULT(type)                                         \
  __ascc_task_type(::ascc::detail::CubeCoresOf<type>,                          \
                   ::ascc::detail::VectorCoresOf<type>)

#endif // ASCC_ASCEND_BASIC_API_KERNEL_COMMON_H

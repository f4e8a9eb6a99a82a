//===- kernel_reg_compute_membar_intf.h - LocalMemBar -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_MEMBAR_INTF_H
#define ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_MEMBAR_INTF_H

#include "../../ascc_detail/registers/barriers.h"
#include "kernel_reg_compute_utils.h"

namespace AscendC::Reg {

/// The accesses to UB that a barrier waits for, or that wait for it.
enum class MemType {
  VEC_STORE = ascc::abi::VectorStores,
  VEC_LOAD = ascc::abi::VectorLoads,
  SCALAR_STORE = ascc::abi::ScalarStores,
  SCALAR_LOAD = ascc::abi::ScalarLoads,
  VEC_ALL = ascc::detail::VectorAccesses,
  SCALAR_ALL = ascc::detail::ScalarAccesses,
};

} // namespace AscendC::Reg

namespace ascc::detail {

/// The C++ API has no barriers of the scalar unit alone.
constexpr bool isMemBar(Int Earlier, Int Later) {
  for (int Type = VV_ALL; Type < SS_ALL; ++Type)
    if (memBarOf(Type).Earlier == Earlier && memBarOf(Type).Later == Later)
      return true;
  return false;
}

} // namespace ascc::detail

namespace AscendC::Reg {

/// Makes the later accesses of the kind 'dst' wait for the earlier ones of the
/// kind 'src', within a vector function.
template <MemType src, MemType dst>
ASCC_REQUIRES(ascc::detail::isMemBar(int(src), int(dst)), "arch-support",
              "has no barrier between these kinds; it takes a store and a load "
              "or store, with at least one of the vector unit, or VEC_ALL with "
              "VEC_ALL or SCALAR_ALL")
ASCC_REGISTER_API void LocalMemBar() {
  __ascc_order_registers(int(src), int(dst));
}

} // namespace AscendC::Reg

#endif // ASCC_ASCEND_BASIC_API_REG_COMPUTE_KERNEL_REG_COMPUTE_MEMBAR_INTF_H

//===- barriers.h - Barriers inside a vector function -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_REGISTERS_BARRIERS_H
#define ASCC_ASCEND_ASCC_DETAIL_REGISTERS_BARRIERS_H

#include "types.h"

/// Two kinds of access: vector (V) or scalar loads (LD) or stores (ST).
enum MEM_TYPE {
  VV_ALL,
  VST_VLD,
  VLD_VST,
  VST_VST,
  VS_ALL,
  VST_LD,
  VLD_ST,
  VST_ST,
  SV_ALL,
  ST_VLD,
  LD_VST,
  ST_VST,
  SS_ALL,
  ST_LD,
  LD_ST,
  ST_ST
};

namespace ascc::detail {

struct MemBar {
  /// Bits of abi::AccessKind.
  Int Earlier, Later;
};

inline constexpr Int VectorAccesses = abi::VectorLoads | abi::VectorStores;
inline constexpr Int ScalarAccesses = abi::ScalarLoads | abi::ScalarStores;

/// MEM_TYPE has four barriers for each pair of units, always in one order.
ASCC_COMMON_API constexpr MemBar memBarOf(int Type) {
  constexpr Int Stores = abi::VectorStores | abi::ScalarStores;
  constexpr Int Loads = abi::VectorLoads | abi::ScalarLoads;
  constexpr MemBar Units[] = {{VectorAccesses, VectorAccesses},
                              {VectorAccesses, ScalarAccesses},
                              {ScalarAccesses, VectorAccesses},
                              {ScalarAccesses, ScalarAccesses}};
  constexpr MemBar Directions[] = {{Stores | Loads, Stores | Loads},
                                   {Stores, Loads},
                                   {Loads, Stores},
                                   {Stores, Stores}};
  return {Units[Type / 4].Earlier & Directions[Type % 4].Earlier,
          Units[Type / 4].Later & Directions[Type % 4].Later};
}

} // namespace ascc::detail

/// Makes the later accesses of one kind wait for the earlier ones of another,
/// within a vector function.
ASCC_REGISTER_API void asc_mem_bar(MEM_TYPE mem_type) {
  const ascc::detail::MemBar Kinds = ascc::detail::memBarOf(mem_type);
  __ascc_order_registers(Kinds.Earlier, Kinds.Later);
}

/// The compiler's own name for asc_mem_bar.
ASCC_REGISTER_API void mem_bar(MEM_TYPE mem_type) { asc_mem_bar(mem_type); }

#endif // ASCC_ASCEND_ASCC_DETAIL_REGISTERS_BARRIERS_H

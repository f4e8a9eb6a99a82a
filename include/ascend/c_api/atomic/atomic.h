//===- atomic.h - Atomic copies ---------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_ATOMIC_ATOMIC_H
#define ASCC_ASCEND_C_API_ATOMIC_ATOMIC_H

#include "../../ascc_detail/settings.h"
#include "../../ascc_detail/vector/masks.h"

#define ASCC_SET_ATOMIC(name, function, type)                                  \
  ASCC_API void name() {                                                       \
    __ascc_set_atomic(                                                         \
        {ascc::abi::AtomicFunction::function, ascc::abi::ElementType::type});  \
  }
#define ASCC_SET_ATOMICS(prefix, function)                                     \
  ASCC_SET_ATOMIC(prefix##_int8, function, I8)                                 \
  ASCC_SET_ATOMIC(prefix##_int16, function, I16)                               \
  ASCC_SET_ATOMIC(prefix##_int, function, I32)                                 \
  ASCC_SET_ATOMIC(prefix##_bfloat, function, BF16)                             \
  ASCC_SET_ATOMIC(prefix##_float16, function, F16)                             \
  ASCC_SET_ATOMIC(prefix##_float, function, F32)

/// Later copies into global memory add to what is there.
ASCC_SET_ATOMICS(asc_set_atomic_add, Add)
/// Later copies into global memory keep the larger value.
ASCC_SET_ATOMICS(asc_set_atomic_max, Max)
/// Later copies into global memory keep the smaller value.
ASCC_SET_ATOMICS(asc_set_atomic_min, Min)
/// Later copies into global memory overwrite it again.
ASCC_SET_ATOMIC(asc_set_atomic_none, None, None)

#undef ASCC_SET_ATOMICS
#undef ASCC_SET_ATOMIC

constexpr uint64_t ASC_STORE_ATOMIC_DEFAULT_VALUE = 0;

/// The register that asc_set_store_atomic_config_v1 sets.
union asc_store_atomic_config {
  uint64_t config = ASC_STORE_ATOMIC_DEFAULT_VALUE;
  struct {
    uint64_t atomic_type : 3;
    uint64_t atomic_op : 2;
    uint64_t reserved1 : 59;
  };
};

/// Sets the register that asc_get_store_atomic_config reads. No other API uses
/// it.
ASCC_API void asc_set_store_atomic_config_v1(uint16_t type, uint16_t op) {
  ascc::detail::changeSetting(ascc::abi::Setting::StoreAtomic,
                              (type & 7) | (op & 3) << 3);
}
/// The same, with the types as dav-3510 numbers them.
ASCC_API void asc_set_store_atomic_config_v2(uint16_t type, uint16_t op) {
  ascc::detail::changeSetting(ascc::abi::Setting::StoreAtomic,
                              (type & 15) | (op & 7) << 4);
}
/// Reads what asc_set_store_atomic_config_v1 has set.
ASCC_API void asc_get_store_atomic_config(asc_store_atomic_config &config) {
  config.config =
      uint64_t(ascc::detail::readSetting(ascc::abi::Setting::StoreAtomic));
}

/// Puts the core's modes in their default state.
ASCC_API void asc_init() {
  asc_set_atomic_none();
  asc_set_mask_norm();
  AscendC::ResetMask();
}

#endif // ASCC_ASCEND_C_API_ATOMIC_ATOMIC_H

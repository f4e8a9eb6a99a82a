//===- tiling_structs.h - The tilings, for the host -------------*- C++ -*-===//
//
// Each is the kernel's struct with accessors added, so they have the same
// bytes.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_HOST_TILING_STRUCTS_H
#define ASCC_ASCEND_ASCC_HOST_TILING_STRUCTS_H

#include "../kernel_tiling/kernel_tiling.h"
#include "../register/tilingdata_base.h"

namespace optiling {

#define ASCC_FIELD(type, name)                                                 \
  void set_##name(type Given) { this->name = Given; }                          \
  type get_##name() const { return this->name; }
#define ASCC_TILING(name, accessors)                                           \
  struct name : AscendC::tiling::name {                                        \
    size_t GetDataSize() const { return sizeof(name); }                        \
    void SaveToBuffer(void *buffer, size_t capacity) const {                   \
      ascc::tiling::save(this, sizeof(name), buffer, capacity, #name);         \
    }                                                                          \
    accessors                                                                  \
  };
#include "../kernel_tiling/high_level_tilings.def"

struct LogSoftMaxTiling : SoftMaxTiling {};

} // namespace optiling

#endif // ASCC_ASCEND_ASCC_HOST_TILING_STRUCTS_H

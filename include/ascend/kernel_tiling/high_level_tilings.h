//===- high_level_tilings.h - The tilings, for kernels ----------*- C++ -*-===//
//
// Plain C++, so that any host file can include it.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_KERNEL_TILING_HIGH_LEVEL_TILINGS_H
#define ASCC_ASCEND_KERNEL_TILING_HIGH_LEVEL_TILINGS_H

#include <stdint.h>

namespace AscendC::tiling {

#define ASCC_FIELD(type, name) type name = 0;
#define ASCC_TILING(name, fields)                                              \
  struct name {                                                                \
    fields                                                                     \
  };
#include "high_level_tilings.def"

struct LogSoftMaxTiling : SoftMaxTiling {};

} // namespace AscendC::tiling

#define ASCC_TILING(name, fields) using AscendC::tiling::name;
#include "high_level_tilings.def"
using AscendC::tiling::LogSoftMaxTiling;

namespace AscendC {
#define ASCC_TILING(name, fields) using tiling::name;
#include "high_level_tilings.def"
using tiling::LogSoftMaxTiling;
} // namespace AscendC

namespace ascc::tiling {

inline constexpr uint32_t BlockBytes = 32;

/// All rows at once. TypeSize is that of the maxima and the sums.
constexpr SoftMaxTiling tileSoftMax(uint32_t Rows, uint32_t Columns,
                                    uint32_t TypeSize) {
  SoftMaxTiling T;
  T.srcM = T.outMaxM = T.splitM = T.reduceM = Rows;
  T.srcK = T.splitK = Columns;
  T.srcSize = T.splitSize = Rows * Columns;
  T.outMaxK = T.reduceK = TypeSize ? BlockBytes / TypeSize : 0;
  T.outMaxSize = T.reduceSize = Rows * T.outMaxK;
  T.rangeM = 1;
  return T;
}

} // namespace ascc::tiling

#endif // ASCC_ASCEND_KERNEL_TILING_HIGH_LEVEL_TILINGS_H

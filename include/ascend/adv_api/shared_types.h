//===- shared_types.h - What kernels and tiling both name -------*- C++ -*-===//
//
// Plain C++, so that any host file can include it.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ADV_API_SHARED_TYPES_H
#define ASCC_ASCEND_ADV_API_SHARED_TYPES_H

#include <stdint.h>

namespace AscendC {

enum class DataFormat : uint8_t {
  ND,
  NZ,
  NCHW,
  NC1HWC0,
  NHWC,
  NCDHW,
  NDC1HWC0,
  FRACTAL_Z_3D,
};

struct TransDataConfig {
  DataFormat srcFormat;
  DataFormat dstFormat;
};

enum class SinAlgo { POLYNOMIAL_APPROXIMATION, RADIAN_REDUCTION };
struct SinConfig {
  SinAlgo algo = SinAlgo::POLYNOMIAL_APPROXIMATION;
};

enum class CosAlgo { POLYNOMIAL_APPROXIMATION, RADIAN_REDUCTION };
struct CosConfig {
  CosAlgo algo = CosAlgo::POLYNOMIAL_APPROXIMATION;
};

/// Each letter is an axis: R is reduced, and A is kept.
enum class ReducePattern : uint32_t {
  AR,
  RA,
  R,
  ARA,
  ARAR,
  ARARA,
  ARARAR,
  ARARARA,
  ARARARAR,
  ARARARARA,
  RAR,
  RARA,
  RARAR,
  RARARA,
  RARARAR,
  RARARARA,
};

enum class SortType { RADIX_SORT, MERGE_SORT };
/// Only the host reads the last two fields.
struct SortConfig {
  SortType type = SortType::RADIX_SORT;
  bool isDescend = false;
  bool hasSrcIndex = false;
  bool hasDstIndex = false;
};

enum class TopKMode { TOPK_NORMAL, TOPK_NSMALL };
enum class TopKAlgo { RADIX_SELECT, MERGE_SORT };
enum class TopKOrder { UNSET, LARGEST, SMALLEST };
struct TopKConfig {
  TopKAlgo algo = TopKAlgo::MERGE_SORT;
  TopKOrder order = TopKOrder::UNSET;
  bool sorted = true;
};

} // namespace AscendC

#endif // ASCC_ASCEND_ADV_API_SHARED_TYPES_H

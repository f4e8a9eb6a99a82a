//===- pair_lanes.h - The lanes of half2 and bfloat16x2_t -------*- C++ -*-===//
//
// The low lane of a pair is 'x', at the lower address. Lanes move as bits, so
// signed zeros and the payloads of NaNs come through.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_SIMT_PAIR_LANES_H
#define ASCC_ASCEND_ASCC_DETAIL_SIMT_PAIR_LANES_H

#include "../prelude.h"

// clang-format off
#define ASCC_PAIR_LANES(Lane, Pair, lane, pair)                                \
  ASCC_SIMT_API Lane __high2##lane(const Pair x) { return x.y; }               \
  ASCC_SIMT_API Lane __low2##lane(const Pair x) { return x.x; }                \
  ASCC_SIMT_API float __high2float(const Pair x) { return x.y; }               \
  ASCC_SIMT_API float __low2float(const Pair x) { return x.x; }                \
  ASCC_SIMT_API Pair __high2##pair(const Pair x) { return {x.y, x.y}; }        \
  ASCC_SIMT_API Pair __low2##pair(const Pair x) { return {x.x, x.x}; }         \
  ASCC_SIMT_API Pair __lowhigh2highlow(const Pair x) { return {x.y, x.x}; }    \
  ASCC_SIMT_API Pair __highs2##pair(const Pair x, const Pair y) { return {x.y, y.y}; } \
  ASCC_SIMT_API Pair __lows2##pair(const Pair x, const Pair y) { return {x.x, y.x}; }  \
  ASCC_SIMT_API Pair __halves2##pair(const Lane x, const Lane y) { return {x, y}; }    \
  ASCC_SIMT_API float2 __##pair##2float2(const Pair x) { return {x.x, x.y}; }
// clang-format on

#endif // ASCC_ASCEND_ASCC_DETAIL_SIMT_PAIR_LANES_H

//===- kernel_shape_info.h - The shape of a tensor --------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_SHAPE_INFO_H
#define ASCC_ASCEND_BASIC_API_KERNEL_SHAPE_INFO_H

#include "../adv_api/shared_types.h"
#include "../ascc_detail/operands.h"

namespace AscendC {

constexpr int32_t K_MAX_DIM = 8;

/// The extents of up to K_MAX_DIM dimensions, now and before any padding.
struct ShapeInfo {
  ASCC_COMMON_API ShapeInfo() {}
  ASCC_COMMON_API
  ShapeInfo(const uint8_t inputShapeDim, const uint32_t inputShape[],
            const uint8_t inputOriginalShapeDim,
            const uint32_t inputOriginalShape[], const DataFormat inputFormat)
      : shapeDim(inputShapeDim), originalShapeDim(inputOriginalShapeDim),
        dataFormat(inputFormat) {
    for (int N = 0; N < shapeDim; ++N)
      shape[N] = inputShape[N];
    for (int N = 0; N < originalShapeDim; ++N)
      originalShape[N] = inputOriginalShape[N];
  }
  ASCC_COMMON_API ShapeInfo(const uint8_t inputShapeDim,
                            const uint32_t inputShape[],
                            const DataFormat inputFormat = DataFormat::ND)
      : ShapeInfo(inputShapeDim, inputShape, inputShapeDim, inputShape,
                  inputFormat) {}

  uint8_t shapeDim = 0;
  uint8_t originalShapeDim = 0;
  uint32_t shape[K_MAX_DIM] = {};
  uint32_t originalShape[K_MAX_DIM] = {};
  DataFormat dataFormat = DataFormat::ND;
};

/// The product of the extents.
ASCC_COMMON_API int GetShapeSize(const ShapeInfo &shapeInfo) {
  uint32_t Size = 1;
  for (int N = 0; N < shapeInfo.shapeDim; ++N)
    Size *= shapeInfo.shape[N];
  return int(Size);
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_SHAPE_INFO_H

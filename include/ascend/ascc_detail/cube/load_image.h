//===- load_image.h - Loads of images ---------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_CUBE_LOAD_IMAGE_H
#define ASCC_ASCEND_ASCC_DETAIL_CUBE_LOAD_IMAGE_H

#include "tiles.h"

namespace ascc::detail {

ASCC_API void loadImage(const abi::LoadImage<Int> &Op) {
  require("the width", Op.Width, 1, 4095);
  require("the height", Op.Height, 1, 4095);
  require("the first column", Op.Left, 0, 4095, 2);
  require("the first row", Op.Top, 0, 4095);
  require("the width of the source", Op.SrcWidth, Op.Left + Op.Width, 4095);
  __ascc_load_image(Op);
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_CUBE_LOAD_IMAGE_H

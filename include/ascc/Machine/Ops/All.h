//===- All.h - Every operation ----------------------------------*- C++ -*-===//
//
// An operation is described once, as an overload of 'run': its pipe, the memory
// and alignment of its operands, and the bytes that it reads and writes. A file
// that calls Core::run includes this.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_OPS_ALL_H
#define ASCC_MACHINE_OPS_ALL_H

#include "ascc/Machine/Core.h"
#include "ascc/Machine/Ops/Copy/Copy.h"
#include "ascc/Machine/Ops/Copy/Fill.h"
#include "ascc/Machine/Ops/Copy/NestedCopy.h"
#include "ascc/Machine/Ops/Cube/Dequantise.h"
#include "ascc/Machine/Ops/Cube/Fixpipe.h"
#include "ascc/Machine/Ops/Cube/Image.h"
#include "ascc/Machine/Ops/Cube/Img2Col.h"
#include "ascc/Machine/Ops/Cube/Matmul.h"
#include "ascc/Machine/Ops/Cube/MatmulService.h"
#include "ascc/Machine/Ops/Cube/Mmad.h"
#include "ascc/Machine/Ops/Cube/Tiles.h"
#include "ascc/Machine/Ops/HighLevel/Math.h"
#include "ascc/Machine/Ops/HighLevel/Normalization.h"
#include "ascc/Machine/Ops/HighLevel/Reduce.h"
#include "ascc/Machine/Ops/HighLevel/SoftMax.h"
#include "ascc/Machine/Ops/HighLevel/Sort.h"
#include "ascc/Machine/Ops/HighLevel/Transform.h"
#include "ascc/Machine/Ops/Scalar/Accesses.h"
#include "ascc/Machine/Ops/Scalar/Constraints.h"
#include "ascc/Machine/Ops/Scalar/Sprs.h"
#include "ascc/Machine/Ops/Sync/CrossCore.h"
#include "ascc/Machine/Ops/Sync/Flags.h"
#include "ascc/Machine/Ops/Sync/TPipe.h"
#include "ascc/Machine/Ops/Vector/Compare.h"
#include "ascc/Machine/Ops/Vector/CrossLaneBuilder.h"
#include "ascc/Machine/Ops/Vector/Elementwise.h"
#include "ascc/Machine/Ops/Vector/Gather.h"
#include "ascc/Machine/Ops/Vector/Masks.h"
#include "ascc/Machine/Ops/Vector/Reduce.h"
#include "ascc/Machine/Ops/Vector/Sort.h"
#include "ascc/Machine/Ops/Vector/Transpose.h"

#endif // ASCC_MACHINE_OPS_ALL_H

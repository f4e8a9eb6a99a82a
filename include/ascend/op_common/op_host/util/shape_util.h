//===- shape_util.h - Shapes and their inference ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_SHAPE_UTIL_H
#define ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_SHAPE_UTIL_H

#include "../../log/log.h"

namespace Ops::Base {

bool IsUnknownRank(const gert::Shape &shape);
/// Whether it has dimensions, and all of them are unknown.
bool IsUnknownShape(const gert::Shape &shape);
void SetUnknownRank(gert::Shape &shape);
void SetUnknownShape(int64_t rank, gert::Shape &shape);

/// These return false if the shapes do not broadcast.
bool BroadcastShape(const gert::Shape *in1Shape, const gert::Shape *in2Shape,
                    gert::Shape *outShape);
bool BroadcastShape(const std::vector<const gert::Shape *> &inShapes,
                    gert::Shape *outShape);

/// The first output has the shape of the first input.
ge::graphStatus InferShape4Elewise(gert::InferShapeContext *context);
/// The first output is the broadcast of the first two inputs, or of so many.
ge::graphStatus InferShape4Broadcast(gert::InferShapeContext *context);
ge::graphStatus InferShape4Broadcast(gert::InferShapeContext *context,
                                     size_t inputNum);
/// The second input lists the axes, and the first attribute says whether they
/// are kept with a length of 1.
ge::graphStatus InferShape4Reduce(gert::InferShapeContext *context);

} // namespace Ops::Base

#endif // ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_SHAPE_UTIL_H

//===- All.td - The records of every documented API --------*- tablegen -*-===//

// The facts are from the product tables of the vendor's manual, with former names and types that
// published kernels use.

include "Api.td"

include "Wrappers/Common.td"
include "Wrappers/Atomics.td"
include "Wrappers/CrossLane.td"
include "Wrappers/Cube.td"
include "Wrappers/Fills.td"
include "Wrappers/HighLevel.td"
include "Wrappers/Pointers.td"
include "Wrappers/Registers.td"
include "Wrappers/RegisterAccesses.td"
include "Wrappers/Simt.td"
include "Wrappers/Tensors.td"

// These define the high-level overloads of some basic APIs too.
include "HighLevel/Math.td"
include "HighLevel/Normalization.td"
include "HighLevel/Quantization.td"
include "HighLevel/Reduce.td"
include "HighLevel/SoftMax.td"
include "HighLevel/Sort.td"
include "HighLevel/Tiling.td"
include "HighLevel/Transform.td"

// This defines the element-wise operations, which the others use.
include "Basic/Elementwise.td"

include "Basic/Copies.td"
include "Basic/CrossLane.td"
include "Basic/Cube.td"
include "Basic/Debug.td"
include "Basic/Members.td"
include "Basic/Memory.td"
include "Basic/Operators.td"
include "Basic/Scalar.td"
include "Basic/Sync.td"
include "Basic/System.td"

include "C/Conversions.td"
include "C/Copies.td"
include "C/Cube.td"
include "C/Elementwise.td"
include "C/Scalar.td"
include "C/Sync.td"
include "C/System.td"
include "C/Vector.td"

include "Registers/Declared.td"
include "Registers/Accesses.td"
include "Registers/Arithmetic.td"
include "Registers/CrossLane.td"
include "Registers/CForms.td"
include "Registers/CFunctions.td"
include "Registers/CAccesses.td"
include "Registers/CConversions.td"
include "Registers/CMasks.td"

include "Simt/Conversions.td"
include "Simt/Math.td"
include "Simt/Threads.td"

include "Undocumented/IntrinsicForms.td"
include "Undocumented/Functions.td"
include "Undocumented/Intrinsics.td"
include "Undocumented/OlderSimt.td"

include "Hccl.td"
include "Host.td"
include "InnerHeaders.td"
include "Matmul.td"
include "MissingHeaders.td"
include "Std.td"
include "TensorApi.td"

//===- Framework.h - How the vendor's framework calls a kernel --*- C++ -*-===//

#ifndef ASCC_LIB_RUN_EXECUTION_FRAMEWORK_H
#define ASCC_LIB_RUN_EXECUTION_FRAMEWORK_H

#include "Data/Case.h"
#include "ascc/ABI/Embedding.h"
#include "ascc/Target/Products.h"

namespace ascc::run {

/// "x", or "x[2]" in a list of tensors.
std::string nameOf(const ophost::Parameter &P, size_t Tensor);

/// The bare name of the operator's kernel.
std::string kernelNameOf(const Operator &Op);

/// The bytes that are allocated behind a tensor of this size.
int64_t paddingOf(const Product &Chip, int64_t Size);

/// What an output starts with; nothing if it has no InitValue.
std::optional<Bytes> initialElementsOf(const ophost::TensorType &Type,
                                       int64_t Size);

/// What ListTensorDesc reads, up to the addresses of the tensors.
std::vector<uint64_t> headerOfList(llvm::ArrayRef<Shape> Shapes);

/// The size of the argument in which a kernel gives the shapes that it has
/// computed, or 0 if it has none.
int64_t bytesOfComputedShapes(const Operator &Op);

/// See KernelCode for SkipsSystemPart.
abi::TensorMemory workspaceOf(const ophost::Tiling &Chosen,
                              bool SkipsSystemPart);

/// The grid and the threads of the launch.
std::pair<abi::Extent3, abi::Extent3> extentsOf(const ophost::Tiling &Chosen);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_EXECUTION_FRAMEWORK_H

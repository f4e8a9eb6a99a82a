//===- Arguments.h - The arguments of an operator's kernel ------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_EXECUTION_ARGUMENTS_H
#define ASCC_LIB_RUN_EXECUTION_ARGUMENTS_H

#include "Execution/Framework.h"
#include "Execution/Launch.h"

namespace ascc::run {

/// The global memory of one launch, as the vendor's framework lays it out. It
/// lasts as long as the process.
class Arguments {
public:
  Arguments(const Product &Chip, const Operator &Op,
            const LaunchRequest &Request);

  /// The inputs and outputs; then the shapes that the kernel computes, if any;
  /// then the workspace and the tiling data.
  std::vector<void *> Pointers;
  /// For each output, its tensors.
  std::vector<std::vector<void *>> Outputs;

private:
  void *allocate(abi::TensorMemory Tensor) const;
  void *allocate(const std::string &Name, const Bytes &Contents) const;
  void *allocateOutput(const ophost::Parameter &P, const std::string &Name,
                       const Shape &Extents) const;
  void *pointerFor(const ophost::Parameter &P, const Argument &A,
                   llvm::ArrayRef<void *> Tensors) const;

  const Product &Chip;
  const LaunchRequest &Request;
};

} // namespace ascc::run

#endif // ASCC_LIB_RUN_EXECUTION_ARGUMENTS_H

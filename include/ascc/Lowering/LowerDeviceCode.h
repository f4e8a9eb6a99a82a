//===- LowerDeviceCode.h - From device code to host code --------*- C++ -*-===//

#ifndef ASCC_LOWERING_LOWERDEVICECODE_H
#define ASCC_LOWERING_LOWERDEVICECODE_H

#include "ascc/Target/Target.h"
#include <functional>
#include <memory>

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace ascc {

/// Returns a callback that puts the lowering pass first in the pipeline, at
/// every optimisation level. That pass turns launches, on-chip memory and SIMT
/// threads into plain code that calls the runtime.
///
/// By the time it runs, CubeView has to hold bitcode or nothing. ListsKernels
/// adds the abi::KernelList.
std::function<void(llvm::PassBuilder &)>
scheduleLowering(const NpuTarget &Target,
                 std::shared_ptr<const std::string> CubeView,
                 bool ListsKernels);

} // namespace ascc

#endif // ASCC_LOWERING_LOWERDEVICECODE_H

//===- Arithmetic.h - Floating-point operators on the host ------*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_ARITHMETIC_H
#define ASCC_LIB_LOWERING_ARITHMETIC_H

#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/IR/PassManager.h"

namespace ascc {

/// Gives the operators in SIMT code the meaning that the manual defines: a
/// conversion to an integer saturates, and '/' flushes subnormal operands.
void adaptSimtArithmetic(llvm::Module &M, const NpuTarget &Target,
                         Reachability &Reach);

/// Replaces operations on half by inline code on x86 without F16C, where each
/// would call the library and keep its loop from being vectorised.
struct ExpandHalfPass : llvm::PassInfoMixin<ExpandHalfPass> {
  static llvm::PreservedAnalyses run(llvm::Function &F,
                                     llvm::FunctionAnalysisManager &);
};

} // namespace ascc

#endif // ASCC_LIB_LOWERING_ARITHMETIC_H

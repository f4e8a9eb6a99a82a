//===- Avx2Copies.h - Register code for two instruction sets ----*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_AVX2COPIES_H
#define ASCC_LIB_LOWERING_AVX2COPIES_H

#include "llvm/IR/PassManager.h"

namespace ascc {

/// Copies the functions that have inline arithmetic on registers, and compiles
/// the copies for AVX2. A run chooses between the two.
struct Avx2CopiesPass : llvm::PassInfoMixin<Avx2CopiesPass> {
  static llvm::PreservedAnalyses run(llvm::Module &M,
                                     llvm::ModuleAnalysisManager &);
};

} // namespace ascc

#endif // ASCC_LIB_LOWERING_AVX2COPIES_H

//===- DeviceCodeGen.h - A private module of the device code ----*- C++ -*-===//

#ifndef ASCC_LIB_ANALYSIS_DEVICECODEGEN_H
#define ASCC_LIB_ANALYSIS_DEVICECODEGEN_H

#include "ascc/Analysis/Analysis.h"
#include "llvm/IR/Module.h"

namespace ascc::analysis {

struct GeneratedCode {
  /// Null if CodeGen failed.
  std::unique_ptr<llvm::Module> Module;
  /// The symbol of each function that was asked for.
  std::vector<std::string> Symbols;
};

/// Emits these functions and all that they use, also under -fsyntax-only.
GeneratedCode generateDeviceCode(clang::CompilerInstance &Compiler,
                                 llvm::ArrayRef<DeviceFunction> Functions,
                                 llvm::LLVMContext &Context);

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_DEVICECODEGEN_H

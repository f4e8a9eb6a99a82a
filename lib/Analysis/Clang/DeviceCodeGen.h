//===- DeviceCodeGen.h - A private module of the device code ----*- C++ -*-===//

#ifndef ASCC_LIB_ANALYSIS_CLANG_DEVICECODEGEN_H
#define ASCC_LIB_ANALYSIS_CLANG_DEVICECODEGEN_H

#include "ascc/Analysis/Analysis.h"
#include "llvm/IR/Module.h"

namespace ascc::analysis {

struct GeneratedCode {
  /// Null if CodeGen failed.
  std::unique_ptr<llvm::Module> Module;
  /// The symbol of each function that was asked for; empty if it has none.
  std::vector<std::string> Symbols;
};

/// Emits these functions and all that they use, also under -fsyntax-only. If
/// there are Errors, it emits the part of each that comes before them.
GeneratedCode generateDeviceCode(clang::CompilerInstance &Compiler,
                                 llvm::ArrayRef<DeviceFunction> Functions,
                                 llvm::ArrayRef<clang::SourceLocation> Errors,
                                 llvm::LLVMContext &Context);

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_CLANG_DEVICECODEGEN_H

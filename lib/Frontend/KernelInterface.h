//===- KernelInterface.h - What Python is told of kernels -------*- C++ -*-===//
//
// plugin/python/ascc/_interface.py lists the keys.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_FRONTEND_KERNELINTERFACE_H
#define ASCC_LIB_FRONTEND_KERNELINTERFACE_H

#include "llvm/Support/JSON.h"

namespace clang {
class ASTContext;
class FunctionDecl;
class FunctionTemplateDecl;
} // namespace clang

namespace ascc {

/// The arguments of a kernel lie as the fields of a structure would.
struct PackedArguments {
  std::vector<int64_t> Offsets;
  int64_t Bytes = 0;
};
PackedArguments packArguments(const clang::FunctionDecl &Kernel);

llvm::json::Value describeKernel(const clang::FunctionDecl &Kernel,
                                 llvm::StringRef Symbol);
llvm::json::Value describeTemplate(const clang::FunctionTemplateDecl *Template);
/// The user's aggregates by name, since a kernel may take one as GM_ADDR.
llvm::json::Value describeStructs(const clang::ASTContext &Context);

} // namespace ascc

#endif // ASCC_LIB_FRONTEND_KERNELINTERFACE_H

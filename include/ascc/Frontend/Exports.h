//===- Exports.h - Kernels for callers outside C++ --------------*- C++ -*-===//

#ifndef ASCC_FRONTEND_EXPORTS_H
#define ASCC_FRONTEND_EXPORTS_H

#include "ascc/Frontend/PluginOptions.h"
#include <functional>
#include <map>

namespace clang {
class FunctionTemplateDecl;
class Preprocessor;
class Sema;
} // namespace clang
namespace llvm {
class PassBuilder;
} // namespace llvm

namespace ascc {

struct UserCode;

/// What an object file gets besides the user's own symbols.
struct Exports {
  /// The public name of each function, by its mangled one.
  std::map<std::string, std::string> Functions;
  /// The texts that describe them, by their symbols.
  std::map<std::string, std::string> Texts;
};

/// Has the file start with the templates that exportKernels needs.
void prepareExports(clang::Preprocessor &PP);

/// Makes a function for each kernel, through which that caller starts it.
Exports exportKernels(clang::Sema &S, const UserCode &Code,
                      llvm::ArrayRef<clang::FunctionTemplateDecl *> Templates,
                      const PluginOptions &Options);

/// Returns a callback that adds the exports to the module.
std::function<void(llvm::PassBuilder &)>
scheduleExports(std::shared_ptr<const Exports> Made);

} // namespace ascc

#endif // ASCC_FRONTEND_EXPORTS_H

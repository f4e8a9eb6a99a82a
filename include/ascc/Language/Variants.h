//===- Variants.h - A kernel's instances and keys ---------------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_VARIANTS_H
#define ASCC_LANGUAGE_VARIANTS_H

#include "ascc/ABI/TemplateParameters.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <optional>
#include <string>
#include <vector>

namespace clang {
class ASTContext;
class Decl;
class FunctionDecl;
class FunctionTemplateDecl;
class IdentifierInfo;
class Sema;
class Stmt;
class TemplateArgument;
class VarDecl;
} // namespace clang

namespace ascc {

/// The constant that a TILING_KEY_IS is given, if S is one.
std::optional<int64_t> testedTilingKey(const clang::Stmt &S,
                                       const clang::ASTContext &Context);
/// The constants that TILING_KEY_IS is given in a function and its callees.
std::vector<int64_t> tilingKeysOf(const clang::FunctionDecl &Kernel);

/// Defines an instance, and has CodeGen keep it. Returns null if the arguments
/// do not fit the template's parameters.
clang::FunctionDecl *
instantiateKernel(clang::Sema &S, clang::FunctionTemplateDecl &Template,
                  llvm::ArrayRef<clang::TemplateArgument> Arguments);

/// What ASCENDC_TPL_SEL says of the template kernels of a file.
class KernelTemplates {
public:
  /// Call this with every declaration that the parser finishes.
  void add(clang::Decl &D);

  /// Call this with every name that a kernel mentions. An operator's build
  /// takes __global__ from all but its entry, so that may call the others.
  void makeCallable(const clang::FunctionDecl &Kernel,
                    clang::IdentifierInfo &Name);

  llvm::ArrayRef<clang::FunctionTemplateDecl *> all() const {
    return Templates;
  }

  /// The KernelMetaType that is selected for an instance, if one is.
  std::optional<uint64_t> kindOf(const clang::FunctionDecl &Instance) const;

  struct Outcome {
    /// The selected combinations, and those of them that were instantiated.
    uint64_t Selected = 0, Made = 0;
    /// Why some template has no instance, if so.
    std::string WhyNoInstance;
  };
  /// Gives the number that ASCENDC_TPL_INPUT or _OUTPUT stands for.
  using OperandTypes =
      llvm::function_ref<std::optional<uint64_t>(uint64_t, tpl::Kind)>;
  /// Makes at most Limit instances of each. Only takes those that agree with
  /// Pins, which reads as "T=half,float;N=1".
  Outcome instantiate(clang::Sema &S, size_t Limit, llvm::StringRef Pins,
                      OperandTypes TypeOf);

private:
  const clang::VarDecl *Declared = nullptr, *Selected = nullptr;
  std::vector<clang::FunctionTemplateDecl *> Templates;
};

} // namespace ascc

#endif // ASCC_LANGUAGE_VARIANTS_H

//===- KernelName.h - A kernel, from one parse to another -------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_KERNELNAME_H
#define ASCC_LANGUAGE_KERNELNAME_H

#include "clang/AST/TypeBase.h"
#include "llvm/ADT/APSInt.h"

namespace clang {
class FunctionDecl;
class Sema;
class TemplateArgument;
} // namespace clang

namespace ascc {

class KernelTemplates;
struct UserCode;

/// Names a kernel, or an instance of one, and outlives the AST that has it.
class KernelName {
public:
  /// Nothing if a template argument is neither a type nor an integer.
  static std::optional<KernelName> of(const clang::FunctionDecl &Kernel);

  /// Has this parse define the kernel and CodeGen emit it, as a launch would.
  /// Returns whether that took a new instance, which no rule has seen yet.
  bool require(clang::Sema &S, const UserCode &Code,
               const KernelTemplates &Templates) const;

  bool operator==(const KernelName &) const = default;

private:
  /// A type, or a value of that type.
  struct Argument {
    std::string Type;
    clang::Qualifiers Qualifiers;
    std::optional<llvm::APSInt> Value;

    bool operator==(const Argument &) const = default;
  };

  bool add(const clang::TemplateArgument &Given);

  /// The qualified name and the type of the function or its template.
  std::string Signature;
  std::vector<Argument> Arguments;
};

} // namespace ascc

#endif // ASCC_LANGUAGE_KERNELNAME_H

//===- QualifiedName.h - The key of a declaration's record ------*- C++ -*-===//

#ifndef ASCC_API_QUALIFIEDNAME_H
#define ASCC_API_QUALIFIEDNAME_H

#include "clang/AST/DeclCXX.h"

namespace ascc {

/// The namespaces of Dialect/Fallbacks.h, in AscendC and at file scope.
inline constexpr llvm::StringLiteral ApiFallbacks = "__ascc_fallback";
inline constexpr llvm::StringLiteral GlobalFallbacks = "__ascc_global_fallback";

/// "AscendC::TQueBind::EnQue", without template arguments. A constructor has
/// the name of its class.
inline std::string qualifiedNameOf(const clang::NamedDecl &D) {
  if (const auto *Constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(&D))
    return qualifiedNameOf(*Constructor->getParent());
  const clang::DeclContext *Around = D.getDeclContext()->getRedeclContext();
  if (const auto *Namespace = llvm::dyn_cast<clang::NamespaceDecl>(Around);
      Namespace &&
      llvm::is_contained({ApiFallbacks, GlobalFallbacks}, Namespace->getName()))
    Around = Around->getParent();
  const auto *Scope = llvm::dyn_cast<clang::NamedDecl>(Around);
  return (Scope ? qualifiedNameOf(*Scope) + "::" : "") + D.getNameAsString();
}

} // namespace ascc

#endif // ASCC_API_QUALIFIEDNAME_H

//===- QualifiedName.h - The key of a declaration's record ------*- C++ -*-===//

#ifndef ASCC_API_QUALIFIEDNAME_H
#define ASCC_API_QUALIFIEDNAME_H

#include "clang/AST/DeclCXX.h"

namespace ascc {

/// "AscendC::TQueBind::EnQue", without template arguments. A constructor has
/// the name of its class.
inline std::string qualifiedNameOf(const clang::NamedDecl &D) {
  if (const auto *Constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(&D))
    return qualifiedNameOf(*Constructor->getParent());
  const auto *Scope =
      llvm::dyn_cast<clang::NamedDecl>(D.getDeclContext()->getRedeclContext());
  return (Scope ? qualifiedNameOf(*Scope) + "::" : "") + D.getNameAsString();
}

} // namespace ascc

#endif // ASCC_API_QUALIFIEDNAME_H

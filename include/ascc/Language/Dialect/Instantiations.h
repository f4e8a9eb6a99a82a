//===- Instantiations.h - Keywords in explicit instantiations ---*- C++ -*-===//

#ifndef ASCC_LANGUAGE_DIALECT_INSTANTIATIONS_H
#define ASCC_LANGUAGE_DIALECT_INSTANTIATIONS_H

#include "clang/Basic/TokenKinds.h"
#include <string>

namespace clang {
class Preprocessor;
class Token;
} // namespace clang

namespace ascc {

/// Sema matches an explicit instantiation with a template by the CUDA
/// attributes that were parsed, so there a keyword has to spell one out.
class InstantiationKeywords {
public:
  /// Call this with every token that the parser gets.
  void watch(const clang::Token &Next, clang::Preprocessor &PP);

private:
  clang::tok::TokenKind Previous = clang::tok::semi;
  bool IsAfterTemplate = false, IsInside = false, IsKernel = false;
  bool IsInKeyword = false;
  std::string Side;
};

} // namespace ascc

#endif // ASCC_LANGUAGE_DIALECT_INSTANTIATIONS_H

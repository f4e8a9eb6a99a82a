//===- LegacySyntax.h - What only older code writes -------------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_DIALECT_LEGACYSYNTAX_H
#define ASCC_LANGUAGE_DIALECT_LEGACYSYNTAX_H

#include "clang/Lex/Token.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class Decl;
class Preprocessor;
class Sema;
} // namespace clang

namespace ascc {

/// Turns '[aicore]' and '[host, aicore]' into the keywords that replaced them.
class BracketKeywords {
public:
  /// Call this with every token that the parser gets.
  void watch(clang::Token &Next, clang::Sema &S);

private:
  /// The opening bracket, until the closing one has come.
  clang::SourceLocation Opened;
};

/// Call this with every token, so that 'using GM_ADDR = ...' is no syntax
/// error.
void allowOwnAddressType(const clang::Token &Next, clang::Preprocessor &PP);

/// The vendor's CPU mode has no launches, so a test calls a kernel from a
/// lambda or a helper that it gives to ICPU_RUN_KF. Sema refuses such a call.
class PlainKernelCalls {
public:
  /// Call these with every declaration and every token that the parser gets.
  void add(const clang::Decl &D);
  void watch(clang::Token &Next, clang::Sema &S);

private:
  /// Each kernel's name with its namespace's, or with null.
  llvm::DenseSet<
      std::pair<const clang::IdentifierInfo *, const clang::IdentifierInfo *>>
      Kernels;
  bool IsTest = false;
  clang::Token Previous = {}, BeforeThat = {};
  /// From a kernel's name on: how many '<' are open, and how many '('.
  std::optional<int> Angles;
  int Parentheses = 0;
  bool IsInParentheses = false;
};

/// VF_CALL makes a vector function of the __aicore__ function that it starts.
class OlderVfCalls {
public:
  void watch(const clang::Token &Next, clang::Sema &S);

private:
  bool FollowsName = false, FollowsBracket = false;
};

} // namespace ascc

#endif // ASCC_LANGUAGE_DIALECT_LEGACYSYNTAX_H

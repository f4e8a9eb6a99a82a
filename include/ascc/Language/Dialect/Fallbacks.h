//===- Fallbacks.h - Names that give way to the user's ----------*- C++ -*-===//
//
// Which undocumented names the toolkit declares depends on its version and on
// the product, so many kernels have their own of the same names. The headers
// therefore put them into namespaces that are searched only when all else
// fails.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LANGUAGE_DIALECT_FALLBACKS_H
#define ASCC_LANGUAGE_DIALECT_FALLBACKS_H

namespace clang {
class Sema;
class Token;
} // namespace clang

namespace ascc {

/// Has Sema look there for a name without a qualifier.
void addFallbackLookup(clang::Sema &S);

/// Leads 'AscendC::Name' there.
class QualifiedFallbacks {
public:
  /// Call this with every token that the parser gets.
  void watch(clang::Token &Next, clang::Sema &S);

private:
  bool IsAfterNamespace = false, IsAfterQualifier = false;
};

} // namespace ascc

#endif // ASCC_LANGUAGE_DIALECT_FALLBACKS_H

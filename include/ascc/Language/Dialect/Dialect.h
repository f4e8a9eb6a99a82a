//===- Dialect.h - Turning Clang into an Ascend C parser --------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_DIALECT_DIALECT_H
#define ASCC_LANGUAGE_DIALECT_DIALECT_H

#include "ascc/Language/Dialect/Fallbacks.h"
#include "ascc/Language/Dialect/Headers.h"
#include "ascc/Language/Dialect/Instantiations.h"
#include "ascc/Language/Dialect/LegacySyntax.h"
#include "ascc/Language/Variants.h"
#include "ascc/Target/Target.h"
#include "clang/Basic/LangOptions.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include <memory>

namespace clang {
class CompilerInstance;
class Decl;
class DeclContext;
class Sema;
class Token;
} // namespace clang

namespace ascc {

struct AddressSpaceConversions;

/// Sets a compiler up before it parses: language options, target, headers and
/// macros. The compiler refers to this object for as long as it has its AST.
class Dialect {
public:
  /// IncludeRoot is the folder that holds 'ascend' and 'ascc'.
  Dialect(clang::CompilerInstance &Compiler, const NpuTarget &Target, View Side,
          llvm::StringRef IncludeRoot);
  Dialect(const Dialect &) = delete;
  Dialect &operator=(const Dialect &) = delete;

  /// Call these from the ASTConsumer functions of like names.
  void initializeSema(clang::Sema &Parsing);
  void forgetSema();
  void handleTopLevelDecl(clang::Decl &D);

  KernelTemplates Templates;

  /// Has CodeGen mark the implicit conversions that may drop bits.
  void markConversions();

private:
  void replaceContext(bool IsPureSimt);
  bool isInStandardLibrary();
  void watchAscendToken(clang::Token &Next);
  void watchToken(clang::Token &Next);

  clang::CompilerInstance &Compiler;
  /// The options of the AST and of CodeGen, which must not see CUDA.
  clang::LangOptions *CodeGenLanguage = nullptr;
  AddressSpaceConversions *Conversions = nullptr;
  clang::Sema *S = nullptr;
  /// That of the last token.
  const clang::DeclContext *LastContext = nullptr;
  bool WasInStandardLibrary = false;
  bool IsAfterOperator = false;
  InstantiationKeywords Instantiations;
  BracketKeywords Brackets;
  PlainKernelCalls PlainCalls;
  OlderVfCalls VfCalls;
  QualifiedFallbacks Fallbacks;
};

} // namespace ascc

#endif // ASCC_LANGUAGE_DIALECT_DIALECT_H

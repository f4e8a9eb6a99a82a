//===- TypeMacros.h - The data types that a parse depends on ----*- C++ -*-===//

#ifndef ASCC_FRONTEND_TYPEMACROS_H
#define ASCC_FRONTEND_TYPEMACROS_H

#include "ascc/ABI/TemplateParameters.h"
#include "clang/Lex/PPCallbacks.h"
#include <set>

namespace clang {
class Preprocessor;
} // namespace clang

namespace ascc {

/// Notes which of DTYPE_X and its relatives a parse depends on.
class TypeMacros : public clang::PPCallbacks {
public:
  /// The preprocessor owns the result.
  static TypeMacros &install(clang::Preprocessor &PP);

  /// The number of the data type or format of an ASCENDC_TPL_INPUT or _OUTPUT.
  std::optional<uint64_t> numberOf(uint64_t Operand, tpl::Kind Is);

  std::set<std::string> Used;

private:
  explicit TypeMacros(clang::Preprocessor &PP) : PP(PP) {}

  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &,
                    clang::SourceRange, const clang::MacroArgs *) override;
  std::string valueOf(llvm::StringRef Macro) const;

  clang::Preprocessor &PP;
};

} // namespace ascc

#endif // ASCC_FRONTEND_TYPEMACROS_H

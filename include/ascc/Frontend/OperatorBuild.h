//===- OperatorBuild.h - What an operator's build adds ----------*- C++ -*-===//

#ifndef ASCC_FRONTEND_OPERATORBUILD_H
#define ASCC_FRONTEND_OPERATORBUILD_H

#include "ascc/ABI/TemplateParameters.h"
#include "ascc/Frontend/PluginOptions.h"
#include "clang/Lex/PPCallbacks.h"
#include <set>

namespace clang {
class CompilerInstance;
class Preprocessor;
} // namespace clang

namespace ascc {

/// If the file belongs to an operator project, lets it find the project's
/// headers and gives it its tiling structs. Call this after Dialect's setup.
void completeOperator(clang::CompilerInstance &Compiler,
                      const PluginOptions &Options);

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

#endif // ASCC_FRONTEND_OPERATORBUILD_H

//===- TypeMacros.cpp - The data types that a parse depends on ------------===//

#include "ascc/Frontend/TypeMacros.h"
#include "ascc/Support/Text.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace clang;

TypeMacros &TypeMacros::install(Preprocessor &PP) {
  auto *Made = new TypeMacros(PP);
  PP.addPPCallbacks(std::unique_ptr<PPCallbacks>(Made));
  return *Made;
}

void TypeMacros::MacroExpands(const Token &Name, const MacroDefinition &,
                              SourceRange, const MacroArgs *) {
  StringRef Text = Name.getIdentifierInfo()->getName();
  if (Text.starts_with("DTYPE_") || Text.starts_with("ORIG_DTYPE_") ||
      Text.starts_with("FORMAT_"))
    Used.insert(Text.str());
}

std::string TypeMacros::valueOf(StringRef Macro) const {
  const MacroInfo *Info = PP.getMacroInfo(PP.getIdentifierInfo(Macro));
  return Info && Info->getNumTokens() == 1 ? PP.getSpelling(Info->tokens()[0])
                                           : "";
}

std::optional<uint64_t> TypeMacros::numberOf(uint64_t Operand, tpl::Kind Is) {
  std::string Macro =
      (Is == tpl::Kind::Format ? "FORMAT_" : "ORIG_DTYPE_") +
      valueOf(Operand >= tpl::FirstOutput
                  ? concat("__ASCC_OUTPUT_", Operand - tpl::FirstOutput)
                  : concat("__ASCC_INPUT_", Operand - tpl::FirstInput));
  uint64_t Number = 0;
  if (!llvm::to_integer(valueOf(valueOf(Macro)), Number))
    return std::nullopt;
  Used.insert(Macro);
  return Number;
}

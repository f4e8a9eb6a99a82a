//===- Descriptions.h - Hovers, completions and signatures ------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_DESCRIPTIONS_H
#define ASCC_LIB_EDITOR_DESCRIPTIONS_H

#include "llvm/Support/JSON.h"

namespace ascc::editor {

/// Whether the answer to textDocument/Method describes code. Other answers hold
/// the user's own text, which has to stay as it is.
bool describesCode(llvm::StringRef Method);

/// Puts such an answer in the language's words, without ascc's internals.
void rewriteDescription(llvm::json::Value &Result);

/// A line that names the products that have Symbol, if that is an API. Symbol
/// is from an answer to textDocument/symbolInfo.
std::string describeProducts(llvm::json::Object &Symbol);

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_DESCRIPTIONS_H

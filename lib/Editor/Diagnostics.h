//===- Diagnostics.h - Reports, as the editor shows them --------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_DIAGNOSTICS_H
#define ASCC_LIB_EDITOR_DIAGNOSTICS_H

#include "ascc/Findings/Rule.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"

namespace ascc::editor {

inline std::string codeOf(Rule Broken) {
  return concat("ascc-", infoOf(Broken).Name);
}

/// clangd passes on only the text of a plugin's diagnostic, so the rule crosses
/// it as this prefix. That also keeps it from capitalising the name of an API.
std::string leadingTagOf(Rule Broken);
/// Makes that prefix, if the message has one, the diagnostic's code.
bool liftTag(llvm::json::Object &Diagnostic);

/// clangd finds a quick fix by its own wording of the message, so whatever is
/// reworded on the way to the editor has to be restored on the way back.
class ShownDiagnostics {
public:
  void rewrite(llvm::json::Array &Diagnostics, llvm::StringRef Path);
  void restore(llvm::json::Array &Diagnostics, llvm::StringRef Path);

private:
  /// For each file, clangd's wording of each message that the editor shows.
  llvm::StringMap<llvm::StringMap<std::string>> Wordings;
};

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_DIAGNOSTICS_H

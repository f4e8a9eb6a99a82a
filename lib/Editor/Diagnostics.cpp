//===- Diagnostics.cpp - Reports, as the editor shows them ----------------===//

#include "Diagnostics.h"
#include "JsonFields.h"

using namespace ascc;
using namespace ascc::editor;
using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;

/// Kernels reach the API through umbrella headers, and the cube core may use a
/// header that the vector core does not.
static bool isAboutIncludes(StringRef Code) {
  return Code == "unused-includes" || Code == "missing-includes";
}

std::string editor::leadingTagOf(Rule Broken) {
  return concat("[", codeOf(Broken), "] ");
}

bool editor::liftTag(Object &Diagnostic) {
  StringRef Text = textAt(Diagnostic, {"message"});
  for (const RuleInfo &Info : AllRules) {
    if (!Text.consume_front(leadingTagOf(Info.Id)))
      continue;
    Diagnostic["message"] = Text.str();
    Diagnostic["code"] = codeOf(Info.Id);
    Diagnostic["source"] = "ascc";
    return true;
  }
  return false;
}

void ShownDiagnostics::rewrite(Array &Diagnostics, StringRef Path) {
  llvm::StringMap<std::string> &Original = Wordings[Path];
  Original.clear();
  Array Kept;
  for (Object *D : objectsOf(&Diagnostics)) {
    if (isAboutIncludes(textAt(*D, {"code"})))
      continue;
    std::string Message = textAt(*D, {"message"}).str();
    if (liftTag(*D))
      Original[textAt(*D, {"message"})] = Message;
    Kept.push_back(std::move(*D));
  }
  Diagnostics = std::move(Kept);
}

void ShownDiagnostics::restore(Array &Diagnostics, StringRef Path) {
  llvm::StringMap<std::string> &Original = Wordings[Path];
  for (Object *D : objectsOf(&Diagnostics))
    if (auto Found = Original.find(textAt(*D, {"message"}));
        Found != Original.end())
      (*D)["message"] = Found->second;
}

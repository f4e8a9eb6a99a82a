//===- SarifParts.h - What every SARIF log has ------------------*- C++ -*-===//

#ifndef ASCC_REPORT_SARIFPARTS_H
#define ASCC_REPORT_SARIFPARTS_H

#include "ascc/Findings/Finding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace ascc::sarif {

inline llvm::json::Object textOf(llvm::StringRef Text) {
  return llvm::json::Object{{"text", llvm::json::isUTF8(Text)
                                         ? Text.str()
                                         : llvm::json::fixUTF8(Text)}};
}

/// Path is absolute.
inline llvm::json::Object artifactOf(llvm::StringRef Path) {
  std::string Uri = "file://";
  for (char C : Path)
    Uri += llvm::isAlnum(C) || llvm::StringRef("/-._~").contains(C)
               ? std::string(1, C)
               : "%" + llvm::toHex(llvm::StringRef(&C, 1));
  return llvm::json::Object{{"uri", Uri}};
}

inline llvm::json::Object lineOf(llvm::StringRef Path, unsigned Line = 1) {
  using llvm::json::Object;
  return Object{
      {"physicalLocation", Object{{"artifactLocation", artifactOf(Path)},
                                  {"region", Object{{"startLine", Line}}}}}};
}

inline llvm::json::Object tool() {
  using llvm::json::Object;
  llvm::json::Array Rules{
      Object{{"id", "clang"},
             {"shortDescription", textOf("a diagnostic of Clang's own")}}};
  for (const RuleInfo &Rule : AllRules)
    Rules.push_back(Object{{"id", concat("ascc-", Rule.Name)},
                           {"shortDescription", textOf(Rule.Summary)}});
  return Object{
      {"driver", Object{{"name", "ascc"}, {"rules", std::move(Rules)}}}};
}

} // namespace ascc::sarif

#endif // ASCC_REPORT_SARIFPARTS_H

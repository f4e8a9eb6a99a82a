//===- MergedDiagnostics.cpp - One file's diagnostics ---------------------===//

#include "MergedDiagnostics.h"
#include "Diagnostics.h"
#include "JsonFields.h"
#include "Role.h"

using namespace ascc;
using namespace ascc::editor;
using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

static Array::iterator findMessage(Array &Diagnostics, StringRef Message) {
  return llvm::find_if(Diagnostics, [&](Value &D) {
    return D.getAsObject() && textAt(*D.getAsObject(), {"message"}) == Message;
  });
}

bool editor::takePlaceholder(Object &Publication) {
  Array *Diagnostics = Publication.getArray("diagnostics");
  if (!Diagnostics)
    return false;
  const auto Found = findMessage(*Diagnostics, AnalysisPlaceholder);
  if (Found == Diagnostics->end())
    return false;
  Diagnostics->erase(Found);
  return true;
}

bool MergedDiagnostics::isOfVersion(const Value *Version) const {
  const Value *Own = Main.get("version");
  return Own && Version ? *Own == *Version : Own == Version;
}

bool MergedDiagnostics::setFindings(Array Found) {
  return std::exchange(Findings, std::move(Found)) != Findings;
}

bool MergedDiagnostics::hasFinding(StringRef Message) {
  return findMessage(Findings, Message) != Findings.end();
}

std::set<std::string> MergedDiagnostics::mainMessages() {
  std::set<std::string> Messages;
  for (Object *D : objectsOf(Main.getArray("diagnostics")))
    Messages.emplace(textAt(*D, {"message"}));
  return Messages;
}

bool MergedDiagnostics::hasNewError() {
  return Shown &&
         llvm::any_of(objectsOf(Main.getArray("diagnostics")), [&](Object *D) {
           return D->getInteger("severity") == int64_t(Severity::Error) &&
                  !Shown->count(textAt(*D, {"message"}).str());
         });
}

bool MergedDiagnostics::mayMislead() {
  return !ShowsFindings || Shown != mainMessages();
}

Object MergedDiagnostics::with(const Array &Others) {
  Shown = mainMessages();
  Object Publication = Main;
  Array &All = *Publication.getArray("diagnostics");
  // Both servers have what Clang says of the command line.
  for (const Value &D : Others)
    if (!llvm::is_contained(All, D))
      All.push_back(D);
  return Publication;
}

Object MergedDiagnostics::withNotice(Severity Level, StringRef Text) {
  ShowsFindings = false;
  const Value Start = Object{{"line", 0}, {"character", 0}};
  Array Notice;
  Notice.push_back(Object{{"range", Object{{"start", Start}, {"end", Start}}},
                          {"severity", int64_t(Level)},
                          {"source", "ascc"},
                          {"code", codeOf(Rule::NotAnalysed)},
                          {"message", Text.str()}});
  return with(Notice);
}

Object MergedDiagnostics::complete() {
  ShowsFindings = !Findings.empty();
  return with(Findings);
}

Object MergedDiagnostics::whileAnalysing() {
  return withNotice(Severity::Information,
                    "the analysis of this file is still running");
}

Object MergedDiagnostics::afterFailure(StringRef Why) {
  return withNotice(Severity::Warning,
                    concat("this file was not analysed: ", Why));
}

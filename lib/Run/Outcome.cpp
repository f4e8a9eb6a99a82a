//===- Outcome.cpp - What came of one kernel on one product ---------------===//

#include "Outcome.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

static json::Array textsOf(const auto &All) {
  return json::Array(map_range(All, json::fixUTF8));
}

std::string Outcome::write() const {
  const std::optional<sarif::Result> &Cause = Judged.Unchecked.Cause;
  return formatv(
      "{0}",
      json::Value(json::Object{
          {"findings", sarif::write(Judged.Findings)},
          {"status", int(Judged.Unchecked.Kind)},
          {"reason", json::fixUTF8(Judged.Unchecked.Reason)},
          {"cause", sarif::write({Cause ? &*Cause : nullptr, Cause ? 1U : 0U})},
          {"unread", textsOf(Judged.Unread)},
          {"comments", textsOf(Judged.Comments)},
          {"cases", Judged.Checked},
          {"total", Judged.Total},
          {"variants", Variants},
          {"keys", json::Array(ReachedKeys)},
          {"printed", json::fixUTF8(Printed)},
          {"badCommand", json::fixUTF8(BadCommand)}}));
}

std::optional<Outcome> Outcome::read(StringRef Text) {
  const std::optional<json::Value> Parsed =
      expectedToOptional(json::parse(Text));
  if (!Parsed)
    return std::nullopt;
  Outcome Read;
  check::Verdict &V = Read.Judged;
  std::string Findings, Cause;
  int Status = 0;
  std::vector<std::string> Unread;
  std::vector<uint64_t> Keys;
  json::Path::Root Root;
  json::ObjectMapper Fields(*Parsed, Root);
  if (!Fields || !Fields.map("findings", Findings) ||
      !Fields.map("status", Status) ||
      !Fields.map("reason", V.Unchecked.Reason) ||
      !Fields.map("cause", Cause) || !Fields.map("unread", Unread) ||
      !Fields.map("comments", V.Comments) || !Fields.map("cases", V.Checked) ||
      !Fields.map("total", V.Total) || !Fields.map("variants", Read.Variants) ||
      !Fields.map("keys", Keys) || !Fields.map("printed", Read.Printed) ||
      !Fields.map("badCommand", Read.BadCommand))
    return std::nullopt;
  V.Findings = sarif::read(Findings).value_or(V.Findings);
  V.Unchecked.Kind = check::Status(Status);
  for (sarif::Result &Only :
       sarif::read(Cause).value_or(std::vector<sarif::Result>()))
    V.Unchecked.Cause = std::move(Only);
  V.Unread.insert(Unread.begin(), Unread.end());
  Read.ReachedKeys.insert(Keys.begin(), Keys.end());
  return Read;
}

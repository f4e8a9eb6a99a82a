//===- Verdict.cpp - The outcome for one kernel file ----------------------===//

#include "ascc/Check/Verdict.h"

using namespace ascc;
using namespace ascc::check;

std::string_view check::nameOf(Status Kind) {
  static constexpr std::string_view Names[] = {"clean",        "known",
                                               "not analysed", "not configured",
                                               "not modelled", "findings"};
  return Names[size_t(Kind)];
}

void Verdict::limit(Limitation New) {
  if (New.Kind > Unchecked.Kind)
    Unchecked = std::move(New);
}

void Verdict::limitByUnread() {
  if (!Unread.empty())
    limit({Status::NotConfigured,
           "a file of its project could not be read or understood"});
}

namespace json = llvm::json;

static json::Array textsOf(const auto &All) {
  return json::Array(llvm::map_range(All, json::fixUTF8));
}

static json::Value logOf(std::span<const sarif::Result> Results) {
  return Results.empty() ? "" : sarif::write(Results);
}

json::Value check::toJSON(const Verdict &V) {
  const std::optional<sarif::Result> &Cause = V.Unchecked.Cause;
  return json::Object{
      {"products", V.Products},
      {"checked", V.Checked},
      {"total", V.Total},
      {"findings", logOf(V.Findings)},
      {"remarks", logOf(V.Remarks)},
      {"figures", textsOf(V.Figures)},
      {"comments", textsOf(V.Comments)},
      {"unread", textsOf(V.Unread)},
      {"status", int(V.Unchecked.Kind)},
      {"reason", json::fixUTF8(V.Unchecked.Reason)},
      {"cause", logOf({Cause ? &*Cause : nullptr, Cause ? 1U : 0U})},
      {"header", json::fixUTF8(V.Unchecked.MissingHeader)},
      {"repeatable", V.IsRepeatable}};
}

bool check::fromJSON(const json::Value &Value, Verdict &V, json::Path At) {
  json::ObjectMapper Fields(Value, At);
  auto MapLog = [&](llvm::StringLiteral Name,
                    std::vector<sarif::Result> &Into) {
    std::string Log;
    if (!Fields.map(Name, Log))
      return false;
    Into = sarif::read(Log).value_or(Into);
    return Log.empty() || !Into.empty();
  };
  int Kind = 0;
  std::vector<std::string> Unread;
  std::vector<sarif::Result> Cause;
  if (!Fields || !Fields.map("products", V.Products) ||
      !Fields.map("checked", V.Checked) || !Fields.map("total", V.Total) ||
      !MapLog("findings", V.Findings) || !MapLog("remarks", V.Remarks) ||
      !Fields.map("figures", V.Figures) ||
      !Fields.map("comments", V.Comments) || !Fields.map("unread", Unread) ||
      !Fields.map("status", Kind) ||
      !Fields.map("reason", V.Unchecked.Reason) || !MapLog("cause", Cause) ||
      !Fields.map("header", V.Unchecked.MissingHeader) ||
      !Fields.map("repeatable", V.IsRepeatable))
    return false;
  V.Unread.insert(Unread.begin(), Unread.end());
  V.Unchecked.Kind = Status(Kind);
  if (!Cause.empty())
    V.Unchecked.Cause = std::move(Cause.front());
  return true;
}

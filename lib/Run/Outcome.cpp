//===- Outcome.cpp - What came of one kernel on one product ---------------===//

#include "Outcome.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

std::string Outcome::write() const {
  return formatv("{0}", json::Value(json::Object{
                            {"verdict", Judged},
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
  std::vector<uint64_t> Keys;
  json::Path::Root Root;
  json::ObjectMapper Fields(*Parsed, Root);
  if (!Fields || !Fields.map("verdict", Read.Judged) ||
      !Fields.map("variants", Read.Variants) || !Fields.map("keys", Keys) ||
      !Fields.map("printed", Read.Printed) ||
      !Fields.map("badCommand", Read.BadCommand))
    return std::nullopt;
  Read.ReachedKeys.insert(Keys.begin(), Keys.end());
  return Read;
}

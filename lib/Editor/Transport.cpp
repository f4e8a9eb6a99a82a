//===- Transport.cpp - LSP messages on a pipe -----------------------------===//

#include "Transport.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include <unistd.h>

using namespace ascc;
using namespace ascc::editor;
using namespace llvm;

namespace {

struct Frame {
  size_t HeaderBytes, BodyBytes;
};

} // namespace

/// That of the first message, once all of it is there. A line outside any
/// message counts as one with no body.
static std::optional<Frame> findFrame(StringRef Bytes) {
  size_t Length = 0;
  for (size_t Start = 0, End;
       (End = Bytes.find('\n', Start)) != StringRef::npos; Start = End + 1) {
    StringRef Line = Bytes.slice(Start, End).trim();
    if (Line.consume_front("Content-Length:"))
      Line.trim().getAsInteger(10, Length);
    else if (Line.empty() || !Length)
      return Length < Bytes.size() - End ? std::optional(Frame{End + 1, Length})
                                         : std::nullopt;
  }
  return std::nullopt;
}

static json::Object fieldsOf(StringRef Body) {
  std::optional<json::Value> Parsed = expectedToOptional(json::parse(Body));
  json::Object *Fields = Parsed ? Parsed->getAsObject() : nullptr;
  return Fields ? std::move(*Fields) : json::Object();
}

void editor::readMessages(int From, function_ref<void(LspMessage)> Take) {
  std::string Pending;
  char Chunk[1 << 16];
  for (ssize_t Count; (Count = sys::RetryAfterSignal(-1, read, From, &Chunk,
                                                     sizeof(Chunk))) > 0;) {
    Pending.append(Chunk, Count);
    while (std::optional<Frame> Next = findFrame(Pending)) {
      const StringRef Whole =
          StringRef(Pending).take_front(Next->HeaderBytes + Next->BodyBytes);
      Take({Whole.str(), fieldsOf(Whole.drop_front(Next->HeaderBytes))});
      Pending.erase(0, Whole.size());
    }
  }
  Take({std::move(Pending), {}});
}

void editor::sendBytes(int To, StringRef Bytes) {
  while (!Bytes.empty()) {
    ssize_t Count =
        sys::RetryAfterSignal(-1, write, To, Bytes.data(), Bytes.size());
    if (Count <= 0)
      return;
    Bytes = Bytes.drop_front(Count);
  }
}

void editor::sendMessage(int To, const json::Value &Message) {
  const std::string Body = formatv("{0}", Message);
  sendBytes(To, "Content-Length: " + std::to_string(Body.size()) + "\r\n\r\n" +
                    Body);
}

json::Object editor::notification(StringRef Method, json::Object Params) {
  return json::Object{{"jsonrpc", "2.0"},
                      {"method", Method.str()},
                      {"params", std::move(Params)}};
}

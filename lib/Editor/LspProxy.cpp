//===- LspProxy.cpp - Between clangd and the editor -----------------------===//
//
// LLVM's own transport would parse and rewrite every message, and reads through
// a FILE, whose lock can keep the process from exiting. This one passes on
// whatever it does not understand, byte for byte, for clangd to judge.
//
//===----------------------------------------------------------------------===//

#include "LspProxy.h"
#include "LspRewriter.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include <fcntl.h>
#include <thread>
#include <unistd.h>

using namespace ascc::editor;
using namespace llvm;

namespace {

/// One direction of the conversation.
class Channel {
public:
  using Handler = LspRewriter::Replacement (LspRewriter::*)(json::Object &);

  Channel(int From, int To) : From(From), To(To) {}
  /// Returns at the end of the input.
  void run(LspRewriter &Messages, Handler Handle);

private:
  bool readMore();
  void send(StringRef Bytes) const;

  int From, To;
  std::string Pending;
};

} // namespace

bool Channel::readMore() {
  char Chunk[1 << 16];
  ssize_t Count = sys::RetryAfterSignal(-1, read, From, &Chunk, sizeof(Chunk));
  Pending.append(Chunk, std::max<ssize_t>(Count, 0));
  return Count > 0;
}

void Channel::send(StringRef Bytes) const {
  while (!Bytes.empty()) {
    ssize_t Count =
        sys::RetryAfterSignal(-1, write, To, Bytes.data(), Bytes.size());
    if (Count <= 0)
      return;
    Bytes = Bytes.drop_front(Count);
  }
}

/// Where the body starts and how long it is, once the headers are complete. A
/// line outside any message counts as one with no body.
static std::optional<std::pair<size_t, size_t>> findBody(StringRef Bytes) {
  size_t Length = 0;
  for (size_t Start = 0, End;
       (End = Bytes.find('\n', Start)) != StringRef::npos; Start = End + 1) {
    StringRef Line = Bytes.slice(Start, End).trim();
    if (Line.consume_front("Content-Length:"))
      Line.trim().getAsInteger(10, Length);
    else if (Line.empty() || !Length)
      return std::pair(End + 1, Length);
  }
  return std::nullopt;
}

void Channel::run(LspRewriter &Messages, Handler Handle) {
  for (;;) {
    auto Body = findBody(Pending);
    if (!Body || Pending.size() - Body->first < Body->second) {
      if (readMore())
        continue;
      send(Pending);
      close(To);
      return;
    }
    StringRef Whole = StringRef(Pending).take_front(Body->first + Body->second);
    std::optional<json::Value> Message =
        expectedToOptional(json::parse(Whole.drop_front(Body->first)));
    json::Object *Fields = Message ? Message->getAsObject() : nullptr;
    if (LspRewriter::Replacement Others =
            Fields ? (Messages.*Handle)(*Fields) : std::nullopt) {
      for (const json::Value &Other : *Others) {
        std::string Text = formatv("{0}", Other);
        send("Content-Length: " + std::to_string(Text.size()) + "\r\n\r\n" +
             Text);
      }
    } else {
      send(Whole);
    }
    Pending.erase(0, Whole.size());
  }
}

/// Puts a pipe in the place of a standard stream. Returns the channel between
/// its other end and what the stream was.
static Channel intercept(int Stream) {
  int Pipe[2];
  int Outside = fcntl(Stream, F_DUPFD_CLOEXEC, 3);
  bool IsInput = Stream == STDIN_FILENO;
  if (Outside < 0 || pipe2(Pipe, O_CLOEXEC) != 0 ||
      dup2(Pipe[!IsInput], Stream) < 0) {
    std::perror("ascc-clangd: error: cannot talk to the editor");
    std::_Exit(1);
  }
  close(Pipe[!IsInput]);
  return IsInput ? Channel(Outside, Pipe[1]) : Channel(Pipe[0], Outside);
}

void ascc::editor::startLspProxy() {
  // Never destroyed: the editor's side may still be open when clangd exits.
  static auto *Messages = new LspRewriter;
  std::thread(&Channel::run, intercept(STDIN_FILENO), std::ref(*Messages),
              &LspRewriter::fromEditor)
      .detach();
  static auto *Output =
      new std::thread(&Channel::run, intercept(STDOUT_FILENO),
                      std::ref(*Messages), &LspRewriter::fromClangd);
  std::atexit([] {
    // This closes the pipe, and so lets the last answers through.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    Output->join();
  });
}

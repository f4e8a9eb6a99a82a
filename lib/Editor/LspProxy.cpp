//===- LspProxy.cpp - Between clangd and the editor -----------------------===//

#include "LspProxy.h"
#include "LspRewriter.h"
#include "Transport.h"
#include <fcntl.h>
#include <thread>
#include <unistd.h>

using namespace ascc::editor;
using namespace llvm;

namespace {

/// One direction of the conversation.
struct Channel {
  using Handler = LspRewriter::Replacement (LspRewriter::*)(json::Object &);

  /// Returns at the end of the input.
  void run(LspRewriter &Rewriter, Handler Handle) const;

  int From, To;
};

} // namespace

void Channel::run(LspRewriter &Rewriter, Handler Handle) const {
  readMessages(From, [&](LspMessage Message) {
    const LspRewriter::Replacement Others = (Rewriter.*Handle)(Message.Fields);
    if (!Others)
      return sendBytes(To, Message.Bytes);
    for (const json::Value &Other : *Others)
      sendMessage(To, Other);
  });
  close(To);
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
  return IsInput ? Channel{Outside, Pipe[1]} : Channel{Pipe[0], Outside};
}

void ascc::editor::startLspProxy() {
  // Never destroyed: the editor's side may still be open when clangd exits.
  static auto *Rewriter = new LspRewriter;
  std::thread(&Channel::run, intercept(STDIN_FILENO), std::ref(*Rewriter),
              &LspRewriter::fromEditor)
      .detach();
  static auto *Output =
      new std::thread(&Channel::run, intercept(STDOUT_FILENO),
                      std::ref(*Rewriter), &LspRewriter::fromClangd);
  std::atexit([] {
    // This closes the pipe, and so lets the last answers through.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    Output->join();
  });
}

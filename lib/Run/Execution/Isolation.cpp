//===- Isolation.cpp - Running code that may crash ------------------------===//

#include "Execution/Isolation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/raw_ostream.h"
#include <chrono>
#include <csignal>
#include <dlfcn.h>
#include <execinfo.h>
#include <fstream>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

namespace {

/// Precedes each text in the pipe to the parent.
struct Header {
  enum Kind : uint64_t { Message, Frame, Done } Is;
  /// For a frame, whose text is its library's path.
  uint64_t Offset;
  uint64_t Length;
};

struct Pipe {
  Pipe() {
    if (pipe(Ends) != 0)
      reportFatalUsageError("cannot make a pipe: " + Twine(sys::StrError()));
  }
  Pipe(const Pipe &) = delete;
  Pipe &operator=(const Pipe &) = delete;
  ~Pipe() { close(reading()), close(writing()); }

  int reading() const { return Ends[0]; }
  int writing() const { return Ends[1]; }
  void closeWriting() { close(std::exchange(Ends[1], -1)); }

private:
  int Ends[2] = {};
};

} // namespace

/// In the child.
static int ToParent;
static unsigned SecondsForAStep;

static void writeAll(StringRef Text) {
  while (!Text.empty()) {
    const ssize_t Written =
        sys::RetryAfterSignal(-1, ::write, ToParent, Text.data(), Text.size());
    if (Written < 0)
      _exit(1);
    Text = Text.drop_front(Written);
  }
}

static void send(Header::Kind Is, StringRef Text, uint64_t Offset = 0) {
  const Header Own{Is, Offset, Text.size()};
  writeAll({reinterpret_cast<const char *>(&Own), sizeof Own});
  writeAll(Text);
}

static void startClock() {
  const itimerval Once = {.it_value = {.tv_sec = SecondsForAStep}};
  setitimer(ITIMER_PROF, &Once, nullptr);
}

void run::sendToParent(StringRef Message) {
  startClock();
  send(Header::Message, Message);
}

static void sendStack(int Signal) {
  // The first are this handler and the kernel's return to the interrupted code.
  constexpr int MaxFrames = 64, Interrupted = 2;
  void *Frames[MaxFrames];
  const int Depth = backtrace(Frames, MaxFrames);
  for (int N = Interrupted; N < Depth; ++N)
    if (Dl_info Info = {}; dladdr(Frames[N], &Info))
      // A return address may be on the line behind its call.
      send(Header::Frame, Info.dli_fname,
           uintptr_t(Frames[N]) - uintptr_t(Info.dli_fbase) -
               (N > Interrupted));
  std::raise(Signal);
}

[[noreturn]] static void beChild(Limits Allowed, function_ref<void()> Work,
                                 const Pipe &Messages, const Pipe &Printed) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // No core file.
  prctl(PR_SET_DUMPABLE, 0);
  ToParent = Messages.writing();
  dup2(Printed.writing(), STDOUT_FILENO);
  dup2(Printed.writing(), STDERR_FILENO);

  static char HandlerStack[1 << 17];
  const stack_t Stack = {HandlerStack, 0, sizeof HandlerStack};
  sigaltstack(&Stack, nullptr);
  struct sigaction Action = {};
  Action.sa_handler = sendStack;
  Action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (int Signal :
       {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF})
    sigaction(Signal, &Action, nullptr);
  SecondsForAStep = Allowed.Seconds;
  startClock();
  Work();
  std::fflush(nullptr);
  send(Header::Done, "");
  _exit(0);
}

static uint64_t megabytesOf(pid_t Process) {
  uint64_t Mapped = 0, Resident = 0;
  std::ifstream("/proc/" + std::to_string(Process) + "/statm") >> Mapped >>
      Resident;
  return Resident * getpagesize() >> 20;
}

/// Reads both pipes to their end. Returns why it has killed the child, if it
/// has.
static std::optional<Isolated::Ending>
watch(pid_t Child, Limits Allowed, const Pipe &Messages, const Pipe &Printed,
      std::string &Received, std::string &Text) {
  constexpr size_t MaxPrinted = 1 << 20;
  constexpr int MillisecondsBetweenLooks = 50;
  // A child that sleeps uses no CPU time, and one on a busy host gets little.
  const std::chrono::seconds MaxSilence(20 * uint64_t{Allowed.Seconds});
  using Clock = std::chrono::steady_clock;
  Clock::time_point LastMessage = Clock::now();
  pollfd Open[] = {{Messages.reading(), POLLIN, 0},
                   {Printed.reading(), POLLIN, 0}};
  auto &[OfMessages, OfPrinted] = Open;
  while (OfMessages.fd >= 0 || OfPrinted.fd >= 0) {
    poll(Open, std::size(Open), MillisecondsBetweenLooks);
    for (pollfd &From : Open) {
      char Buffer[1 << 16];
      if (!From.revents)
        continue;
      if (const ssize_t Count = read(From.fd, Buffer, sizeof Buffer);
          Count <= 0)
        From.fd = -1;
      else if (&From == &OfMessages)
        Received.append(Buffer, Count);
      else if (Text.size() < MaxPrinted)
        Text.append(Buffer, Count);
    }
    if (OfMessages.revents)
      LastMessage = Clock::now();
    else if (Clock::now() - LastMessage > MaxSilence)
      return kill(Child, SIGKILL), Isolated::TooSlow;
    else if (megabytesOf(Child) > Allowed.Megabytes)
      return kill(Child, SIGKILL), Isolated::TooLarge;
  }
  return std::nullopt;
}

Isolated run::isolate(Limits Allowed, function_ref<void()> Work) {
  // The first use of this loads a library, which a signal handler must not do.
  void *Frame = nullptr;
  backtrace(&Frame, 1);
  std::fflush(nullptr);
  Pipe Messages, Printed;
  const pid_t Child = fork();
  if (Child < 0)
    reportFatalUsageError("cannot start a process: " + Twine(sys::StrError()));
  if (Child == 0)
    beChild(Allowed, Work, Messages, Printed);
  Messages.closeWriting();
  Printed.closeWriting();

  Isolated Result{.End = Isolated::Exited};
  std::string Received;
  const std::optional<Isolated::Ending> Killed =
      watch(Child, Allowed, Messages, Printed, Received, Result.Printed);
  int Status = 0;
  waitpid(Child, &Status, 0);
  for (StringRef Rest = Received; Rest.size() >= sizeof(Header);) {
    Header Next = {};
    std::memcpy(&Next, Rest.data(), sizeof Next);
    const StringRef Text = Rest.substr(sizeof Next, Next.Length);
    if (Text.size() < Next.Length)
      break;
    Rest = Rest.drop_front(sizeof Next + Text.size());
    if (Next.Is == Header::Message)
      Result.Messages.push_back(Text.str());
    else if (Next.Is == Header::Frame)
      Result.Stack.push_back({Text.str(), Next.Offset});
    else
      Result.End = Isolated::Returned;
  }
  if (WIFSIGNALED(Status)) {
    Result.Signal = WTERMSIG(Status);
    Result.End = Killed.value_or(Result.Signal == SIGPROF ? Isolated::TooSlow
                                                          : Isolated::Crashed);
  }
  return Result;
}

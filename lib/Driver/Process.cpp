//===- Process.cpp - Starting other programs ------------------------------===//

#include "ascc/Driver/Process.h"
#include "llvm/Support/Errno.h"
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace ascc;
using namespace ascc::driver;
using namespace llvm;

namespace {

struct Pipe {
  ~Pipe() { close(ReadEnd), close(WriteEnd); }
  bool open() {
    int Ends[2] = {-1, -1};
    const bool IsOpen = pipe2(Ends, O_CLOEXEC) == 0;
    ReadEnd = Ends[0], WriteEnd = Ends[1];
    return IsOpen;
  }

  int ReadEnd = -1, WriteEnd = -1;
};

} // namespace

static std::vector<char *> toArgv(ArrayRef<std::string> Command) {
  std::vector<char *> Pointers;
  Pointers.reserve(Command.size() + 1);
  for (const std::string &Argument : Command)
    Pointers.push_back(const_cast<char *>(Argument.c_str()));
  Pointers.push_back(nullptr);
  return Pointers;
}

static Error cannotRun(StringRef Program) {
  const std::string Cause = sys::StrError();
  return createStringError("cannot run '" + Program + "': " + Cause);
}

/// The child gets the signal when the calling thread ends, however it does.
/// Returns what fork() does.
static pid_t startChild(ArrayRef<std::string> Command, int Input, int Output,
                        int Errors, int Signal) {
  const std::vector<char *> Arguments = toArgv(Command);
  const std::string Failure = "cannot run '" + Command.front() + "'\n";
  const pid_t Parent = getpid();
  const pid_t Child = fork();
  if (Child != 0)
    return Child;
  prctl(PR_SET_PDEATHSIG, Signal);
  if (getppid() == Parent &&
      (Input == STDIN_FILENO || dup2(Input, STDIN_FILENO) >= 0) &&
      dup2(Output, STDOUT_FILENO) >= 0 && dup2(Errors, STDERR_FILENO) >= 0)
    execv(Arguments.front(), Arguments.data());
  std::ignore = write(Errors, Failure.data(), Failure.size());
  _exit(1);
}

Expected<Captured> driver::capture(ArrayRef<std::string> Command,
                                   unsigned Seconds) {
  Pipe Streams[2];
  for (Pipe &Stream : Streams)
    if (!Stream.open())
      return cannotRun(Command.front());
  pid_t Child = startChild(Command, STDIN_FILENO, Streams[0].WriteEnd,
                           Streams[1].WriteEnd, SIGKILL);
  if (Child < 0)
    return cannotRun(Command.front());

  Captured Result;
  pollfd Open[2];
  for (int N : {0, 1}) {
    close(std::exchange(Streams[N].WriteEnd, -1));
    Open[N] = {Streams[N].ReadEnd, POLLIN, 0};
  }
  using Clock = std::chrono::steady_clock;
  const Clock::time_point End = Clock::now() + std::chrono::seconds(Seconds);
  while ((Open[0].fd >= 0 || Open[1].fd >= 0) &&
         !(Result.WasTooSlow = Clock::now() > End)) {
    if (poll(Open, 2, /*timeout=*/250) <= 0)
      continue;
    for (int N : {0, 1}) {
      char Buffer[4096];
      if (!Open[N].revents)
        continue;
      if (ssize_t Count = read(Open[N].fd, Buffer, sizeof Buffer); Count > 0)
        (N ? Result.Errors : Result.Output).append(Buffer, Count);
      else
        Open[N].fd = -1;
    }
  }
  if (Result.WasTooSlow)
    kill(Child, SIGKILL);

  int Status = 0;
  rusage Used = {};
  if (wait4(Child, &Status, 0, &Used) == Child && WIFEXITED(Status))
    Result.Status = WEXITSTATUS(Status);
  for (timeval Time : {Used.ru_utime, Used.ru_stime})
    Result.CpuSeconds += double(Time.tv_sec) + double(Time.tv_usec) / 1e6;
  return Result;
}

Expected<Coprocess> Coprocess::start(ArrayRef<std::string> Command,
                                     Options Wanted) {
  Pipe In, Out;
  if (!In.open() || !Out.open())
    return cannotRun(Command.front());
  const int Errors = Wanted.ShowsErrors
                         ? STDERR_FILENO
                         : open("/dev/null", O_WRONLY | O_CLOEXEC);
  const pid_t Child =
      startChild(Command, In.ReadEnd, Out.WriteEnd, Errors, Wanted.EndsBy);
  if (!Wanted.ShowsErrors)
    close(Errors);
  if (Child < 0)
    return cannotRun(Command.front());
  return Coprocess{Child, std::exchange(In.WriteEnd, -1),
                   std::exchange(Out.ReadEnd, -1)};
}

int Coprocess::wait() const {
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, Id, &Status, 0);
  return WIFSIGNALED(Status) ? 128 + WTERMSIG(Status) : WEXITSTATUS(Status);
}

Error driver::replaceProcess(ArrayRef<std::string> Command) {
  execv(Command.front().c_str(), toArgv(Command).data());
  return cannotRun(Command.front());
}

//===- Toolchain.cpp - Finding and starting Clang's programs --------------===//

#include "ascc/Driver/Toolchain.h"
#include "ascc/Findings/Finding.h"
#include <chrono>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <poll.h>
#include <sstream>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <tuple>
#include <unistd.h>
#include <utility>

using namespace ascc;
using namespace ascc::driver;
namespace fs = std::filesystem;

static std::vector<char *> toArgv(const std::vector<std::string> &Command) {
  std::vector<char *> Pointers;
  Pointers.reserve(Command.size() + 1);
  for (const std::string &Argument : Command)
    Pointers.push_back(const_cast<char *>(Argument.c_str()));
  Pointers.push_back(nullptr);
  return Pointers;
}

[[noreturn]] static void failToRun(const std::string &Program, int Error) {
  throw std::runtime_error(
      concat("cannot run '", Program, "': ", std::strerror(Error)));
}

/// The child is killed when the calling thread ends, however it does.
static pid_t start(const std::vector<std::string> &Command, int Output,
                   int Errors) {
  const std::vector<char *> Arguments = toArgv(Command);
  const std::string Failure = concat("cannot run '", Command.front(), "'\n");
  const pid_t Parent = getpid();
  const pid_t Child = fork();
  if (Child < 0)
    failToRun(Command.front(), errno);
  if (Child > 0)
    return Child;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() == Parent && dup2(Output, STDOUT_FILENO) >= 0 &&
      dup2(Errors, STDERR_FILENO) >= 0)
    execv(Arguments.front(), Arguments.data());
  std::ignore = write(Errors, Failure.data(), Failure.size());
  _exit(1);
}

Captured driver::capture(const std::vector<std::string> &Command,
                         unsigned Seconds) {
  struct Stream {
    int Ends[2] = {-1, -1};
    ~Stream() { close(Ends[0]), close(Ends[1]); }
  } Streams[2];
  for (Stream &Pipe : Streams)
    if (pipe2(Pipe.Ends, O_CLOEXEC) != 0)
      failToRun(Command.front(), errno);
  pid_t Child = start(Command, Streams[0].Ends[1], Streams[1].Ends[1]);

  Captured Result;
  pollfd Open[2];
  for (int N : {0, 1}) {
    close(std::exchange(Streams[N].Ends[1], -1));
    Open[N] = {Streams[N].Ends[0], POLLIN, 0};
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

/// The first line that 'Program --version' prints.
static std::string versionOf(const std::string &Program) {
  std::string Text = capture({Program, "--version"}, /*Seconds=*/60).Output;
  return Text.substr(0, Text.find('\n'));
}

static bool isProgram(const fs::path &Path) {
  std::error_code Ignored;
  return fs::is_regular_file(Path, Ignored) && access(Path.c_str(), X_OK) == 0;
}

/// Returns an empty path if there is no such program.
static fs::path lookUp(const std::string &Name) {
  if (Name.find('/') != std::string::npos)
    return isProgram(Name) ? Name : "";
  const char *Path = std::getenv("PATH");
  std::istringstream Folders(Path ? Path : "");
  for (std::string Folder; std::getline(Folders, Folder, ':');)
    if (fs::path Candidate = fs::path(Folder) / Name; isProgram(Candidate))
      return Candidate;
  return {};
}

std::string driver::findRoot() {
  return fs::canonical("/proc/self/exe").parent_path().parent_path();
}

std::string driver::findClang() {
  const char *Named = std::getenv("ASCC_CLANG");
  bool IsNamed = Named && *Named;
  // Asking for the version would slow every compile, and the plugin checks it.
  if (!IsNamed && isProgram(ASCC_CLANG))
    return ASCC_CLANG;

  std::string Needs = "ascc needs Clang " ASCC_CLANG_MAJOR ", but ";
  std::string Found = lookUp(IsNamed ? Named : "clang++-" ASCC_CLANG_MAJOR);
  if (Found.empty())
    throw std::runtime_error(
        IsNamed ? concat(Needs, "ASCC_CLANG is '", Named,
                         "', which is not a program")
                : Needs + "found none; install clang-" ASCC_CLANG_MAJOR
                          ", or set ASCC_CLANG to its clang++");
  std::string Version = versionOf(Found);
  if (Version.find("clang version " ASCC_CLANG_MAJOR ".") == std::string::npos)
    throw std::runtime_error(concat(Needs, "'", Found, "' is ",
                                    Version.empty() ? "not Clang" : Version));
  return Found;
}

std::string driver::findClangd() {
  fs::path Clangd = fs::canonical(findClang()).replace_filename("clangd");
  if (!isProgram(Clangd))
    throw std::runtime_error(concat("there is no clangd at '", Clangd.string(),
                                    "'; install clangd-" ASCC_CLANG_MAJOR));
  return Clangd;
}

void driver::replaceProcess(const std::vector<std::string> &Command) {
  execv(Command.front().c_str(), toArgv(Command).data());
  failToRun(Command.front(), errno);
}

//===- Toolchain.cpp - Finding and starting Clang's programs --------------===//

#include "Toolchain.h"
#include "ascc/Machine/Finding.h"
#include <chrono>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <poll.h>
#include <spawn.h>
#include <sstream>
#include <sys/resource.h>
#include <sys/wait.h>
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

static pid_t start(const std::vector<std::string> &Command,
                   const posix_spawn_file_actions_t *Actions = nullptr) {
  pid_t Child = 0;
  if (int Error = posix_spawn(&Child, Command.front().c_str(), Actions, nullptr,
                              toArgv(Command).data(), environ))
    failToRun(Command.front(), Error);
  return Child;
}

static int waitFor(pid_t Child) {
  int Status = 0;
  return waitpid(Child, &Status, 0) == Child && WIFEXITED(Status)
             ? WEXITSTATUS(Status)
             : 1;
}

Captured driver::capture(const std::vector<std::string> &Command,
                         unsigned Seconds) {
  struct Stream {
    int Ends[2] = {-1, -1};
    ~Stream() { close(Ends[0]), close(Ends[1]); }
  } Streams[2];
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  std::unique_ptr<posix_spawn_file_actions_t, int (*)(decltype(&Actions))>
      Cleanup(&Actions, posix_spawn_file_actions_destroy);
  for (int N : {0, 1}) {
    if (pipe2(Streams[N].Ends, O_CLOEXEC) != 0)
      failToRun(Command.front(), errno);
    posix_spawn_file_actions_adddup2(&Actions, Streams[N].Ends[1],
                                     STDOUT_FILENO + N);
  }
  pid_t Child = start(Command, &Actions);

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

int driver::runAndWait(const std::vector<std::string> &Command) {
  return waitFor(start(Command));
}

void driver::replaceProcess(const std::vector<std::string> &Command) {
  execv(Command.front().c_str(), toArgv(Command).data());
  failToRun(Command.front(), errno);
}

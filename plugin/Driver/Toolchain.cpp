//===- Toolchain.cpp - Finding and starting Clang's programs --------------===//

#include "Toolchain.h"
#include "ascc/Machine/Finding.h"
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <spawn.h>
#include <sstream>
#include <sys/wait.h>
#include <unistd.h>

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

/// The first line that 'Program --version' prints.
static std::string versionOf(const std::string &Program) {
  int Pipe[2];
  if (pipe2(Pipe, O_CLOEXEC) != 0)
    failToRun(Program, errno);
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  posix_spawn_file_actions_adddup2(&Actions, Pipe[1], STDOUT_FILENO);
  pid_t Child = start({Program, "--version"}, &Actions);
  posix_spawn_file_actions_destroy(&Actions);
  close(Pipe[1]);
  std::string Line;
  for (char C = 0; read(Pipe[0], &C, 1) == 1 && C != '\n';)
    Line += C;
  close(Pipe[0]);
  waitFor(Child);
  return Line;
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

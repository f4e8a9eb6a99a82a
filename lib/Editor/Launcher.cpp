//===- Launcher.cpp - The ascc-clangd command -----------------------------===//

#include "ascc/Editor/Launcher.h"
#include "Multiplexer.h"
#include "Role.h"
#include "ascc/Driver/Process.h"
#include "ascc/Driver/Toolchain.h"
#include "ascc/Options/Options.h"
#include "ascc/Support/Text.h"
#include "llvm/Support/ThreadPool.h"
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <thread>
#include <unistd.h>

using namespace ascc;
using namespace ascc::editor;
using namespace ascc::options;
using namespace llvm;
using driver::Coprocess;

/// Whether clangd answers this option and ends, with no editor to talk to.
static bool isOneShot(const ParsedOption &Option) {
  return is_contained({OPT_check_file, OPT_help, OPT_version}, Option.Id);
}

/// clangd loads no plugins, so the dynamic linker is asked to do it.
static Error preload(StringRef Library) {
  // LD_PRELOAD cannot hold a path with a space or a colon in it.
  const std::string Path = concat(driver::findRoot(), "/lib/", Library);
  const int File = open(Path.c_str(), O_RDONLY);
  if (File < 0)
    return createStringError(
        concat("cannot open '", Path, "': ", std::strerror(errno)));
  const StringRef Others = std::getenv("LD_PRELOAD");
  setenv("LD_PRELOAD", concat("/proc/self/fd/", File, ":", Others).c_str(), 1);
  return Error::success();
}

static Expected<Coprocess> startMainServer(ArrayRef<std::string> Command) {
  setenv(RoleVariable, MainRoleName.data(), 1);
  return Coprocess::start(Command, {.ShowsErrors = true, .EndsBy = SIGTERM});
}

/// It is killed in the middle of whatever it does, so it keeps no files. Its
/// log would repeat the main server's.
static Expected<Coprocess>
startAnalysisServer(std::vector<std::string> Command) {
  setenv(RoleVariable, AnalysisRoleName.data(), 1);
  append_range(Command, std::array{"--background-index=false",
                                   "--clang-tidy=false", "--pch-storage=memory",
                                   "--input-mirror-file=", "--log=error"});
  return Coprocess::start(Command, {.ShowsErrors = false, .EndsBy = SIGKILL});
}

/// Each input has a thread that only reads, so that no one who writes to this
/// process ever waits for it.
[[noreturn]] static void serve(const Coprocess &Main,
                               const Coprocess &Analysis) {
  StdThreadPool Queue(hardware_concurrency(1));
  Multiplexer Router({STDOUT_FILENO, Main.Input, Analysis.Input},
                     [&](auto Delay, std::function<void()> Task) {
                       std::thread([&Queue, Delay, Task = std::move(Task)] {
                         std::this_thread::sleep_for(Delay);
                         Queue.async(Task);
                       }).detach();
                     });
  auto Read = [&](int From, void (Multiplexer::*Handle)(LspMessage &)) {
    readMessages(From, [&](LspMessage Message) {
      Queue.async([&Router, Handle, Message = std::move(Message)]() mutable {
        (Router.*Handle)(Message);
      });
    });
  };
  std::thread([&] {
    Read(STDIN_FILENO, &Multiplexer::fromEditor);
    Queue.async([&] { close(Main.Input); });
  }).detach();
  std::thread([&] {
    Read(Analysis.Output, &Multiplexer::fromAnalysis);
    Queue.async([&] { Router.analysisHasEnded(); });
  }).detach();
  Read(Main.Output, &Multiplexer::fromMain);
  Queue.wait();
  std::_Exit(Main.wait());
}

Error editor::launchClangd(std::vector<std::string> Arguments,
                           StringRef Library) {
  Expected<std::string> Clangd = driver::findClangd();
  if (!Clangd)
    return Clangd.takeError();
  if (Error Failure = preload(Library))
    return Failure;
  const bool IsOneShot =
      any_of(cantFail(parse(Arguments, options::Clangd)), isOneShot);
  Arguments.insert(Arguments.begin(), *Clangd);
  if (IsOneShot)
    return driver::replaceProcess(Arguments);

  // Any of the three processes may outlive the one that it writes to.
  std::signal(SIGPIPE, SIG_IGN);
  Expected<Coprocess> Main = startMainServer(Arguments);
  if (!Main)
    return Main.takeError();
  Expected<Coprocess> Analysis = startAnalysisServer(Arguments);
  if (!Analysis)
    return Analysis.takeError();
  serve(*Main, *Analysis);
}

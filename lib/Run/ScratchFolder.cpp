//===- ScratchFolder.cpp - A temporary folder -----------------------------===//

#include "ScratchFolder.h"
#include "ascc/Project/Files.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include <csignal>
#include <mutex>
#include <thread>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

namespace {
struct Registry {
  std::mutex Lock;
  std::set<std::string> Paths;
};
} // namespace

static Registry &registry() {
  static auto *All = new Registry; // outlives the thread that waits for signals
  return *All;
}

void ScratchFolder::removeAllOnSignal() {
  sigset_t Ending;
  sigemptyset(&Ending);
  for (int Signal : {SIGINT, SIGTERM, SIGHUP})
    if (struct sigaction Action = {};
        sigaction(Signal, nullptr, &Action) == 0 &&
        Action.sa_handler != SIG_IGN)
      sigaddset(&Ending, Signal);
  pthread_sigmask(SIG_BLOCK, &Ending, nullptr);
  std::thread([Ending] {
    int Signal = 0;
    sigwait(&Ending, &Signal);
    registry().Lock.lock();
    for (const std::string &Path : registry().Paths)
      std::ignore = sys::fs::remove_directories(Path);
    pthread_sigmask(SIG_UNBLOCK, &Ending, nullptr);
    std::raise(Signal);
  }).detach();
}

ScratchFolder::ScratchFolder() {
  std::lock_guard Guard(registry().Lock);
  if (SmallString<64> Made; !sys::fs::createUniqueDirectory("ascc-run", Made))
    registry().Paths.insert(Path = project::normalised(Made));
}

ScratchFolder::~ScratchFolder() {
  std::lock_guard Guard(registry().Lock);
  if (registry().Paths.erase(Path))
    std::ignore = sys::fs::remove_directories(Path);
}

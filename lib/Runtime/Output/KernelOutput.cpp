//===- KernelOutput.cpp - What the cores of a launch print ----------------===//

#include "KernelOutput.h"
#include <atomic>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <semaphore.h>
#include <utility>

using namespace ascc::runtime;

static constexpr int Interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM};
static constexpr int SecondsBetweenPrints = 1;

// Only one launch runs at a time. A handler can do no more than post.
static sem_t Woken;
static std::atomic<int> Interrupt;

static void noteInterrupt(int Signal) {
  Interrupt = Signal;
  sem_post(&Woken);
}

/// Leaves alone the signals that the program handles or ignores.
static void replaceHandler(void (*Old)(int), void (*New)(int)) {
  for (int Signal : Interrupts) {
    struct sigaction Current = {};
    sigaction(Signal, nullptr, &Current);
    if (Current.sa_handler == Old)
      std::signal(Signal, New);
  }
}

static void passOnInterrupt() {
  replaceHandler(noteInterrupt, SIG_DFL);
  if (const int Signal = Interrupt.exchange(0))
    std::raise(Signal);
}

void KernelOutput::print() {
  for (std::string &Text : ByCore)
    std::fwrite(Text.data(), 1, Text.size(), stdout);
  ByCore.clear();
  std::fflush(stdout);
}

void KernelOutput::watch() {
  for (;;) {
    timespec Until = {};
    clock_gettime(CLOCK_REALTIME, &Until);
    Until.tv_sec += SecondsBetweenPrints;
    sem_timedwait(&Woken, &Until);
    std::lock_guard Guard(Lock);
    print();
    if (Interrupt || IsFinished)
      return passOnInterrupt();
  }
}

void KernelOutput::append(size_t Core, std::string_view Text) {
  std::lock_guard Guard(Lock);
  ByCore.resize(std::max(ByCore.size(), Core + 1));
  ByCore[Core] += Text;
  if (Watcher.joinable())
    return;
  sem_init(&Woken, /*pshared=*/0, 0);
  replaceHandler(SIG_DFL, noteInterrupt);
  Watcher = std::thread(&KernelOutput::watch, this);
}

void KernelOutput::finish() {
  if (!Watcher.joinable())
    return;
  {
    std::lock_guard Guard(Lock);
    IsFinished = true;
  }
  sem_post(&Woken);
  Watcher.join();
}

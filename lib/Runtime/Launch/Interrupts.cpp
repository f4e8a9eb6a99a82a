//===- Interrupts.cpp - Ending a launch on Ctrl-C -------------------------===//
//
// A kernel may loop without ever calling the runtime, and the runtime cannot
// be stopped while it holds a lock. So the handler takes away the right to
// execute the kernel's library. Each core then faults as soon as it is in the
// kernel's own code, where it can be stopped as after a crash.
//
//===----------------------------------------------------------------------===//

#include "Interrupts.h"
#include "Memory/Segments.h"
#include "ascc/Support/Address.h"
#include <atomic>
#include <csignal>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>

using namespace ascc;
using namespace ascc::runtime;

namespace {
enum class Phase { Idle, Armed, Firing, Fired };
} // namespace

// Only one launch runs at a time.
static std::atomic<Phase> Now = Phase::Idle;
static Segment KernelCode;
static struct sigaction Previous;

static void protectCode(int Protection) {
  mprotect(pointerTo(KernelCode.Begin), KernelCode.End - KernelCode.Begin,
           Protection);
}

static void handle(int Signal, siginfo_t *Info, void *Context) {
  // The interpreter has to know of the signal before the launch can end.
  if (Previous.sa_flags & SA_SIGINFO)
    Previous.sa_sigaction(Signal, Info, Context);
  else
    Previous.sa_handler(Signal);
  if (Phase Was = Phase::Armed;
      Now.compare_exchange_strong(Was, Phase::Firing)) {
    protectCode(PROT_READ);
    Now = Phase::Fired;
  }
}

InterruptWatch::InterruptWatch(const abi::Kernel &Running) {
  sigaction(SIGINT, nullptr, &Previous);
  const auto [OnVectorCore, OnCubeCore] = Running.Checked;
  const auto Entry =
      reinterpret_cast<int64_t>(OnVectorCore ? OnVectorCore : OnCubeCore);
  // With PyTorch's many libraries, a search takes longer than a small launch.
  const std::optional<Segment> Code =
      KernelCode.Begin <= Entry && Entry < KernelCode.End ? KernelCode
                                                          : findSegment(Entry);
  if (!Code || Previous.sa_handler == SIG_DFL || Previous.sa_handler == SIG_IGN)
    return;
  KernelCode = *Code;
  KernelCode.Begin &= -sysconf(_SC_PAGESIZE);
  Now = Phase::Armed;
  struct sigaction Action = {};
  Action.sa_sigaction = handle;
  Action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  IsInstalled = sigaction(SIGINT, &Action, nullptr) == 0;
}

InterruptWatch::~InterruptWatch() {
  if (!IsInstalled)
    return;
  sigaction(SIGINT, &Previous, nullptr);
  if (Phase Was = Phase::Armed; Now.compare_exchange_strong(Was, Phase::Idle))
    return;
  // The handler may be running on another thread.
  while (Now == Phase::Firing)
    std::this_thread::yield();
  protectCode(PROT_READ | PROT_EXEC);
}

bool InterruptWatch::hasFired() { return Now >= Phase::Firing; }

bool InterruptWatch::take() {
  return Now.exchange(Phase::Idle) == Phase::Fired;
}

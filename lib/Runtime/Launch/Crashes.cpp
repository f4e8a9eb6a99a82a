//===- Crashes.cpp - Signals that a kernel or the host raises -------------===//

#include "Crashes.h"
#include "Core/RunningCore.h"
#include "Interrupts.h"
#include "Memory/PinnedMemory.h"
#include "Memory/Segments.h"
#include "Memory/StreamOrder.h"
#include "Process/Reports.h"
#include "Sync/Scheduler.h"
#include "ascc/Findings/Messages/Crash.h"
#include "ascc/Findings/Messages/HostApi.h"
#include <csignal>
#include <cstring>
#include <dlfcn.h>
#ifdef ASCC_BACKTRACE_HEADER
#include ASCC_BACKTRACE_HEADER
#endif

using namespace ascc;
using namespace ascc::runtime;

namespace {
struct Signal {
  int Number;
  const PhraseKind<0> &Cause;
  struct sigaction Previous = {};
};

/// Handlers cannot use the stack of a kernel that has overflowed it.
class HandlerStack {
public:
  HandlerStack() {
    const stack_t Stack = {Bytes.data(), 0, Bytes.size()};
    sigaltstack(&Stack, &Previous);
  }
  ~HandlerStack() {
    stack_t Current = {};
    sigaltstack(nullptr, &Current);
    if (Current.ss_sp == Bytes.data())
      sigaltstack(&Previous, nullptr);
  }

private:
  /// One that is there already, such as Python's, may be too small for
  /// findLine.
  stack_t Previous = {};
  std::vector<char> Bytes = std::vector<char>(256 << 10);
};
} // namespace

static Signal Signals[] = {{SIGSEGV, msg::UnmappedMemory},
                           {SIGBUS, msg::UnmappedMemory},
                           {SIGFPE, msg::DivisionOverflow},
#ifdef __aarch64__
                           {SIGTRAP, msg::Traps},
#endif
                           {SIGILL, msg::Traps}};

#ifdef ASCC_BACKTRACE_HEADER
template <typename T> static void *libraryOf(T Address) {
  Dl_info Info = {};
  dladdr(reinterpret_cast<void *>(Address), &Info);
  return Info.dli_fbase;
}

/// The innermost line of the program on this stack; 0 if it has been stripped.
static Site findLine() {
  auto Ignore = [](void *, const char *, int) {};
  // A state knows only the libraries that were loaded when it was first used.
  static std::atomic<backtrace_state *> State;
  static std::atomic<uint64_t> Libraries;
  if (const uint64_t Loaded = countLoadedLibraries(); Loaded != Libraries) {
    State = backtrace_create_state(nullptr, /*threaded=*/1, Ignore, nullptr);
    Libraries = Loaded;
  }
  auto Visit = [](void *Data, uintptr_t Address, const char *File, int Line,
                  const char *) -> int {
    Site &Found = *static_cast<Site *>(Data);
    void *Library = libraryOf(Address);
    // The runtime started the kernel, so behind it nothing is the program's.
    if (Library == libraryOf(&findLine))
      return Found.File != nullptr;
    if (Library != libraryOf(dlsym(RTLD_DEFAULT, "gnu_get_libc_version")))
      Found = {File ? File : "", Line, 0, nullptr};
    return Found.Line != 0 && !std::strstr(Found.File, "/include/c++/");
  };
  Site Found = {};
  backtrace_full(State, 0, Visit, Ignore, &Found);
  return Found;
}
#else
static Site findLine() { return {}; }
#endif

static void passOn(const Signal &S, siginfo_t *Info, void *Context) {
  if (S.Previous.sa_flags & SA_SIGINFO)
    return S.Previous.sa_sigaction(S.Number, Info, Context);
  sigaction(S.Number, &S.Previous, nullptr);
  // A fault comes again by itself.
  if (Info->si_code <= 0)
    std::raise(S.Number);
}

/// Returns false unless the address is protected to show the host's faults. The
/// access is then reported, and can be made again.
static bool reportHostAccess(int64_t Address) {
  const std::optional<Allocation> A = findGlobal(pointerTo(Address));
  const auto CopyDoes = A ? std::nullopt : pinned::release(Address);
  if (!CopyDoes && (!A || A->IsShared))
    return false;
  const Site Line = findLine();
  const Site *Where = Line.Line ? &Line : nullptr;
  if (CopyDoes) {
    const bool Writes = CopyDoes == checker::MemoryUse::Read;
    streams::checkHostWork(
        {msg::TheHost(),
         Where,
         {checker::MemoryUse::range(Address, Address + 1,
                                    Writes ? checker::MemoryUse::Write
                                           : checker::MemoryUse::Read)}},
        Writes ? streams::Verb::Writes : streams::Verb::Touches);
    return true;
  }
  publish(A->noteLife(Finding{Where, msg::HostTouchesDevice(A->IsFreed)}.advise(
      msg::UseMemcpy())));
  unprotectGlobal(*A);
  return !A->IsFreed;
}

static void handle(int Number, siginfo_t *Info, void *Context) {
  const Signal &S =
      *std::find_if(std::begin(Signals), std::end(Signals),
                    [&](Signal &A) { return A.Number == Number; });
  RunningCore *Core = RunningCore::current();
  const int64_t Address = addressOf(Info->si_addr);
  const bool IsProtected = Number == SIGSEGV && Info->si_code == SEGV_ACCERR;
  if (!Core && IsProtected && reportHostAccess(Address))
    return;
  if (!Core || Info->si_code <= 0)
    return passOn(S, Info, Context);
  if (InterruptWatch::hasFired())
    Core->stop();
  // The API reads some global memory that it does not announce.
  const Allocation *A = Core->allocationAt(Address);
  if (IsProtected && A && !A->IsShared && !A->IsFreed)
    return unprotectGlobal(*A);
  if (IsProtected && pinned::release(Address))
    return;

  // A ruined stack may fault again while it is walked.
  static thread_local bool IsWalking;
  const Site Line = std::exchange(IsWalking, true) ? Site{} : findLine();
  IsWalking = false;
  Message Cause = S.Cause();
  if (Number == SIGSEGV && A && A->IsFreed)
    Cause = msg::FreedMemory();
  else if (Number == SIGSEGV && scheduler::isBelowStack(Address))
    Cause = msg::StackOverflow();
  else if (Number == SIGSEGV && Info->si_code != SI_KERNEL &&
           uint64_t(Address) < 65536)
    Cause = msg::NullAccess();

  Finding F{Line.Line ? Core->keep(Line) : __ascc_site,
            msg::KernelCrashes(Cause, Line.Line != 0)};
  Core->report(A ? A->noteLife(std::move(F)) : std::move(F));
  Core->stop();
}

static bool IsCatching;

void runtime::catchCrashes() {
  if (std::exchange(IsCatching, true))
    return;
  struct sigaction Action = {};
  Action.sa_sigaction = handle;
  // The handler may never return, so it would leave its signal blocked.
  Action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  for (Signal &S : Signals)
    sigaction(S.Number, &Action, &S.Previous);
}

void runtime::stopCatchingCrashes() {
  IsCatching = false;
  for (const Signal &S : Signals)
    sigaction(S.Number, &S.Previous, nullptr);
}

void runtime::prepareForCrashes() {
  static thread_local const HandlerStack Stack;
}

//===- Scheduler.cpp - Many compiles at once ------------------------------===//

#include "Scheduler.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Threading.h"
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

using namespace ascc::check;

namespace {

struct OpenKernel {
  explicit OpenKernel(const std::string &File) : File(File) {}

  void open(const CheckOptions &Options, const Cache &Kept) {
    Key = Kept.keyOf(File);
    Result = Kept.find(File, Key);
    if (!Result)
      Variants.emplace(File, Options);
  }

  const std::string &File;
  std::string Key;
  std::optional<KernelCheck> Variants;
  std::deque<Job> Waiting;
  /// The jobs that wait or run, where opening the kernel counts as one.
  size_t Unfinished = 1;
  std::optional<Verdict> Result;
};

/// Its functions hold the lock, except while they read files or compile.
struct Scheduler {
  using Guard = std::unique_lock<std::mutex>;

  void work();
  void open(Guard &Held);
  void compile(OpenKernel &Own, Guard &Held);
  void endJob(OpenKernel &Own, Guard &Held);

  llvm::ArrayRef<std::string> Unopened;
  const size_t MaxOpen;
  const CheckOptions &Options;
  const Compiler &With;
  const Cache &Kept;
  llvm::function_ref<void(Verdict)> Take;
  llvm::function_ref<void(llvm::StringRef, std::string)> Log;
  std::mutex Lock = {};
  std::condition_variable Changed = {};
  std::deque<OpenKernel> Window = {};
};

} // namespace

void Scheduler::endJob(OpenKernel &Own, Guard &Held) {
  if (Own.Unfinished > 1 || Own.Result) {
    --Own.Unfinished;
    return;
  }
  llvm::append_range(Own.Waiting, Own.Variants->plan());
  const size_t Planned = Own.Waiting.size();
  if (!Planned) {
    Held.unlock();
    Own.Result = std::move(*Own.Variants).finish();
    Kept.keep(*Own.Result, Own.Key);
    Held.lock();
  }
  Own.Unfinished = Planned;
}

void Scheduler::open(Guard &Held) {
  OpenKernel &Own = Window.emplace_back(Unopened.consume_front());
  Held.unlock();
  Own.open(Options, Kept);
  Held.lock();
  if (Own.Result)
    Log(Own.File, "taken from the cache");
  endJob(Own, Held);
}

void Scheduler::compile(OpenKernel &Own, Guard &Held) {
  const Job J = Own.Waiting.front();
  Own.Waiting.pop_front();
  Held.unlock();
  Compilation Result = With.analyse(Own.File, Own.Variants->flagsFor(J));
  Held.lock();
  Log(Own.File,
      llvm::formatv("{0}: {1} in {2:f2} s of CPU", Own.Variants->describe(J),
                    ascc::counted(Result.Parsed.Checked, "variant"),
                    Result.CpuSeconds));
  Own.Variants->record(J, std::move(Result));
  endJob(Own, Held);
}

void Scheduler::work() {
  Guard Held(Lock);
  while (!Unopened.empty() || !Window.empty()) {
    const auto Ready = llvm::find_if(
        Window, [](const OpenKernel &A) { return !A.Waiting.empty(); });
    if (!Window.empty() && !Window.front().Unfinished) {
      Take(std::move(*Window.front().Result));
      Window.pop_front();
    } else if (Ready != Window.end()) {
      compile(*Ready, Held);
    } else if (!Unopened.empty() && Window.size() < MaxOpen) {
      open(Held);
    } else {
      Changed.wait(Held);
      continue;
    }
    Changed.notify_all();
  }
}

void ascc::check::checkAll(
    const std::vector<std::string> &Files, const CheckOptions &Options,
    const Compiler &With, const Cache &Kept,
    llvm::function_ref<void(Verdict)> Take,
    llvm::function_ref<void(llvm::StringRef, std::string)> Log) {
  constexpr unsigned MaxWorkers = 256;
  constexpr size_t KernelsPerWorker = 16;
  const unsigned Workers = std::min(
      Options.Jobs ? Options.Jobs
                   : llvm::hardware_concurrency().compute_thread_count(),
      MaxWorkers);
  Scheduler All{Files, Workers * KernelsPerWorker, Options, With, Kept, Take,
                Log};
  std::vector<std::thread> Others;
  for (unsigned N = 1; N < Workers; ++N)
    Others.emplace_back(&Scheduler::work, &All);
  All.work();
  for (std::thread &Other : Others)
    Other.join();
}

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
  OpenKernel(const std::string &File, const CheckOptions &Options)
      : File(File), Variants(File, Options) {
    plan();
  }
  void plan() {
    llvm::append_range(Waiting, Variants.plan());
    Unfinished = Waiting.size();
  }

  const std::string &File;
  KernelCheck Variants;
  std::deque<Job> Waiting;
  size_t Unfinished = 0;
};

} // namespace

void ascc::check::checkAll(
    const std::vector<std::string> &Files, const CheckOptions &Options,
    const Compiler &With, llvm::function_ref<void(Verdict)> Take,
    llvm::function_ref<void(llvm::StringRef, std::string)> Log) {
  constexpr unsigned MaxWorkers = 256, KernelsPerWorker = 16;
  const unsigned Workers = std::min(
      Options.Jobs ? Options.Jobs
                   : llvm::hardware_concurrency().compute_thread_count(),
      MaxWorkers);
  std::mutex Lock;
  std::condition_variable Changed;
  std::deque<OpenKernel> Window;
  auto Next = Files.begin();

  auto Work = [&] {
    std::unique_lock Guard(Lock);
    while (Next != Files.end() || !Window.empty()) {
      auto Ready = llvm::find_if(
          Window, [](const OpenKernel &A) { return !A.Waiting.empty(); });
      if (!Window.empty() && !Window.front().Unfinished) {
        Take(std::move(Window.front().Variants).finish());
        Window.pop_front();
      } else if (Ready != Window.end()) {
        OpenKernel &Own = *Ready;
        const Job J = Own.Waiting.front();
        Own.Waiting.pop_front();
        Guard.unlock();
        Compilation Result = With.analyse(Own.File, Own.Variants.flagsFor(J));
        Guard.lock();
        Log(Own.File, llvm::formatv("{0}: {1} in {2:f2} s of CPU",
                                    Own.Variants.describe(J),
                                    counted(Result.Parsed.Checked, "variant"),
                                    Result.CpuSeconds));
        Own.Variants.record(J, std::move(Result));
        if (--Own.Unfinished == 0)
          Own.plan();
      } else if (Next != Files.end() &&
                 Window.size() < Workers * KernelsPerWorker) {
        Window.emplace_back(*Next++, Options);
      } else {
        Changed.wait(Guard);
        continue;
      }
      Changed.notify_all();
    }
  };
  std::vector<std::thread> Others;
  for (unsigned N = 1; N < Workers; ++N)
    Others.emplace_back(Work);
  Work();
  for (std::thread &Other : Others)
    Other.join();
}

//===- Run.cpp - The 'ascc run' command -----------------------------------===//

#include "ascc/Run/Run.h"
#include "Inputs.h"
#include "OperatorRun.h"
#include "ScratchFolder.h"
#include "ascc/Check/Builds.h"
#include "ascc/Check/Cache.h"
#include "ascc/Support/OutputFile.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/ThreadPool.h"
#include <climits>
#include <deque>
#include <unistd.h>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using namespace ascc::check;
using options::spell;

namespace {

class Command {
public:
  Command(ArrayRef<std::string> Arguments, const RunOptions &Options,
          const DiscoveredFiles &Found, const Cache &Kept)
      : Arguments(Arguments), Options(Options), Found(Found), Kept(Kept) {}
  Error runAll(const Compiler &With, Output &Out);

private:
  struct Finished {
    std::optional<Outcome> Result;
    std::string Log;
  };
  /// A kernel file, whose processes may still be running.
  struct OpenKernel {
    Verdict Judged;
    std::string Key;
    bool IsFromCache = false;
    std::vector<std::shared_future<Finished>> ByProduct = {};
  };

  std::string pathFor(const std::string &Kernel) const;
  Finished runWorker(const Compiler &With, const std::string &Kernel,
                     const Product &Chip) const;
  Error close(OpenKernel Kernel, Output &Out) const;

  ArrayRef<std::string> Arguments;
  const RunOptions &Options;
  const DiscoveredFiles &Found;
  const Cache &Kept;
};

} // namespace

/// The operator's folder, unless that has other kernels.
std::string Command::pathFor(const std::string &Kernel) const {
  const std::string Folder = project::operatorOf(Kernel);
  const bool IsAlone =
      !is_contained(map_range(Options.Common.Paths, project::normalised),
                    Kernel) &&
      count(map_range(Found.Kernels, project::operatorOf), Folder) == 1;
  return IsAlone && Folder == project::normalised(".")
             ? "."
             : shortened(IsAlone ? Folder : Kernel);
}

/// Host code stays in a process once it is loaded, so each product gets its
/// own.
Command::Finished Command::runWorker(const Compiler &With,
                                     const std::string &Kernel,
                                     const Product &Chip) const {
  const ScratchFolder Scratch;
  if (Scratch.path().empty())
    return {std::nullopt, "cannot make a temporary folder"};
  std::vector<std::string> Worker = {
      With.Root + "/bin/ascc-run", spell(options::OPT_worker_kernel, Kernel),
      spell(options::OPT_worker_path, pathFor(Kernel)),
      spell(options::OPT_worker_folder, Scratch.path()),
      spell(options::OPT_npu_arch, Chip.Name)};
  append_range(Worker, Arguments);
  Expected<driver::Captured> Run =
      driver::capture(Worker, /*Seconds=*/UINT_MAX);
  if (!Run)
    return {std::nullopt, toString(Run.takeError())};
  if (Options.Common.IsVerbose)
    Run->Errors +=
        formatv("{0}: {1:f2} s of CPU in all\n", Chip.Name, Run->CpuSeconds);
  return {Outcome::read(project::contentsOf(Scratch.path() + "/outcome.json")),
          Run->Errors};
}

static std::string abridge(const std::set<uint64_t> &Keys, bool IsVerbose) {
  const size_t Shown = IsVerbose ? Keys.size() : 8;
  std::vector<std::string> Texts;
  for (uint64_t Key : Keys)
    if (Texts.size() < Shown)
      Texts.push_back(std::to_string(Key));
  return join(Texts, ",") +
         (Keys.size() > Shown
              ? ascc::concat(" and ", Keys.size() - Shown, " more")
              : "");
}

/// Waits for a kernel's processes, and makes one verdict of theirs.
Error Command::close(OpenKernel Kernel, Output &Out) const {
  Verdict &V = Kernel.Judged;
  if (Kernel.IsFromCache) {
    Out.add(std::move(V));
    return Error::success();
  }
  int64_t Variants = 0;
  std::set<uint64_t> Keys;
  for (const std::shared_future<Finished> &Future : Kernel.ByProduct) {
    const auto &[Result, Log] = Future.get();
    if (!Result) {
      V.limit({Status::NotAnalysed,
               ("its process has failed: " +
                StringRef("\n" + Log).rtrim().rsplit('\n').second)
                   .str()});
      continue;
    }
    for (StringRef Line : split(Log, '\n'))
      if (!Line.empty())
        Out.log(V.File, Line);
    if (!Result->BadCommand.empty())
      return createStringError(Result->BadCommand);
    outs() << Result->Printed;
    const Verdict &Own = Result->Judged;
    for (const sarif::Result &Finding : Own.Findings) {
      const auto Same = std::ranges::find(V.Findings, keyOf(Finding), keyOf);
      if (Same == V.Findings.end())
        V.Findings.push_back(Finding);
      else if (Same->Level < Finding.Level)
        *Same = Finding;
    }
    for (const std::string &Comment : Own.Comments)
      if (!is_contained(V.Comments, Comment))
        V.Comments.push_back(Comment);
    V.limit(Own.Unchecked);
    V.IsRepeatable &= Own.IsRepeatable;
    V.Unread.insert(Own.Unread.begin(), Own.Unread.end());
    V.Checked += Own.Checked;
    V.Total += std::max(Own.Total, Own.Checked);
    Variants += Result->Variants;
    Keys.insert(Result->ReachedKeys.begin(), Result->ReachedKeys.end());
  }
  V.limitByUnread();
  V.Figures = {ascc::concat(Variants), ascc::concat(V.Checked),
               abridge(Keys, Options.Common.IsVerbose)};
  V.IsRepeatable &= V.Unchecked.Kind != Status::NotAnalysed;
  Kept.keep(V, Kernel.Key);
  Out.add(std::move(V));
  return Error::success();
}

Error Command::runAll(const Compiler &With, Output &Out) {
  constexpr size_t KernelsPerWorker = 16;
  ScratchFolder::removeAllOnSignal();
  DefaultThreadPool Workers(
      hardware_concurrency(std::min(Options.Common.Jobs, 256U)));
  std::deque<OpenKernel> Window;
  for (auto Next = Found.Kernels.begin();
       Next != Found.Kernels.end() || !Window.empty();) {
    if (Next == Found.Kernels.end() ||
        Window.size() >= Workers.getMaxConcurrency() * KernelsPerWorker) {
      if (Error Failure = close(std::move(Window.front()), Out))
        return Failure;
      Window.pop_front();
      continue;
    }
    const std::string &File = *Next++;
    // One case prints and saves what the cache does not keep.
    OpenKernel &Kernel = Window.emplace_back(
        OpenKernel{{.File = File}, Options.hasCase() ? "" : Kept.keyOf(File)});
    if (std::optional<Verdict> Known = Kept.find(File, Kernel.Key)) {
      Kernel.Judged = std::move(*Known);
      Kernel.IsFromCache = true;
      if (Options.Common.IsVerbose)
        Out.log(File, "taken from the cache");
      continue;
    }
    SetVector<const Product *> Chips;
    for (const project::Build &B :
         chooseBuilds(Options.Common, Kernel.Judged).Builds)
      Chips.insert(B.Chip);
    if (Options.hasCase() && Chips.size() > 1) {
      const Product *Chip =
          Chips.contains(&defaultProduct()) ? &defaultProduct() : Chips.front();
      Chips = SetVector<const Product *>(&Chip, &Chip + 1);
      Kernel.Judged.Products = ascc::concat(Chip->Architecture);
    }
    for (const Product *Chip : Chips)
      Kernel.ByProduct.push_back(
          Workers.async([&, Chip] { return runWorker(With, File, *Chip); }));
  }
  return Error::success();
}

/// One case is for one kernel, so it leaves out those of other products.
static Error keepOneKernel(DiscoveredFiles &Found,
                           const CheckOptions &Options) {
  auto IsFor = [&](const std::string &File, const Product &Chip) {
    return std::ranges::count(project::planFor(File, Options.Around).Builds,
                              &Chip, &project::Build::Chip) > 0;
  };
  const Product &Chip =
      Options.Around.Chip ? *Options.Around.Chip : defaultProduct();
  if (any_of(Found.Kernels,
             [&](const std::string &File) { return IsFor(File, Chip); }) &&
      all_equal(map_range(Found.Kernels, project::operatorOf)))
    erase_if(Found.Kernels,
             [&](const std::string &File) { return !IsFor(File, Chip); });
  if (Found.Kernels.size() <= 1)
    return Error::success();
  return createStringError(ascc::concat(
      "these options describe a case of one operator, but there are ",
      Found.Kernels.size(), " kernels; name one, such as ",
      shortened(Found.Kernels.front())));
}

static Expected<ExitStatus> beWorker(const RunOptions &Options) {
  Expected<Compiler> With = Compiler::find(Options.Common.Seconds);
  if (!With)
    return With.takeError();
  // The compilers' own temporary files are then removed with the folder.
  setenv("TMPDIR", Options.WorkerFolder.c_str(), /*overwrite=*/1);
  const bool IsWritten = writeWhole(Options.WorkerFolder + "/outcome.json",
                                    runOperator(Options, *With).write());
  // The host code's destructors are of no interest, and may crash.
  _exit(IsWritten ? Passed : BadCommand);
}

Expected<ExitStatus> run::runOperators(ArrayRef<std::string> Arguments) {
  Expected<RunOptions> Options = RunOptions::parse(Arguments);
  if (!Options)
    return Options.takeError();
  if (Options->Common.WantsHelp) {
    run::printHelp();
    return Passed;
  }
  if (!Options->WorkerKernel.empty())
    return beWorker(*Options);

  Expected<DiscoveredFiles> Found =
      findKernelFiles(Options->Common, inputsOfOperator);
  if (!Found)
    return Found.takeError();
  // Changed files and a shard may well have no operator.
  if (std::erase_if(Found->Kernels, std::not_fn(project::isInKernelFolder)) &&
      Found->Kernels.empty() && Found->Unreadable.empty() &&
      Options->Common.Paths.size() == 1 && Options->Common.Part.Count == 1)
    return createStringError(
        "found no operator, which has its kernel in a folder 'op_kernel'; "
        "a program with its own 'main' is built with 'ascc FILE'");
  if (Options->hasCase())
    if (Error Failure = keepOneKernel(*Found, Options->Common))
      return Failure;
  Expected<Compiler> With = Compiler::find(Options->Common.Seconds);
  if (!With)
    return With.takeError();
  // A finding's note has a command, whose path starts at this folder.
  std::vector<std::string> Identity = {
      "run", project::normalised("."),
      ascc::concat(Options->Cases, " ", Options->Seed, " ",
                   int(Options->Common.IsVerbose))};
  append_range(Identity, Options->ForRepeat);
  Expected<Cache> Kept =
      Cache::open(Options->Common, *With, inputsOfOperator, Identity);
  if (!Kept)
    return Kept.takeError();
  return judgeKernels(
      *Found, Options->Common,
      {"run", "run", "case", {"Variants", "Cases", "Tiling keys"}},
      [&](Output &Out) {
        Error Failure =
            Command(Arguments, *Options, *Found, *Kept).runAll(*With, Out);
        Kept->prune();
        return Failure;
      });
}

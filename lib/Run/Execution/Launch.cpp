//===- Launch.cpp - One launch of an operator -----------------------------===//

#include "Execution/Launch.h"
#include "Execution/Arguments.h"
#include "ascc/ABI/Embedding.h"
#include "ascc/Findings/Messages/Crash.h"
#include "ascc/Findings/Messages/Deadlock.h"
#include "ascc/Findings/Messages/UnwrittenOutput.h"
#include "ascc/Project/Files.h"
#include <dlfcn.h>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using check::Status;

namespace {
/// What the child sends. The bytes of each output tensor may follow.
enum MessageNumber : size_t {
  Problem,
  KernelPlace,
  Reports,
  Unwritten,
  FirstOutput
};
} // namespace

static const abi::Kernel *findKernel(const abi::Kernel *const *List,
                                     const Operator &Op) {
  const std::string Name = kernelNameOf(Op);
  for (const abi::Kernel *const *Next = List; *Next; ++Next)
    if (project::bareName(StringRef((*Next)->Name).split('<').first) == Name)
      return *Next;
  return List[0] && !List[1] ? List[0] : nullptr;
}

static sarif::Location placeOf(const abi::Kernel &Kernel) {
  return Kernel.Declared
             ? sarif::Location{Kernel.Declared->File, {Kernel.Declared->Line}}
             : sarif::Location();
}

/// A kernel may take its tiling data by value.
static Expected<Bytes> pack(const abi::Kernel &Kernel,
                            ArrayRef<void *> Pointers, const Bytes &Tiling) {
  const bool TakesTiling =
      Kernel.ArgumentBytes > Kernel.NumPointers * int64_t(sizeof(void *));
  if (Kernel.NumPointers + TakesTiling != int64_t(Pointers.size()))
    return createStringError(
        ascc::concat("'", Kernel.Name, "' has ",
                     counted(Kernel.NumPointers + TakesTiling, "parameter"),
                     ", but its OpDef, the workspace and the tiling data make ",
                     Pointers.size()));
  Bytes Packed(Kernel.NumPointers * sizeof(void *));
  std::memcpy(Packed.data(), static_cast<const void *>(Pointers.data()),
              Packed.size());
  append_range(Packed, Tiling);
  Packed.resize(Kernel.ArgumentBytes);
  return Packed;
}

static void start(const abi::Kernel &Kernel, const ophost::Tiling &Chosen,
                  const Bytes &Packed) {
  const auto [Grid, Threads] = extentsOf(Chosen);
  __ascc_set_tiling_key(int64_t(Chosen.Key));
  __ascc_site = Kernel.Declared;
  __ascc_configure_launch(Grid, Threads, Chosen.LocalMemorySize, nullptr);
  __ascc_launch(&Kernel, Packed.data());
}

static void sendOutputs(const abi::Kernel &Kernel, const Operator &Op,
                        const LaunchRequest &Request, const Arguments &Memory) {
  const Case &C = Request.Host.Complete;
  std::vector<sarif::Result> Holes;
  std::vector<std::string> Contents;
  for (const auto &[P, A, Tensors] :
       zip(Op.Outputs, C.Outputs, Memory.Outputs)) {
    for (const auto &[Index, Extents, Tensor] : enumerate(A.Shapes, Tensors)) {
      const int64_t Size = bytesOf(P.Types[C.Signature].Type, Extents);
      const abi::UnwrittenBytes Hole = __ascc_read_tensor(
          Tensor, Request.WantsOutputs
                      ? Contents.emplace_back(Size, '\0').data()
                      : nullptr);
      if (Hole.Count && !P.ShapeDependsOnCompute)
        Holes.push_back(toResult(
            msg::LeavesOutputUnwritten(Kernel.Name, Hole.Count, Size,
                                       run::nameOf(P, Index), Hole.FirstOffset),
            placeOf(Kernel)));
    }
  }
  sendToParent(sarif::write(Holes));
  for_each(Contents, sendToParent);
}

/// This runs in the child.
static Error loadAndLaunch(const Environment &Env, const Operator &Op,
                           const LaunchRequest &Request) {
  void *Library = dlopen(Request.Library.c_str(), RTLD_LAZY);
  if (!Library)
    return createStringError(describeLoadError(dlerror()));
  const auto *List =
      static_cast<const abi::Kernel *const *>(dlsym(Library, abi::KernelList));
  const abi::Kernel *Kernel = List ? findKernel(List, Op) : nullptr;
  if (!Kernel)
    return createStringError(
        "the variant that tiling has chosen has no kernel for '" + Op.Type +
        "'");

  __ascc_collect_reports(Env.DisabledRules);
  const Arguments Memory(Env.chip(), Op, Request);
  Expected<Bytes> Packed =
      pack(*Kernel, Memory.Pointers, Request.Host.Tiling->Data);
  if (!Packed)
    return Packed.takeError();
  sendToParent("");
  sendToParent(sarif::write(
      {{{{}, sarif::ResultLevel::Remark, placeOf(*Kernel), Kernel->Name}}}));
  start(*Kernel, *Request.Host.Tiling, *Packed);
  sendToParent(__ascc_reports());
  sendOutputs(*Kernel, Op, Request, Memory);
  return Error::success();
}

static std::vector<sarif::Result> resultsIn(const Isolated &Child,
                                            MessageNumber Number) {
  std::vector<sarif::Result> All;
  if (Number < Child.Messages.size())
    All = sarif::read(Child.Messages[Number]).value_or(All);
  for_each(All, check::normalisePaths);
  return All;
}

/// Returns false after an error.
static bool addFindings(const Environment &Env, std::vector<sarif::Result> All,
                        LaunchResult &Into) {
  for (sarif::Result &Report : All) {
    const Rule Broken = *Report.Meaning.Broken;
    const bool IsError = Report.Level == sarif::ResultLevel::Error;
    if (Report.Where.File.empty())
      Report.Where = Into.Kernel;
    if (Broken == Rule::NotModelled)
      Into.Unchecked = {Status::NotModelled,
                        StringRef(Report.Text).split('\n').first.str()};
    else if (Broken == Rule::NotAnalysed)
      Into.IsTooLarge = true;
    else if (!(Env.DisabledRules >> unsigned(Broken) & 1))
      Into.Findings.push_back(std::move(Report));
    if (IsError)
      return false;
  }
  return true;
}

/// The bytes of all tensors, and of the workspace.
static uint64_t memoryFor(const Operator &Op, const HostAnswer &Host) {
  const Case &C = Host.Complete;
  uint64_t Total = Host.Tiling->WorkspaceSizes.empty()
                       ? 0
                       : Host.Tiling->WorkspaceSizes.front();
  for (const auto &[P, A] :
       zip(llvm::concat<const ophost::Parameter>(Op.Inputs, Op.Outputs),
           llvm::concat<const Argument>(C.Inputs, C.Outputs)))
    for (const Shape &Extents : A.Shapes)
      Total = SaturatingAdd(
          Total, uint64_t(bytesOf(P.Types[C.Signature].Type, Extents)));
  return Total;
}

static void explainEnding(const Environment &Env, const Isolated &Child,
                          const Case &C, StringRef Kernel, LaunchResult &Into) {
  // No kernel has that much to do on so few elements.
  constexpr int64_t FewElements = 2000;
  Into.HasHung = Child.End == Isolated::TooSlow && C.size() <= FewElements;
  if (Into.HasHung)
    addFindings(Env,
                {toResult(msg::KernelDoesNotEnd(Kernel.str(),
                                                Env.Allowed.Seconds, C.size()),
                          {})},
                Into);
  else if (Child.End == Isolated::TooSlow || Child.End == Isolated::TooLarge)
    Into.IsTooLarge = true;
  else if (isMissingSymbol(Child.Printed))
    Into.Unchecked = {Status::NotConfigured, describeLoadError(Child.Printed)};
  else
    Into.Unchecked = {Status::NotAnalysed, "a launch has ended its process"};
}

LaunchResult run::launch(const Environment &Env, const Operator &Op,
                         const LaunchRequest &Request) {
  const Case &C = Request.Host.Complete;
  if (memoryFor(Op, Request.Host) >> 20 >= Env.Allowed.Megabytes)
    return {.IsTooLarge = true};
  const Isolated Child = isolate(Env.Allowed, [&] {
    if (Error Failure = loadAndLaunch(Env, Op, Request))
      sendToParent(toString(std::move(Failure)));
  });
  LaunchResult Result{.Printed = Child.Printed};
  if (!Child.Messages.empty() && !Child.Messages[Problem].empty()) {
    Result.Unchecked = {Status::NotConfigured, Child.Messages[Problem]};
    return Result;
  }
  std::string Kernel;
  for (const sarif::Result &Place : resultsIn(Child, KernelPlace))
    std::tie(Result.Kernel, Kernel) = std::tie(Place.Where, Place.Text);
  if (!addFindings(Env, resultsIn(Child, Reports), Result) ||
      !addFindings(Env, resultsIn(Child, Unwritten), Result))
    return Result;
  if (Child.End != Isolated::Returned) {
    explainEnding(Env, Child, C, Kernel, Result);
    return Result;
  }
  if (!Request.WantsOutputs)
    return Result;

  ArrayRef<std::string> Contents =
      ArrayRef(Child.Messages).drop_front(FirstOutput);
  for (const auto &[P, A] : zip(Op.Outputs, C.Outputs)) {
    std::vector<Array> &Tensors = Result.Outputs.emplace_back();
    for (const Shape &Extents : A.Shapes) {
      const std::string &Data = Contents.consume_front();
      Tensors.push_back({P.Types[C.Signature].Type, Extents,
                         Bytes(Data.begin(), Data.end())});
    }
  }
  return Result;
}

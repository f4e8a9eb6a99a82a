//===- Analysis.cpp - Which runs a file needs -----------------------------===//

#include "ascc/Analysis/Analysis.h"
#include "DeviceCodeGen.h"
#include "Reports.h"
#include "ascc/Machine/LaunchLimits.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/TimeProfiler.h"

using namespace ascc;
using namespace ascc::analysis;
using llvm::ArrayRef;
using llvm::Function;

namespace {

/// What all functions of a file share.
struct FileAnalysis {
  FileAnalysis(llvm::Module &M, clang::SourceManager &Sources,
               const NpuTarget &Target, AnalysisOptions Options, Reporter &Out)
      : Sources(Sources), Target(Target), Options(Options), Out(Out), Reach(M),
        M(M) {}

  clang::SourceManager &Sources;
  const NpuTarget &Target;
  AnalysisOptions Options;
  Reporter &Out;
  Reachability Reach;
  llvm::Module &M;
  bool IsKeyBuiltIn = false;
  uint64_t StepsTaken = 0;
  /// Whether even a brief survey has run out of steps.
  bool HasGivenUp = false;
};

/// Where the bytes of an argument lie in a parameter.
struct ParameterPart {
  unsigned Index;
  size_t Offset;
};

/// All runs of one kernel or other function.
class FunctionAnalysis {
public:
  FunctionAnalysis(FileAnalysis &File, const DeviceFunction &Source,
                   const KernelInfo &Views, bool IsKernel);
  void run();

private:
  void describeVariables();
  Layout layOut(int64_t DynamicBytes);
  void runLaunch(const KnownLaunch &Launch, std::optional<int64_t> TilingKey,
                 bool IsCube);
  void reportIfUnavoidable(const Verdict &V);
  /// Returns whether it asked for the block's index, or nothing if it gave up.
  std::optional<bool> runOnce(const Start &From, const Layout &Placed,
                              bool IsLastResort);

  FileAnalysis &File;
  const DeviceFunction &Source;
  KernelInfo Views;
  bool IsKernel;
  /// For each argument in IR.
  std::vector<std::optional<ParameterPart>> Parameters;
  Reports Print;

  Algebra Terms;
  Program Code;
  Sites Places;
  const CallSite *Declared;
  std::vector<llvm::GlobalVariable *> Globals;
  std::deque<abi::Variable> Variables;

  std::array<int64_t, NumMemories> Usage = {};
  std::array<bool, NumMemories> IsUsageOpen = {};
  llvm::MapVector<const Site *, Proof> Proofs;
  llvm::SetVector<const CallSite *> LostAt;
  /// The keys with which a line has used what the product lacks.
  std::map<const llvm::DILocation *, std::set<std::optional<int64_t>>>
      Unsupported;
};

} // namespace

/// A structure takes one argument in memory, or registers that add up to its
/// size. Under any other convention, nothing is matched.
static std::vector<std::optional<ParameterPart>>
matchParameters(const clang::FunctionDecl &Source, const Function &F) {
  using Matches = std::vector<std::optional<ParameterPart>>;
  const auto *Method = llvm::dyn_cast<clang::CXXMethodDecl>(&Source);
  Matches All(F.hasStructRetAttr() + (Method && Method->isInstance()));
  for (auto [Index, Parameter] : llvm::enumerate(Source.parameters())) {
    const clang::CXXRecordDecl *Class =
        Parameter->getType()->getAsCXXRecordDecl();
    size_t Size =
        !Class || !Class->canPassInRegisters() ? 1
        : Class->isEmpty()
            ? 0
            : Source.getASTContext().getTypeSize(Parameter->getType()) / 8;
    for (size_t Offset = 0; Offset < Size && All.size() < F.arg_size();) {
      const llvm::Argument &A = *F.getArg(All.size());
      All.emplace_back(ParameterPart{unsigned(Index), Offset});
      Offset += bytesPassedAt(A)
                    ? Size
                    : std::max<size_t>(
                          8, F.getDataLayout().getTypeAllocSize(A.getType()));
    }
  }
  return All.size() == F.arg_size() ? All : Matches(F.arg_size());
}

static std::vector<std::string>
namesOf(const clang::FunctionDecl &Source,
        ArrayRef<std::optional<ParameterPart>> Parameters) {
  std::vector<std::string> Names;
  for (std::optional<ParameterPart> Part : Parameters) {
    const clang::ParmVarDecl *P =
        Part ? Source.getParamDecl(Part->Index) : nullptr;
    Names.push_back(P && P->getType()->isIntegralOrEnumerationType()
                        ? P->getNameAsString()
                        : "");
  }
  return Names;
}

FunctionAnalysis::FunctionAnalysis(FileAnalysis &File,
                                   const DeviceFunction &Source,
                                   const KernelInfo &Views, bool IsKernel)
    : File(File), Source(Source), Views(Views), IsKernel(IsKernel),
      Parameters(matchParameters(*Source.Declaration, *Views.OnVectorCore)),
      Print(File.Sources, *Source.Declaration,
            namesOf(*Source.Declaration, Parameters), File.Target, File.Out),
      Code(File.M, Terms),
      Declared(Places.ofDeclaration(*Views.OnVectorCore,
                                    Code.nameOf(*Views.OnVectorCore))) {}

void FunctionAnalysis::describeVariables() {
  Globals = File.Reach.variablesOf(Views.views());
  for (llvm::GlobalVariable *G : Globals) {
    OnChipVariable V = *asOnChipVariable(*G, File.Target);
    const CallSite *At = Places.ofDeclaration(*G, V.Name);
    Variables.push_back({At->Declares, At->Line ? At : nullptr, V.Where,
                         V.Bytes, V.Alignment, V.Scope});
  }
}

Layout FunctionAnalysis::layOut(int64_t DynamicBytes) {
  std::vector<const abi::Variable *> All(
      llvm::pointer_iterator(Variables.begin()),
      llvm::pointer_iterator(Variables.end()));
  Layout Placed(All, DynamicBytes);
  std::vector<int64_t> Addresses;
  Addresses.reserve(All.size());
  for (const abi::Variable *V : All)
    Addresses.push_back(*Placed.addressOf(V));
  Code.layOut(Globals, Addresses);
  return Placed;
}

/// The host picks keys and fields by data type and product, so that code which
/// the product lacks is left out.
void FunctionAnalysis::reportIfUnavoidable(const Verdict &V) {
  if (V.IsInBranch)
    return;
  std::set<std::optional<int64_t>> &Keys =
      Unsupported[asCallSite(V.What.Where)->Location];
  Keys.insert(Print.TilingKey);
  if (Keys.size() >= Source.TilingKeys.size())
    Print.report(V, nullptr);
}

std::optional<bool> FunctionAnalysis::runOnce(const Start &From,
                                              const Layout &Placed,
                                              bool IsLastResort) {
  llvm::TimeTraceScope Timed("ascc run", Declared->Declares);
  Budget Limits;
  if (!IsLastResort || File.StepsTaken > Budget::StepsOfFile)
    Limits.Steps /= 10;
  Interpreter Run(File.Target, Code, Terms, Places, Placed, From, Limits,
                  /*IsSurvey=*/false);
  Run.Domain.Proofs = File.Options.Explains ? &Proofs : nullptr;
  std::optional<std::string> Exhausted = Run.run();
  File.StepsTaken += Limits.Steps - Run.stepsLeft();
  std::optional<Interpreter> Survey;
  auto RunSurvey = [&](Budget Within) {
    llvm::TimeTraceScope Surveying("ascc survey");
    Survey.emplace(File.Target, Code, Terms, Places, Placed, From, Within,
                   /*IsSurvey=*/true);
    Survey->Domain.Proofs = Run.Domain.Proofs;
    Survey->Waits = Run.Waits;
    Exhausted = Survey->run();
    File.StepsTaken += Within.Steps - Survey->stepsLeft();
    // A proposed flag has to be free in the code that only the survey saw.
    llvm::append_range(Run.Domain.UsedFlags, Survey->Domain.UsedFlags);
  };
  if (!Exhausted && Run.Found.hasCuts())
    RunSurvey(Limits);
  const bool IsThorough = !Exhausted;
  if (Exhausted && IsLastResort) {
    Budget Brief = Budget::brief();
    if (File.HasGivenUp)
      Brief.Steps = Limits.Steps;
    RunSurvey(Brief);
    Survey->Found.IsBrief = true;
    File.HasGivenUp |= Exhausted.has_value();
  }
  std::vector<Verdict> Verdicts =
      Run.Found.decide(Survey ? &Survey->Found : nullptr);
  // A fault of order ends its path, and so may hide a set or an EnQue.
  if (From.IsKernel && IsThorough && File.Options.Errors.empty() &&
      llvm::none_of(Verdicts, [](const Verdict &V) {
        return dependsOnOrder(V.What.Broken) &&
               V.What.Broken != Rule::PipeHazard;
      }))
    llvm::append_range(Verdicts,
                       (Survey ? *Survey : Run).Waits.findUnanswered());
  for (const Verdict &V : Verdicts) {
    // The code that is missing might have made this another kind of kernel.
    if (V.What.Broken == Rule::WrongCore && !File.Options.Errors.empty())
      continue;
    if (V.What.Broken == Rule::ArchSupport && Run.Domain.ReadsTiling)
      reportIfUnavoidable(V);
    else
      Print.report(V, &Run);
    Proofs[V.What.Where] = {false, false, false};
  }
  if (Exhausted && IsLastResort)
    Print.reportExhaustion(*Exhausted);

  for (size_t M = 0; M < NumMemories; ++M) {
    Usage[M] = std::max(Usage[M], Run.Usage[M]);
    IsUsageOpen[M] |= Run.IsUsageOpen[M];
  }
  LostAt.insert_range(Run.LostAt);
  // Most threads of a vector function, and a path that was dropped, are not
  // seen.
  for (auto &[Where, P] : Proofs) {
    bool SawAll = IsThorough && !Run.HasDroppedPaths;
    P = {P.IsAligned && SawAll, P.IsInBounds && SawAll,
         P.IsOrdered && SawAll && !Run.HasVectorFunctions};
  }
  return Exhausted ? std::nullopt : std::optional(Run.AsksForBlockIndex);
}

/// By convention, the name of a struct of tiling data says that it is one.
static bool takesTiling(const clang::FunctionDecl &Kernel) {
  return llvm::any_of(Kernel.parameters(), [](const clang::ParmVarDecl *P) {
    const clang::CXXRecordDecl *Struct =
        P->getType()->getPointeeOrArrayElementType()->getAsCXXRecordDecl();
    return Struct && Struct->getName().contains("Tiling");
  });
}

void FunctionAnalysis::runLaunch(const KnownLaunch &Launch,
                                 std::optional<int64_t> TilingKey,
                                 bool IsCube) {
  const abi::KeyedCores Cores = Views.coresFor(TilingKey.value_or(abi::AnyKey));
  if (!(IsCube ? Cores.CubeCores : Cores.VectorCores) ||
      (File.Options.LacksSecondView && IsCube != File.Options.IsCubeView))
    return;
  Print.TilingKey = TilingKey;
  const NpuTarget &Target = File.Target;
  Layout Placed =
      layOut(Launch.DynamicBytes.value_or(Target.capacity(Memory::UB)));
  Start From{IsCube ? Views.OnCubeCore : Views.OnVectorCore,
             Declared,
             IsKernel ? Target.coreKind(IsCube) : CoreKind::Coupled,
             IsKernel,
             std::vector<KnownBytes>(Parameters.size()),
             {0, MaxBlocks - 1},
             {1, MaxBlocks},
             IsCube ? 1 : Cores.VectorCores,
             TilingKey,
             File.IsKeyBuiltIn,
             IsKernel && takesTiling(*Source.Declaration)};
  Start Known = From;
  for (auto [Argument, Parameter] : llvm::zip(Known.Arguments, Parameters))
    if (Parameter && Parameter->Index < Launch.Arguments.size())
      if (ArrayRef Whole = Launch.Arguments[Parameter->Index];
          Parameter->Offset < Whole.size())
        Argument = Whole.drop_front(Parameter->Offset);
  if (Launch.Blocks) {
    Known.BlockCount = {*Launch.Blocks, *Launch.Blocks};
    Known.BlockIndex = {0, *Launch.Blocks - 1};
  }

  // Constants can make a loop too long to follow that is short work without
  // them.
  if (Launch.Blocks || Known.Arguments != From.Arguments) {
    // The last block is sure to run, and reaches furthest.
    Start Last = Known;
    Last.BlockIndex.Min = Launch.Blocks ? Last.BlockIndex.Max : 0;
    std::optional<bool> AsksForIndex =
        runOnce(Last, Placed, /*IsLastResort=*/false);
    if (AsksForIndex && (!*AsksForIndex || Last.BlockIndex.Min == 0 ||
                         runOnce(Known, Placed, /*IsLastResort=*/false)))
      return;
  }
  runOnce(From, Placed, /*IsLastResort=*/true);
}

void FunctionAnalysis::run() {
  constexpr size_t MaxLaunches = 4;
  bool UsesSimt = File.Target.has(abi::PureSimt);
  bool UsesMachine = false;
  for (llvm::GlobalObject *G : File.Reach.from(Views.views())) {
    const auto *F = llvm::dyn_cast<Function>(G);
    UsesSimt |= F && hasKeyword(*F, "simt_vf");
    UsesMachine |=
        F && (isVectorFunction(*F) || F->getName() == EnterVectorScope ||
              llvm::is_contained(
                  {
#define OPERATION(Name, Symbol, Unit, Class) llvm::StringRef(#Symbol),
#include "ascc/ABI/Operations.def"
                  },
                  F->getName()));
  }

  describeVariables();
  UsesMachine |= !Variables.empty() && !File.Target.has(abi::PureSimt);
  Layout Placed = layOut(0);
  bool Fits = true;
  for (Finding &F :
       Placed.checkCapacity(File.Target, UsesSimt, Declared->Declares)) {
    Fits &= F.Level != Severity::Error;
    Print.report({std::move(F)}, nullptr);
  }
  for (size_t M = 0; M < NumMemories; ++M)
    Usage[M] = Placed.end(Memory(M));

  std::vector<KnownLaunch> Launches = Source.Launches;
  for (const KnownLaunch &Launch : Launches) {
    Usage[size_t(Memory::UB)] =
        std::max(Usage[size_t(Memory::UB)],
                 Placed.end(Memory::UB) + Launch.DynamicBytes.value_or(0));
    if (auto Message = checkDynamicUB(
            Declared->Declares, File.Target, UsesSimt, Placed.end(Memory::UB),
            Fits ? Launch.DynamicBytes.value_or(0) : 0))
      File.Out.report({Launch.DynamicBytesAt, *Message});
  }
  if (Launches.empty() || Launches.size() > MaxLaunches)
    Launches = {KnownLaunch()};
  std::vector<std::optional<int64_t>> Keys(Source.TilingKeys.begin(),
                                           Source.TilingKeys.end());
  if (Keys.empty())
    Keys.emplace_back();
  if (Fits && UsesMachine)
    for (const KnownLaunch &Launch : Launches)
      for (std::optional<int64_t> Key : Keys)
        for (bool IsCube : {false, true})
          runLaunch(Launch, Key, IsCube);

  if (IsKernel && File.Options.PrintsUsage)
    Print.remarkOnUsage(Usage, IsUsageOpen);
  if (File.Options.Explains && (IsKernel || UsesMachine))
    Print.remarkOnProofs(Proofs, LostAt.getArrayRef());
}

void ascc::analyse(clang::CompilerInstance &Compiler,
                   ArrayRef<DeviceFunction> Functions,
                   llvm::StringRef SecondView, const NpuTarget &Target,
                   AnalysisOptions Options, Reporter &Out) {
  bool IsWanted =
      Options.PrintsUsage || Options.Explains ||
      llvm::any_of(AllRules, [&](const RuleInfo &R) { return Out.isOn(R.Id); });
  if (Functions.empty() || !IsWanted)
    return;
  llvm::TimeTraceScope Timed("ascc analysis");
  auto Context = std::make_unique<llvm::LLVMContext>();
  auto [Module, Symbols] =
      generateDeviceCode(Compiler, Functions, Options.Errors, *Context);
  // The errors already say that the file has not passed.
  if (!Module && !Options.Errors.empty())
    return;
  llvm::Error Failure =
      Module ? llvm::Error::success()
             : llvm::createStringError("it could not be compiled");
  std::string Swapped;
  if (!Failure && Options.IsCubeView && !SecondView.empty()) {
    llvm::raw_string_ostream Stream(Swapped);
    llvm::WriteBitcodeToFile(*Module, Stream);
    Failure = llvm::parseBitcodeFile({SecondView, "vector view"}, *Context)
                  .moveInto(Module);
    SecondView = Swapped;
  }
  if (!Failure) {
    normalise(*Module);
    if (!SecondView.empty())
      Failure = linkCubeView(*Module, SecondView);
  }
  if (Failure)
    return Reports(Compiler.getSourceManager(), *Functions.front().Declaration,
                   {}, Target, Out)
        .reportExhaustion(toString(std::move(Failure)));

  FileAnalysis File(*Module, Compiler.getSourceManager(), Target, Options, Out);
  File.IsKeyBuiltIn =
      Compiler.getPreprocessor().isMacroDefined("TILING_KEY_VAR");
  std::vector<KernelInfo> Kernels = findKernels(*Module, Target, File.Reach);
  // A header has functions for other kernels and products too. After an error,
  // the call of one may be missing.
  auto IsUnusedLibraryCode = [&](const DeviceFunction &Source) {
    const clang::FunctionDecl &F = *Source.Declaration;
    return !Kernels.empty() && Options.Errors.empty() &&
           (F.isInlined() || F.isTemplateInstantiation()) &&
           !Compiler.getSourceManager().isInMainFile(F.getLocation());
  };
  for (auto [Source, Symbol] : llvm::zip(Functions, Symbols)) {
    Function *F = Module->getFunction(Symbol);
    if (!F || F->isDeclaration())
      continue;
    auto Kernel = llvm::find_if(
        Kernels, [&](const KernelInfo &K) { return K.OnVectorCore == F; });
    if (Kernel != Kernels.end())
      FunctionAnalysis(File, Source, *Kernel, /*IsKernel=*/true).run();
    else if (F->use_empty() && !IsUnusedLibraryCode(Source))
      FunctionAnalysis(File, Source, {F, F, 0, 2}, /*IsKernel=*/false).run();
  }
  // As Clang does with its own module when the process is about to end.
  if (Compiler.getFrontendOpts().DisableFree) {
    llvm::BuryPointer(std::move(Module));
    llvm::BuryPointer(std::move(Context));
  }
}

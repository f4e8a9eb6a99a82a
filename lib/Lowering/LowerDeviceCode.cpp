//===- LowerDeviceCode.cpp - From device code to host code ----------------===//

#include "ascc/Lowering/LowerDeviceCode.h"
#include "Arithmetic.h"
#include "Avx2Copies.h"
#include "Checks/StridedRuns.h"
#include "Simt/Threads.h"
#include "Steps.h"
#include "ascc/ABI/Embedding.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace ascc;
using namespace llvm;

/// The device rounds after every operation.
static void unfuse(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Fused = dyn_cast<IntrinsicInst>(&I);
    if (!Fused || Fused->getIntrinsicID() != Intrinsic::fmuladd)
      continue;
    IRBuilder<> B(Fused);
    Fused->replaceAllUsesWith(B.CreateFAdd(
        B.CreateFMul(I.getOperand(0), I.getOperand(1)), I.getOperand(2)));
    Fused->eraseFromParent();
  }
}

static void lowerBlockVariables(RuntimeInterface &Runtime) {
  for (auto [Name, What] :
       {std::pair{"__ascc_block_idx", abi::Query::BlockIndex},
        {"__ascc_block_num", abi::Query::BlockCount}})
    if (GlobalVariable *G = Runtime.M.getNamedGlobal(Name))
      replaceInFunctions(*G, [&, Asked = What](IRBuilderBase &B) {
        AllocaInst *Local = B.CreateAlloca(Runtime.WordType);
        B.CreateStore(Runtime.query(B, Asked), Local);
        return Local;
      });
}

/// Tells the runtime the product, and the file's '__gm__' variables.
static void emitRegistration(RuntimeInterface &Runtime, bool HasKernels) {
  Module &M = Runtime.M;
  SmallVector<GlobalVariable *> Globals;
  for (GlobalVariable &G : M.globals())
    if (!G.isDeclaration() && memoryOf(*G.getType()) == Memory::GM)
      Globals.push_back(&G);
  if (!HasKernels && Globals.empty() && !M.getFunction("aclrtGetDeviceInfo") &&
      !M.getFunction("aclrtGetSocName") &&
      !M.getFunction("__ascc_describe_platform"))
    return;

  for (bool IsLoading : {true, false}) {
    if (!IsLoading && Globals.empty())
      break;
    IRBuilder<> B(M.getContext());
    Function *Hook = Function::createWithDefaultAttr(
        FunctionType::get(B.getVoidTy(), false), GlobalValue::InternalLinkage,
        0, IsLoading ? "ascc.load" : "ascc.unload", &M);
    B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", Hook));
    if (IsLoading)
      Runtime.call(B, "__ascc_register_product", B.getVoidTy(),
                   Runtime.word(Runtime.Target.Chip->Architecture));
    for (GlobalVariable *G : Globals)
      Runtime.call(
          B, "__ascc_register_global", B.getVoidTy(),
          {B.CreateAddrSpaceCast(G, Runtime.PointerType),
           Runtime.word(IsLoading ? int64_t(M.getDataLayout().getTypeAllocSize(
                                        G->getValueType()))
                                  : -1),
           Runtime.text(sourceNameOf(*G))});
    B.CreateRetVoid();
    // Before the program's own constructors, which may launch kernels.
    (IsLoading ? appendToGlobalCtors : appendToGlobalDtors)(M, Hook, 101,
                                                            nullptr);
  }
}

namespace {
struct LowerDeviceCodePass : PassInfoMixin<LowerDeviceCodePass> {
  NpuTarget Target;
  std::shared_ptr<const std::string> CubeView;
  bool ListsKernels;

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) const;
  static bool isRequired() { return true; }
};
} // namespace

PreservedAnalyses
LowerDeviceCodePass::run(Module &M, ModuleAnalysisManager &Analyses) const {
  normalise(M);
  if (!CubeView->empty()) {
    if (Error Failure = linkCubeView(M, *CubeView)) {
      M.getContext().emitError(toString(std::move(Failure)));
      return PreservedAnalyses::none();
    }
  }

  adaptDebugNames(M);

  // Everything that goes by the call graph comes before any change to it.
  RuntimeInterface Runtime(M, Target);
  Reachability Reach(M);
  std::vector<EntryInfo> Entries;
  for (const KernelInfo &Kernel : findKernels(M, Target, Reach))
    Entries.push_back({Kernel, emitFrame(Runtime, Reach, Kernel.views()),
                       any_of(Reach.from(Kernel.views()), [&](GlobalObject *G) {
                         return isa<Function>(G) &&
                                threadBoundOf(*cast<Function>(G), Target);
                       })});
  bool HasKernels = !Entries.empty();

  SmallVector<Function *> DeviceFunctions;
  for (Function &F : M) {
    if (F.isDeclaration() || !isDeviceFunction(F))
      continue;
    DeviceFunctions.push_back(&F);
    if (isVectorFunction(F))
      Entries.push_back({{&F, &F, 0, 1}});
    if (!isExported(F))
      continue;
    KernelInfo Both{&F, cubeVersionOf(F) ? cubeVersionOf(F) : &F, 1, 1};
    if (GlobalVariable *Frame = emitFrame(Runtime, Reach, Both.views()))
      exportFrame(*Frame, F);
  }
  FunctionSet Device;
  SmallVector<Function *> Roots = DeviceFunctions;
  for (const EntryInfo &Entry : Entries)
    Roots.push_back(Entry.OnCubeCore);
  for (GlobalObject *G : Reach.from(Roots))
    if (auto *F = dyn_cast<Function>(G); F && !F->isDeclaration())
      Device.insert(F);
  lowerBlockLocals(Runtime, Device);
  const FunctionSet Polling = lowerPolling(Runtime, Device);
  for (EntryInfo &Entry : Entries)
    Entry.MayPoll =
        any_of(Entry.views(), [&](Function *F) { return Polling.contains(F); });
  for (Function *F : Device) {
    // A crash in a library is blamed on the line that called it.
    F->addFnAttr("disable-tail-calls", "true");
    unfuse(*F);
    markArithmetic(*F);
    checkDivisions(Runtime, *F);
  }
  adaptSimtArithmetic(M, Target, Reach);

  if (Function *Marker = M.getFunction("__ascc_task_type"))
    for (User *Call : make_early_inc_range(Marker->users()))
      cast<Instruction>(Call)->eraseFromParent();
  CheckedCode Checked(Runtime, Device);
  emitRegistration(Runtime, HasKernels);
  stampSites(Runtime);
  keepApiCalls(M);
  lowerOnChipMemory(Runtime);
  for (Function *F : DeviceFunctions) {
    if (!isExported(*F))
      continue;
    Function *Twin = cubeVersionOf(*F);
    dispatchByCoreKind(Runtime, *F, Twin);
    if (Function *Copy = Checked.copyOf(F))
      dispatchByCoreKind(Runtime, *Copy, Checked.copyOf(Twin));
  }
  Checked.dispatch();
  ThreadLowering Threads(
      Runtime,
      Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager());
  SmallVector<Constant *> Kernels;
  for (const EntryInfo &Entry : Entries)
    if (Constant *Record = wrapEntry(Runtime, Threads, Entry, Checked);
        hasKeyword(*Entry.OnVectorCore, "global"))
      Kernels.push_back(Record);
  if (ListsKernels) {
    Kernels.push_back(Runtime.null());
    Runtime.record(Kernels, abi::KernelList)
        ->setLinkage(GlobalValue::ExternalLinkage);
  }
  Threads.finish();
  for (Function &F : M) {
    if (!F.hasFnAttribute(HasThreadLoops)) {
      expandWatchMarks(Runtime, F);
      expandPoisonMarks(Runtime, F);
    }
  }
  lowerBlockVariables(Runtime);
  return PreservedAnalyses::none();
}

std::function<void(PassBuilder &)>
ascc::scheduleLowering(const NpuTarget &Target,
                       std::shared_ptr<const std::string> CubeView,
                       bool ListsKernels) {
  return [Pass = LowerDeviceCodePass{{},
                                     Target,
                                     std::move(CubeView),
                                     ListsKernels}](PassBuilder &Builder) {
    Builder.registerPipelineStartEPCallback(
        [Pass](ModulePassManager &Passes, OptimizationLevel) {
          Passes.addPass(LowerDeviceCodePass(Pass));
        });
    Builder.registerScalarOptimizerLateEPCallback(
        [Target = Pass.Target](FunctionPassManager &Passes, OptimizationLevel) {
          Passes.addPass(BatchNestsPass{{}, Target});
          Passes.addPass(FoldGuardsPass());
        });
    Builder.registerOptimizerEarlyEPCallback(
        [Target = Pass.Target](ModulePassManager &Passes,
                               OptimizationLevel Level, ThinOrFullLTOPhase) {
          Passes.addPass(
              createModuleToFunctionPassAdaptor(BatchAccessesPass{{}, Target}));
          if (Level != OptimizationLevel::O0)
            Passes.addPass(Avx2CopiesPass());
        });
    Builder.registerVectorizerStartEPCallback(
        [](FunctionPassManager &Passes, OptimizationLevel) {
          Passes.addPass(PrefetchRowsPass());
          Passes.addPass(ExpandHalfPass());
        });
  };
}

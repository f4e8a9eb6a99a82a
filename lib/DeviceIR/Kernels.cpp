//===- Kernels.cpp - What each kernel uses, and where it runs -------------===//

#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace ascc;
using namespace llvm;

/// Whether a static variable's symbol says that it is local to a function.
static bool isLocalTo(const GlobalVariable &Variable, const Function &F) {
  StringRef Name = F.getName();
  std::string Encoding = Name.consume_front("_Z")
                             ? Name.str()
                             : std::to_string(Name.size()) + Name.str();
  return Variable.getName().starts_with("_ZZ" + Encoding + "E");
}

ArrayRef<GlobalObject *> Reachability::usedBy(GlobalObject &G) {
  auto [Entry, IsNew] = Direct.try_emplace(&G);
  if (!IsNew)
    return Entry->second;

  SetVector<Constant *> Constants;
  auto AddOperands = [&](User &U) {
    for (Value *Operand : U.operands())
      if (isa<Constant>(Operand) && !isa<ConstantData>(Operand))
        Constants.insert(cast<Constant>(Operand));
  };
  if (auto *F = dyn_cast<Function>(&G)) {
    for (Instruction &I : instructions(*F))
      AddOperands(I);
    // A variable takes room even if nothing uses it.
    if (F->getSubprogram())
      for (GlobalVariable *Variable : Unused)
        if (isLocalTo(*Variable, *F))
          Constants.insert(Variable);
  } else {
    AddOperands(G);
  }
  for (size_t Next = 0; Next < Constants.size(); ++Next) {
    if (auto *Object = dyn_cast<GlobalObject>(Constants[Next]))
      Entry->second.push_back(Object);
    else
      AddOperands(*Constants[Next]);
  }
  return Entry->second;
}

Reachability::Reachability(Module &M) : M(M) {
  for (GlobalVariable &G : M.globals())
    if (G.use_empty() && isOnChip(memoryOf(*G.getType())))
      Unused.push_back(&G);
}

SetVector<GlobalObject *> Reachability::from(ArrayRef<Function *> Roots) {
  SetVector<GlobalObject *> Reached(Roots.begin(), Roots.end());
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    Reached.insert_range(usedBy(*Reached[Next]));
  return Reached;
}

std::vector<GlobalVariable *>
Reachability::variablesOf(ArrayRef<Function *> Roots) {
  SetVector<GlobalObject *> Reached = from(Roots);
  std::vector<GlobalVariable *> Variables;
  for (GlobalVariable &G : M.globals())
    if (isOnChip(memoryOf(*G.getType())) && Reached.contains(&G))
      Variables.push_back(&G);
  return Variables;
}

abi::KeyedCores KernelInfo::coresFor(int64_t TilingKey) const {
  for (const abi::KeyedCores &Cores : ByKey)
    if (Cores.TilingKey == TilingKey)
      return Cores;
  return {abi::AnyKey, CubeCores, VectorCores};
}

bool KernelInfo::mayRunOn(bool IsCube) const {
  auto Starts = [&](const abi::KeyedCores &Cores) {
    return IsCube ? Cores.CubeCores : Cores.VectorCores;
  };
  return Starts(coresFor(abi::AnyKey)) || any_of(ByKey, Starts) ||
         (IsKindOpen && OnCubeCore != OnVectorCore);
}

SmallVector<Function *, 2> KernelInfo::views() const {
  SmallVector<Function *, 2> Views;
  if (mayRunOn(/*IsCube=*/false))
    Views.push_back(OnVectorCore);
  if (mayRunOn(/*IsCube=*/true) && !is_contained(Views, OnCubeCore))
    Views.push_back(OnCubeCore);
  return Views;
}

namespace {
enum Unit : uint8_t { Any = 0, Cube = 1, Vector = 2 };
} // namespace

static unsigned unitsUsedBy(const SetVector<GlobalObject *> &Reached) {
  static constexpr std::pair<StringRef, Unit> Operations[] = {
#define OPERATION(Name, Symbol, Implies, Class) {#Symbol, Implies},
#include "ascc/ABI/Operations.def"
  };
  unsigned Units = Any;
  for (GlobalObject *G : Reached) {
    if (memoryOf(*G->getType()) == Memory::UB ||
        G->getName() == EnterVectorScope ||
        (isa<Function>(G) && isVectorFunction(*cast<Function>(G))))
      Units |= Vector;
    for (auto [Symbol, Implies] : Operations)
      Units |= G->getName() == Symbol ? Implies : Any;
  }
  return Units;
}

/// What the KERNEL_TASK_TYPE macros say in the code that a kernel reaches.
static std::vector<abi::KeyedCores>
taskTypesIn(Module &M, const SetVector<GlobalObject *> &Reached) {
  std::vector<abi::KeyedCores> All;
  Function *Marker = M.getFunction("__ascc_task_type");
  if (!Marker)
    return All;
  for (User *U : Marker->users()) {
    auto *Call = cast<CallBase>(U);
    auto Argument = [&](unsigned Index) {
      return cast<ConstantInt>(Call->getArgOperand(Index))->getSExtValue();
    };
    if (Reached.contains(Call->getFunction()))
      All.push_back({Argument(0), Argument(1), Argument(2)});
  }
  return All;
}

static KernelInfo describeKernel(Function &Kernel, const NpuTarget &Target,
                                 Reachability &Reach) {
  Function *CubeView = cubeVersionOf(Kernel) ? cubeVersionOf(Kernel) : &Kernel;
  if (!Target.hasCubeView() || hasKeyword(Kernel, "vector"))
    return {&Kernel, CubeView, 0, 1};
  if (hasKeyword(Kernel, "cube"))
    return {&Kernel, CubeView, 1, 0};
  if (hasKeyword(Kernel, "mix")) {
    // The 'signature' rule has left only single digits.
    StringRef Digits = Kernel.getFnAttribute("ascc.mix").getValueAsString();
    return {&Kernel, CubeView, Digits.starts_with("1"),
            Digits.ends_with("2") ? 2 : Digits.ends_with("1")};
  }

  SetVector<GlobalObject *> AsVector = Reach.from(&Kernel);
  std::vector<abi::KeyedCores> Declared =
      taskTypesIn(*Kernel.getParent(), AsVector);
  KernelInfo Info{&Kernel, CubeView, 0, 1};
  copy_if(Declared, std::back_inserter(Info.ByKey), [](auto &Cores) {
    return !is_contained({abi::AnyKey, abi::AnyKeyOfInstance}, Cores.TilingKey);
  });
  for (int64_t Key : {abi::AnyKeyOfInstance, abi::AnyKey}) {
    for (const abi::KeyedCores &Cores : Declared) {
      if (Cores.TilingKey != Key)
        continue;
      Info.CubeCores = Cores.CubeCores;
      Info.VectorCores = Cores.VectorCores;
      return Info;
    }
  }

  Info.IsKindOpen = true;
  unsigned OfVectorView = unitsUsedBy(AsVector);
  if ((OfVectorView | unitsUsedBy(Reach.from(CubeView))) & Cube) {
    Info.CubeCores = 1;
    // Cube work that the vector view leaves out is meant to run beside it.
    Info.VectorCores = OfVectorView == Cube ? 0 : 2;
  }
  return Info;
}

std::vector<KernelInfo> ascc::findKernels(Module &M, const NpuTarget &Target,
                                          Reachability &Reach) {
  std::vector<KernelInfo> Kernels;
  for (Function &F : M)
    if (!F.isDeclaration() && hasKeyword(F, "global"))
      Kernels.push_back(describeKernel(F, Target, Reach));
  return Kernels;
}

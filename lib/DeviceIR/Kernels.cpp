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

SmallVector<Function *, 2> KernelInfo::views() const {
  SmallVector<Function *, 2> Views;
  if (VectorCores)
    Views.push_back(OnVectorCore);
  if (CubeCores && !is_contained(Views, OnCubeCore))
    Views.push_back(OnCubeCore);
  return Views;
}

namespace {
enum Unit : uint8_t { Any = 0, Cube = 1, Vector = 2 };
using Ratio = std::pair<int64_t, int64_t>;
} // namespace

static unsigned unitsUsedBy(const SetVector<GlobalObject *> &Reached) {
  static constexpr std::pair<StringRef, Unit> Operations[] = {
#define OPERATION(Name, Symbol, Implies) {#Symbol, Implies},
#include "ascc/ABI/Operations.def"
  };
  unsigned Units = Any;
  for (GlobalObject *G : Reached) {
    if (memoryOf(*G->getType()) == Memory::UB ||
        (isa<Function>(G) && isVectorFunction(*cast<Function>(G))))
      Units |= Vector;
    for (auto [Symbol, Implies] : Operations)
      Units |= G->getName() == Symbol ? Implies : Any;
  }
  return Units;
}

/// What KERNEL_TASK_TYPE_DEFAULT says in the code that a kernel reaches.
static std::optional<Ratio>
taskTypeIn(Module &M, const SetVector<GlobalObject *> &Reached) {
  Function *Marker = M.getFunction("__ascc_task_type");
  if (!Marker)
    return std::nullopt;
  for (User *U : Marker->users())
    if (auto *Call = cast<CallBase>(U); Reached.contains(Call->getFunction()))
      return Ratio(cast<ConstantInt>(Call->getArgOperand(0))->getSExtValue(),
                   cast<ConstantInt>(Call->getArgOperand(1))->getSExtValue());
  return std::nullopt;
}

static Ratio ratioOf(Function &Kernel, Function &CubeView,
                     const Target &Machine, Reachability &Reach) {
  if (!Machine.hasCubeView() || hasKeyword(Kernel, "vector"))
    return {0, 1};
  if (hasKeyword(Kernel, "cube"))
    return {1, 0};
  if (hasKeyword(Kernel, "mix")) {
    // The 'signature' rule has left only single digits.
    StringRef Digits = Kernel.getFnAttribute("ascc.mix").getValueAsString();
    return {Digits.starts_with("1"),
            Digits.ends_with("2") ? 2 : Digits.ends_with("1")};
  }

  SetVector<GlobalObject *> AsVector = Reach.from(&Kernel);
  if (std::optional<Ratio> Declared = taskTypeIn(*Kernel.getParent(), AsVector))
    return *Declared;
  unsigned OfVectorView = unitsUsedBy(AsVector);
  if (!((OfVectorView | unitsUsedBy(Reach.from(&CubeView))) & Cube))
    return {0, 1};
  // Cube work that the vector view leaves out is meant to run beside it.
  return {1, OfVectorView == Cube ? 0 : 2};
}

std::vector<KernelInfo> ascc::findKernels(Module &M, const Target &Machine,
                                          Reachability &Reach) {
  std::vector<KernelInfo> Kernels;
  for (Function &F : M) {
    if (F.isDeclaration() || !hasKeyword(F, "global"))
      continue;
    Function *CubeView = cubeTwinOf(F) ? cubeTwinOf(F) : &F;
    auto [CubeCores, VectorCores] = ratioOf(F, *CubeView, Machine, Reach);
    Kernels.push_back({&F, CubeView, CubeCores, VectorCores});
  }
  return Kernels;
}

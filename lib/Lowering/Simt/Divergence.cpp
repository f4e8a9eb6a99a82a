//===- Divergence.cpp - What differs between the threads of a block -------===//

#include "Simt/Threads.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PassInstrumentation.h"

using namespace ascc;
using namespace llvm;

namespace {

/// Describes a block of threads as LLVM's GPU targets describe a wavefront.
class ThreadBlockInfo : public TargetTransformInfoImplBase {
public:
  ThreadBlockInfo(const Function &Thread, Divergence::Loads Assume)
      : TargetTransformInfoImplBase(Thread.getDataLayout()), Thread(Thread),
        Assume(Assume) {}

  bool hasBranchDivergence(const Function *) const override { return true; }

  InstructionUniformity
  getInstructionUniformity(const Value *V) const override {
    auto DiffersIf = [](bool Condition) {
      return Condition ? InstructionUniformity::NeverUniform
                       : InstructionUniformity::Default;
    };
    if (const auto *Parameter = dyn_cast<Argument>(V))
      return DiffersIf(Parameter->getArgNo() >= ThreadParameter::ThreadIdx);
    auto &I = const_cast<Instruction &>(*cast<Instruction>(V));
    if (const CallInst *Sync = asCallOf(SyncName, I))
      return kindOfSync(*Sync) == abi::SyncKind::Rejoin
                 ? InstructionUniformity::AlwaysUniform
                 : InstructionUniformity::NeverUniform;
    // This check answers all threads alike.
    if (asCallOf("__ascc_tensor_tag", I))
      return InstructionUniformity::Default;
    return DiffersIf(isa<AllocaInst>(I) || isPoll(I) ||
                     asCallOf("__ascc_clock", I) ||
                     (Assume == Divergence::MayRace && readsChangingMemory(I)));
  }

private:
  bool readsChangingMemory(const Instruction &I) const {
    const auto *Load = dyn_cast<LoadInst>(&I);
    if (!Load)
      return I.mayReadFromMemory() && !I.getType()->isVoidTy();
    const Value *Object = getUnderlyingObject(Load->getPointerOperand());
    const auto *Global = dyn_cast<GlobalVariable>(Object);
    return Object != Thread.getArg(ThreadParameter::Arguments) &&
           !(Global && Global->isConstant());
  }

  const Function &Thread;
  const Divergence::Loads Assume;
};

} // namespace

bool ascc::endsInFault(BasicBlock &B) {
  return isa<UnreachableInst>(B.getTerminator()) &&
         none_of(B, [](Instruction &I) { return asCallOf(SyncName, I); });
}

Divergence::Divergence(Function &Thread, Loads Assume) {
  // A fault in one thread ends them all, so the ways to one are hidden.
  SmallVector<std::pair<Use *, Value *>> Hidden;
  for (BasicBlock &B : Thread) {
    auto Onward = find_if_not(successors(&B),
                              [](BasicBlock *To) { return endsInFault(*To); });
    for (Use &Edge : B.getTerminator()->operands()) {
      auto *To = dyn_cast<BasicBlock>(Edge);
      if (To && Onward != succ_end(&B) && endsInFault(*To)) {
        Hidden.emplace_back(&Edge, To);
        Edge = *Onward;
      }
    }
  }

  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return CycleAnalysis(); });
  Analyses.registerPass([&] {
    return TargetIRAnalysis([Assume](const Function &F) {
      return TargetTransformInfo(std::make_unique<ThreadBlockInfo>(F, Assume));
    });
  });
  UniformityInfo Uniformity = UniformityInfoAnalysis().run(Thread, Analyses);
  for (const Argument &Parameter : Thread.args())
    if (Uniformity.isDivergent(&Parameter))
      Values.insert(&Parameter);
  for (const Value &Result : instructions(Thread))
    if (Uniformity.isDivergent(&Result))
      Values.insert(&Result);

  // Threads are apart from a divergent branch to where all its paths join.
  PostDominatorTree PostDominators(Thread);
  for (BasicBlock &Fork : Thread) {
    if (!Uniformity.hasDivergentTerminator(Fork))
      continue;
    const DomTreeNode *Join = PostDominators.getNode(&Fork)->getIDom();
    df_iterator_default_set<BasicBlock *> Seen;
    if (Join && Join->getBlock())
      Seen.insert(Join->getBlock());
    for (BasicBlock *Side : successors(&Fork))
      Blocks.insert_range(depth_first_ext(Side, Seen));
  }
  for (auto [Edge, To] : Hidden)
    *Edge = To;
}

//===- Avx2Copies.cpp - Register code for two instruction sets ------------===//

#include "Avx2Copies.h"
#include "Common/Functions.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace ascc;
using namespace llvm;

static bool hasWideVectors(const Function &F) {
  return any_of(instructions(F), [](const Instruction &I) {
    const auto *Store = dyn_cast<StoreInst>(&I);
    const Type *Stored = Store ? Store->getValueOperand()->getType() : nullptr;
    return Stored && Stored->isVectorTy() &&
           Stored->getPrimitiveSizeInBits() > 128;
  });
}

/// Makes a function go on in a copy of itself if the CPU has AVX2.
static void addCopy(Function &F, StringRef Features) {
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(&F, Map);
  Copy->setName(F.getName() + ".avx2");
  Copy->setVisibility(GlobalValue::DefaultVisibility);
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Copy->setComdat(nullptr);
  Copy->addFnAttr("target-features",
                  (Features + (Features.empty() ? "" : ",") + "+avx2").str());
  Copy->addFnAttr("min-legal-vector-width", "256");

  continueIn(*Copy, F, [&](IRBuilderBase &B) {
    Constant *HasAvx2 =
        F.getParent()->getOrInsertGlobal("__ascc_has_avx2", B.getInt8Ty());
    return B.CreateIsNotNull(B.CreateLoad(B.getInt8Ty(), HasAvx2));
  });
}

/// AVX2 would change how such a function gets its arguments.
static bool passesVectors(const Function &F) {
  auto HasVector = [](const FunctionType *Type) {
    return any_of(Type->subtypes(), [](const llvm::Type *Part) {
      return Part->isVectorTy() && Part->getPrimitiveSizeInBits() > 128;
    });
  };
  return HasVector(F.getFunctionType()) ||
         any_of(instructions(F), [&](const Instruction &I) {
           const auto *Call = dyn_cast<CallBase>(&I);
           return Call && !Call->getIntrinsicID() &&
                  HasVector(Call->getFunctionType());
         });
}

PreservedAnalyses Avx2CopiesPass::run(Module &M, ModuleAnalysisManager &) {
  // Each inline function of registers has a call for the cases that it lacks.
  FunctionSet Users;
  if (M.getTargetTriple().getArch() == Triple::x86_64)
    for (StringRef Name : {"__ascc_compute_registers", "__ascc_load_register",
                           "__ascc_store_register"})
      addUsers(M.getFunction(Name), Users);
  for (Function *F : Users)
    if (const StringRef Features =
            F->getFnAttribute("target-features").getValueAsString();
        !Features.contains("avx2") && !F->isVarArg() && hasWideVectors(*F) &&
        !passesVectors(*F))
      addCopy(*F, Features);
  return Users.empty() ? PreservedAnalyses::all() : PreservedAnalyses::none();
}

//===- BlockLocals.cpp - Variables of each core ---------------------------===//

#include "ascc/ABI/BlockLocals.h"
#include "Steps.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace ascc;
using namespace llvm;

void ascc::lowerBlockLocals(RuntimeInterface &Runtime,
                            const FunctionSet &Device) {
  for (GlobalVariable &G : Runtime.M.globals()) {
    if (G.getSection() != __ASCC_BLOCK_LOCALS)
      continue;
    convertUsersOfConstantsToInstructions(&G);
    const auto Bytes =
        int64_t(G.getDataLayout().getTypeAllocSize(G.getValueType()));
    DenseMap<Function *, Value *> Copies;
    for (Use *U : to_vector(make_pointer_range(G.uses()))) {
      auto *User = dyn_cast<Instruction>(U->getUser());
      if (!User || !Device.contains(User->getFunction()))
        continue;
      Value *&Copy = Copies[User->getFunction()];
      if (!Copy) {
        BasicBlock &Entry = User->getFunction()->getEntryBlock();
        IRBuilder<> B(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
        Copy = Runtime.ask(B, "__ascc_block_local", Runtime.PointerType,
                           {&G, Runtime.word(Bytes)});
      }
      U->set(Copy);
    }
  }
}

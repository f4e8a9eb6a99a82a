//===- ApiCalls.cpp - Which calls of the API stay calls -------------------===//
//
// A call that gives a pipe work only fills in a record for the runtime. Inlined,
// it runs no faster, but its stores take most of the optimiser's time, at each
// call and in both copies of the kernel.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "ascc/Machine/OperationClass.h"

using namespace ascc;
using namespace llvm;

void ascc::keepApiCalls(Module &M) {
  static constexpr std::pair<StringRef, OperationClass> Operations[] = {
#define OPERATION(Name, Symbol, Unit, Class) {#Symbol, OperationClass::Class},
#include "ascc/ABI/Operations.def"
  };
  FunctionSet Working;
  for (auto [Symbol, Class] : Operations)
    // A loop over the elements of a tensor is to be vectorised.
    if (Function *F = M.getFunction(Symbol);
        F && Class == OperationClass::Work && Symbol != "__ascc_scalar_access")
      Working.insert(F);

  for (size_t Next = 0; Next < Working.size(); ++Next) {
    Function *Callee = Working[Next];
    for (User *U : Callee->users()) {
      auto *Call = dyn_cast<CallBase>(U);
      if (!Call || Call->getCalledOperand() != Callee)
        continue;
      // Only the user's code has lines.
      if (!Call->getFunction()->getSubprogram())
        Working.insert(Call->getFunction());
      else if (!Callee->hasFnAttribute(Attribute::AlwaysInline))
        Call->setIsNoInline();
    }
  }
}

//===- AddressSpaces.cpp - Which pointers Sema converts -------------------===//

#include "AddressSpaces.h"
#include "ascc/Language/Keywords.h"
#include "clang/Sema/Sema.h"

using namespace ascc;
using namespace clang;

static bool isInHostCode(const Sema &S) {
  const FunctionDecl *Function = enclosingFunction(S.CurContext);
  if (!Function || !isDeviceOnly(*Function))
    return true;
  // Sema deduces the arguments of a launch from inside the kernel's template.
  return Function->hasAttr<CUDAGlobalAttr>() &&
         Function->isDependentContext() &&
         llvm::any_of(S.CodeSynthesisContexts, [&](const auto &Step) {
           return Step.Entity &&
                  declaresSameEntity(Step.Entity->getAsFunction(), Function);
         });
}

std::optional<bool> AddressSpaceConversions::allows(LangAS To,
                                                    LangAS From) const {
  const Memory Into = memoryOf(To);
  if (Into == Memory::Private && memoryOf(From) == Memory::Private)
    return std::nullopt;
  if (Into == memoryOf(From) || To == LangAS::Default)
    return true;
  if (From != LangAS::Default)
    return false;
  if (toTargetAddressSpace(To) == TextAddressSpace)
    return true;
  return Into == Memory::GM ? IsPureSimt || (Parsing && isInHostCode(*Parsing))
                            : Into == Memory::UB && IsPureSimt;
}

//===- DebugNames.cpp - The names that a debugger goes by -----------------===//

#include "Steps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace ascc;
using namespace llvm;

/// gdb 13 cannot demangle _Float16, and so finds no instance
/// for 'half' by its name. It does know the older code for that type.
static std::string withOldHalf(StringRef Symbol) {
  const std::string Changed = join(split(Symbol, "DF16_"), "Dh");
  // Those letters may have been part of a name.
  const bool IsValid =
      !ItaniumPartialDemangler().partialDemangle(Changed.c_str());
  return IsValid ? Changed : Symbol.str();
}

static void adaptName(DISubprogram *Scope) {
  if (!Scope || Scope->getLinkageName().empty())
    return;
  std::string Name = withoutStubPrefix(Scope->getLinkageName());
  if (StringRef(Name).contains("DF16_"))
    Name = withOldHalf(Name);
  Scope->replaceLinkageName(MDString::get(Scope->getContext(), Name));
  // That of a member function counts in place of its definition's.
  adaptName(Scope->getDeclaration());
}

void ascc::adaptDebugNames(Module &M) {
  for (Function &F : M)
    adaptName(F.getSubprogram());
}

//===- Attributes.cpp - The attributes behind the keywords ----------------===//

#include "ascc/Language/Keywords.h"
#include "clang/Sema/ParsedAttr.h"
#include "clang/Sema/Sema.h"

using namespace ascc;
using namespace clang;

namespace {

/// Gives a function the CUDA attribute that makes Sema treat it as a kernel, or
/// overload it by side. Keywords come in any order, and a kernel takes no
/// other.
struct FunctionAttribute : ParsedAttrInfo {
  FunctionAttribute() {
    static constexpr Spelling Names[] = {{ParsedAttr::AS_GNU, "ascc_function"}};
    Spellings = Names;
    NumArgs = 1;
  }

  AttrHandling handleDeclAttribute(Sema &S, Decl *D,
                                   const ParsedAttr &A) const override {
    auto *F = dyn_cast<FunctionDecl>(D);
    StringRef Side;
    if (!F || !S.checkStringLiteralArgumentAttr(A, 0, Side) ||
        F->hasAttr<CUDAGlobalAttr>())
      return AttributeNotApplied;

    ASTContext &Context = S.Context;
    if (Side == "kernel") {
      F->dropAttrs<CUDADeviceAttr, CUDAHostAttr, AbiTagAttr>();
      F->addAttr(CUDAGlobalAttr::CreateImplicit(Context, A.getRange()));
    } else if (Side == "host") {
      F->addAttr(CUDAHostAttr::Create(Context, A.getRange()));
    } else if (!F->hasAttr<CUDADeviceAttr>()) {
      F->addAttr(CUDADeviceAttr::Create(Context, A.getRange()));
      // A host function of the same signature needs a symbol of its own.
      StringRef Tag = "aicore";
      F->addAttr(AbiTagAttr::CreateImplicit(Context, &Tag, 1, A.getRange()));
      // Sema takes the initialiser of a constant for host code.
      if (F->isConstexpr())
        F->addAttr(CUDAHostAttr::Create(Context, A.getRange()));
    }
    return AttributeApplied;
  }
};

/// Clang refuses an automatic variable in an address space, but runs this
/// first.
struct OnChipAttribute : ParsedAttrInfo {
  OnChipAttribute() {
    static constexpr Spelling Names[] = {{ParsedAttr::AS_GNU, "ascc_on_chip"}};
    Spellings = Names;
  }

  AttrHandling handleDeclAttribute(Sema &S, Decl *D,
                                   const ParsedAttr &A) const override {
    auto *Variable = dyn_cast<VarDecl>(D);
    if (!Variable || isa<ParmVarDecl>(Variable) ||
        !isOnChip(memoryOf(Variable->getType())))
      return AttributeApplied;
    if (Variable->hasLocalStorage())
      Variable->setStorageClass(SC_Static);
    // This is how its name and line reach the IR.
    Variable->addAttr(AnnotateAttr::CreateImplicit(
        S.Context, ("ascc.variable:" + Variable->getName()).str(), nullptr, 0,
        A.getRange()));
    return AttributeApplied;
  }
};

} // namespace

static ParsedAttrInfoRegistry::Add<FunctionAttribute> Function("ascc_function",
                                                               "");
static ParsedAttrInfoRegistry::Add<OnChipAttribute> OnChip("ascc_on_chip", "");

//===- HostNamesakes.cpp - Host overloads in device code ------------------===//
//
// Sema lets device code call anything, so the side of an overload only breaks
// ties. But it never chooses a function whose target is invalid. Such host
// functions have that attribute for as long as Sema is in device code.
//
//===----------------------------------------------------------------------===//

#include "HostNamesakes.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace ascc;
using namespace clang;

static void setHidden(FunctionDecl &F, bool IsHidden) {
  F.dropAttr<CUDAInvalidTargetAttr>();
  if (IsHidden)
    F.addAttr(CUDAInvalidTargetAttr::CreateImplicit(F.getASTContext()));
  if (const FunctionTemplateDecl *Template = F.getDescribedFunctionTemplate())
    for (FunctionDecl *Instance : Template->specializations())
      setHidden(*Instance, IsHidden);
}

static bool isDeviceCode(const DeclContext *Context) {
  const FunctionDecl *F = enclosingFunction(Context);
  return F && isDeviceOnly(*F);
}

/// The bodies in a class are parsed at its end, where no token is seen again.
/// So they all count as device code, if all of its functions are.
static bool isOfDevice(const CXXRecordDecl &Class) {
  bool HasAny = false;
  for (const Decl *Member : Class.decls()) {
    const FunctionDecl *F = Member->getAsFunction();
    if (!F || !F->isUserProvided())
      continue;
    if (!isDeviceOnly(*F))
      return false;
    HasAny = true;
  }
  return HasAny;
}

namespace {

class NamesakeHider : public TemplateInstantiationCallback {
public:
  explicit NamesakeHider(Sema &S) : S(S) {}

  void watch(const Token &Next) {
    // The keywords of a lambda come only after Sema has entered it.
    if (S.CurContext != Context || IsInLambda)
      lookAtContext();
    enter(IsInDeviceFunction ||
          (Class && !Namesakes.empty() && isOfDevice(*Class)));
    if ((InDeviceCode || Class) && Next.is(tok::identifier))
      findNamesakes(*Next.getIdentifierInfo());
  }

private:
  void lookAtContext() {
    Context = S.CurContext;
    Class = dyn_cast<CXXRecordDecl>(Context);
    Class = Class && !isFromSystem(*Class) ? Class : nullptr;
    IsInLambda = isLambdaCallOperator(Context);
    IsInDeviceFunction = isDeviceCode(Context);
  }

  void initialize(const Sema &) override {}
  void finalize(const Sema &) override { enter(false); }

  static const FunctionDecl *bodyIn(const Sema::CodeSynthesisContext &Step) {
    return Step.Kind == Sema::CodeSynthesisContext::TemplateInstantiation
               ? dyn_cast_or_null<FunctionDecl>(Step.Entity)
               : nullptr;
  }
  void atTemplateBegin(const Sema &,
                       const Sema::CodeSynthesisContext &Step) override {
    if (const FunctionDecl *F = bodyIn(Step)) {
      Outer.push_back(InDeviceCode);
      enter(isDeviceCode(F));
    }
  }
  void atTemplateEnd(const Sema &,
                     const Sema::CodeSynthesisContext &Step) override {
    if (bodyIn(Step))
      enter(Outer.pop_back_val());
  }

  void enter(bool IsDevice) {
    if (std::exchange(InDeviceCode, IsDevice) != IsDevice)
      for (FunctionDecl *F : Namesakes)
        setHidden(*F, IsDevice);
  }

  void findNamesakes(const IdentifierInfo &Name) {
    SmallVector<FunctionDecl *> OfHost;
    bool IsOnDevice = false;
    for (NamedDecl *D : S.IdResolver.decls(&Name)) {
      FunctionDecl *F = D->getAsFunction();
      if (!F || F->isCXXClassMember() || isFromSystem(*F))
        continue;
      if (spaceOf(*F) == ExecutionSpace::Host)
        OfHost.push_back(F);
      else
        IsOnDevice |= F->hasAttr<CUDADeviceAttr>();
    }
    for (FunctionDecl *F : OfHost)
      if (IsOnDevice && Namesakes.insert(F))
        setHidden(*F, InDeviceCode);
  }

  Sema &S;
  /// That of the last token.
  const DeclContext *Context = nullptr;
  /// The same, if it is a class of the user's.
  const CXXRecordDecl *Class = nullptr;
  bool IsInLambda = false, IsInDeviceFunction = false;
  llvm::SetVector<FunctionDecl *> Namesakes;
  bool InDeviceCode = false;
  /// The same around each function that is being instantiated.
  SmallVector<bool> Outer;
};

} // namespace

llvm::unique_function<void(const Token &)> ascc::hideHostNamesakes(Sema &S) {
  auto Hider = std::make_unique<NamesakeHider>(S);
  NamesakeHider *OfSema = Hider.get();
  S.TemplateInstCallbacks.push_back(std::move(Hider));
  return [OfSema](const Token &Next) { OfSema->watch(Next); };
}

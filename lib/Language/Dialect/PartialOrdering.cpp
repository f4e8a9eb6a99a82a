//===- PartialOrdering.cpp - Choosing a specialisation --------------------===//
//
// A parameter 'template <class, int...> class Step' takes a template with only
// the class, but not while Clang orders specialisations. So X<Store<T>> no
// longer beats X<Step<T>>. Sema keeps a choice that is made before it looks.
//
//===----------------------------------------------------------------------===//

#include "ascc/Language/Dialect/PartialOrdering.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Sema/TemplateDeduction.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace ascc;
using namespace clang;

using Partial = ClassTemplatePartialSpecializationDecl;

static bool takesTemplateWithPack(const Partial *P) {
  return llvm::any_of(*P->getTemplateParameters(), [](const NamedDecl *D) {
    const auto *Parameter = dyn_cast<TemplateTemplateParmDecl>(D);
    return Parameter && Parameter->getTemplateParameters()->hasParameterPack();
  });
}

namespace {

class SpecialisationChooser : public TemplateInstantiationCallback {
public:
  explicit SpecialisationChooser(Sema &S) : S(S) {}

private:
  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}
  void atTemplateEnd(const Sema &,
                     const Sema::CodeSynthesisContext &) override {}

  /// The arguments with which P matches an instance, or null.
  TemplateArgumentList *match(Partial *P,
                              const ClassTemplateSpecializationDecl &Instance) {
    sema::TemplateDeductionInfo Info(Instance.getLocation());
    return S.DeduceTemplateArguments(P, Instance.getTemplateArgs().asArray(),
                                     Info) == TemplateDeductionResult::Success
               ? Info.takeCanonical()
               : nullptr;
  }

  bool beats(Partial *P, Partial *Other) {
    if (const Partial *Better = S.getMoreSpecializedPartialSpecialization(
            P, Other, P->getLocation()))
      return Better == P;
    return takesTemplateWithPack(Other) && match(Other, *P) &&
           !match(P, *Other);
  }

  void atTemplateBegin(const Sema &,
                       const Sema::CodeSynthesisContext &Step) override {
    auto *Instance =
        dyn_cast_or_null<ClassTemplateSpecializationDecl>(Step.Entity);
    if (Step.Kind != Sema::CodeSynthesisContext::TemplateInstantiation ||
        !Instance || Instance->isDependentContext() ||
        Instance->getSpecializationKind() != TSK_Undeclared ||
        isa<Partial *>(Instance->getSpecializedTemplateOrPartial()))
      return;
    SmallVector<Partial *> Matches;
    Instance->getSpecializedTemplate()->getPartialSpecializations(Matches);
    if (Matches.size() < 2 || llvm::none_of(Matches, takesTemplateWithPack))
      return;
    llvm::erase_if(Matches, [&](Partial *P) { return !match(P, *Instance); });
    const auto *Best = llvm::find_if(Matches, [&](Partial *P) {
      return llvm::all_of(Matches, [&](Partial *Other) {
        return Other == P || beats(P, Other);
      });
    });
    if (Best != Matches.end())
      Instance->setInstantiationOf(*Best, match(*Best, *Instance));
  }

  Sema &S;
};

} // namespace

void ascc::orderSpecialisationsAsBefore(Sema &S) {
  S.TemplateInstCallbacks.push_back(std::make_unique<SpecialisationChooser>(S));
}

//===- PartialOrdering.cpp - Choosing a specialisation --------------------===//
//
// A parameter 'template <class, int...> class Step' takes a template with only
// the class, but not while Clang orders specialisations. So X<Store<T>> no
// longer beats X<Step<T>>. Nor does X<List<T, Ns...>, 0> beat
// X<List<T, Ns...>, N>, if 'Ns' are declared with another type than T. Sema
// keeps a choice that is made before it looks.
//
//===----------------------------------------------------------------------===//

#include "ascc/Language/Dialect/PartialOrdering.h"
#include "ascc/Language/Keywords.h"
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

static bool takesValues(const Partial *P) {
  return !isFromSystem(*P) &&
         llvm::any_of(*P->getTemplateParameters(), [](const NamedDecl *D) {
           return isa<NonTypeTemplateParmDecl>(D) && D->isParameterPack();
         });
}

/// Whether P has a constant for an argument that Other leaves open, and never
/// the other way round.
static bool fixesMore(const Partial &P, const Partial &Other) {
  bool IsNarrower = false;
  for (auto [Own, Others] : llvm::zip(P.getTemplateArgs().asArray(),
                                      Other.getTemplateArgs().asArray())) {
    if (Own.isDependent() && !Others.isDependent())
      return false;
    IsNarrower |= !Own.isDependent() && Others.isDependent();
  }
  return IsNarrower;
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
    if (takesValues(P) && takesValues(Other))
      return fixesMore(*P, *Other);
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
    if (Matches.size() < 2 || (llvm::none_of(Matches, takesTemplateWithPack) &&
                               llvm::count_if(Matches, takesValues) < 2))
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

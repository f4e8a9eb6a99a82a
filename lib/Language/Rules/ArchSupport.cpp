//===- ArchSupport.cpp - What the product lacks, and what ascc does -------===//

#include "Rules.h"
#include "ascc/Api/ApiTable.h"
#include "ascc/Api/QualifiedName.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace ascc;
using namespace clang;

static const Api *findRecord(const FunctionDecl &F) {
  return findApi(qualifiedNameOf(F), spaceOf(F) == ExecutionSpace::SimdCallee
                                         ? ApiUnit::Register
                                         : ApiUnit::AiCore);
}

static QualType withoutTrait(QualType Type) {
  const auto *Trait = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsRecordDecl());
  return Trait && Trait->getName() == "TensorTrait"
             ? Trait->getTemplateArgs()[0].getAsType()
             : Type;
}

/// The template argument that ASCC_ELEMENT_TYPES limits.
static QualType elementArgumentOf(const FunctionDecl &F) {
  QualType Type;
  for (auto [Parameter, Argument] :
       llvm::zip(*F.getPrimaryTemplate()->getTemplateParameters(),
                 F.getTemplateSpecializationArgs()->asArray()))
    if (Argument.getKind() == TemplateArgument::Type &&
        (Type.isNull() || Type->isVoidType() ||
         Parameter->getName() == "Element"))
      Type = withoutTrait(Argument.getAsType());
  return Type;
}

static bool checkElementType(const FunctionUse &Use, const Api &Record,
                             OverloadGroup Overloads, const Body &In) {
  const Product &Chip = *In.Target.Chip;
  const QualType Type = elementArgumentOf(Use.Callee);
  const std::optional<ElementType> Element = elementTypeOf(Type, In.Context);
  const ElementSet Allowed = Record.elementsOn(Chip, Overloads);
  if (Allowed == AnyElement || (Element && (Allowed & setOf(*Element))))
    return true;

  if (!Allowed) {
    ProductSet Products = 0;
    for (const Product &P : AllProducts)
      Products |= Record.elementsOn(P, Overloads) ? setOf(P) : 0;
    In.report(
        Use.finding(msg::ProductLacksOverload(Chip, listProducts(Products))));
    return false;
  }
  std::string List;
  for (const ElementTypeInfo &Info : AllElementTypes)
    if (Allowed & setOf(ElementType(&Info - AllElementTypes)))
      List += concat(List.empty() ? "" : ", ", Info.Spelling);
  In.report(Use.finding(msg::ApiLacksElementType(
      Element ? concat("'", infoOf(*Element).Spelling, "'")
              : quoted(Type, In.Context),
      Chip, List)));
  return false;
}

static bool checkProduct(const FunctionUse &Use, const Api &Record,
                         const Body &In) {
  const Product &Chip = *In.Target.Chip;
  if (Record.Products & setOf(Chip))
    return true;
  // More products can print an assertion's message than have printf.
  const SourceManager &Sources = In.Context.getSourceManager();
  const bool IsOfAssertion =
      Sources.getFilename(Sources.getSpellingLoc(Use.Where))
          .ends_with("/asc_assert.h");
  const Api &Written = IsOfAssertion ? *findApi("assert") : Record;
  if (Written.Products & setOf(Chip))
    return true;
  In.report(
      Use.finding(
             Written.Unit == ApiUnit::Simt
                 ? msg::ProductLacksSimtApi(Chip,
                                            firstProductWith(Feature::Simt))
                 : msg::ProductLacksApi(Chip, listProducts(Written.Products)))
          .about(IsOfAssertion ? "assert" : Use.Callee.getNameAsString()));
  return false;
}

bool ascc::checkApiSupport(const FunctionUse &Use, const Body &In) {
  if (!In.isDevice() || !isApi(Use.Callee))
    return true;
  const Api *Record = findRecord(Use.Callee);
  if (!Record)
    return true;
  if (!checkProduct(Use, *Record, In))
    return false;
  const AnnotateAttr *Types = findKeyword(Use.Callee, "types");
  return !Types ||
         checkElementType(Use, *Record,
                          {textArgument(*Types),
                           integerArgument(*Types, 1, In.Context) == 1},
                          In);
}

void ascc::checkRequirements(const FunctionUse &Use, const Body &In) {
  for (const auto *Mark : Use.Callee.specific_attrs<AnnotateAttr>())
    if (Mark->getAnnotation() == "ascc.requires" &&
        integerArgument(*Mark, 0, In.Context) == 0)
      In.report(Use.finding(
          {findRule(textArgument(*Mark, 1)).value_or(Rule::ArchSupport),
           Severity::Error,
           msg::UnmetRequirement(textArgument(*Mark, 2).str())}));
}

/// A type that the kernel has added to one of Matmul's policies.
static const TypeDecl *findModule(const CXXRecordDecl &Policy) {
  if (isFromSystem(Policy) || !Policy.hasDefinition())
    return nullptr;
  for (const Decl *Member : Policy.decls())
    if (isa<TypeDecl>(Member) && !Member->isImplicit())
      return cast<TypeDecl>(Member);
  for (const CXXBaseSpecifier &Base : Policy.bases())
    if (const TypeDecl *Found =
            findModule(*Base.getType()->getAsCXXRecordDecl()))
      return Found;
  return nullptr;
}

static void checkPolicy(const FunctionUse &Use, const Body &In) {
  const AnnotateAttr *Mark = findKeyword(Use.Callee, "policy");
  const CXXRecordDecl *Policy =
      Mark ? (*Mark->args_begin())->getType()->getPointeeCXXRecordDecl()
           : nullptr;
  if (const TypeDecl *Module = Policy ? findModule(*Policy) : nullptr)
    In.report(Use.finding(msg::OverloadNotModelled(
                              concat("with a policy that has its own module '",
                                     Module->getNameAsString(), "'")))
                  .about("Matmul"));
}

bool ascc::checkModelled(const FunctionUse &Use, const Body &In) {
  checkPolicy(Use, In);
  const AnnotateAttr *Form = findKeyword(Use.Callee, "not_modelled");
  if (Form)
    In.report(Use.finding(msg::OverloadNotModelled(textArgument(*Form).str())));
  return !Form;
}

void ascc::checkProductHas(const DeclaratorDecl &D, const Body &In) {
  const Product &Chip = *In.Target.Chip;
  if (isa<FunctionDecl>(D)) {
    if (!Chip.has(Feature::Simt) && (In.Runs == ExecutionSpace::SimtVf ||
                                     In.Runs == ExecutionSpace::SimdVf))
      In.report({D.getLocation(), msg::ProductLacksVectorFunctions(
                                      describe(In.Runs), Chip,
                                      firstProductWith(Feature::Simt))});
    return;
  }
  Memory M = memoryOf(D.getType());
  if (isOnChip(M) && In.Target.capacity(M) == 0)
    In.report(
        {D.getLocation(), msg::VariableInMissingMemory(quoted(D), M, Chip)});
}

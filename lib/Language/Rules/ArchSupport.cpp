//===- ArchSupport.cpp - What the product lacks, and what ascc does -------===//

#include "Rules.h"
#include "ascc/Machine/ApiTable.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace ascc;
using namespace clang;

/// The row of a function of the API. Those of the C API share one among their
/// '_sync' twins, rounding modes and block halves.
static std::optional<ApiInfo> findRow(const FunctionDecl &F) {
  std::string Spelled = F.getNameAsString();
  StringRef Name = Spelled;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&F)) {
    if (isa<CXXConstructorDecl>(Method))
      return findApi(ApiScope::Library, Method->getParent()->getName());
    std::optional<ApiScope> Class =
        scopeOfClass(Method->getParent()->getName());
    return Class ? findApi(*Class, Name) : std::nullopt;
  }
  if (const auto *Space = dyn_cast<NamespaceDecl>(F.getDeclContext());
      Space && Space->getName() == "Std")
    return findApi(ApiScope::Std, Name);
  for (ApiScope Family : {ApiScope::Library, ApiScope::Simt})
    if (std::optional<ApiInfo> Row = findApi(Family, Name))
      return Row;
  for (StringRef Suffix : {"_sync", "_rn", "_rna", "_rd", "_ru", "_rz", "_ro",
                           "_round", "_h", "_l"})
    if (Name.consume_back(Suffix))
      if (std::optional<ApiInfo> Row = findApi(ApiScope::Library, Name))
        return Row;
  return Name == "asc_vf_call" ? findApi(ApiScope::Register, Name)
                               : std::nullopt;
}

static QualType withoutTrait(QualType Type) {
  const auto *Trait = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsRecordDecl());
  return Trait && Trait->getName() == "TensorTrait"
             ? Trait->getTemplateArgs()[0].getAsType()
             : Type;
}

static bool checkElementType(const FunctionUse &Use, StringRef Row,
                             const Body &In) {
  QualType Type;
  for (auto [Parameter, Argument] :
       llvm::zip(*Use.Callee.getPrimaryTemplate()->getTemplateParameters(),
                 Use.Callee.getTemplateSpecializationArgs()->asArray()))
    if (Argument.getKind() == TemplateArgument::Type &&
        (Type.isNull() || Type->isVoidType() ||
         Parameter->getName() == "Element"))
      Type = withoutTrait(Argument.getAsType());
  std::optional<ElementType> Element = elementTypeOf(Type, In.Context);
  ElementSet Allowed = supportedElements(Row, *In.Target.Chip);
  bool IsByWidth =
      Row == "DataCopy" && In.Target.Chip->has(Feature::CopiesAnyType);
  if (IsByWidth || (Element && (Allowed & setOf(*Element))))
    return true;

  if (!Allowed) {
    ProductSet Products = 0;
    for (const Product &P : AllProducts)
      Products |= supportedElements(Row, P) ? setOf(P) : 0;
    In.report(Use.finding(
        msg::ProductLacksOverload(*In.Target.Chip, listProducts(Products))));
    return false;
  }
  std::string List;
  for (const ElementTypeInfo &Info : AllElementTypes)
    if (Allowed & setOf(ElementType(&Info - AllElementTypes)))
      List += concat(List.empty() ? "" : ", ", Info.Spelling);
  In.report(Use.finding(msg::ApiLacksElementType(
      Element ? concat("'", infoOf(*Element).Spelling, "'")
              : quoted(Type, In.Context),
      *In.Target.Chip, List)));
  return false;
}

bool ascc::checkApiSupport(const FunctionUse &Use, const Body &In) {
  if (!In.isDevice() || !isApi(Use.Callee))
    return true;
  std::optional<ApiInfo> Row = findRow(Use.Callee);
  if (Row && !(Row->Products & setOf(*In.Target.Chip))) {
    std::string Name = Use.Callee.getNameAsString();
    // More products can print an assertion's message than have printf.
    const SourceManager &Sources = In.Context.getSourceManager();
    if (Sources.getFilename(Sources.getSpellingLoc(Use.Where))
            .ends_with("/asc_assert.h"))
      Row = findApi(ApiScope::Library, Name = "assert");
    if (Row->Products & setOf(*In.Target.Chip))
      return true;
    const Product &Chip = *In.Target.Chip;
    In.report(Use.finding(Row->Scope == ApiScope::Simt
                              ? msg::ProductLacksSimtApi(
                                    Chip, firstProductWith(Feature::Simt))
                              : msg::ProductLacksApi(
                                    Chip, listProducts(Row->Products)))
                  .about(Name));
    return false;
  }
  const AnnotateAttr *Types = findKeyword(Use.Callee, "types");
  return !Types || checkElementType(Use, textArgument(*Types), In);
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

bool ascc::checkModelled(const FunctionUse &Use, const Body &In) {
  const AnnotateAttr *Form = findKeyword(Use.Callee, "not_modelled");
  if (Form)
    In.report(Use.finding(msg::OverloadNotModelled(textArgument(*Form).str())));
  return !Form;
}

void ascc::checkProductHas(const DeclaratorDecl &D, const Body &In) {
  const Product &Chip = *In.Target.Chip;
  if (isa<FunctionDecl>(D)) {
    if (!Chip.has(Feature::Simt) &&
        (In.Runs == Space::SimtVf || In.Runs == Space::SimdVf))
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

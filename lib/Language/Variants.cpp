//===- Variants.cpp - A kernel's instances and keys -----------------------===//

#include "ascc/Language/Variants.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Support/Sample.h"
#include "ascc/Support/Text.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateDeduction.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace ascc;
using namespace clang;
using Values = std::vector<uint64_t>;

std::optional<int64_t> ascc::testedTilingKey(const Stmt &S,
                                             const ASTContext &Context) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (Expr::EvalResult Key;
      Callee && !Call->isValueDependent() && Callee->getIdentifier() &&
      Callee->getName() == "isKey" && isFromSystem(*Callee) &&
      Call->getArg(0)->EvaluateAsInt(Key, Context))
    return Key.Val.getInt().getExtValue();
  return std::nullopt;
}

std::vector<int64_t> ascc::tilingKeysOf(const FunctionDecl &Kernel) {
  llvm::SetVector<int64_t, std::vector<int64_t>, std::set<int64_t>> Keys;
  llvm::SmallPtrSet<const FunctionDecl *, 32> Seen;
  SmallVector<const Stmt *, 64> Pending = {Kernel.getBody()};
  while (!Pending.empty()) {
    const Stmt *S = Pending.pop_back_val();
    if (!S)
      continue;
    size_t First = Pending.size();
    llvm::append_range(Pending, S->children());
    std::reverse(Pending.begin() + First, Pending.end());
    const auto *Call = dyn_cast<CallExpr>(S);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (!Callee || Call->isValueDependent())
      continue;
    if (auto Key = testedTilingKey(*Call, Kernel.getASTContext()))
      Keys.insert(*Key);
    else if (!isFromSystem(*Callee) && Seen.insert(Callee).second)
      Pending.push_back(Callee->getBody());
  }
  return Keys.takeVector();
}

namespace {

struct Parameter {
  tpl::Kind Is;
  StringRef Name;
  Values Allowed;
};
using Selection = std::vector<Parameter>;

} // namespace

/// The elements of the outermost braces in an expression.
static ArrayRef<Expr *> elementsOf(const Stmt *S) {
  while (S && !isa<InitListExpr>(S))
    S = S->children().empty() ? nullptr : *S->child_begin();
  return S ? cast<InitListExpr>(S)->inits() : ArrayRef<Expr *>();
}

static uint64_t numberOf(const Expr &E, const ASTContext &Context) {
  Expr::EvalResult Result;
  if (!E.EvaluateAsRValue(Result, Context))
    return 0;
  const APValue &V =
      Result.Val.isStruct() ? Result.Val.getStructField(0) : Result.Val;
  return V.getInt().getZExtValue();
}

/// Reads a tpl::Parameters.
static Selection parametersOf(const Expr *List, const ASTContext &Context) {
  constexpr uint64_t MaxRun = 4096;
  Selection All;
  for (const Expr *Element : elementsOf(List)) {
    ArrayRef<Expr *> Fields = elementsOf(Element);
    const auto *Name =
        Fields.size() == 4
            ? dyn_cast<StringLiteral>(Fields[1]->IgnoreImpCasts())
            : nullptr;
    if (!Name)
      continue;
    Parameter &P = All.emplace_back(Parameter{
        tpl::Kind(numberOf(*Fields[0], Context)), Name->getString(), {}});
    Values Written;
    for (const Expr *Value : elementsOf(Fields[3]))
      Written.push_back(numberOf(*Value, Context));
    tpl::forEachRun(P.Is, Written.begin(), Written.end(),
                    [&](uint64_t First, uint64_t Last) {
                      for (uint64_t N = 0; N <= Last - First && N < MaxRun; ++N)
                        P.Allowed.push_back(First + N);
                    });
  }
  return All;
}

static std::vector<Selection> selectionsOf(const VarDecl *Selected) {
  std::vector<Selection> All;
  for (const Expr *Element :
       elementsOf(Selected ? Selected->getInit() : nullptr))
    if (ArrayRef<Expr *> Fields = elementsOf(Element); !Fields.empty())
      All.push_back(parametersOf(Fields[0], Selected->getASTContext()));
  return All;
}

static StringRef typeNameOf(uint64_t Number) {
  static constexpr std::pair<uint64_t, StringRef> Types[] = {
#define DATA_TYPE(Name, Number, InJson, InKernel) {Number, InKernel},
#include "ascc/ABI/DataTypes.def"
  };
  for (auto [Own, Name] : Types)
    if (Own == Number)
      return Name;
  return "";
}

static QualType typeOf(uint64_t Number, ASTContext &Context) {
  StringRef Name = typeNameOf(Number);
  for (QualType T : {Context.FloatTy, Context.DoubleTy, Context.BoolTy})
    if (T.getAsString(Context.getPrintingPolicy()) == Name)
      return T;
  for (NamedDecl *D :
       Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Name)))
    if (const auto *Type = dyn_cast<TypeDecl>(D->getUnderlyingDecl()))
      return Context.getTypeDeclType(Type);
  return {};
}

void KernelTemplates::add(Decl &D) {
  if (auto *Template = dyn_cast<FunctionTemplateDecl>(&D)) {
    if (Template->getTemplatedDecl()->hasAttr<CUDAGlobalAttr>() &&
        Template->isThisDeclarationADefinition())
      Templates.push_back(Template);
  } else if (const auto *V = dyn_cast<VarDecl>(&D)) {
    StringRef Name = V->getIdentifier() ? V->getName() : "";
    if (Name.consume_front("__ascc_tpl_") && !V->isInvalidDecl() &&
        V->hasInit() && !V->getInit()->containsErrors())
      (Name.starts_with("declared") ? Declared : Selected) = V;
  } else if (isa<NamespaceDecl, LinkageSpecDecl>(D) && !isFromSystem(D)) {
    for (Decl *Member : cast<DeclContext>(D).decls())
      add(*Member);
  }
}

void KernelTemplates::makeCallable(const FunctionDecl &Kernel,
                                   IdentifierInfo &Name) {
  if (!Selected || &Name == Kernel.getIdentifier())
    return;
  auto *Template = Kernel.getEnclosingNamespaceContext()
                       ->lookup(&Name)
                       .find_first<FunctionTemplateDecl>();
  if (!Template || !Template->getTemplatedDecl()->hasAttr<CUDAGlobalAttr>())
    return;
  llvm::erase(Templates, Template);
  for (FunctionDecl *F : Template->getTemplatedDecl()->redecls()) {
    llvm::erase(F->getAttrs(), findKeyword(*F, "global"));
    F->dropAttr<CUDAGlobalAttr>();
    F->addAttr(CUDADeviceAttr::CreateImplicit(F->getASTContext()));
  }
}

std::optional<uint64_t>
KernelTemplates::kindOf(const FunctionDecl &Instance) const {
  const TemplateArgumentList *Given = Instance.getTemplateSpecializationArgs();
  if (!Given)
    return std::nullopt;
  ASTContext &Context = Instance.getASTContext();
  for (const Selection &Choice : selectionsOf(Selected)) {
    std::optional<uint64_t> Kind;
    ArrayRef<TemplateArgument> Rest = Given->asArray();
    auto Agrees = [&](const Parameter &P) {
      if (P.Name.empty() || Rest.empty()) {
        if (P.Is == tpl::Kind::KernelType && !P.Allowed.empty())
          Kind = P.Allowed.front();
        return true;
      }
      const TemplateArgument &A = Rest.consume_front();
      return llvm::any_of(P.Allowed, [&](uint64_t Value) {
        if (P.Is == tpl::Kind::KernelType)
          Kind = Value;
        if (A.getKind() == TemplateArgument::Integral)
          return A.getAsIntegral().getZExtValue() == Value;
        QualType Type = typeOf(Value, Context);
        return Type.isNull() || A.getKind() != TemplateArgument::Type ||
               ASTContext::hasSameType(Type, A.getAsType());
      });
    };
    if (llvm::all_of(Choice, Agrees))
      return Kind;
  }
  return std::nullopt;
}

FunctionDecl *ascc::instantiateKernel(Sema &S, FunctionTemplateDecl &Template,
                                      ArrayRef<TemplateArgument> Arguments) {
  // The parser has closed its last scope, but Sema needs one in which to
  // declare
  // __builtin_memcpy, for the assignment of a struct with an array.
  Scope Global(nullptr, Scope::DeclScope, S.Diags);
  Global.setEntity(S.Context.getTranslationUnitDecl());
  const llvm::SaveAndRestore InScope(S.TUScope,
                                     S.TUScope ? S.TUScope : &Global);

  SourceLocation Where = Template.getLocation();
  TemplateArgumentListInfo Written(Where, Where);
  for (const TemplateArgument &A : Arguments)
    Written.addArgument(S.getTrivialTemplateArgumentLoc(
        A, A.getNonTypeTemplateArgumentType(), Where));
  FunctionDecl *Instance = nullptr;
  sema::TemplateDeductionInfo Deduction(Where);
  if (S.DeduceTemplateArguments(&Template, &Written, Instance, Deduction,
                                /*IsAddressOfFunction=*/false) !=
      TemplateDeductionResult::Success)
    return nullptr;
  Instance->addAttr(UsedAttr::CreateImplicit(S.Context));
  S.MarkFunctionReferenced(Where, Instance);
  S.InstantiateFunctionDefinition(Where, Instance, /*Recursive=*/true,
                                  /*DefinitionRequired=*/true,
                                  /*AtEndOfTU=*/true);
  S.PerformPendingInstantiations();
  return Instance;
}

/// Returns false if the values do not fit the template's parameters.
static bool instantiateWith(Sema &S, FunctionTemplateDecl &Template,
                            const Values &Row) {
  ASTContext &Context = S.Context;
  SmallVector<TemplateArgument> Arguments;
  for (auto [Declared, Value] :
       llvm::zip(*Template.getTemplateParameters(), Row)) {
    const auto *Constant = dyn_cast<NonTypeTemplateParmDecl>(Declared);
    QualType Type = !Constant ? typeOf(Value, Context)
                    : Constant->getType()->isIntegralOrEnumerationType()
                        ? Constant->getType()
                        : Context.IntTy;
    if (Type.isNull())
      return false;
    Arguments.push_back(
        Constant
            ? TemplateArgument(Context, Context.MakeIntValue(Value, Type), Type)
            : TemplateArgument(Type));
  }
  return instantiateKernel(S, Template, Arguments);
}

static bool isPinnedAway(StringRef Pins, StringRef Name, uint64_t Value) {
  for (StringRef Pin : llvm::split(Pins, ';')) {
    auto [Pinned, List] = Pin.split('=');
    if (Pinned == Name)
      return llvm::none_of(llvm::split(List, ','), [&](StringRef Text) {
        return Text == concat(Value) || Text == typeNameOf(Value) ||
               Text == (Value ? "true" : "false");
      });
  }
  return false;
}

/// The values that a selection leaves to a parameter. One that is declared to
/// follow an input or output can have only that operand's type or format.
static Values allowedFor(const Parameter &P, const Selection &Declarations,
                         KernelTemplates::OperandTypes TypeOf) {
  auto IsOperand = [&](uint64_t Value) {
    return P.Is != tpl::Kind::Number && Value >= tpl::FirstInput;
  };
  Values Allowed = P.Allowed;
  for (const Parameter &Same : Declarations) {
    auto Operand = llvm::find_if(Same.Allowed, IsOperand);
    if (Same.Name != P.Name || Operand == Same.Allowed.end())
      continue;
    const bool FollowsOperand = llvm::any_of(Allowed, IsOperand);
    if (std::optional<uint64_t> Own = TypeOf(*Operand, P.Is))
      Allowed.assign(FollowsOperand || llvm::is_contained(Allowed, *Own), *Own);
    else if (FollowsOperand)
      Allowed = Same.Allowed;
  }
  llvm::erase_if(Allowed, IsOperand);
  return Allowed;
}

/// Each list of template arguments that a selection and the pins allow.
static std::vector<Values>
combinationsOf(const Selection &Choice, const Selection &Declarations,
               StringRef Pins, KernelTemplates::OperandTypes TypeOf) {
  constexpr size_t MaxRows = 1 << 14;
  std::vector<Values> Rows(1);
  for (const Parameter &P : Choice) {
    if (P.Name.empty())
      continue;
    const Values Allowed = allowedFor(P, Declarations, TypeOf);
    std::vector<Values> Longer;
    for (const Values &Row : Rows)
      for (uint64_t Value : Allowed)
        if (!isPinnedAway(Pins, P.Name, Value) && Longer.size() < MaxRows)
          Longer.emplace_back(Row).push_back(Value);
    Rows = std::move(Longer);
  }
  return Rows;
}

KernelTemplates::Outcome KernelTemplates::instantiate(Sema &S, size_t Limit,
                                                      StringRef Pins,
                                                      OperandTypes TypeOf) {
  Outcome Result;
  if (Templates.empty())
    return Result;
  const Selection Declarations =
      Declared ? parametersOf(Declared->getInit(), S.Context) : Selection();
  std::vector<Selection> Choices = selectionsOf(Selected);
  if (Choices.empty())
    Choices.push_back(Declarations);

  for (StringRef Pin : llvm::split(Pins, ';'))
    if (StringRef Name = Pin.split('=').first;
        !Pin.empty() && !Declarations.empty() &&
        llvm::none_of(Declarations, [&](auto &P) { return P.Name == Name; }))
      Result.WhyNoInstance =
          concat("it has no template parameter '", Name, "'");

  std::set<Values> Distinct;
  for (const Selection &Choice : Choices)
    llvm::copy(combinationsOf(Choice, Declarations, Pins, TypeOf),
               std::inserter(Distinct, Distinct.end()));

  const std::vector<Values> Rows(Distinct.begin(), Distinct.end());
  for (FunctionTemplateDecl *Template : Templates) {
    if (!Selected && !Template->specializations().empty())
      continue;
    Result.Selected += Rows.size();
    for (size_t At : sample(Rows, Limit)) {
      if (instantiateWith(S, *Template, Rows[At]))
        ++Result.Made;
      else
        Result.WhyNoInstance =
            concat("the template kernel ", quoted(*Template),
                   Selected || Declared
                       ? " cannot take the arguments that ASCENDC_TPL_SEL lists"
                       : " is neither launched nor has an ASCENDC_TPL_SEL");
    }
  }
  return Result;
}

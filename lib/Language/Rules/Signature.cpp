//===- Signature.cpp - What a kernel or vector function may look like -----===//

#include "Rules.h"

using namespace ascc;
using namespace clang;

/// The first field of a row names the function, or the parameter.
template <size_t NumFields, typename... Values>
static void reject(const Body &In, const FaultKind<NumFields> &Row,
                   const Values &...Others) {
  In.report({In.Function->getLocation(), Row(In.name(), Others...)});
}

template <size_t NumFields, typename... Values>
static void reject(const ParmVarDecl &P, const Body &In,
                   const FaultKind<NumFields> &Row, const Values &...Others) {
  const std::string Name =
      P.getIdentifier() ? quoted(P) : concat(P.getFunctionScopeIndex() + 1);
  In.report({P.getLocation(),
             Row(msg::ParameterOfFunction(Name, In.name()), Others...),
             P.getSourceRange()});
}

static bool isCopiedAsBytes(QualType Type, const ASTContext &Context) {
  return Type->isIncompleteType() || Type.isTriviallyCopyableType(Context);
}

static void checkEntryPoint(const FunctionDecl &F, const Body &In) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&F);
  const QualType Result = F.getReturnType();
  if (!Result->isVoidType() && !Result->isUndeducedType())
    reject(In, msg::EntryPointReturnsValue, quoted(Result, In.Context));
  else if (Method && In.Runs == ExecutionSpace::Kernel)
    reject(In, msg::KernelIsMember);
  else if (Method && Method->isInstance())
    reject(In, msg::EntryPointIsInstanceMember);
  else if (F.isVariadic())
    reject(In, msg::EntryPointIsVariadic);
}

static void checkKernelParameter(const ParmVarDecl &P, const Body &In) {
  QualType Type = P.getType();
  if (Type->isReferenceType())
    return reject(P, In, msg::KernelTakesReference);
  if (Type->isFunctionPointerType() || Type->isMemberPointerType())
    return reject(P, In, msg::KernelTakesCodePointer);
  std::optional<Memory> Into = pointeeMemory(Type);
  if (Into && isOnChip(*Into))
    return reject(P, In, msg::KernelTakesOnChipPointer, *Into);
  // The manual asks for the keyword in one place and leaves it out in two
  // others.
  if (Into == Memory::Private && !In.isPureSimt())
    return reject(P, In, msg::KernelTakesPlainPointer);
  if (!isCopiedAsBytes(Type, In.Context))
    reject(P, In, msg::KernelTakesNonTrivialType, quoted(Type, In.Context));
}

static void checkCoreKind(const FunctionDecl &F, const Body &In) {
  const AnnotateAttr *Mix = findKeyword(F, "mix");
  int Kinds = !!Mix + !!findKeyword(F, "cube") + !!findKeyword(F, "vector");
  if (Kinds > 1)
    return reject(In, msg::KernelHasTwoCoreKinds);
  if (Kinds == 0 && !In.isPureSimt() && !findKeyword(F, "aicore"))
    return reject(In, msg::KernelHasNoCoreKind);
  if (Mix) {
    std::pair Ratio(integerArgument(*Mix, 0, In.Context).value_or(-1),
                    integerArgument(*Mix, 1, In.Context).value_or(-1));
    static constexpr std::pair<int64_t, int64_t> Ratios[] = {
        {1, 0}, {0, 1}, {1, 1}, {1, 2}};
    if (Mix->args_size() != 2 || !llvm::is_contained(Ratios, Ratio))
      return reject(In, msg::KernelHasBadRatio);
  }
  if (const AnnotateAttr *Mode = findKeyword(F, "schedmode"))
    if (uint64_t(integerArgument(*Mode, 0, In.Context).value_or(-1)) > 1)
      reject(In, msg::KernelHasBadSchedMode);
}

static void checkKernel(const FunctionDecl &F, const Body &In) {
  if (findKeyword(F, "host"))
    reject(In, msg::KernelIsAlsoHost);
  if (declaredSpaces(F) &
      ~(bitOf(ExecutionSpace::Kernel) | bitOf(ExecutionSpace::AiCore)))
    reject(In, msg::KernelIsAlsoCallee);
  checkEntryPoint(F, In);
  checkCoreKind(F, In);
  for (const ParmVarDecl *P : F.parameters())
    checkKernelParameter(*P, In);
}

static void checkAiCpuKernel(const FunctionDecl &F, const Body &In) {
  if (!findKeyword(F, "global"))
    reject(In, msg::AiCpuKernelNotGlobal);
  else if (F.getReturnType()->isVoidType())
    reject(In, msg::AiCpuKernelReturnsVoid);
  else if (F.isThisDeclarationADefinition())
    reject(In, msg::AiCpuKernelDefined);
  // One of the vendor's examples passes a structure.
  else if (F.getNumParams() != 1 ||
           F.getParamDecl(0)->getType()->isArithmeticType())
    reject(In, msg::AiCpuKernelParameters);
}

static void checkVectorFunctionParameter(const ParmVarDecl &P, const Body &In) {
  const bool IsSimt = In.Runs == ExecutionSpace::SimtVf;
  QualType Type = P.getType();
  std::optional<Memory> Into = pointeeMemory(Type);
  if (Type->isReferenceType())
    reject(P, In, msg::VfTakesReference);
  else if (Type->isFunctionPointerType())
    reject(P, In, msg::VfTakesFunctionPointer);
  else if (Into && Into != Memory::UB && !(IsSimt && Into == Memory::GM))
    reject(P, In, msg::VfTakesWrongPointer, *Into, IsSimt);
  else if (!IsSimt && Type->isRecordType() && !isBuiltinClass(Type))
    reject(P, In, msg::VfTakesStructure);
  else if (!isCopiedAsBytes(Type, In.Context))
    reject(P, In, msg::VfTakesNonTrivialType, quoted(Type, In.Context));
}

void ascc::checkSignature(const FunctionDecl &F, const Body &In) {
  if (!F.hasAttrs())
    return;
  if (In.Runs == ExecutionSpace::Kernel)
    return checkKernel(F, In);
  if (In.Runs == ExecutionSpace::AiCpu)
    return checkAiCpuKernel(F, In);
  if (In.Runs == ExecutionSpace::SimtVf || In.Runs == ExecutionSpace::SimdVf) {
    checkEntryPoint(F, In);
    for (const ParmVarDecl *P : F.parameters())
      checkVectorFunctionParameter(*P, In);
  }
  for (const char *Keyword : {"vector", "cube", "mix", "schedmode"})
    if (findKeyword(F, Keyword) && !findKeyword(F, "sk"))
      reject(In, msg::KernelKeywordIgnored, Keyword);
}

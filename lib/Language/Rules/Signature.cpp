//===- Signature.cpp - What a kernel or vector function may look like -----===//

#include "ascc/Language/Rules/Rules.h"

using namespace ascc;
using namespace clang;

namespace {

class SignatureChecker {
public:
  SignatureChecker(const FunctionDecl &F, const Body &In) : F(F), In(In) {}

  void checkKernel() const;
  void checkCoreKind() const;
  void checkAiCpuKernel() const;
  void checkVectorFunction() const;
  void checkMisplacedKeywords() const;

private:
  void reject(StringRef Why, Severity Level = Severity::Error) const {
    In.report({Rule::Signature,
               F.getLocation(),
               concat(In.name(), " ", Why),
               {},
               Level});
  }
  void reject(const ParmVarDecl &P, StringRef Why,
              Severity Level = Severity::Error) const {
    std::string Name =
        P.getIdentifier() ? quoted(P) : concat(P.getFunctionScopeIndex() + 1);
    In.report({Rule::Signature, P.getLocation(),
               concat("parameter ", Name, " of ", In.name(), " ", Why),
               P.getSourceRange(), Level});
  }
  void checkEntryPoint() const;
  void checkKernelParameter(const ParmVarDecl &P) const;

  const FunctionDecl &F;
  const Body &In;
};

} // namespace

void SignatureChecker::checkEntryPoint() const {
  const auto *Method = dyn_cast<CXXMethodDecl>(&F);
  if (!F.getReturnType()->isVoidType() && !F.getReturnType()->isUndeducedType())
    reject(concat("returns ", quoted(F.getReturnType(), In.Context),
                  ", but has to return 'void'"));
  else if (Method && In.Runs == Space::Kernel)
    reject("cannot be a member of a class");
  else if (Method && Method->isInstance())
    reject("can be a member of a class only if it is static");
  else if (F.isVariadic())
    reject("cannot take a variable number of arguments");
}

void SignatureChecker::checkKernelParameter(const ParmVarDecl &P) const {
  QualType Type = P.getType();
  if (Type->isReferenceType())
    return reject(
        P,
        "is a reference; a kernel takes values and pointers to global memory");
  if (Type->isFunctionPointerType() || Type->isMemberPointerType())
    return reject(
        P, "points to code or to a member, which means nothing on the device");
  std::optional<Memory> Into = pointeeMemory(Type);
  if (Into && isOnChip(*Into))
    return reject(P, concat("points into ", infoOf(*Into).Name,
                            ", which the host cannot address"));
  // The manual asks for the keyword in one place and leaves it out in two
  // others.
  if (Into == Memory::Private && !In.isPureSimt())
    return reject(P, "points into global memory, but lacks '__gm__'",
                  Severity::Warning);
  if (!Type->isIncompleteType() && !Type.isTriviallyCopyableType(In.Context))
    reject(P, concat("has type ", quoted(Type, In.Context),
                     ", which cannot be copied to the device as bytes"));
}

void SignatureChecker::checkCoreKind() const {
  const AnnotateAttr *Mix = findKeyword(F, "mix");
  int Kinds = !!Mix + !!findKeyword(F, "cube") + !!findKeyword(F, "vector");
  if (Kinds > 1)
    return reject("has more than one of __vector__, __cube__ and __mix__");
  if (Kinds == 0 && !In.isPureSimt() && !findKeyword(F, "aicore"))
    return reject(
        "does not say where it runs: add __vector__, __cube__ or __mix__, or "
        "compile with --enable-simt",
        Severity::Warning);
  if (Mix) {
    std::pair Ratio(integerArgument(*Mix, 0, In.Context).value_or(-1),
                    integerArgument(*Mix, 1, In.Context).value_or(-1));
    static constexpr std::pair<int64_t, int64_t> Ratios[] = {
        {1, 0}, {0, 1}, {1, 1}, {1, 2}};
    if (Mix->args_size() != 2 || !llvm::is_contained(Ratios, Ratio))
      return reject(
          "needs a __mix__ ratio of (1, 0), (0, 1), (1, 1) or (1, 2)");
  }
  if (const AnnotateAttr *Mode = findKeyword(F, "schedmode"))
    if (uint64_t(integerArgument(*Mode, 0, In.Context).value_or(-1)) > 1)
      reject("needs a __schedmode__ of 0 or 1");
}

void SignatureChecker::checkKernel() const {
  if (findKeyword(F, "host"))
    reject("cannot also be __host__");
  if (declaredSpaces(F) & ~(bitOf(Space::Kernel) | bitOf(Space::AiCore)))
    reject("cannot also be a vector function or a callee");
  checkEntryPoint();
  checkCoreKind();
  for (const ParmVarDecl *P : F.parameters())
    checkKernelParameter(*P);
}

void SignatureChecker::checkAiCpuKernel() const {
  if (!findKeyword(F, "global"))
    reject("has to be __global__");
  else if (F.getReturnType()->isVoidType())
    reject("has to return a value");
  else if (F.isThisDeclarationADefinition())
    reject("can only be declared in an Ascend C file, not defined");
  // One of the vendor's examples passes a structure.
  else if (F.getNumParams() != 1 ||
           F.getParamDecl(0)->getType()->isArithmeticType())
    reject("has to take exactly one pointer");
}

void SignatureChecker::checkVectorFunction() const {
  checkEntryPoint();
  bool IsSimt = In.Runs == Space::SimtVf;
  for (const ParmVarDecl *P : F.parameters()) {
    QualType Type = P->getType();
    std::optional<Memory> Into = pointeeMemory(Type);
    if (Type->isReferenceType())
      reject(*P, "cannot be a reference");
    else if (Type->isFunctionPointerType())
      reject(*P, "cannot point to a function");
    else if (Into && Into != Memory::UB && !(IsSimt && Into == Memory::GM))
      reject(*P, concat("points into ", infoOf(*Into).Name, ", but has to be ",
                        IsSimt ? "'__gm__' or '__ubuf__'" : "'__ubuf__'"));
    else if (!IsSimt && Type->isRecordType() && !isBuiltinClass(Type))
      reject(*P, "cannot be a structure");
    else if (!Type->isIncompleteType() &&
             !Type.isTriviallyCopyableType(In.Context))
      reject(*P, concat("has type ", quoted(Type, In.Context),
                        ", which cannot be copied as bytes"));
  }
}

void SignatureChecker::checkMisplacedKeywords() const {
  for (const char *Keyword : {"vector", "cube", "mix", "schedmode"})
    if (findKeyword(F, Keyword) && !findKeyword(F, "sk"))
      reject(
          concat("is not __global__, so __", Keyword, "__ has no effect on it"),
          Severity::Warning);
}

void ascc::checkSignature(const FunctionDecl &F, const Body &In) {
  if (!F.hasAttrs())
    return;
  SignatureChecker Check(F, In);
  if (In.Runs == Space::Kernel)
    return Check.checkKernel();
  if (In.Runs == Space::AiCpu)
    return Check.checkAiCpuKernel();
  if (In.Runs == Space::SimtVf || In.Runs == Space::SimdVf)
    Check.checkVectorFunction();
  Check.checkMisplacedKeywords();
}

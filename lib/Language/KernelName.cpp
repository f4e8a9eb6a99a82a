//===- KernelName.cpp - A kernel, from one parse to another ---------------===//

#include "ascc/Language/KernelName.h"
#include "ascc/Language/UserCode.h"
#include "ascc/Language/Variants.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Sema/Sema.h"

using namespace ascc;
using namespace clang;

static std::string spell(QualType Type) {
  return Type.getCanonicalType().getUnqualifiedType().getAsString();
}

static std::string signatureOf(const FunctionDecl &F) {
  return F.getQualifiedNameAsString() + " " + spell(F.getType());
}

bool KernelName::add(const TemplateArgument &Given) {
  switch (Given.getKind()) {
  case TemplateArgument::Type:
    Arguments.push_back({spell(Given.getAsType()),
                         Given.getAsType().getQualifiers(), std::nullopt});
    return true;
  case TemplateArgument::Integral:
    Arguments.push_back(
        {spell(Given.getIntegralType()), {}, Given.getAsIntegral()});
    return true;
  case TemplateArgument::Pack:
    return llvm::all_of(Given.pack_elements(),
                        [&](const TemplateArgument &A) { return add(A); });
  default:
    return false;
  }
}

std::optional<KernelName> KernelName::of(const FunctionDecl &Kernel) {
  KernelName Name;
  const FunctionTemplateDecl *Template = Kernel.getPrimaryTemplate();
  Name.Signature =
      signatureOf(Template ? *Template->getTemplatedDecl() : Kernel);
  if (Template)
    for (const TemplateArgument &A :
         Kernel.getTemplateSpecializationArgs()->asArray())
      if (!Name.add(A))
        return std::nullopt;
  return Name;
}

/// Null if this parse has not come across the type.
static QualType findType(StringRef Spelling, const ASTContext &Context) {
  for (const Type *T : Context.getTypes())
    if (T->isCanonicalUnqualified() && !T->isDependentType() &&
        !T->isFunctionType() && spell({T, 0}) == Spelling)
      return {T, 0};
  return {};
}

bool KernelName::require(Sema &S, const UserCode &Code,
                         const KernelTemplates &Templates) const {
  for (const FunctionDecl *F : Code.Functions) {
    if (!F->hasAttr<CUDAGlobalAttr>() || !F->doesThisDeclarationHaveABody() ||
        of(*F) != *this)
      continue;
    // CodeGen has put it off until a use that may never have come.
    auto *Kernel = const_cast<FunctionDecl *>(F);
    Kernel->addAttr(UsedAttr::CreateImplicit(S.Context));
    S.getASTConsumer().HandleTopLevelDecl(DeclGroupRef(Kernel));
    return false;
  }

  SmallVector<TemplateArgument> Own;
  for (const auto &[Spelling, Qualifiers, Value] : Arguments) {
    const QualType Type = findType(Spelling, S.Context);
    if (Type.isNull())
      return false;
    Own.push_back(Value ? TemplateArgument(S.Context, *Value, Type)
                        : S.Context.getQualifiedType(Type, Qualifiers));
  }
  for (FunctionTemplateDecl *Template : Templates.all())
    if (signatureOf(*Template->getTemplatedDecl()) == Signature)
      return instantiateKernel(S, *Template, Own);
  return false;
}

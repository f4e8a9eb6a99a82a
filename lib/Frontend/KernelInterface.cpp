//===- KernelInterface.cpp - What Python is told of kernels ---------------===//

#include "KernelInterface.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/RecordLayout.h"

using namespace ascc;
using namespace clang;
namespace json = llvm::json;

namespace {

class TypeDescriber {
public:
  explicit TypeDescriber(const ASTContext &Context) : Context(Context) {}
  json::Object describe(QualType Type);

private:
  void addFields(const CXXRecordDecl &Record, uint64_t Start, bool InUnion,
                 json::Array &Fields);
  json::Value defaultOf(const FieldDecl &Field) const;

  const ASTContext &Context;
  /// A structure may point to its own kind.
  llvm::SmallPtrSet<const CXXRecordDecl *, 4> Open;
};

} // namespace

json::Value TypeDescriber::defaultOf(const FieldDecl &Field) const {
  const Expr *Given = Field.getInClassInitializer();
  Expr::EvalResult Result;
  if (!Given || Given->isValueDependent() ||
      !Given->EvaluateAsRValue(Result, Context))
    return nullptr;
  if (Result.Val.isInt())
    return Result.Val.getInt().isSigned()
               ? json::Value(Result.Val.getInt().getSExtValue())
               : json::Value(Result.Val.getInt().getZExtValue());
  if (Result.Val.isFloat() && Result.Val.getFloat().isFinite() &&
      Context.getTypeSize(Field.getType()) <= 64)
    return Result.Val.getFloat().convertToDouble();
  return nullptr;
}

/// Those of bases and of anonymous members count as the record's own.
void TypeDescriber::addFields(const CXXRecordDecl &Record, uint64_t Start,
                              bool InUnion, json::Array &Fields) {
  const ASTRecordLayout &Layout = Context.getASTRecordLayout(&Record);
  InUnion |= Record.isUnion();
  for (const CXXBaseSpecifier &Base : Record.bases())
    if (const CXXRecordDecl *Class = Base.getType()->getAsCXXRecordDecl();
        !Base.isVirtual())
      addFields(*Class,
                Start + Context.toBits(Layout.getBaseClassOffset(Class)),
                InUnion, Fields);
  for (const FieldDecl *Field : Record.fields()) {
    const uint64_t Bit = Start + Layout.getFieldOffset(Field->getFieldIndex());
    if (Field->isAnonymousStructOrUnion())
      addFields(*Field->getType()->getAsCXXRecordDecl(), Bit, InUnion, Fields);
    else if (!Field->isUnnamedBitField())
      Fields.push_back(json::Object{
          {"name", Field->getName().str()},
          {"type", describe(Field->getType())},
          {"bit", Bit},
          {"width", Field->isBitField() ? Field->getBitWidthValue() : 0},
          {"default", defaultOf(*Field)},
          {"isInUnion", InUnion}});
  }
}

json::Object TypeDescriber::describe(QualType Type) {
  const bool HasSize = !Type->isIncompleteType() && !Type->isFunctionType();
  json::Object Described{
      {"spelling",
       json::fixUTF8(respell(Type.getAsString(Context.getPrintingPolicy())))},
      {"bytes", HasSize ? Context.getTypeSizeInChars(Type).getQuantity() : 0}};
  if (!HasSize)
    return Described;
  if (const EnumDecl *Enumeration = Type->getAsEnumDecl())
    Type = Enumeration->getIntegerType();
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
  if (const std::optional<ElementType> Element = elementTypeOf(Type, Context)) {
    Described["number"] = StringRef(infoOf(*Element).Spelling);
  } else if (Type->isPointerType()) {
    Described["pointee"] = describe(Type->getPointeeType());
  } else if (const ConstantArrayType *Array =
                 Context.getAsConstantArrayType(Type)) {
    Described["element"] = describe(Array->getElementType());
    Described["count"] = Array->getZExtSize();
  } else if (Record && Open.insert(Record).second) {
    json::Array Fields;
    addFields(*Record->getDefinition(), 0, /*InUnion=*/false, Fields);
    Described["fields"] = std::move(Fields);
    Open.erase(Record);
  }
  return Described;
}

PackedArguments ascc::packArguments(const FunctionDecl &Kernel) {
  PackedArguments Packed;
  for (const ParmVarDecl *P : Kernel.parameters()) {
    const TypeInfoChars Info =
        Kernel.getASTContext().getTypeInfoInChars(P->getType());
    Packed.Offsets.push_back(
        int64_t(llvm::alignTo(Packed.Bytes, Info.Align.getQuantity())));
    Packed.Bytes = Packed.Offsets.back() + Info.Width.getQuantity();
  }
  return Packed;
}

/// As code at the end of the file would write it.
static std::string fullNameOf(const NamedDecl &D) {
  PrintingPolicy Policy = D.getASTContext().getPrintingPolicy();
  Policy.SuppressUnwrittenScope = true;
  std::string Name;
  llvm::raw_string_ostream Stream(Name);
  D.getNameForDiagnostic(Stream, Policy, /*Qualified=*/true);
  return respell(std::move(Name));
}

json::Value ascc::describeKernel(const FunctionDecl &Kernel, StringRef Symbol) {
  const ASTContext &Context = Kernel.getASTContext();
  const PackedArguments Packed = packArguments(Kernel);
  json::Array Parameters;
  for (const auto &[P, Offset] : llvm::zip(Kernel.parameters(), Packed.Offsets))
    Parameters.push_back(
        json::Object{{"name", P->getName().str()},
                     {"type", TypeDescriber(Context).describe(P->getType())},
                     {"offset", Offset}});
  const PresumedLoc Where =
      Context.getSourceManager().getPresumedLoc(Kernel.getLocation());
  return json::Object{{"name", fullNameOf(Kernel)},
                      {"symbol", Symbol.str()},
                      {"file", json::fixUTF8(Where.getFilename())},
                      {"line", Where.getLine()},
                      {"parameters", std::move(Parameters)},
                      {"bytes", Packed.Bytes}};
}

/// The first of the kernel's parameters that is a T or points to one.
static json::Value findUseOf(const NamedDecl *T, const FunctionDecl &Kernel) {
  const auto *Wanted = dyn_cast<TemplateTypeParmDecl>(T);
  for (const ParmVarDecl *P : Kernel.parameters()) {
    const QualType Type = P->getType()->isPointerType()
                              ? P->getType()->getPointeeType()
                              : P->getType();
    if (const auto *Used = Type->getAs<TemplateTypeParmType>();
        Wanted && Used && Used->getIndex() == Wanted->getIndex())
      return P->getFunctionScopeIndex();
  }
  return nullptr;
}

json::Value ascc::describeTemplate(const FunctionTemplateDecl *Template) {
  const FunctionDecl &Kernel = *Template->getTemplatedDecl();
  const TemplateParameterList &List = *Template->getTemplateParameters();
  json::Array TemplateParameters;
  for (const auto &[Index, T] : llvm::enumerate(List))
    TemplateParameters.push_back(
        json::Object{{"name", T->getName().str()},
                     {"isRequired", Index < List.getMinRequiredArguments()},
                     {"usedBy", findUseOf(T, Kernel)}});
  return json::Object{{"name", fullNameOf(*Template)},
                      {"templateParameters", std::move(TemplateParameters)},
                      {"parameterNames",
                       json::Array(llvm::map_range(Kernel.parameters(),
                                                   [](const ParmVarDecl *P) {
                                                     return P->getName().str();
                                                   }))}};
}

static void addStructs(const DeclContext &Scope, json::Object &All) {
  for (const Decl *D : Scope.decls()) {
    if (isFromSystem(*D) || D->isInvalidDecl())
      continue;
    if (isa<NamespaceDecl, LinkageSpecDecl>(D))
      addStructs(*cast<DeclContext>(D), All);
    const auto *Record = dyn_cast<CXXRecordDecl>(D);
    if (!Record || !Record->isCompleteDefinition() ||
        Record->isDependentType() || !Record->isAggregate() ||
        !Record->isTriviallyCopyable())
      continue;
    const NamedDecl *Named = Record->getTypedefNameForAnonDecl();
    const ASTContext &Context = Record->getASTContext();
    All[fullNameOf(Named ? *Named : *Record)] =
        TypeDescriber(Context).describe(Context.getCanonicalTagType(Record));
  }
}

json::Value ascc::describeStructs(const ASTContext &Context) {
  json::Object All;
  addStructs(*Context.getTranslationUnitDecl(), All);
  return All;
}

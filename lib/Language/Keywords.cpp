//===- Keywords.cpp - Reading the keywords back from the AST --------------===//

#include "ascc/Language/Keywords.h"
#include "ascc/Support/Text.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSwitch.h"

using namespace ascc;
using namespace clang;

const AnnotateAttr *ascc::findKeyword(const Decl &D, StringRef Name) {
  for (const auto *A : D.specific_attrs<AnnotateAttr>())
    if (StringRef Text = A->getAnnotation();
        Text.consume_front("ascc.") && Text == Name)
      return A;
  return nullptr;
}

std::optional<int64_t> ascc::integerArgument(const AnnotateAttr &Keyword,
                                             unsigned Index,
                                             const ASTContext &Context) {
  if (Index >= Keyword.args_size())
    return std::nullopt;
  const Expr *Argument = Keyword.args_begin()[Index];
  Expr::EvalResult Result;
  if (Argument->isValueDependent() || !Argument->EvaluateAsInt(Result, Context))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue().value_or(INT64_MAX);
}

StringRef ascc::textArgument(const AnnotateAttr &Keyword, unsigned Index) {
  return cast<StringLiteral>(Keyword.args_begin()[Index]->IgnoreParenImpCasts())
      ->getString();
}

unsigned ascc::declaredSpaces(const Decl &D) {
  unsigned Spaces = 0;
  for (const auto *A : D.specific_attrs<AnnotateAttr>())
    Spaces |=
        llvm::StringSwitch<unsigned>(A->getAnnotation())
            .Case("ascc.aicpu", bitOf(ExecutionSpace::AiCpu))
            .Case("ascc.global", bitOf(ExecutionSpace::Kernel))
            .Case("ascc.simt_vf", bitOf(ExecutionSpace::SimtVf))
            .Case("ascc.simd_vf", bitOf(ExecutionSpace::SimdVf))
            .Case("ascc.simt_callee", bitOf(ExecutionSpace::SimtCallee))
            .Case("ascc.simd_callee", bitOf(ExecutionSpace::SimdCallee))
            .Case("ascc.callee", bitOf(ExecutionSpace::Callee))
            .Cases({"ascc.aicore", "ascc.sk"}, bitOf(ExecutionSpace::AiCore))
            .Case("ascc.host", bitOf(ExecutionSpace::Host))
            .Default(0);
  return Spaces;
}

ExecutionSpace ascc::spaceOf(const FunctionDecl &F) {
  unsigned Spaces = declaredSpaces(F);
  bool IsBoth = (Spaces & bitOf(ExecutionSpace::Host)) &&
                Spaces != bitOf(ExecutionSpace::Host);
  if (IsBoth && !(Spaces & bitOf(ExecutionSpace::Kernel)))
    return ExecutionSpace::Shared;
  if (Spaces)
    return ExecutionSpace(llvm::countr_zero(Spaces));
  if (F.isImplicit() || F.isDefaulted() || isLambdaCallOperator(&F))
    return ExecutionSpace::Shared;
  if (!F.hasAttr<CUDADeviceAttr>())
    return F.isConstexpr() ? ExecutionSpace::Shared : ExecutionSpace::Host;
  return F.hasAttr<CUDAHostAttr>() ? ExecutionSpace::Shared
                                   : ExecutionSpace::AiCore;
}

std::string_view ascc::describe(ExecutionSpace S) {
  static constexpr std::string_view Names[] = {
      "__aicpu__ kernel",         "kernel",
      "__simt_vf__ function",     "__simd_vf__ function",
      "__simt_callee__ function", "__simd_callee__ function",
      "__callee__ function",      "function",
      "__aicore__ function",      "host function"};
  return Names[size_t(S)];
}

bool ascc::isDeviceOnly(const FunctionDecl &F) {
  ExecutionSpace S = spaceOf(F);
  return S != ExecutionSpace::Host && S != ExecutionSpace::Shared;
}

const FunctionDecl *ascc::enclosingFunction(const DeclContext *Context) {
  for (; Context; Context = Context->getParent())
    if (const auto *F = dyn_cast<FunctionDecl>(Context))
      if (!isLambdaCallOperator(F) || declaredSpaces(*F))
        return F;
  return nullptr;
}

bool ascc::isFromSystem(const Decl &D) {
  SourceLocation Where = D.getLocation();
  return Where.isInvalid() ||
         D.getASTContext().getSourceManager().isInSystemHeader(Where);
}

bool ascc::isApi(const FunctionDecl &F) {
  const auto *Device = F.getAttr<CUDADeviceAttr>();
  return Device && !Device->isImplicit() && isFromSystem(F);
}

Memory ascc::memoryOf(LangAS AddressSpace) {
  if (!isTargetAddressSpace(AddressSpace))
    return Memory::Private;
  return memoryOfAddressSpace(toTargetAddressSpace(AddressSpace));
}

Memory ascc::memoryOf(QualType Type) {
  return memoryOf(Type.getAddressSpace());
}

std::optional<Memory> ascc::pointeeMemory(QualType Type) {
  if (!Type->isPointerType() && !Type->isReferenceType())
    return std::nullopt;
  return memoryOf(Type->getPointeeType());
}

std::optional<ElementType> ascc::elementTypeOf(QualType Type,
                                               const ASTContext &Context) {
  using E = ElementType;
  if (Type->isBooleanType())
    return E::Bool;
  if (Type->isIntegerType()) {
    static constexpr E Types[][2] = {
        {E::U8, E::I8}, {E::U16, E::I16}, {E::U32, E::I32}, {E::U64, E::I64}};
    unsigned Row = llvm::Log2_64(Context.getTypeSize(Type)) - 3;
    if (Row < std::size(Types))
      return Types[Row][Type->isSignedIntegerType()];
  }
  if (Type->isFloat16Type())
    return E::F16;
  if (Type->isSpecificBuiltinType(BuiltinType::Float))
    return E::F32;
  if (Type->isSpecificBuiltinType(BuiltinType::Double))
    return E::F64;
  if (const auto *Complex = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
          Type->getAsRecordDecl());
      Complex && isBuiltinClass(Type) && Complex->getName() == "Complex")
    return Context.getTypeSize(Type) == 32 ? E::C32 : E::C64;
  if (isBuiltinClass(Type))
    for (const ElementTypeInfo &Info : AllElementTypes)
      if (Type->getAsRecordDecl()->getName() == StringRef(Info.Spelling))
        return E(&Info - AllElementTypes);
  return std::nullopt;
}

bool ascc::isBuiltinClass(QualType Type) {
  const RecordDecl *Class = Type->getAsRecordDecl();
  return Class && findKeyword(*Class, "builtin_type");
}

std::string ascc::respell(std::string Message) {
  auto Replace = [&](std::string_view From, std::string_view To) {
    for (size_t At = 0; (At = Message.find(From, At)) != std::string::npos;
         At += To.size())
      Message.replace(At, From.size(), To);
  };
  if (Message.find("address") != std::string::npos) {
    for (unsigned Number = 1; Number <= TextAddressSpace; ++Number) {
      std::string_view Keyword = infoOf(memoryOfAddressSpace(Number)).Keyword;
      Replace(concat("__attribute__((address_space(", Number, ")))"), Keyword);
      Replace(concat("address space '", Number, "'"),
              concat("address space '", Keyword, "'"));
    }
  }
  Replace(" (aka '_Float16')", "");
  Replace("half' (aka 'const _Float16')", "half'");
  Replace("_Float16", "half");
  Replace("__device__", "__aicore__");
  return Message;
}

std::string ascc::quoted(const NamedDecl &D) {
  if (const auto *F = dyn_cast<FunctionDecl>(&D); F && isLambdaCallOperator(F))
    return "a lambda";
  return concat("'", D.getNameAsString(), "'");
}

std::string ascc::quoted(QualType Type, const ASTContext &Context) {
  return respell(
      concat("'", Type.getAsString(Context.getPrintingPolicy()), "'"));
}

//===- Keywords.h - Reading the keywords back from the AST ------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_KEYWORDS_H
#define ASCC_LANGUAGE_KEYWORDS_H

#include "ascc/Target/Hardware.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include <optional>

namespace ascc {

/// The annotation that a keyword of ascc_detail/keywords.h leaves behind.
const clang::AnnotateAttr *findKeyword(const clang::Decl &D,
                                       llvm::StringRef Name);
std::optional<int64_t> integerArgument(const clang::AnnotateAttr &Keyword,
                                       unsigned Index,
                                       const clang::ASTContext &Context);
llvm::StringRef textArgument(const clang::AnnotateAttr &Keyword,
                             unsigned Index = 0);

/// Where a function runs. Of a function's keywords, the earliest here counts.
enum class ExecutionSpace : uint8_t {
  AiCpu,
  Kernel,
  SimtVf,
  SimdVf,
  SimtCallee,
  SimdCallee,
  Callee,
  /// Wherever its caller does: constexpr, implicit, or '__host__ __aicore__'.
  Shared,
  AiCore,
  Host,
};

ExecutionSpace spaceOf(const clang::FunctionDecl &F);
/// Every space that a declaration's own keywords name, as bits.
unsigned declaredSpaces(const clang::Decl &D);
constexpr unsigned bitOf(ExecutionSpace S) { return 1U << unsigned(S); }
/// "__aicore__ function", "kernel".
std::string_view describe(ExecutionSpace S);

bool isDeviceOnly(const clang::FunctionDecl &F);
/// The function that a context is in. A lambda with no keyword counts as part
/// of the function around it.
const clang::FunctionDecl *enclosingFunction(const clang::DeclContext *Context);
/// Whether a declaration comes from the API or another system header.
bool isFromSystem(const clang::Decl &D);
/// Whether a function is part of the kernel API.
bool isApi(const clang::FunctionDecl &F);

Memory memoryOf(clang::LangAS AddressSpace);
/// The memory that an object of this type lies in.
Memory memoryOf(clang::QualType Type);
/// The memory behind a pointer or reference.
std::optional<Memory> pointeeMemory(clang::QualType Type);

/// The machine's name for a type, if it has one.
std::optional<ElementType> elementTypeOf(clang::QualType Type,
                                         const clang::ASTContext &Context);
/// Whether a class stands for a built-in type, as bfloat16_t and float4 do.
bool isBuiltinClass(clang::QualType Type);

/// Puts the language's words where Clang has printed its own.
std::string respell(std::string Message);
/// A name or type in quotes, in the language's words.
std::string quoted(const clang::NamedDecl &D);
std::string quoted(clang::QualType Type, const clang::ASTContext &Context);

} // namespace ascc

#endif // ASCC_LANGUAGE_KEYWORDS_H

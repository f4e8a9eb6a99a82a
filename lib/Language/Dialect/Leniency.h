//===- Leniency.h - What only the vendor's tools accept ---------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_LENIENCY_H
#define ASCC_LIB_LANGUAGE_DIALECT_LENIENCY_H

#include <cstdint>
#include <optional>

namespace clang {
class ASTContext;
class Sema;
class Token;
} // namespace clang

namespace ascc {

/// Call this with every token that the parser gets. The vendor's compiler looks
/// for the member in 'this->name' only when it instantiates the code, and
/// published templates have dead branches whose members do not exist.
void deferMissingMember(clang::Token &Next, clang::Sema &S);

/// Call this with every token too. The vendor's build finds
/// KERNEL_TASK_TYPE_DEFAULT at file scope as well.
void declareKindOfFile(clang::Token &Next, clang::Sema &S);
/// The KernelMetaType that it has given there, if any.
std::optional<uint64_t> kindOfFile(const clang::ASTContext &Context);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_LENIENCY_H

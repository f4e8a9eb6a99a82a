//===- Constants.h - Values that host code plainly has ----------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_CONSTANTS_H
#define ASCC_LANGUAGE_CONSTANTS_H

#include "ascc/ABI/Launch.h"
#include "clang/AST/APValue.h"
#include <optional>
#include <vector>

namespace clang {
class Expr;
} // namespace clang

namespace ascc {

/// The value of a constant expression, or of a local variable that is only ever
/// read after a constant initialises it.
std::optional<clang::APValue> plainValueOf(const clang::Expr &E,
                                           const clang::ASTContext &Context);
std::optional<int64_t> plainIntegerOf(const clang::Expr &E,
                                      const clang::ASTContext &Context);

/// The bytes of that value, apart from pointers and bit-fields; or none.
std::vector<std::optional<uint8_t>>
plainBytesOf(const clang::Expr &E, const clang::ASTContext &Context);

/// The fields of a dim3 or a size in a launch, or a lone integer; the rest
/// are 1.
std::optional<abi::Extent3> plainExtentOf(const clang::Expr &E,
                                          const clang::ASTContext &Context);

} // namespace ascc

#endif // ASCC_LANGUAGE_CONSTANTS_H

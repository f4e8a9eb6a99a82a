//===- Conditionals.h - ?: on a float and a bfloat16_t ----------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_CONDITIONALS_H
#define ASCC_LIB_LANGUAGE_DIALECT_CONDITIONALS_H

namespace clang {
class Sema;
} // namespace clang

namespace ascc {

/// Makes such a conditional a float, as it is where bfloat16_t is built in.
void widenBFloatInConditionals(clang::Sema &S);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_CONDITIONALS_H

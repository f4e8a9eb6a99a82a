//===- TextPointers.h - Pointers that take string literals ------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_TEXTPOINTERS_H
#define ASCC_LIB_LANGUAGE_DIALECT_TEXTPOINTERS_H

namespace clang {
class Preprocessor;
} // namespace clang

namespace ascc {

/// On the device a string literal is in global memory, and here it is not. So
/// a 'const __gm__ char' gets an address space that takes in both. In UB that
/// goes only for a pointer that is initialised with a literal.
void watchTextPointers(clang::Preprocessor &PP);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_TEXTPOINTERS_H

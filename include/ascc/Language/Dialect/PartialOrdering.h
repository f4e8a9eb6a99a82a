//===- PartialOrdering.h - Choosing a specialisation ------------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_DIALECT_PARTIALORDERING_H
#define ASCC_LANGUAGE_DIALECT_PARTIALORDERING_H

namespace clang {
class Sema;
} // namespace clang

namespace ascc {

/// Orders partial specialisations of classes by the rule before P0522, where
/// Clang's own rule finds them ambiguous.
void orderSpecialisationsAsBefore(clang::Sema &S);

} // namespace ascc

#endif // ASCC_LANGUAGE_DIALECT_PARTIALORDERING_H

//===- AddressSpaces.h - Which pointers Sema converts -----------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_ADDRESSSPACES_H
#define ASCC_LIB_LANGUAGE_DIALECT_ADDRESSSPACES_H

#include "clang/Basic/AddressSpaces.h"
#include <optional>

namespace clang {
class Sema;
} // namespace clang

namespace ascc {

/// A plain pointer takes in every memory, as C++ needs for 'this' and for copy
/// constructors; the address-space rule then rejects what the language forbids.
/// The other direction would make overloads on address spaces unorderable, so
/// it exists only where plain pointers do point to global memory.
struct AddressSpaceConversions {
  /// Nothing if neither address space is one of the device's.
  std::optional<bool> allows(clang::LangAS To, clang::LangAS From) const;

  bool IsPureSimt = false;
  /// Null outside the parse.
  const clang::Sema *Parsing = nullptr;
};

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_ADDRESSSPACES_H

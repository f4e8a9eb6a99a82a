//===- Records.h - The records of the APIs, read and checked ----*- C++ -*-===//
//
// Records/Api.td says what each field means.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_API_TABLEGEN_RECORDS_H
#define ASCC_LIB_API_TABLEGEN_RECORDS_H

#include "llvm/TableGen/Record.h"

namespace ascc::tblgen {

using llvm::ArrayRef;
using llvm::Record;
using llvm::RecordKeeper;
using llvm::StringRef;

/// The element types of some overloads on some products. Both are sets of bits.
struct TypeRow {
  StringRef Variant;
  bool ByRepeats;
  uint64_t Products, Elements;
};

struct Api {
  explicit Api(const Record &Def);

  bool isModelled() const { return Def->getValueAsBit("IsModelled"); }
  StringRef unit() const { return Def->getValueAsDef("Unit")->getName(); }
  std::string qualify(StringRef Member) const;

  const Record *Def;
  /// "AscendC::Reg" and "Add".
  StringRef Scope, Name;
  uint64_t Products;
  std::vector<TypeRow> Types;
  /// Its name, and those that its wrappers make with a suffix.
  std::vector<std::string> Spellings;
};

/// Parses a file, after defining the products and the element types for it.
/// This and the functions below end the program if they find a mistake.
void parseRecords(StringRef Path, RecordKeeper &Records);

/// The records of a class, in the order in which they were written.
std::vector<const Record *> definitionsOf(const RecordKeeper &Records,
                                          StringRef Class);

std::vector<Api> readApis(const RecordKeeper &Records);

/// The union of a list of products or of element types.
uint64_t bitsOf(ArrayRef<const Record *> Members);

} // namespace ascc::tblgen

#endif // ASCC_LIB_API_TABLEGEN_RECORDS_H

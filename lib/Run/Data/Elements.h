//===- Elements.h - The elements of tensors ---------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_DATA_ELEMENTS_H
#define ASCC_LIB_RUN_DATA_ELEMENTS_H

#include "ascc/OpHost/Operator.h"
#include "ascc/Project/Expression.h"
#include "llvm/ADT/APFloat.h"

namespace ascc::run {

using ophost::DataType;
using project::Number;
using Bytes = std::vector<unsigned char>;
using Shape = std::vector<int64_t>;

/// How the elements of a data type are stored.
struct Encoding {
  /// The bytes of an Opaque type are treated as unsigned numbers.
  enum Kind : uint8_t { Float, Signed, Unsigned, Bool, Opaque };

  DataType Type;
  Kind Is;
  /// The size of one number. A complex element has two.
  unsigned Width;
  /// Its 'descr' in a .npy file, without the byte order; empty if it has none.
  llvm::StringRef InNumPy = "";
  const llvm::fltSemantics &(*Semantics)() = nullptr;

  bool isInteger() const { return Is == Signed || Is == Unsigned; }
};

llvm::ArrayRef<Encoding> allEncodings();
Encoding encodingOf(DataType Type);

/// As a kernel spells it, such as "half".
std::string spellingOf(DataType Type);
/// As NumPy and the vendor's JSON files spell it, such as "float16".
std::string numPyNameOf(DataType Type);
/// Takes either of those, or a name such as "DT_FLOAT16".
std::optional<DataType> findDataType(llvm::StringRef Name);

/// Saturates at INT64_MAX.
int64_t countOf(const Shape &Extents);
int64_t bytesOf(DataType Type, const Shape &Extents);

/// Repeats the numbers until there are that many bytes.
Bytes encode(DataType Type, llvm::ArrayRef<Number> Numbers, int64_t Size);
size_t numbersIn(DataType Type, const Bytes &Data);
Number decode(DataType Type, const Bytes &Data, size_t Index);

struct Array {
  DataType Type;
  Shape Extents;
  Bytes Data;
};
Array convert(const Array &From, DataType To);

struct Difference {
  int64_t Count, FirstIndex;
  Number Found, Expected;
};
/// Floating-point numbers may differ by what another order of their sums would
/// give. Where an infinity or a NaN is expected, the input was outside the
/// domain, and anything will do. Both arrays have to have as many numbers.
std::optional<Difference> compare(const Array &Found, const Array &Expected);

/// The shortest text that gives the same float, double or integer back.
std::string show(Number Value);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_DATA_ELEMENTS_H

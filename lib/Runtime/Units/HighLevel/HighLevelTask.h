//===- HighLevelTask.h - A high-level call at work --------------*- C++ -*-===//
//
// A call takes its operands a row at a time, as doubles or as exact integers,
// and each result is rounded once, when it is stored.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_UNITS_HIGHLEVEL_HIGHLEVELTASK_H
#define ASCC_LIB_RUNTIME_UNITS_HIGHLEVEL_HIGHLEVELTASK_H

#include "Units/Elementwise/Floats.h"
#include "ascc/Machine/HighLevel.h"
#include <valarray>

namespace ascc::runtime {

using Reals = std::valarray<double>;
/// Holds every integer type.
using Integer = __int128;
using Integers = std::valarray<Integer>;

inline double floatOf(int64_t Bits) { return bitCast<float>(uint32_t(Bits)); }

/// One operand. It is false if the call does not have it.
class Tensor : public Matrix<int64_t> {
public:
  Tensor() = default;
  Tensor(const Matrix<int64_t> &Elements, ElementType Type, char *Data)
      : Matrix(Elements), Type(Type), Data(Data) {}

  explicit operator bool() const { return Data; }
  int64_t width() const { return infoOf(Type).Bytes; }
  char *at(int64_t Row, int64_t Column = 0) const {
    return Data + (Row * Pitch + Column) * bitsOf(Type) / 8;
  }

  /// All rows as one, if they follow each other.
  Tensor flattened() const { return {flat(Rows * Columns), Type, Data}; }

  Reals reals(int64_t Row = 0) const;
  /// Of any type but an integer one, these are the bits.
  Integers integers(int64_t Row = 0) const;
  /// The first element of a row.
  double real(int64_t Row) const { return reals(Row)[0]; }

  /// What a row has more than the values becomes 0. Mode rounds to integers and
  /// to floats of up to 8 bits.
  void store(int64_t Row, const Reals &Values,
             abi::Rounding Mode = abi::Rounding::Even) const;
  /// Keeps the low bits.
  void store(int64_t Row, const Integers &Values) const;
  /// Does nothing if the call lacks this operand.
  void fill(int64_t Row, double Value) const {
    if (Data)
      store(Row, Reals(Value, Columns));
  }

  ElementType Type = ElementType::None;
  char *Data = nullptr;
};

class HighLevelTask {
public:
  /// Overwrites the scratch, after copying each source that anything may
  /// overwrite.
  HighLevelTask(const Instruction<int64_t> &I, const void *Op, char *UB);

  /// Takes a field of the operation. One that is read and written gives the
  /// destination.
  Tensor operator[](const abi::Operand<int64_t> &Field) const;
  /// A scalar is a tensor of one element.
  Tensor operator[](const abi::Source<int64_t> &Field) const;

  const HighLevelWork &Work;

private:
  const void *Op;
  /// In the order of Work.Operands.
  std::vector<Tensor> Tensors;
  std::vector<std::vector<char>> Copies;
};

#define OPERATION(...)
#define HIGH_LEVEL_OPERATION(Name, ...)                                        \
  void compute(const abi::Name<int64_t> &Op, const HighLevelTask &T);
#include "ascc/ABI/Operations.def"

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_HIGHLEVEL_HIGHLEVELTASK_H

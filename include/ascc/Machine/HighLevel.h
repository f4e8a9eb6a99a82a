//===- HighLevel.h - A high-level call as one instruction -------*- C++ -*-===//
//
// A call works on rows and columns, and each of its operands is a matrix over
// those. The first operand is a destination, but there may be more.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_HIGHLEVEL_H
#define ASCC_MACHINE_HIGHLEVEL_H

#include "ascc/Machine/Instruction.h"
#include <variant>

namespace ascc {

/// The side of a fractal in NZ, and C0 and N0 of the formats of images.
inline constexpr int64_t FractalSide = 16;
/// The columns of a fractal in abi::TensorLayout::Interleaved.
inline constexpr int64_t InterleavedColumns = 2;

/// How the elements of an operand lie in UB.
template <typename Word> struct Matrix {
  Word Rows{}, Columns{}, Pitch{};
  /// How many rows and columns of the call share one of the operand's; 0 for
  /// all of them.
  Word RowGroup = Word(1), ColumnGroup = Word(1);

  static Matrix of(const abi::RowShape<Word> &S) {
    return {S.Rows, S.Columns, S.Pitch};
  }
  static Matrix packed(Word Rows, Word Columns) {
    return {Rows, Columns, Columns};
  }
  /// One value for each column.
  static Matrix perColumn(Word Columns) {
    return {Word(1), Columns, Columns, Word(0), Word(1)};
  }
  /// One value for each row, which is there Copies times.
  static Matrix perRow(Word Rows, int64_t Copies = 1) {
    return {Rows, Word(Copies), Word(Copies), Word(1), Word(0)};
  }
  /// Elements that belong to no row or column in particular.
  static Matrix flat(Word Count) {
    return {Word(1), Count, Count, Word(0), Word(0)};
  }
};

/// The results that an element of a source has a part in.
enum class Influence : uint8_t {
  Element,
  Row,
  Column,
  RestOfRow,
  RestOfColumn,
  /// Any, but its bits stay as they are, at least if it is a NaN.
  Moved,
};

/// What an instruction needs besides its operands in order to run.
struct HighLevelWork {
  std::variant<std::monostate
#define OPERATION(...)
#define HIGH_LEVEL_OPERATION(Name, ...) , abi::Name<int64_t>
#include "ascc/ABI/Operations.def"
               >
      Op;
  /// Columns behind these are padding, and reach only their own results.
  int64_t Counted = INT64_MAX;

  struct Given {
    /// Which field of Op it is.
    ptrdiff_t Offset;
    Matrix<int64_t> Elements;
    Influence Reaches;
  };
  /// In the order of the instruction's, without the scratch that ends those.
  std::vector<Given> Operands;
  /// What the call returns, once it has run.
  mutable int64_t Result = 0;
};

/// The offset of a field within an operation.
inline ptrdiff_t offsetIn(const void *Op, const void *Field) {
  return static_cast<const char *>(Field) - static_cast<const char *>(Op);
}

/// The elements of a record that Sort makes.
constexpr int64_t elementsOf(abi::SortRecord Record, ElementType Type) {
  constexpr int64_t PairBytes = 8, ProposalElements = 8;
  return Record == abi::SortRecord::None   ? 1
         : Record == abi::SortRecord::Pair ? PairBytes / infoOf(Type).Bytes
                                           : ProposalElements;
}

} // namespace ascc

#endif // ASCC_MACHINE_HIGHLEVEL_H

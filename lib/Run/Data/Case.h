//===- Case.h - One call of an operator -------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_DATA_CASE_H
#define ASCC_LIB_RUN_DATA_CASE_H

#include "Data/Attributes.h"
#include "Data/Elements.h"
#include <memory>

namespace ascc::run {

using ophost::Operator;

struct Range {
  Number Low, High;
  bool operator==(const Range &) const = default;
};

/// An input or an output. The elements are the first of File, Values and Within
/// that is there, and else what suits the parameter.
struct Argument {
  /// One, but none if it is left out, and any number for a list of tensors.
  std::vector<Shape> Shapes;
  /// For each tensor, the path of a .npy file and what is in it.
  std::vector<std::pair<std::string, std::shared_ptr<const Array>>> Files = {};
  std::vector<Number> Values = {};
  std::optional<Range> Within = std::nullopt;

  bool operator==(const Argument &) const = default;
};

struct Case {
  /// An index into each parameter's Types.
  size_t Signature = 0;
  std::vector<Argument> Inputs, Outputs;
  /// Otherwise InferShape gives the shapes of the outputs.
  bool StatesOutputs = false;
  std::vector<AttributeValue> Attributes;
  /// What the host code is told, in place of the product's own number.
  std::optional<uint32_t> VectorCores;
  uint64_t Seed = 0;
  /// Why the input may not be valid; empty if nothing says so.
  std::string Doubt;

  /// The number of elements in all tensors.
  int64_t size() const;
};

/// Whether an input's elements seem to be places or sizes, and not data.
bool isIndexLike(const Operator &Op, size_t Input);
/// The input that an output overwrites, which is one with its name.
std::optional<size_t> inputUnder(const Operator &Op, size_t Output);

Array elementsOf(const Operator &Op, const Case &C, size_t Input,
                 size_t Tensor);

/// The options of 'ascc run' that give this case and no other.
std::vector<std::string> optionsFor(const Operator &Op, const Case &C);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_DATA_CASE_H

//===- Family.h - Cases that differ only in sizes ---------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_CASES_FAMILY_H
#define ASCC_LIB_RUN_CASES_FAMILY_H

#include "Data/Case.h"

namespace ascc::run {

using project::Expression;
using project::NamedNumbers;

/// A number that ascc may vary, such as an extent that two inputs share.
struct Size {
  int64_t Min = 0, Max = INT32_MAX, Multiple = 1;
  /// Why a value that no start has may not be valid; empty if nothing says so.
  std::string Doubt = {};
  /// The same for a value below all starts.
  std::string DoubtIfSmaller = {};
  /// Whether a new value is not even worth a try.
  bool IsFixed = false;
  /// Whether an output has it as an extent, in the first start.
  bool IsInOutputs = false;
};

/// An Argument, in terms of sizes.
struct ArgumentPattern {
  std::vector<std::vector<Expression>> Shapes;
  std::vector<Expression> Values = {};
  std::optional<std::pair<Expression, Expression>> Within = std::nullopt;

  bool operator==(const ArgumentPattern &) const = default;
};

struct AttributePattern {
  AttributeValue Value;
  /// If there are any, they replace an integer or a list of integers.
  std::vector<Expression> Integers = {};

  bool operator==(const AttributePattern &) const = default;
};

struct Family {
  /// Nothing if the values are outside the sizes' ranges or break a condition.
  std::optional<Case> caseFor(const NamedNumbers &Values, size_t Signature,
                              uint64_t Seed) const;

  std::map<std::string, Size> Sizes;
  /// Values that are known to be valid. There is at least one.
  std::vector<NamedNumbers> Starts;
  std::vector<ArgumentPattern> Inputs, Outputs;
  bool StatesOutputs = false;
  std::vector<AttributePattern> Attributes;
  std::vector<Expression> Conditions;
  /// Why none of its cases, or none with an empty tensor, is known to be valid.
  std::string Doubt, DoubtIfEmpty;
};

/// One case of a family.
struct Point {
  const Family *Of;
  NamedNumbers Sizes;
};

} // namespace ascc::run

#endif // ASCC_LIB_RUN_CASES_FAMILY_H

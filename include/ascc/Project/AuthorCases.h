//===- AuthorCases.h - The shapes in an operator's tests --------*- C++ -*-===//

#ifndef ASCC_PROJECT_AUTHORCASES_H
#define ASCC_PROJECT_AUTHORCASES_H

#include "ascc/Target/Products.h"
#include "llvm/Support/JSON.h"

namespace ascc::project {

/// A tensor, a list of tensors or a plain value.
struct AuthorArgument {
  /// Empty if the test gives none.
  std::string Name = {};
  bool IsTensor = false;
  /// Empty for an optional tensor that is left out.
  std::vector<std::vector<int64_t>> Shapes = {};
  /// The value, or a tensor's elements; null if they are not known.
  llvm::json::Value Value = nullptr;
  /// The least and the greatest of a tensor's elements, if the test says.
  std::optional<std::pair<double, double>> Range = std::nullopt;
  /// Such as "NHWC"; empty if the test does not say.
  std::string Format = {};
};

/// One call that the author of an operator has written down as valid.
struct AuthorCase {
  /// The operator's type or the name of the aclnn function, without 'aclnn'.
  std::string Callee;
  /// An aclnn function may take other arguments than its operator.
  bool IsThroughAclnn = false;
  /// The input tensors, in order, have to come before any output.
  std::vector<AuthorArgument> Arguments = {};
  /// How many of the tensors are outputs; nothing if only the operator can say.
  std::optional<size_t> NumOutputs = std::nullopt;
};

/// Reads the tiling tests, the tables of system tests and the examples of an
/// operator, but not those for another product. What it does not understand in
/// them it leaves out.
std::vector<AuthorCase> readAuthorCases(llvm::StringRef OperatorFolder,
                                        const Product &Chip);

} // namespace ascc::project

#endif // ASCC_PROJECT_AUTHORCASES_H

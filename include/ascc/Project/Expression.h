//===- Expression.h - Arithmetic on named sizes -----------------*- C++ -*-===//

#ifndef ASCC_PROJECT_EXPRESSION_H
#define ASCC_PROJECT_EXPRESSION_H

#include "llvm/Support/Error.h"
#include <map>
#include <variant>

namespace ascc::project {

/// Holds any double and any 64-bit integer exactly.
using Number = long double;
using NamedNumbers = std::map<std::string, Number>;

/// Numbers and names, with brackets and C's operators of arithmetic, comparison
/// and logic. A division rounds toward zero.
class Expression {
public:
  Expression(Number Constant = 0) : Postfix{Constant} {}
  static Expression named(std::string Name);
  static llvm::Expected<Expression> parse(llvm::StringRef Text);

  /// Nothing if a name has no value, or after a division by zero.
  std::optional<Number> evaluate(const NamedNumbers &Values) const;
  std::vector<std::string> names() const;
  /// The name, if the expression is nothing but one.
  const std::string *asName() const;

  bool operator==(const Expression &) const = default;

  struct Operator;

private:
  class Parser;
  std::vector<std::variant<Number, std::string, const Operator *>> Postfix;
};

} // namespace ascc::project

#endif // ASCC_PROJECT_EXPRESSION_H

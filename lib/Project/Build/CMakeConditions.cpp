//===- CMakeConditions.cpp - The conditions of CMake's 'if' ---------------===//

#include "CMakeScript.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace ascc::project;
using namespace ascc::project::cmake;
using namespace llvm;

static bool isOpen(StringRef Value) {
  return Value.starts_with("${") && Value.find('}') == Value.size() - 1;
}

/// Each function takes its part off the arguments, and returns nothing if that
/// may be true or false.
class Script::Condition {
public:
  Condition(Script &In, ArrayRef<Argument> Arguments)
      : In(In), Rest(Arguments) {}

  std::optional<bool> readAll() {
    // The reader recurses.
    constexpr size_t MaxArguments = 200;
    const auto Value = Rest.size() > MaxArguments ? std::nullopt : readJoined();
    return Rest.empty() ? Value : std::nullopt;
  }

  bool AsksForProduct = false;

private:
  bool consume(StringRef Keyword) {
    if (Rest.empty() || Rest[0].Is != Argument::Unquoted ||
        Rest[0].Text != Keyword)
      return false;
    Rest.consume_front();
    return true;
  }

  /// CMake gives AND and OR the same precedence.
  std::optional<bool> readJoined() {
    std::optional<bool> Left = readTest();
    for (bool IsOr; (IsOr = consume("OR")) || consume("AND");)
      if (const std::optional<bool> Right = readTest();
          Left != IsOr && Right != !IsOr)
        Left = Right;
    return Left;
  }

  std::optional<bool> readTest() {
    if (consume("NOT")) {
      const std::optional<bool> Inner = readTest();
      return Inner ? std::optional(!*Inner) : Inner;
    }
    if (consume("(")) {
      const std::optional<bool> Inner = readJoined();
      return consume(")") ? Inner : std::nullopt;
    }
    const ArrayRef<Argument> Test = Rest.take_until([](const Argument &A) {
      return A.Is == Argument::Unquoted &&
             is_contained({"AND", "OR", ")"}, StringRef(A.Text));
    });
    Rest = Rest.drop_front(Test.size());
    if (Test.size() == 1 && isConstant(Test[0])) {
      AsksForProduct |= In.SetByProduct.contains(Test[0].Text);
      return truthOf(valueOf(Test[0]));
    }
    if (Test.size() == 3 && Test[1].Text == "STREQUAL" && isConstant(Test[0]) &&
        isConstant(Test[2]))
      return valueOf(Test[0]) == valueOf(Test[2]);
    const std::optional<bool> Value =
        Test.size() == 3 ? compare(Test[0], Test[1].Text, Test[2])
                         : std::nullopt;
    AsksForProduct |= Value.has_value();
    return Value;
  }

  bool isConstant(const Argument &Written) const {
    const std::string Text = In.expand(Written);
    return In.isConstant({{}, {Written}, {}}) && !isOpen(valueOf(Written)) &&
           (Written.Is != Argument::Unquoted || !In.valueOf(Text) ||
            In.Constants.contains(Text));
  }

  std::string valueOf(const Argument &Written) const {
    std::string Text = In.expand(Written);
    if (Written.Is != Argument::Unquoted || isOpen(Text) ||
        productNamed(Text) || truthOf(Text).has_value())
      return Text;
    return In.valueOf(Text).value_or("${" + Text + "}");
  }

  /// Decides only what concerns the product.
  std::optional<bool> compare(const Argument &First, StringRef Operator,
                              const Argument &Second) {
    const std::string Left = valueOf(First);
    if (Operator == "MATCHES")
      return isOpen(Left) ? In.Choice.matches(In.expand(Second)) : std::nullopt;
    if (Operator != "STREQUAL" && Operator != "IN_LIST")
      return std::nullopt;
    const std::string Right = valueOf(Second);
    const auto Names = to_vector_of<std::string>(split(Right, ';'));
    if (isOpen(Left))
      return In.Choice.isOneOf(Names);
    if (isOpen(Right))
      return In.Choice.isOneOf(Left);
    return std::nullopt;
  }

  Script &In;
  ArrayRef<Argument> Rest;
};

Script::Outcome Script::evaluate(const Invocation &If) {
  Condition Reader(*this, If.Arguments);
  const unsigned NamedBefore = Choice.TimesNamed;
  const std::optional<bool> Holds = Reader.readAll();
  if (Choice.TimesNamed > NamedBefore)
    FolderThatNamesProduct = Folder;
  return {Holds, Holds && Reader.AsksForProduct};
}

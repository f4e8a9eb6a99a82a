//===- Expression.cpp - Arithmetic on named sizes -------------------------===//

#include "ascc/Project/Expression.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>

using namespace ascc::project;
using namespace llvm;

struct Expression::Operator {
  StringRef Spelling;
  int Precedence;
  Number (*Apply)(Number, Number);
};

template <typename Function> static Number apply(Number Left, Number Right) {
  return Function()(Left, Right);
}

static constexpr Expression::Operator Minus = {"-", 5, apply<std::minus<>>};
/// Each comes before those that its spelling starts with.
static constexpr Expression::Operator Operators[] = {
    {"||", 1, apply<std::logical_or<>>},
    {"&&", 2, apply<std::logical_and<>>},
    {"==", 3, apply<std::equal_to<>>},
    {"!=", 3, apply<std::not_equal_to<>>},
    {"<=", 4, apply<std::less_equal<>>},
    {">=", 4, apply<std::greater_equal<>>},
    {"<", 4, apply<std::less<>>},
    {">", 4, apply<std::greater<>>},
    {"+", 5, apply<std::plus<>>},
    Minus,
    {"*", 6, apply<std::multiplies<>>},
    {"/", 6, [](Number A, Number B) { return std::trunc(A / B); }},
    {"%", 6, [](Number A, Number B) { return std::fmod(A, B); }}};

class Expression::Parser {
public:
  Parser(StringRef Text, Expression &Into) : Rest(Text), Into(Into) {}

  bool readAll() { return readAbove(0) && Rest.ltrim().empty(); }
  StringRef rest() const { return Rest.ltrim(); }

private:
  bool consume(StringRef Spelling) {
    Rest = Rest.ltrim();
    return Rest.consume_front(Spelling);
  }

  bool readAbove(int Precedence) {
    if (!readOperand())
      return false;
    while (true) {
      const Operator *Next = find_if(Operators, [&](const Operator &O) {
        return Rest.ltrim().starts_with(O.Spelling);
      });
      if (Next == std::end(Operators) || Next->Precedence <= Precedence)
        return true;
      if (!consume(Next->Spelling) || !readAbove(Next->Precedence))
        return false;
      Into.Postfix.emplace_back(Next);
    }
  }

  bool readOperand() {
    if (consume("("))
      return readAbove(0) && consume(")");
    if (consume("-")) {
      Into.Postfix.emplace_back(Number(0));
      const bool IsRead = readOperand();
      Into.Postfix.emplace_back(&Minus);
      return IsRead;
    }
    const StringRef Word = Rest.take_while(
        [](char C) { return isAlnum(C) || C == '_' || C == '.'; });
    if (Number Value = 0; !Word.empty() && !isDigit(Word.front()))
      Into.Postfix.emplace_back(Word.str());
    else if (!Word.empty() && to_float(Word, Value))
      Into.Postfix.emplace_back(Value);
    else
      return false;
    return consume(Word);
  }

  StringRef Rest;
  Expression &Into;
};

Expression Expression::named(std::string Name) {
  Expression Made;
  Made.Postfix = {std::move(Name)};
  return Made;
}

Expected<Expression> Expression::parse(StringRef Text) {
  // The parser recurses.
  constexpr size_t MaxLength = 1000;
  if (Text.size() > MaxLength)
    return createStringError("an expression is longer than " +
                             Twine(MaxLength) + " characters");
  Expression Made;
  Made.Postfix.clear();
  Parser Reader(Text, Made);
  if (Reader.readAll())
    return Made;
  if (Reader.rest().empty())
    return createStringError("the expression '" + Text + "' ends too early");
  return createStringError("the expression '" + Text + "' goes wrong at '" +
                           Reader.rest() + "'");
}

std::optional<Number> Expression::evaluate(const NamedNumbers &Values) const {
  SmallVector<Number, 4> Stack;
  for (const auto &Item : Postfix) {
    if (const auto *Constant = std::get_if<Number>(&Item)) {
      Stack.push_back(*Constant);
    } else if (const auto *Name = std::get_if<std::string>(&Item)) {
      auto Found = Values.find(*Name);
      if (Found == Values.end())
        return std::nullopt;
      Stack.push_back(Found->second);
    } else {
      const Number Right = Stack.pop_back_val();
      Stack.back() =
          std::get<const Operator *>(Item)->Apply(Stack.back(), Right);
      if (!std::isfinite(Stack.back()))
        return std::nullopt;
    }
  }
  return Stack.back();
}

std::vector<std::string> Expression::names() const {
  std::vector<std::string> All;
  for (const auto &Item : Postfix)
    if (const auto *Name = std::get_if<std::string>(&Item))
      All.push_back(*Name);
  return All;
}

const std::string *Expression::asName() const {
  return Postfix.size() == 1 ? std::get_if<std::string>(&Postfix.front())
                             : nullptr;
}

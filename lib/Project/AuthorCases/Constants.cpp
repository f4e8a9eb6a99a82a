//===- Constants.cpp - The values of simple C++ ---------------------------===//

#include "Readers.h"
#include "ascc/Project/Expression.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc::project;
using namespace llvm;

namespace {

class Evaluator {
public:
  explicit Evaluator(const Source &File) : File(File) {}
  json::Value evaluate(Words Code, int Depth);

private:
  json::Value evaluateAll(ArrayRef<Words> Elements, int Depth);
  json::Value evaluateWord(const Word &W, int Depth);
  json::Value evaluateArithmetic(Words Code, int Depth);

  const Source &File;
  /// Constants that are made of constants can grow exponentially.
  int StepsLeft = 100000;
};

} // namespace

static json::Value numberOf(StringRef Literal) {
  if (int64_t Integer = 0; to_integer(Literal.rtrim("uUlL"), Integer))
    return Integer;
  if (double Real = 0; to_float(Literal.rtrim("fF"), Real))
    return Real;
  return nullptr;
}

json::Value Evaluator::evaluateAll(ArrayRef<Words> Elements, int Depth) {
  json::Array All;
  for (Words Element : Elements)
    All.push_back(evaluate(Element, Depth + 1));
  return All;
}

json::Value Evaluator::evaluateWord(const Word &W, int Depth) {
  if (W.Text.starts_with('"'))
    return json::fixUTF8(W.unquoted());
  if (W == "true" || W == "false")
    return W == "true";
  if (!W.IsName)
    return numberOf(W.Text);
  if (StringRef Format = W.Text; Format.consume_front("FORMAT_"))
    return Format.str();
  const Words Value = File.valueOf(W.Text, &W - File.All.data());
  // 'std::vector<T> name(count, element)'
  if (!Value.empty() && Value.front() == "(" && argumentsOf(Value).size() == 2)
    return evaluateAll(argumentsOf(Value).back(), Depth);
  return evaluate(Value, Depth + 1);
}

json::Value Evaluator::evaluateArithmetic(Words Code, int Depth) {
  if (Code.size() == 2 && Code.front() == "-" && !Code.back().IsName)
    return numberOf(("-" + Code.back().Text).str());
  std::string Text;
  for (const Word &W : Code) {
    const std::optional<int64_t> Value = evaluateWord(W, Depth).getAsInteger();
    Text += Value ? std::to_string(*Value) : W.Text.str();
  }
  const auto Parsed = expectedToOptional(Expression::parse(Text));
  const std::optional<Number> Value =
      Parsed ? Parsed->evaluate({}) : std::nullopt;
  return Value ? json::Value(double(*Value)) : nullptr;
}

json::Value Evaluator::evaluate(Words Code, int Depth) {
  constexpr int MaxDepth = 16;
  if (Code.empty() || Depth > MaxDepth || --StepsLeft < 0)
    return nullptr;
  if (Code.size() == 1)
    return evaluateWord(Code.front(), Depth);
  if (Code.size() == 3 && Code[1] == "::")
    return evaluateWord(Code.back(), Depth);
  if (Code.front() == "&")
    return evaluate(Code.drop_front(), Depth + 1);
  if (Code.size() == 5 && Code[2] == "data")
    return evaluateWord(Code.front(), Depth);

  const Words Brackets = Code.drop_while([](const Word &W) {
    return W.IsName || is_contained({"::", "<", ">", ">>", "*"}, W.Text);
  });
  const bool IsCall = !Brackets.empty() && Brackets.size() < Code.size() &&
                      Brackets.front() == "(" &&
                      (Brackets.begin() - 1)->Text != "*";
  if (!IsCall && (Brackets.empty() || Brackets.front() != "{"))
    return evaluateArithmetic(Code, Depth);
  // A conversion, or a constructor of a pair or a list.
  const std::vector<Words> Arguments = argumentsOf(Brackets);
  return IsCall && Arguments.size() == 1
             ? evaluate(Arguments.front(), Depth + 1)
             : evaluateAll(Arguments, Depth);
}

json::Value ascc::project::constantOf(Words Code, const Source &File) {
  return Evaluator(File).evaluate(Code, /*Depth=*/0);
}

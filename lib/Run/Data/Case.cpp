//===- Case.cpp - One call of an operator ---------------------------------===//

#include "Data/Case.h"
#include "ascc/Options/Options.h"
#include "ascc/Project/Files.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>
#include <random>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using ophost::Parameter;

int64_t Case::size() const {
  uint64_t Total = 0;
  for (const Argument &A : llvm::concat<const Argument>(Inputs, Outputs))
    for (const Shape &Extents : A.Shapes)
      Total = SaturatingAdd(Total, uint64_t(countOf(Extents)));
  return int64_t(std::min<uint64_t>(Total, INT64_MAX));
}

static bool isAlwaysInteger(const Parameter &P) {
  return all_of(P.Types, [](const ophost::TensorType &T) {
    return encodingOf(T.Type).isInteger() && bitsOf(T.Type) >= 32;
  });
}

bool run::isIndexLike(const Operator &Op, size_t Input) {
  const std::string Name = project::bareName(Op.Inputs[Input].Name);
  auto IsInName = [&](StringRef Word) {
    return StringRef(Name).contains(Word);
  };
  return isAlwaysInteger(Op.Inputs[Input]) &&
         (!all_of(Op.Inputs, isAlwaysInteger) ||
          any_of(std::array{"index", "indices", "idx", "ids", "offset"},
                 IsInName));
}

std::optional<size_t> run::inputUnder(const Operator &Op, size_t Output) {
  const auto Same =
      std::ranges::find(Op.Inputs, Op.Outputs[Output].Name, &Parameter::Name);
  return Same == Op.Inputs.end()
             ? std::nullopt
             : std::optional<size_t>(Same - Op.Inputs.begin());
}

/// With no range, no number is near 0, by which a kernel might divide.
static std::vector<Number> randomNumbers(const Encoding &As,
                                         std::optional<Range> Within,
                                         uint64_t Seed, int64_t Count) {
  // A prime, so that no two tiles look alike.
  constexpr int64_t Period = 4099;
  const bool IsFloat = As.Is == Encoding::Float;
  const Range From = Within.value_or(IsFloat                   ? Range{0.25, 2}
                                     : As.Is == Encoding::Bool ? Range{0, 1}
                                                               : Range{1, 7});
  // The standard fixes what this engine gives, but not what a distribution
  // does.
  std::mt19937_64 Engine(Seed);
  std::vector<Number> Numbers(std::min(Count, Period));
  for (Number &Value : Numbers) {
    const Number Fraction = std::ldexp(Number(Engine() >> 11), -53);
    Value = IsFloat
                ? From.Low + Fraction * (From.High - From.Low)
                : std::floor(From.Low + Fraction * (From.High - From.Low + 1));
    // A single element is more often valid if it is positive.
    if (IsFloat && !Within && Engine() % 2 && &Value != &Numbers.front())
      Value = -Value;
  }
  return Numbers;
}

Array run::elementsOf(const Operator &Op, const Case &C, size_t Input,
                      size_t Tensor) {
  const Argument &A = C.Inputs[Input];
  const DataType Type = Op.Inputs[Input].Types[C.Signature].Type;
  if (!A.Files.empty())
    return convert(*A.Files[Tensor].second, Type);
  const int64_t Size = bytesOf(Type, A.Shapes[Tensor]);
  std::vector<Number> Numbers = A.Values;
  if (Numbers.empty() && (A.Within || !isIndexLike(Op, Input)))
    Numbers = randomNumbers(encodingOf(Type), A.Within,
                            (C.Seed << 32) + (Input << 16) + Tensor, Size);
  return {Type, A.Shapes[Tensor], encode(Type, Numbers, Size)};
}

template <typename List> static std::string commaList(const List &Numbers) {
  return join(map_range(Numbers, [](Number Value) { return show(Value); }),
              ",");
}

/// As few as leave the signature first among those that match.
static void addTypes(const Operator &Op, size_t Signature,
                     std::vector<std::string> &Flags) {
  auto Earlier = to_vector(seq<size_t>(0, Signature));
  bool IsFirst = true;
  for (const Parameter &P :
       llvm::concat<const Parameter>(Op.Inputs, Op.Outputs)) {
    auto RulesOut = [&](auto Field) {
      const size_t Before = Earlier.size();
      erase_if(Earlier, [&](size_t Other) {
        return P.Types[Other].*Field != P.Types[Signature].*Field;
      });
      return Earlier.size() < Before;
    };
    const ophost::TensorType &Own = P.Types[Signature];
    if (RulesOut(&ophost::TensorType::Type) || IsFirst)
      Flags.insert(Flags.end(),
                   {"--dtype", P.Name + "=" + spellingOf(Own.Type)});
    if (RulesOut(&ophost::TensorType::Layout))
      Flags.insert(Flags.end(),
                   {"--format", P.Name + "=" + nameOf(Own.Layout)});
    IsFirst = false;
  }
}

std::vector<std::string> run::optionsFor(const Operator &Op, const Case &C) {
  std::vector<std::string> Flags;
  auto Add = [&](const char *Option, const std::string &Name,
                 const std::string &Value) {
    Flags.insert(Flags.end(), {Option, Name + "=" + Value});
  };
  auto AddShapes = [&](const Parameter &P, const Argument &A) {
    if (A.Shapes.empty())
      Add("--shape", P.Name, "none");
    for (const Shape &Extents : A.Shapes)
      Add("--shape", P.Name, commaList(Extents));
  };
  for (const auto &[P, A] : zip(Op.Inputs, C.Inputs)) {
    for (const std::string &Path : make_first_range(A.Files))
      Add("--input", P.Name, Path);
    if (!A.Files.empty())
      continue;
    AddShapes(P, A);
    if (!A.Values.empty())
      Add("--values", P.Name, commaList(A.Values));
    else if (A.Within)
      Add("--range", P.Name,
          commaList(std::array{A.Within->Low, A.Within->High}));
  }
  for (const auto &[Index, P, A] : enumerate(Op.Outputs, C.Outputs))
    if ((C.StatesOutputs || A.Shapes.size() != 1) && !inputUnder(Op, Index))
      AddShapes(P, A);
  addTypes(Op, C.Signature, Flags);
  for (const auto &[Declared, Value] : zip(Op.Attributes, C.Attributes))
    if (Declared.Default != Value)
      Add("--attr", Declared.Name, spell(Value));
  if (C.VectorCores)
    Flags.push_back(spell(options::OPT_cores, Twine(*C.VectorCores)));
  if (C.Seed)
    Flags.push_back(spell(options::OPT_seed, Twine(C.Seed)));
  return Flags;
}

//===- AuthorSamples.cpp - The author's cases as calls --------------------===//

#include "Cases/Samples.h"
#include "ascc/Project/Files.h"
#include "llvm/ADT/Sequence.h"
#include <deque>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using ophost::Presence;
using project::AuthorArgument;
using project::bareName;

static std::vector<Number> numbersOf(const json::Value &Value) {
  const json::Array *List = Value.getAsArray();
  std::vector<Number> All;
  for (const json::Value &Element :
       List ? ArrayRef(List->data(), List->size()) : ArrayRef(Value)) {
    if (const std::optional<int64_t> Integer = Element.getAsInteger())
      All.push_back(*Integer);
    else if (const std::optional<double> Real = Element.getAsNumber())
      All.push_back(*Real);
    else
      return {};
  }
  return All;
}

namespace {

class Matcher {
public:
  Matcher(const Operator &Op, const project::AuthorCase &Author);
  std::optional<Sample> match();

private:
  bool takeInput(size_t Input);
  bool takeOutputs();
  bool takeAttributes();
  void setElements(size_t Input, const AuthorArgument &From);

  const Operator &Op;
  const project::AuthorCase &Author;
  Sample Made;
  /// What is left, and the plain values that have been passed over.
  std::deque<const AuthorArgument *> Rest, Values;
  /// How many more inputs there are than tensors for them. It is negative if a
  /// list of tensors has to take the others.
  int64_t Shortage;
};

} // namespace

Matcher::Matcher(const Operator &Op, const project::AuthorCase &Author)
    : Op(Op), Author(Author), Made{emptyCase(Op)} {
  append_range(Rest, make_pointer_range(Author.Arguments));
  const size_t OwnOutputs = count_if(
      seq(Op.Outputs.size()), [&](size_t N) { return !inputUnder(Op, N); });
  Shortage =
      int64_t(Op.Inputs.size() + Author.NumOutputs.value_or(OwnOutputs)) -
      std::ranges::count(Author.Arguments, true, &AuthorArgument::IsTensor);
  Made.Formats.resize(Op.Inputs.size());
  Made.IsLaunched = Author.IsThroughAclnn;
  Made.MayBeRearranged =
      Author.IsThroughAclnn && bareName(Author.Callee) != bareName(Op.Type);
}

/// The elements of a long list of indices fit only the author's own sizes.
void Matcher::setElements(size_t Input, const AuthorArgument &From) {
  constexpr int64_t MaxParameters = 16;
  Argument &To = Made.Call.Inputs[Input];
  const bool IsIndex = isIndexLike(Op, Input);
  const bool IsParameter =
      !To.Shapes.empty() && To.Shapes.front().size() <= 2 &&
      countOf(To.Shapes.front()) <= (IsIndex ? MaxParameters : 1);
  if (Op.Inputs[Input].IsReadByHost || IsParameter)
    To.Values = numbersOf(From.Value);
  if (From.Range && To.Values.empty() && !IsIndex)
    To.Within = {From.Range->first, From.Range->second};
}

bool Matcher::takeInput(size_t Input) {
  const Presence Is = Op.Inputs[Input].Is;
  std::vector<Shape> &Shapes = Made.Call.Inputs[Input].Shapes;
  // An aclnn function may take a scalar or a list in place of a tensor.
  const bool TakesValue = Shortage > 0 && Author.IsThroughAclnn;
  for (; !Rest.empty() && !Rest.front()->IsTensor && !TakesValue;
       Rest.pop_front())
    Values.push_back(Rest.front());
  if (Shortage > 0 && Is == Presence::Optional &&
      Op.Inputs.size() - Input <= size_t(Shortage))
    return --Shortage, true;
  if (Rest.empty())
    return false;

  const AuthorArgument &From = *Rest.front();
  Rest.pop_front();
  if (!From.IsTensor) {
    --Shortage;
    Made.Call.Inputs[Input].Values = numbersOf(From.Value);
    Shapes = {{int64_t(Made.Call.Inputs[Input].Values.size())}};
    return !Made.Call.Inputs[Input].Values.empty();
  }
  Shapes = From.Shapes;
  Made.Formats[Input] = From.Format;
  for (; Is == Presence::Dynamic && Shortage < 0 && !Rest.empty();
       ++Shortage, Rest.pop_front())
    append_range(Shapes, Rest.front()->Shapes);
  setElements(Input, From);
  return Is == Presence::Dynamic || Shapes.size() == 1 ||
         (Shapes.empty() && Is == Presence::Optional);
}

bool Matcher::takeOutputs() {
  std::deque<const AuthorArgument *> Tensors;
  for (const AuthorArgument *A : Rest)
    (A->IsTensor ? Tensors : Values).push_back(A);
  if (Author.NumOutputs == 0U)
    return Tensors.empty();
  Made.Call.StatesOutputs = true;
  for (const auto &[Output, P, A] : enumerate(Op.Outputs, Made.Call.Outputs)) {
    if (inputUnder(Op, Output) && !Author.NumOutputs)
      continue;
    A.Shapes.clear();
    for (; !Tensors.empty() && (A.Shapes.empty() || P.Is == Presence::Dynamic);
         Tensors.pop_front()) {
      append_range(A.Shapes, Tensors.front()->Shapes);
      if (A.Shapes.empty()) {
        Tensors.pop_front();
        break;
      }
    }
    if (A.Shapes.size() != 1 && P.Is == Presence::Required)
      return false;
  }
  return Tensors.empty();
}

/// By name where the author's names are the operator's, and else in order.
bool Matcher::takeAttributes() {
  auto IsNamed = [](const ophost::Attribute &Declared,
                    const AuthorArgument *A) {
    return bareName(A->Name) == bareName(Declared.Name);
  };
  const bool IsByName = all_of(Values, [&](const AuthorArgument *A) {
    return any_of(Op.Attributes,
                  [&](auto &Declared) { return IsNamed(Declared, A); });
  });
  Made.MayBeRearranged |=
      Author.IsThroughAclnn && Values.size() > Op.Attributes.size();
  for (const auto &[Index, Declared, Value] :
       enumerate(Op.Attributes, Made.Call.Attributes)) {
    const size_t At =
        IsByName ? find_if(Values, std::bind_front(IsNamed, Declared)) -
                       Values.begin()
                 : Index;
    const std::optional<AttributeValue> Given =
        At < Values.size() ? attributeOf(Declared.Kind, Values[At]->Value)
                           : std::nullopt;
    if (!Given && !Declared.Default)
      return false;
    Made.MayBeRearranged |= !Given && At < Values.size();
    Value = Given ? *Given : *Declared.Default;
  }
  return true;
}

std::optional<Sample> Matcher::match() {
  if (!Author.IsThroughAclnn && !Author.Callee.empty() &&
      !StringRef(bareName(Author.Callee)).starts_with(bareName(Op.Type)))
    return std::nullopt;
  if (!all_of(seq(Op.Inputs.size()),
              [&](size_t Input) { return takeInput(Input); }) ||
      !takeOutputs() || !takeAttributes())
    return std::nullopt;
  return std::move(Made);
}

std::vector<Sample> run::matchAuthorCases(const Operator &Op,
                                          ArrayRef<project::AuthorCase> All) {
  std::vector<Sample> Samples;
  for (const project::AuthorCase &Author : All)
    if (std::optional<Sample> Matched = Matcher(Op, Author).match())
      Samples.push_back(std::move(*Matched));
  return Samples;
}

//===- Family.cpp - Cases that differ only in sizes -----------------------===//

#include "Cases/Family.h"
#include <cmath>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

namespace {

/// Remembers whether any expression had no fitting value.
struct Evaluator {
  Number number(const Expression &E) {
    const std::optional<Number> Value = E.evaluate(Values);
    IsValid &= Value.has_value();
    return Value.value_or(0);
  }

  std::vector<int64_t> integers(ArrayRef<Expression> List, Number Min) {
    std::vector<int64_t> All;
    for (const Expression &E : List) {
      const Number Value = number(E);
      IsValid &= Value >= Min && Value <= INT64_MAX;
      All.push_back(IsValid ? int64_t(Value) : 0);
    }
    return All;
  }

  Argument argument(const ArgumentPattern &Pattern) {
    Argument Made;
    for (const std::vector<Expression> &Extents : Pattern.Shapes)
      Made.Shapes.push_back(integers(Extents, 0));
    for (const Expression &E : Pattern.Values)
      Made.Values.push_back(number(E));
    if (Pattern.Within) {
      Made.Within = {number(Pattern.Within->first),
                     number(Pattern.Within->second)};
      IsValid &= Made.Within->Low <= Made.Within->High;
    }
    return Made;
  }

  AttributeValue attribute(const AttributePattern &Pattern) {
    if (Pattern.Integers.empty())
      return Pattern.Value;
    std::vector<int64_t> All = integers(Pattern.Integers, INT64_MIN);
    return std::holds_alternative<int64_t>(Pattern.Value)
               ? AttributeValue(All.front())
               : AttributeValue(std::move(All));
  }

  const NamedNumbers &Values;
  bool IsValid = true;
};

} // namespace

std::optional<Case> Family::caseFor(const NamedNumbers &Values,
                                    size_t Signature, uint64_t Seed) const {
  Case Made{.Signature = Signature,
            .StatesOutputs = StatesOutputs,
            .Seed = Seed,
            .Doubt = Doubt};
  for (const auto &[Name, Allowed] : Sizes) {
    const Number Value = Values.at(Name);
    if (Value < Allowed.Min || Value > Allowed.Max ||
        std::fmod(Value, Allowed.Multiple) != 0)
      return std::nullopt;
    if (Made.Doubt.empty() && Value == 0)
      Made.Doubt = DoubtIfEmpty;
    const bool IsNew = none_of(Starts, [&](const NamedNumbers &Start) {
      return Start.at(Name) == Value;
    });
    if (IsNew && Allowed.IsFixed)
      return std::nullopt;
    if (IsNew && Made.Doubt.empty())
      Made.Doubt = Allowed.Doubt;
    if (Made.Doubt.empty() && all_of(Starts, [&](const NamedNumbers &Start) {
          return Value < Start.at(Name);
        }))
      Made.Doubt = Allowed.DoubtIfSmaller;
  }
  Evaluator With{Values};
  for (const ArgumentPattern &Pattern : Inputs)
    Made.Inputs.push_back(With.argument(Pattern));
  for (const ArgumentPattern &Pattern : Outputs)
    Made.Outputs.push_back(With.argument(Pattern));
  for (const AttributePattern &Pattern : Attributes)
    Made.Attributes.push_back(With.attribute(Pattern));
  const bool Holds = all_of(
      Conditions, [&](const Expression &E) { return With.number(E) != 0; });
  return Holds && With.IsValid ? std::optional(std::move(Made)) : std::nullopt;
}

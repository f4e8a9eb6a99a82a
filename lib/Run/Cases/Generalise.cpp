//===- Generalise.cpp - From cases to their families ----------------------===//

#include "Cases/Generalise.h"
#include "ascc/Support/Text.h"
#include <set>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

/// A small number may be an axis, a mode or the coordinates of a point.
static constexpr int64_t MaxSmall = 4;

bool run::isUniform(const Case &C) {
  if (C.Outputs.empty() || C.Outputs.front().Shapes.size() != 1)
    return false;
  const std::vector<Shape> &Common = C.Outputs.front().Shapes;
  return all_of(C.Outputs,
                [&](const Argument &A) { return A.Shapes == Common; }) &&
         any_of(C.Inputs,
                [&](const Argument &A) { return A.Shapes == Common; }) &&
         all_of(C.Inputs, [&](const Argument &A) {
           return A.Shapes == Common || A.Shapes.empty() ||
                  (A.Shapes.size() == 1 && countOf(A.Shapes.front()) == 1);
         });
}

static bool isShapeOfAnOutput(ArrayRef<Number> Values, const Case &C) {
  return Values.size() > 1 && any_of(C.Outputs, [&](const Argument &A) {
           return !A.Shapes.empty() && equal(A.Shapes.front(), Values);
         });
}

namespace {

/// Makes the family of one case.
class Generaliser {
public:
  /// TiesAxes makes one size of equal extents on different axes too.
  Generaliser(const Operator &Op, const Case &C, bool TiesAxes);
  Family Made;

private:
  void doubtExtentsUnderParameters(const Case &C);
  void followPaddings(const Case &C);
  bool hasSize(const Shape &Output, const std::string &Name) const;
  Expression sizeFor(int64_t Value, size_t AxesBehind, bool MayBeNew);
  Expression numberFor(Number Value, bool MayBeNew);
  ArgumentPattern patternOf(const Argument &A, bool IsInput);
  AttributePattern patternOf(const AttributeValue &Value);

  const bool TiesAxes;
  std::map<std::pair<int64_t, size_t>, std::string> Names;
};

} // namespace

Expression Generaliser::sizeFor(int64_t Value, size_t AxesBehind,
                                bool MayBeNew) {
  const std::pair Key(Value, TiesAxes ? 0 : AxesBehind);
  if (Value <= 1 || Value > Size().Max || (!MayBeNew && !Names.contains(Key)))
    return Number(Value);
  const std::string &Name =
      Names.try_emplace(Key, ascc::concat("n", Names.size())).first->second;
  Made.Sizes.try_emplace(Name);
  Made.Starts.front()[Name] = Value;
  return Expression::named(Name);
}

Expression Generaliser::numberFor(Number Value, bool MayBeNew) {
  return Value > 2 * MaxSmall && Value <= Size().Max && Value == int64_t(Value)
             ? sizeFor(int64_t(Value), 0, MayBeNew)
             : Value;
}

ArgumentPattern Generaliser::patternOf(const Argument &A, bool IsInput) {
  ArgumentPattern Pattern;
  for (const Shape &Extents : A.Shapes) {
    std::vector<Expression> &Own = Pattern.Shapes.emplace_back();
    for (const auto &[Axis, Extent] : enumerate(Extents))
      Own.push_back(A.Values.empty()
                        ? sizeFor(Extent, Extents.size() - Axis - 1, IsInput)
                        : Number(Extent));
  }
  if (A.Within)
    Pattern.Within = {A.Within->Low, A.Within->High};
  return Pattern;
}

AttributePattern Generaliser::patternOf(const AttributeValue &Value) {
  if (const auto *Integer = std::get_if<int64_t>(&Value))
    return {int64_t{0}, {numberFor(*Integer, /*MayBeNew=*/true)}};
  const auto *List = std::get_if<std::vector<int64_t>>(&Value);
  if (!List)
    return {Value};
  AttributePattern Pattern{std::vector<int64_t>()};
  for (int64_t Element : *List)
    Pattern.Integers.emplace_back(Element);
  return Pattern;
}

static bool isSumOfAPair(int64_t Total, const Argument &Input) {
  for (size_t At = 0; At + 1 < Input.Values.size(); At += 2)
    if (Input.Values[At] + Input.Values[At + 1] == Total)
      return true;
  return false;
}

/// An output's extent that differs from the first input's by a pair of values
/// is padded by them, and stays so.
void Generaliser::followPaddings(const Case &C) {
  if (C.Inputs.empty() || C.Inputs.front().Shapes.size() != 1)
    return;
  const Shape &Unpadded = C.Inputs.front().Shapes.front();
  for (const auto &[A, Pattern] : zip(C.Outputs, Made.Outputs)) {
    if (A.Shapes.size() != 1 || A.Shapes.front().size() != Unpadded.size())
      continue;
    for (const auto &[From, Size, To, Extent] :
         zip(Unpadded, Made.Inputs.front().Shapes.front(), A.Shapes.front(),
             Pattern.Shapes.front()))
      if (To != From && Size.asName() &&
          any_of(C.Inputs, std::bind_front(isSumOfAPair, std::abs(To - From))))
        Extent = cantFail(
            Expression::parse(ascc::concat(*Size.asName(), "+", To - From)));
  }
}

Generaliser::Generaliser(const Operator &Op, const Case &C, bool TiesAxes)
    : TiesAxes(TiesAxes) {
  Made.Starts.resize(1);
  Made.Doubt = C.Doubt;
  Made.StatesOutputs = C.StatesOutputs;
  for (const Argument &A : C.Inputs)
    Made.Inputs.push_back(patternOf(A, /*IsInput=*/true));
  for (const auto &[Input, A, Pattern] : enumerate(C.Inputs, Made.Inputs))
    for (Number Value : A.Values)
      if (isShapeOfAnOutput(A.Values, C))
        Pattern.Values.push_back(
            sizeFor(int64_t(Value), 0, /*MayBeNew=*/false));
      else if (isIndexLike(Op, Input) && A.Values.size() == 1)
        Pattern.Values.push_back(
            numberFor(Value, Op.Inputs[Input].IsReadByHost));
      else
        Pattern.Values.emplace_back(Value);
  for (const AttributeValue &Value : C.Attributes)
    Made.Attributes.push_back(patternOf(Value));
  for (Argument A : C.Outputs) {
    if (!C.StatesOutputs)
      A.Shapes.assign(A.Shapes.size(), {});
    Made.Outputs.push_back(patternOf({A.Shapes}, /*IsInput=*/false));
  }
  if (C.StatesOutputs)
    followPaddings(C);
  doubtExtentsUnderParameters(C);
}

static void doubtAll(Family &F, const std::string &Why) {
  for (Size &S : make_second_range(F.Sizes))
    S.Doubt = Why;
}

static void doubt(Family &F, const Expression &Extent, const std::string &Why) {
  if (const std::string *Name = Extent.asName())
    F.Sizes.at(*Name).Doubt = Why;
}

static bool isConstantAboveOne(const Expression &Extent) {
  return Extent.evaluate({}) > 1;
}

/// Without InferShape, an extent of an output that no input has follows in some
/// unknown way from the sizes that no output has.
static void fixSizesBehindOutputs(Family &F) {
  std::vector<Expression> Extents;
  for (const ArgumentPattern &Output : F.Outputs)
    for (const std::vector<Expression> &Own : Output.Shapes)
      append_range(Extents, Own);
  if (none_of(Extents, isConstantAboveOne))
    return;
  for (auto &[Name, S] : F.Sizes) {
    S.IsFixed = none_of(Extents, [&](const Expression &E) {
      return is_contained(E.names(), Name);
    });
    S.Doubt = "ascc does not know how the shapes of the outputs follow from "
              "those of the inputs";
  }
}

/// Extents that differ between two inputs may still depend on each other, as
/// those of a gradient and of the tensor that was padded do.
static void doubtDifferentExtents(Family &F) {
  std::vector<const std::vector<Expression> *> All;
  for (const ArgumentPattern &Input : F.Inputs)
    if (Input.Shapes.size() == 1)
      All.push_back(&Input.Shapes.front());
  for (const std::vector<Expression> &Own : make_pointee_range(All))
    for (const std::vector<Expression> &Other : make_pointee_range(All))
      for (const auto &[Extent, Opposite] : zip(Own, Other))
        if (Own.size() == Other.size() && Opposite.asName() &&
            !is_contained(Other, Extent))
          doubt(
              F, Extent,
              "the author's inputs differ in this extent, and may be related");
}

/// A size is free if the author varies it, or if it looks like any length.
static void doubtFixedSizes(const Operator &Op, Family &F) {
  std::set<std::string> Extents, Lengths;
  for (const ArgumentPattern &Input : F.Inputs)
    for (const std::vector<Expression> &Own : Input.Shapes)
      for (const auto &[Axis, Extent] : enumerate(Own))
        if (const std::string *Name = Extent.asName()) {
          Extents.insert(*Name);
          if (Axis == 0 || F.Starts.front().at(*Name) > MaxSmall)
            Lengths.insert(*Name);
        }
  for (auto &[Name, S] : F.Sizes) {
    // InferShape may make a length of an attribute or a value.
    if (!Extents.contains(Name) && S.IsInOutputs && !F.StatesOutputs)
      continue;
    if (all_equal(map_range(
            F.Starts,
            [&](const NamedNumbers &Start) { return Start.at(Name); })) &&
        !Lengths.contains(Name))
      S.Doubt = ascc::concat("it changes a size that is always ",
                             show(F.Starts.front().at(Name)),
                             " in the author's cases");
    else if (!Extents.contains(Name))
      S.Doubt = "it changes an attribute or a value that the host code reads";
  }
  for (const auto &[Input, P, Pattern] : enumerate(Op.Inputs, F.Inputs))
    if (!P.IsReadByHost && isIndexLike(Op, Input) &&
        any_of(Pattern.Values, [](auto &E) { return E != Expression(0); }))
      doubtAll(F, "the author's elements of '" + P.Name +
                      "' may not fit other sizes");
}

/// Beside an input of its rank, it has to be on the same axis.
bool Generaliser::hasSize(const Shape &Output, const std::string &Name) const {
  const Number Value = Made.Starts.front().at(Name);
  for (const ArgumentPattern &Input : Made.Inputs)
    for (const std::vector<Expression> &Extents : Input.Shapes)
      if (Extents.size() == Output.size() &&
          is_contained(Extents, Expression::named(Name)))
        return all_of(zip(Extents, Output), [&](const auto &Pair) {
          const auto &[Own, Other] = Pair;
          return Own != Expression::named(Name) || Other == Value;
        });
  return is_contained(Output, Value);
}

/// Offsets, paddings and windows are valid only for some extents, and the
/// tiling function seldom checks that. An extent that the outputs have too is
/// not the one that they are about.
void Generaliser::doubtExtentsUnderParameters(const Case &C) {
  bool HasParameters = false, HasShape = false;
  std::vector<Number> Listed;
  for (const Argument &A : C.Inputs) {
    HasParameters |= A.Values.size() > 1;
    HasShape |= isShapeOfAnOutput(A.Values, C);
    if (A.Values.size() > 1 && !isShapeOfAnOutput(A.Values, C))
      append_range(Listed, A.Values);
  }
  for (const AttributeValue &Value : C.Attributes)
    if (const auto *List = std::get_if<std::vector<int64_t>>(&Value))
      append_range(Listed, *List);
  for (const AttributePattern &Pattern : Made.Attributes)
    HasParameters |= Pattern.Integers.size() > 1 ||
                     any_of(Pattern.Integers, [](const Expression &E) {
                       return E.asName() || isConstantAboveOne(E);
                     });
  for (auto &[Name, S] : Made.Sizes) {
    S.IsInOutputs = any_of(C.Outputs, [&](const Argument &A) {
      return !A.Shapes.empty() && hasSize(A.Shapes.front(), Name);
    });
    if (HasParameters && !S.IsInOutputs)
      (HasShape ? S.Doubt : S.DoubtIfSmaller) =
          "the author's attributes or values may not fit this extent";
    if (is_contained(Listed, Made.Starts.front().at(Name)))
      S.Doubt = "an attribute or a value may have to change with this extent";
  }
}

/// Whether two families differ at most in their data.
static bool areAlike(const Operator &Op, const Family &A, const Family &B) {
  for (const auto &[Input, Own, Other] : enumerate(A.Inputs, B.Inputs))
    if (Own.Shapes != Other.Shapes ||
        (isIndexLike(Op, Input) && Own.Values != Other.Values))
      return false;
  return std::tie(A.Outputs, A.StatesOutputs, A.Attributes) ==
         std::tie(B.Outputs, B.StatesOutputs, B.Attributes);
}

static void add(const Operator &Op, Family New, std::vector<Family> &All) {
  constexpr size_t MaxFamilies = 10, MaxStarts = 4;
  const auto Same =
      find_if(All, [&](const Family &F) { return areAlike(Op, F, New); });
  if (Same == All.end() && All.size() < MaxFamilies)
    All.push_back(std::move(New));
  else if (Same != All.end() && Same->Doubt == New.Doubt &&
           Same->Starts.size() < MaxStarts &&
           !is_contained(Same->Starts, New.Starts.front()))
    Same->Starts.push_back(New.Starts.front());
}

/// Other values of the switches, and extents that no longer go together.
static void addNeighbours(const Operator &Op, const Case &C, bool AreAuthors,
                          std::vector<Family> &All) {
  auto Add = [&](Case Other, bool TiesAxes, const std::string &Doubt) {
    if (AreAuthors && Other.Doubt.empty())
      Other.Doubt = Doubt;
    add(Op, Generaliser(Op, Other, TiesAxes).Made, All);
  };
  if (AreAuthors)
    Add(C, /*TiesAxes=*/false,
        "extents that are equal in the author's cases differ in it");
  for (const auto &[Index, Declared] : enumerate(Op.Attributes)) {
    Case Other = C;
    if (bool *Switch = std::get_if<bool>(&Other.Attributes[Index])) {
      *Switch = !*Switch;
      Add(Other, /*TiesAxes=*/true,
          "no case of the author's has this value of '" + Declared.Name + "'");
    }
  }
  for (const auto &[Index, P] : enumerate(Op.Inputs)) {
    Case Other = C;
    if (P.Is == ophost::Presence::Optional) {
      Other.Inputs[Index] = {};
      Add(Other, /*TiesAxes=*/true,
          "no case of the author's leaves out '" + P.Name + "'");
    }
  }
}

std::vector<Family> run::generalise(const Operator &Op,
                                    ArrayRef<Sample> Samples, bool AreAuthors) {
  std::vector<Family> All;
  for (const Sample &S : Samples)
    add(Op, Generaliser(Op, S.Call, /*TiesAxes=*/true).Made, All);
  if (!Samples.empty())
    addNeighbours(Op, Samples.front().Call, AreAuthors, All);
  for (Family &F : All) {
    if (!Op.LaunchesWithEmptyOutputs)
      F.DoubtIfEmpty =
          "a tensor is empty, and the framework may not call the operator then";
    if (AreAuthors) {
      doubtFixedSizes(Op, F);
      doubtDifferentExtents(F);
    }
    fixSizesBehindOutputs(F);
  }
  return All;
}

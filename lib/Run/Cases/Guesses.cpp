//===- Guesses.cpp - Cases where the author gives none --------------------===//

#include "Cases/Samples.h"
#include "Cases/Sorting.h"
#include <random>
#include <set>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

/// Generous with factors of 2, in case the tiling function asks for some.
static constexpr int64_t A = 64, B = 32, C = 16, D = 8;

Case run::emptyCase(const Operator &Op) {
  Case Made;
  Made.Inputs.resize(Op.Inputs.size());
  Made.Outputs.resize(Op.Outputs.size(), Argument{.Shapes = {Shape()}});
  for (const ophost::Attribute &Declared : Op.Attributes)
    Made.Attributes.push_back(Declared.Default.value_or(*parseAttribute(
        Declared.Kind, Declared.Kind == AttributeKind::String ? "" : "0")));
  return Made;
}

/// Adds one sample, or several if some number has to be guessed too.
static void addSamples(const Operator &Op, ArrayRef<Shape> Shapes,
                       std::vector<Sample> &Into) {
  for (int64_t Guess : {int64_t{1}, int64_t{0}, C}) {
    Case Made = emptyCase(Op);
    for (const auto &[P, Input, Extents] :
         zip(Op.Inputs, Made.Inputs, Shapes)) {
      Input.Shapes.assign(P.Is == ophost::Presence::Dynamic ? 2 : 1,
                          P.IsScalar ? Shape{1} : Extents);
      if (P.IsReadByHost) {
        Input.Values = {Number(Guess)};
        Made.Doubt = "ascc has guessed the elements of '" + P.Name + "'";
      }
    }
    for (const auto &[Declared, Value] : zip(Op.Attributes, Made.Attributes)) {
      if (Declared.Default)
        continue;
      if (Declared.Kind != AttributeKind::String)
        Value = *parseAttribute(Declared.Kind, std::to_string(Guess));
      Made.Doubt = "ascc has guessed the attribute '" + Declared.Name + "'";
    }
    for (const auto &[P, Output] : zip(Op.Outputs, Made.Outputs))
      Output.Shapes.resize(P.Is == ophost::Presence::Dynamic ? 2 : 1);
    const bool HasGuess = !Made.Doubt.empty();
    Into.push_back({std::move(Made)});
    if (!HasGuess)
      return;
  }
}

std::vector<Sample> run::guessEqualShapes(const Operator &Op) {
  std::vector<Sample> All;
  for (const Shape &Extents :
       {Shape{A}, Shape{B, A}, Shape{C, B, A}, Shape{D, C, B, A}}) {
    for (const Shape &Single : {Shape{1}, Shape()}) {
      std::vector<Shape> Shapes(Op.Inputs.size());
      for (const auto &[P, Own] : zip(Op.Inputs, Shapes))
        Own = P.IsReadByHost ? Single : Extents;
      addSamples(Op, Shapes, All);
    }
  }
  return All;
}

std::vector<Sample> run::guessMixedShapes(const Operator &Op) {
  constexpr size_t Tries = 1500;
  const Shape Choices[] = {{},     {1},       {2},         {A},    {B},
                           {C},    {D},       {B, A},      {A, B}, {A, C},
                           {B, B}, {C, B, A}, {D, C, B, A}};
  std::mt19937_64 Engine(
      0); // NOLINT(bugprone-random-generator-seed): the same cases each time
  std::set<std::vector<Shape>> Distinct;
  for (size_t Try = 0; Try < Tries; ++Try) {
    std::vector<Shape> Shapes(Op.Inputs.size());
    for (Shape &Extents : Shapes)
      Extents = Choices[Engine() % std::size(Choices)];
    Distinct.insert(Shapes);
    // Weights, biases and masks have a part of the first input's shape.
    if (Shapes.empty() || Shapes.front().size() < 2)
      continue;
    const Shape First = Shapes.front();
    const Shape Parts[] = {First,
                           {First.back()},
                           {First.front()},
                           {1},
                           Shape(First.begin(), First.end() - 1)};
    for (Shape &Extents : drop_begin(Shapes))
      Extents = Parts[Engine() % std::size(Parts)];
    Distinct.insert(std::move(Shapes));
  }
  auto Variety = [](const std::vector<Shape> &Shapes) {
    std::set<int64_t> Extents;
    for (const Shape &Own : Shapes)
      Extents.insert(Own.begin(), Own.end());
    return std::distance(Extents.lower_bound(D), Extents.end());
  };
  std::vector<std::vector<Shape>> Ordered(Distinct.begin(), Distinct.end());
  sortBy(Ordered, [&](const auto &Shapes) { return -Variety(Shapes); });
  std::vector<Sample> All;
  for (const std::vector<Shape> &Shapes : Ordered)
    addSamples(Op, Shapes, All);
  return All;
}

//===- GivenCase.cpp - The case that the options describe -----------------===//

#include "Cases/GivenCase.h"
#include "Data/Npy.h"
#include "llvm/ADT/SetVector.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using namespace ascc::options;
using ophost::Parameter;
using ophost::Presence;

namespace {

class CaseBuilder {
public:
  CaseBuilder(const Operator &Op, std::vector<size_t> Signatures)
      : Op(Op), Signatures(std::move(Signatures)) {
    append_range(Parameters, make_pointer_range(Op.Inputs));
    append_range(Parameters, make_pointer_range(Op.Outputs));
    Given.resize(Parameters.size());
    Attributes.resize(Op.Attributes.size());
  }

  Error take(const CaseOption &Option);
  /// The types of files count only where no option names one.
  Error takeTypesOfFiles();
  size_t signature() const { return Signatures.front(); }
  bool isComplete() const;
  /// With what the options leave open from a family, or from nothing.
  Expected<Case> complete(const Family *From) const;

private:
  struct GivenArgument {
    Argument Is;
    bool HasShape = false, HasType = false;
  };

  Error takeAttribute(const CaseOption &Option);
  Error takeShape(const Parameter &P, GivenArgument &To, Shape Extents);
  Error takeType(const Parameter &P, DataType Type);
  Error takeFormat(const Parameter &P, StringRef Name);
  std::optional<Case> follow(const Family &F) const;

  const Operator &Op;
  std::vector<size_t> Signatures;
  /// The inputs, and then the outputs.
  std::vector<const Parameter *> Parameters;
  std::vector<GivenArgument> Given;
  std::vector<std::optional<AttributeValue>> Attributes;
};

} // namespace

template <typename List> static std::string namesOf(const List &All) {
  return All.empty() ? "none"
                     : join(map_range(All,
                                      [](const auto &One) {
                                        return "'" + One.Name + "'";
                                      }),
                            ", ");
}

static std::optional<std::vector<Number>> parseNumbers(StringRef Text) {
  std::vector<Number> All;
  for (StringRef Part : split(Text, ','))
    if (Part.trim().empty() || !to_float(Part.trim(), All.emplace_back()))
      return std::nullopt;
  return All;
}

Error CaseBuilder::takeAttribute(const CaseOption &Option) {
  for (const auto &[Declared, Value] : zip(Op.Attributes, Attributes))
    if (Declared.Name == Option.Name)
      return (Value = parseAttribute(Declared.Kind, Option.Value))
                 ? Error::success()
                 : createStringError("the attribute '" + Option.Name +
                                     "' takes " + describe(Declared.Kind) +
                                     ", not '" + Option.Value + "'");
  return createStringError(Op.Type + " has no attribute '" + Option.Name +
                           "'; it has " + namesOf(Op.Attributes));
}

Error CaseBuilder::takeShape(const Parameter &P, GivenArgument &To,
                             Shape Extents) {
  if (std::exchange(To.HasShape, true) && P.Is != Presence::Dynamic)
    return createStringError("'" + P.Name + "' is given two shapes");
  To.Is.Shapes.push_back(std::move(Extents));
  if (!To.Is.Files.empty() && To.Is.Files.size() != To.Is.Shapes.size())
    return createStringError("give all tensors of '" + P.Name +
                             "' with --input, or none");
  return Error::success();
}

Error CaseBuilder::takeType(const Parameter &P, DataType Type) {
  SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      Others;
  for (size_t Signature : Signatures)
    Others.insert(spellingOf(P.Types[Signature].Type));
  erase_if(Signatures,
           [&](size_t Signature) { return P.Types[Signature].Type != Type; });
  if (!Signatures.empty())
    return Error::success();
  return createStringError("here '" + P.Name + "' of " + Op.Type +
                           " cannot be " + spellingOf(Type) + "; it can be " +
                           join(Others, ", "));
}

Error CaseBuilder::takeFormat(const Parameter &P, StringRef Name) {
  Name.consume_front("FORMAT_");
  erase_if(Signatures, [&](size_t Signature) {
    return nameOf(P.Types[Signature].Layout) != "FORMAT_" + Name.upper();
  });
  if (!Signatures.empty())
    return Error::success();
  return createStringError("here '" + P.Name + "' of " + Op.Type +
                           " cannot have the format '" + Name + "'");
}

Error CaseBuilder::take(const CaseOption &Option) {
  const auto &[Id, Name, Value] = Option;
  if (Id == OPT_attr)
    return takeAttribute(Option);
  const size_t Index = std::ranges::find(Parameters, Name, &Parameter::Name) -
                       Parameters.begin();
  const bool NeedsInput =
      is_contained({OPT_input_file, OPT_values, OPT_range}, Id);
  if (Index >= (NeedsInput ? Op.Inputs.size() : Parameters.size()))
    return createStringError(Op.Type + " has no " +
                             (NeedsInput ? "input '" : "tensor '") + Name +
                             "'; its inputs are " + namesOf(Op.Inputs) +
                             ", and its outputs " + namesOf(Op.Outputs));
  const Parameter &P = *Parameters[Index];
  GivenArgument &To = Given[Index];
  auto Refuse = [&](const char *Wanted) {
    return createStringError(StringRef(spell(Id)).drop_back() + " takes " +
                             Wanted + ", not '" + Value + "'");
  };
  const std::optional<std::vector<Number>> Numbers = parseNumbers(Value);
  switch (Id) {
  case OPT_shape: {
    if (Value == "none" && P.Is == Presence::Required)
      return createStringError("'" + Name + "' of " + Op.Type +
                               " is not optional");
    if (Value == "none")
      return To.HasShape = true, Error::success();
    const std::optional<AttributeValue> Extents =
        parseAttribute(AttributeKind::ListInt, Value);
    if (!Extents || any_of(std::get<Shape>(*Extents),
                           [](int64_t Extent) { return Extent < 0; }))
      return Refuse("extents with commas between them");
    return takeShape(P, To, std::get<Shape>(*Extents));
  }
  case OPT_input_file: {
    Expected<Array> Read = readNpy(Value);
    if (!Read)
      return Read.takeError();
    To.Is.Files.emplace_back(Value, std::make_shared<Array>(std::move(*Read)));
    return takeShape(P, To, To.Is.Files.back().second->Extents);
  }
  case OPT_dtype:
    To.HasType = true;
    return findDataType(Value) ? takeType(P, *findDataType(Value))
                               : Refuse("a type such as half, float or int32");
  case OPT_format:
    return takeFormat(P, Value);
  case OPT_values:
    if (!Numbers)
      return Refuse("numbers with commas between them");
    To.Is.Values = *Numbers;
    return Error::success();
  default:
    if (!Numbers || Numbers->size() != 2 ||
        !(Numbers->front() <= Numbers->back()))
      return Refuse("a least and a greatest value");
    To.Is.Within = {Numbers->front(), Numbers->back()};
    return Error::success();
  }
}

Error CaseBuilder::takeTypesOfFiles() {
  for (const auto &[P, Own] : zip(Parameters, Given))
    if (!Own.Is.Files.empty() && !Own.HasType)
      if (Error Failure = takeType(*P, Own.Is.Files.front().second->Type))
        return createStringError(toString(std::move(Failure)) +
                                 ", and --dtype converts a file");
  return Error::success();
}

bool CaseBuilder::isComplete() const {
  for (const auto &[P, Own] : zip(Op.Inputs, Given))
    if (!Own.HasShape && P.Is != Presence::Optional)
      return false;
  return all_of(zip(Op.Attributes, Attributes), [](const auto &Pair) {
    const auto &[Declared, Value] = Pair;
    return Value || Declared.Default;
  });
}

/// Gives the family's sizes the values that the given shapes have for them.
std::optional<Case> CaseBuilder::follow(const Family &F) const {
  auto Patterns = llvm::concat<const ArgumentPattern>(F.Inputs, F.Outputs);
  NamedNumbers Sizes = F.Starts.front();
  for (const auto &[Pattern, Own] : zip(Patterns, Given))
    for (const auto &[Written, Extents] : zip(Pattern.Shapes, Own.Is.Shapes))
      for (const auto &[Name, Extent] : zip(Written, Extents))
        if (Name.asName() && Written.size() == Extents.size())
          Sizes[*Name.asName()] = Extent;
  std::optional<Case> Made = F.caseFor(Sizes, signature(), 0);
  if (!Made)
    return std::nullopt;
  // This also holds where the rank is not the family's.
  for (const auto &[Pattern, To] :
       zip(Patterns, llvm::concat<Argument>(Made->Inputs, Made->Outputs)))
    for (const auto &[Other, Own] : zip(Patterns, Given))
      if (Own.HasShape && Other.Shapes == Pattern.Shapes)
        To.Shapes = Own.Is.Shapes;
  return Made;
}

Expected<Case> CaseBuilder::complete(const Family *From) const {
  const auto First = find_if(
      Given, [](const GivenArgument &A) { return !A.Is.Shapes.empty(); });
  std::optional<Case> Made = From ? follow(*From) : emptyCase(Op);
  if (!Made || (!From && First == Given.end() && !Op.Inputs.empty()))
    return createStringError(
        "give the shape of an input, with --shape or --input");
  Made->Signature = signature();
  Made->Doubt.clear();
  Made->StatesOutputs |= !Op.HasInferShape;
  for (const auto &[Index, P, Own, To] :
       enumerate(Parameters, Given,
                 llvm::concat<Argument>(Made->Inputs, Made->Outputs))) {
    const bool IsOutput = Index >= Op.Inputs.size();
    Made->StatesOutputs |= IsOutput && Own.HasShape && !Own.Is.Shapes.empty();
    if (Own.HasShape || (P->Is == Presence::Optional && !IsOutput))
      To.Shapes = Own.Is.Shapes;
    else if (!From && First != Given.end())
      To.Shapes = {First->Is.Shapes.front()};
    if (!Own.Is.Files.empty() || !Own.Is.Values.empty() || Own.Is.Within)
      To = {To.Shapes, Own.Is.Files, Own.Is.Values, Own.Is.Within};
  }
  for (const auto &[Declared, Own, To] :
       zip(Op.Attributes, Attributes, Made->Attributes)) {
    if (Own || Declared.Default)
      To = Own ? *Own : *Declared.Default;
    else if (!From)
      return createStringError("the attribute '" + Declared.Name +
                               "' has no default; give it with --attr");
  }
  return std::move(*Made);
}

Expected<Case> run::caseFromOptions(const Environment &Env, const Operator &Op,
                                    ArrayRef<CaseOption> Options,
                                    std::vector<size_t> Signatures,
                                    FamilyFinder &Families) {
  CaseBuilder Builder(Op, std::move(Signatures));
  for (const CaseOption &Option : Options)
    if (Error Failure = Builder.take(Option))
      return Failure;
  if (Error Failure = Builder.takeTypesOfFiles())
    return Failure;
  if (Builder.isComplete() && !Families.hasRangeFile())
    return Builder.complete(nullptr);

  std::vector<Case> Cases;
  for (const Family &F : Families.find(Builder.signature()))
    if (std::optional<Case> Made = expectedToOptional(Builder.complete(&F)))
      Cases.push_back(std::move(*Made));
  for (const auto &[Made, Answer] : zip(Cases, askHost(Env, Op, Cases)))
    if (Answer.Refusal.empty())
      return Made;
  return Builder.complete(nullptr);
}

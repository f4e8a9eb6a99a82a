//===- DefinitionReader.cpp - From an OpDef to plain data -----------------===//

#include "DefinitionReader.h"
#include <algorithm>
#include <utility>

using namespace ascc::ophost;
using ops::OpParamDef;

/// The combinations of data types and formats that an operator takes. Each is a
/// row of the plain lists, with one value of each DataTypeList and FormatList.
class DefinitionReader::Signatures {
public:
  using Aspect = Choices OpParamDef::*;

  Signatures(const Parameters &Inputs, const Parameters &Outputs);

  size_t size() const { return Problem.empty() ? Count : 0; }
  /// Where a signature's value stands among the choices.
  size_t position(const Choices &Among, size_t Signature) const {
    const auto List = Strides.find(&Among);
    return (List == Strides.end() ? Signature : Signature / List->second) %
           Among.Values.size();
  }
  /// The choices at the end of a chain of Follow; null if it has no end.
  const Choices *sourceOf(const OpParamDef &Follower, Aspect Which) const;

  std::string Problem;

private:
  void add(const OpParamDef &Given, Aspect Which, const std::string &Noun);

  const Parameters &Inputs;
  size_t Count = 1;
  /// The first parameter that has several rows.
  std::string CountedBy;
  std::vector<const Choices *> Lists;
  std::map<const Choices *, size_t> Strides;
};

const DefinitionReader::Choices *
DefinitionReader::Signatures::sourceOf(const OpParamDef &Follower,
                                       Aspect Which) const {
  const Choices *Found = &(Follower.*Which);
  for (size_t Steps = 0; !Found->Follows.empty(); ++Steps) {
    auto Next = std::ranges::find(Inputs, Found->Follows, &OpParamDef::Name);
    if (Next == Inputs.end() || Steps == Inputs.size())
      return nullptr;
    Found = &(*Next.*Which);
  }
  return Found;
}

void DefinitionReader::Signatures::add(const OpParamDef &Given, Aspect Which,
                                       const std::string &Noun) {
  const Choices &Own = Given.*Which, *Source = sourceOf(Given, Which);
  const std::string Name = "'" + Given.Name + "'";
  const size_t Size = Own.Values.size();
  if (!Problem.empty())
    return;
  if (!Source) {
    Problem = Name + " follows '" + Own.Follows +
              "', which does not lead to an input with " + Noun;
  } else if (Source->Values.empty() && Which == &OpParamDef::Types) {
    Problem = Name + " has no " + Noun;
  } else if (Size > 1 && Own.IsList) {
    Lists.push_back(&Own);
  } else if (Size > 1 && Count == 1) {
    Count = Size;
    CountedBy = Name + " has " + std::to_string(Size) + " " + Noun;
  } else if (Size > 1 && Size != Count) {
    Problem = CountedBy + ", but " + Name + " has " + std::to_string(Size) +
              " " + Noun;
  }
}

DefinitionReader::Signatures::Signatures(const Parameters &Inputs,
                                         const Parameters &Outputs)
    : Inputs(Inputs) {
  for (const Parameters *Side : {&Inputs, &Outputs}) {
    for (const OpParamDef &Given : *Side) {
      add(Given, &OpParamDef::Types, "data types");
      add(Given, &OpParamDef::Formats, "formats");
    }
  }
  constexpr size_t MaxCount = 100000;
  for (const Choices *List : Lists) {
    Strides[List] = Count;
    Count = std::min(Count * List->Values.size(), MaxCount + 1);
  }
  if (Count > MaxCount)
    Problem = "its lists make more than " + std::to_string(MaxCount) +
              " combinations of data types and formats";
}

void DefinitionReader::addUnlessConfigured(const std::string &Chip,
                                           const ops::OpAICoreConfig &Config) {
  if (!std::ranges::count(Source.Core.Configs, Chip,
                          &ops::OpAICoreConfig::Chip))
    Source.Core.AddConfig(Chip.c_str(), Config);
}

void DefinitionReader::complete(Functions &Registered) const {
  if (!Registered.InferShape)
    Registered.InferShape = Source.InferShape;
  if (!Registered.Tiling)
    Registered.Tiling = Source.Core.Tiling;
}

/// What a chip's configuration leaves unsaid stays as it is for all chips.
DefinitionReader::Parameters
DefinitionReader::merge(const std::list<OpParamDef> &Common,
                        const std::list<OpParamDef> &OfChip) {
  Parameters All(Common.begin(), Common.end());
  for (const OpParamDef &New : OfChip) {
    auto Old = std::ranges::find(All, New.Name, &OpParamDef::Name);
    if (Old == All.end()) {
      All.push_back(New);
      continue;
    }
    for (Choices OpParamDef::*Which :
         {&OpParamDef::Types, &OpParamDef::Formats})
      if (!(New.*Which).Values.empty() || !(New.*Which).Follows.empty())
        *Old.*Which = New.*Which;
    if (New.Presence)
      Old->Presence = New.Presence;
    if (!New.ShapeFollows.empty())
      Old->ShapeFollows = New.ShapeFollows;
    if (!New.InitValues.empty())
      Old->InitValues = New.InitValues;
    Old->IsReadByHost |= New.IsReadByHost;
    Old->IsScalar |= New.IsScalar;
    Old->IsScalarList |= New.IsScalarList;
    Old->ShapeDependsOnCompute |= New.ShapeDependsOnCompute;
  }
  return All;
}

static std::variant<int64_t, uint64_t, double>
numberIn(const ops::ScalarVar &Value) {
  using enum ops::ScalarType;
  switch (Value.scalar_type) {
  case FLOAT32:
  case FLOAT16:
    return double{Value.scalar_num.value_f32};
  case UINT64:
    return Value.scalar_num.value_u64;
  default:
    return Value.scalar_num.value_i64;
  }
}

Parameter DefinitionReader::describe(const OpParamDef &Given,
                                     const Signatures &Table) {
  Parameter Result = {.Name = Given.Name,
                      .IsReadByHost = Given.IsReadByHost,
                      .IsScalar = Given.IsScalar,
                      .IsScalarList = Given.IsScalarList,
                      .ShapeDependsOnCompute = Given.ShapeDependsOnCompute};
  if (Given.Presence == ops::OPTIONAL)
    Result.Is = Presence::Optional;
  else if (Given.Presence == ops::DYNAMIC)
    Result.Is = Presence::Dynamic;

  const Choices *Types = Table.sourceOf(Given, &OpParamDef::Types);
  const Choices *Formats = Table.sourceOf(Given, &OpParamDef::Formats);
  for (size_t Signature = 0; Signature < Table.size(); ++Signature) {
    const size_t At = Table.position(*Types, Signature);
    TensorType &Added = Result.Types.emplace_back();
    Added.Type = DataType(Types->Values[At]);
    if (!Formats->Values.empty())
      Added.Layout =
          Format(Formats->Values[Table.position(*Formats, Signature)]);
    if (!Given.InitValues.empty())
      Added.InitValue =
          numberIn(Given.InitValues[At % Given.InitValues.size()]);
  }
  return Result;
}

Definition DefinitionReader::readFor(const ops::OpAICoreConfig &Config,
                                     const Functions &Registered) const {
  const Parameters Inputs = merge(Source.Inputs, Config.Inputs);
  const Parameters Outputs = merge(Source.Outputs, Config.Outputs);
  const Signatures Table(Inputs, Outputs);
  Definition Result = {
      {.Type = Source.Type,
       .Chip = Config.Chip,
       .KernelFile = Config.KernelFile,
       .KernelFunction = Config.KernelFunction,
       .NumSignatures = Table.size(),
       .HasTiling = Registered.Tiling != nullptr,
       .LaunchesWithEmptyOutputs = Source.Core.LaunchesWithEmptyOutputs,
       .Problem = Table.Problem}};

  for (const OpParamDef &Given : Inputs) {
    const bool IsRead =
        Registered.InputsReadByHost.contains(Result.Inputs.size());
    Result.Inputs.emplace_back(describe(Given, Table)).IsReadByHost |= IsRead;
  }
  for (const OpParamDef &Given : Outputs) {
    const bool IsComputed =
        Registered.OutputsShapedByKernel.contains(Result.Outputs.size());
    Result.Outputs.emplace_back(describe(Given, Table)).ShapeDependsOnCompute |=
        IsComputed;
    auto Followed =
        std::ranges::find(Inputs, Given.ShapeFollows, &OpParamDef::Name);
    // An input may in turn follow one that comes before it.
    while (Followed != Inputs.end() && !Followed->ShapeFollows.empty()) {
      auto Earlier = std::ranges::find(
          Inputs.begin(), Followed, Followed->ShapeFollows, &OpParamDef::Name);
      if (std::exchange(Followed, Earlier) == Earlier)
        break;
    }
    if (Followed != Inputs.end())
      Result.ShapeSources.push_back(Followed - Inputs.begin());
  }
  if (Result.ShapeSources.size() != Outputs.size())
    Result.ShapeSources.clear();
  Result.HasInferShape = Registered.InferShape || !Result.ShapeSources.empty();

  for (const ops::OpAttrDef &Given : Source.Attributes)
    Result.Attributes.push_back(*Given.Facts);
  return Result;
}

std::vector<Definition>
DefinitionReader::read(const Functions &Registered) const {
  if (Source.Core.Configs.empty())
    return {readFor({}, Registered)};
  std::vector<Definition> All;
  All.reserve(Source.Core.Configs.size());
  for (const ops::OpAICoreConfig &Config : Source.Core.Configs)
    All.push_back(readFor(Config, Registered));
  return All;
}

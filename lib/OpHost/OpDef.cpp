//===- OpDef.cpp - Recording what an OpDef says ---------------------------===//

#include "ascc/OpHost/Operator.h"
#include "ascc_host/op_def.h"

using namespace ops;
using ascc::ophost::Attribute;
using ascc::ophost::AttributeKind;

static std::string textOf(const char *Text) { return Text ? Text : ""; }

OpParamDef::OpParamDef(const char *Name) : Name(textOf(Name)) {}

OpParamDef &OpParamDef::findOrAdd(std::list<OpParamDef> &All,
                                  const char *Name) {
  for (OpParamDef &Known : All)
    if (Known.Name == textOf(Name))
      return Known;
  return All.emplace_back(Name);
}

OpParamDef &OpParamDef::ParamType(Option Is) {
  Presence = Is;
  return *this;
}

OpParamDef &OpParamDef::DataType(const std::vector<ge::DataType> &Values) {
  Types = {{Values.begin(), Values.end()}};
  return *this;
}

OpParamDef &OpParamDef::Format(const std::vector<ge::Format> &Values) {
  Formats = {{Values.begin(), Values.end()}};
  return *this;
}

OpParamDef &OpParamDef::DataTypeList(const std::vector<ge::DataType> &Values) {
  DataType(Values).Types.IsList = true;
  return *this;
}

OpParamDef &OpParamDef::FormatList(const std::vector<ge::Format> &Values) {
  Format(Values).Formats.IsList = true;
  return *this;
}

OpParamDef &OpParamDef::Follow(const char *Input, FollowType What) {
  auto Covers = [&](FollowType Part) {
    return What == Part || What == FollowType::ALL;
  };
  if (Covers(FollowType::DTYPE))
    Types = {.Follows = textOf(Input)};
  if (Covers(FollowType::FORMAT))
    Formats = {.Follows = textOf(Input)};
  if (Covers(FollowType::SHAPE))
    ShapeFollows = textOf(Input);
  return *this;
}

OpParamDef &OpParamDef::ValueDepend(Option Is, DependScope) {
  IsReadByHost = Is != IGNORE;
  return *this;
}

OpParamDef &OpParamDef::Scalar() {
  IsScalar = true;
  return *this;
}

OpParamDef &OpParamDef::ScalarList() {
  IsScalarList = true;
  return *this;
}

OpParamDef &OpParamDef::OutputShapeDependOnCompute() {
  ShapeDependsOnCompute = true;
  return *this;
}

OpParamDef &OpParamDef::InitValue(uint64_t Value) {
  return InitValue(ScalarVar(ScalarType::UINT64, Value));
}

OpParamDef &OpParamDef::InitValue(const ScalarVar &Value) {
  return InitValue(std::vector{Value});
}

OpParamDef &OpParamDef::InitValue(const std::vector<ScalarVar> &Values) {
  InitValues = Values;
  return *this;
}

OpAttrDef::OpAttrDef(const char *Name)
    : Facts(std::make_shared<Attribute>(Attribute{textOf(Name)})) {}

Attribute &OpAttrDef::change() {
  return *(Facts = std::make_shared<Attribute>(*Facts));
}

ge::AscendString OpAttrDef::GetName() const { return Facts->Name.c_str(); }

bool OpAttrDef::IsRequired() const { return Facts->IsRequired; }

OpAttrDef &OpAttrDef::AttrType(Option Is) {
  change().IsRequired = Is != OPTIONAL;
  return *this;
}

#define ATTRIBUTE_TYPE(Name, Type, Stored)                                     \
  OpAttrDef &OpAttrDef::Name() {                                               \
    change().Kind = AttributeKind::Name;                                       \
    return *this;                                                              \
  }                                                                            \
  OpAttrDef &OpAttrDef::Name(Type Value) {                                     \
    change().Default = Stored;                                                 \
    return Name();                                                             \
  }
ATTRIBUTE_TYPE(Bool, bool, Value)
ATTRIBUTE_TYPE(Int, int64_t, Value)
ATTRIBUTE_TYPE(Float, float, Value)
ATTRIBUTE_TYPE(String, const char *, textOf(Value))
ATTRIBUTE_TYPE(ListBool, const std::vector<bool> &, Value)
ATTRIBUTE_TYPE(ListInt, const std::vector<int64_t> &, Value)
ATTRIBUTE_TYPE(ListFloat, const std::vector<float> &, Value)
ATTRIBUTE_TYPE(ListListInt, const std::vector<std::vector<int64_t>> &, Value)

// These are here so that no operator has to compile them.
OpAICoreConfig::OpAICoreConfig() = default;
OpAICoreConfig::OpAICoreConfig(const OpAICoreConfig &) = default;
OpAICoreConfig &OpAICoreConfig::operator=(const OpAICoreConfig &) = default;
OpAICoreConfig::~OpAICoreConfig() = default;
OpDef::OpDef(const OpDef &) = default;
OpDef::~OpDef() = default;

OpAICoreConfig::OpAICoreConfig(const char *Soc) : Chip(textOf(Soc)) {}

OpParamDef &OpAICoreConfig::Input(const char *Name) {
  return OpParamDef::findOrAdd(Inputs, Name);
}

OpParamDef &OpAICoreConfig::Output(const char *Name) {
  return OpParamDef::findOrAdd(Outputs, Name);
}

OpAICoreConfig &OpAICoreConfig::ExtendCfgInfo(const char *Key,
                                              const char *Value) {
  if (textOf(Key) == "opFile.value")
    KernelFile = textOf(Value);
  else if (textOf(Key) == "opInterface.value")
    KernelFunction = textOf(Value);
  return *this;
}

OpAICoreDef &
OpAICoreDef::SetTiling(gert::OpImplRegisterV2::TilingKernelFunc Function) {
  Tiling = Function;
  return *this;
}

OpAICoreDef &OpAICoreDef::LaunchWithZeroEleOutputTensors(bool Launches) {
  LaunchesWithEmptyOutputs = Launches;
  return *this;
}

OpAICoreDef &OpAICoreDef::AddConfig(const char *Soc) {
  return AddConfig(Soc, {});
}

OpAICoreDef &OpAICoreDef::AddConfig(const char *Soc,
                                    const OpAICoreConfig &Config) {
  std::erase_if(Configs, [&](auto &Old) { return Old.Chip == textOf(Soc); });
  Configs.emplace_back(Config).Chip = textOf(Soc);
  return *this;
}

OpDef::OpDef(const char *Type) : Type(textOf(Type)) {}

OpParamDef &OpDef::Input(const char *Name) {
  return OpParamDef::findOrAdd(Inputs, Name);
}

OpParamDef &OpDef::Output(const char *Name) {
  return OpParamDef::findOrAdd(Outputs, Name);
}

OpAttrDef &OpDef::Attr(const char *Name) {
  for (OpAttrDef &Known : Attributes)
    if (Known.GetName() == Name)
      return Known;
  return Attributes.emplace_back(Name);
}

OpDef &
OpDef::SetInferShape(gert::OpImplRegisterV2::InferShapeKernelFunc Function) {
  InferShape = Function;
  return *this;
}

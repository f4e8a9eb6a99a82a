//===- op_def.h - The definition of an operator -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_HOST_OP_DEF_H
#define ASCC_ASCEND_ASCC_HOST_OP_DEF_H

#include "op_impl.h"
#include <list>
#include <optional>

namespace ge {
class Operator;
} // namespace ge

namespace optiling {
using OP_CHECK_FUNC = ge::graphStatus (*)(const ge::Operator &op,
                                          ge::AscendString &result);
using PARAM_GENERALIZE_FUNC =
    ge::graphStatus (*)(const ge::Operator &op, const ge::AscendString &config,
                        ge::AscendString &generalized_op_params);
} // namespace optiling

namespace ascc::ophost {
struct Attribute;
class DefinitionReader;
} // namespace ascc::ophost

/// A setting for the compiler of graphs, for the generated aclnn function or
/// for another processor. It changes neither the tiling nor the kernel.
#define ASCC_WITHOUT_EFFECT(Class, Name, ...)                                  \
  Class &Name(__VA_ARGS__) { return *this; }

namespace ops {

enum Option { IGNORE, OPTIONAL, REQUIRED, DYNAMIC, VIRTUAL };
enum class FollowType : uint32_t { ALL, DTYPE, FORMAT, SHAPE };
enum class DependScope : uint32_t { ALL, TILING };
enum class FormatCheckOption : uint32_t { DEFAULT, STRICT };
enum class CommentSection : uint32_t {
  CATEGORY,
  BRIEF,
  CONSTRAINTS,
  RESTRICTIONS,
  SEE,
  THIRDPARTYFWKCOMPAT
};

enum class ScalarType : uint32_t {
  UINT64,
  INT64,
  UINT32,
  INT32,
  UINT16,
  INT16,
  UINT8,
  INT8,
  FLOAT32,
  FLOAT16,
  INVALID_DTYPE = UINT32_MAX
};

union ScalarNum {
  uint64_t value_u64 = 0;
  int64_t value_i64;
  float value_f32;
};

struct ScalarVar {
  ScalarVar() = default;
  template <typename T> ScalarVar(ScalarType type, T num) : scalar_type(type) {
    if (type == ScalarType::FLOAT32 || type == ScalarType::FLOAT16)
      scalar_num.value_f32 = float(num);
    else
      scalar_num.value_i64 = int64_t(num);
  }

  ScalarType scalar_type = ScalarType::UINT64;
  ScalarNum scalar_num;
};

/// An input or an output.
class OpParamDef {
public:
  explicit OpParamDef(const char *name);

  OpParamDef &ParamType(Option param_type);
  /// The nth data type and the nth format of all parameters go together.
  OpParamDef &DataType(const std::vector<ge::DataType> &types);
  OpParamDef &Format(const std::vector<ge::Format> &formats);
  /// Each of these goes with every combination of the others.
  OpParamDef &DataTypeList(const std::vector<ge::DataType> &types);
  OpParamDef &FormatList(const std::vector<ge::Format> &formats);
  OpParamDef &Follow(const char *paramName, FollowType ftype = FollowType::ALL);

  OpParamDef &ValueDepend(Option value_depend,
                          DependScope scope = DependScope::ALL);
  OpParamDef &Scalar();
  OpParamDef &ScalarList();
  OpParamDef &OutputShapeDependOnCompute();
  OpParamDef &InitValue(uint64_t value);
  OpParamDef &InitValue(const ScalarVar &value);
  OpParamDef &InitValue(const std::vector<ScalarVar> &value);

  ASCC_WITHOUT_EFFECT(OpParamDef, UnknownShapeFormat,
                      const std::vector<ge::Format> &)
  ASCC_WITHOUT_EFFECT(OpParamDef, DataTypeForBinQuery,
                      const std::vector<ge::DataType> &)
  ASCC_WITHOUT_EFFECT(OpParamDef, FormatForBinQuery,
                      const std::vector<ge::Format> &)
  ASCC_WITHOUT_EFFECT(OpParamDef, AutoContiguous)
  ASCC_WITHOUT_EFFECT(OpParamDef, IgnoreContiguous)
  ASCC_WITHOUT_EFFECT(OpParamDef, To, ge::DataType)
  ASCC_WITHOUT_EFFECT(OpParamDef, To, const char *)
  ASCC_WITHOUT_EFFECT(OpParamDef, Version, uint32_t)
  ASCC_WITHOUT_EFFECT(OpParamDef, Comment, const char *)

private:
  friend ascc::ophost::DefinitionReader;
  friend class OpAICoreConfig;
  friend class OpDef;

  /// The data types or the formats.
  struct Choices {
    std::vector<int32_t> Values;
    bool IsList = false;
    /// The input whose choice this one repeats, if any.
    std::string Follows;
  };

  static OpParamDef &findOrAdd(std::list<OpParamDef> &All, const char *Name);

  std::string Name, ShapeFollows;
  std::optional<Option> Presence;
  Choices Types, Formats;
  std::vector<ScalarVar> InitValues;
  bool IsReadByHost = false, IsScalar = false, IsScalarList = false,
       ShapeDependsOnCompute = false;
};

/// Each function that names a type takes the default value, if there is one.
class OpAttrDef {
public:
  explicit OpAttrDef(const char *name);

  OpAttrDef &AttrType(Option attr_type);
#define ASCC_ATTRIBUTE_TYPE(Name, ...)                                         \
  OpAttrDef &Name();                                                           \
  OpAttrDef &Name(__VA_ARGS__ value);
  ASCC_ATTRIBUTE_TYPE(Bool, bool)
  ASCC_ATTRIBUTE_TYPE(Int, int64_t)
  ASCC_ATTRIBUTE_TYPE(Float, float)
  ASCC_ATTRIBUTE_TYPE(String, const char *)
  ASCC_ATTRIBUTE_TYPE(ListBool, const std::vector<bool> &)
  ASCC_ATTRIBUTE_TYPE(ListInt, const std::vector<int64_t> &)
  ASCC_ATTRIBUTE_TYPE(ListFloat, const std::vector<float> &)
  ASCC_ATTRIBUTE_TYPE(ListListInt, const std::vector<std::vector<int64_t>> &)
#undef ASCC_ATTRIBUTE_TYPE
  ASCC_WITHOUT_EFFECT(OpAttrDef, Version, uint32_t)
  ASCC_WITHOUT_EFFECT(OpAttrDef, Comment, const char *)

  ge::AscendString GetName() const;
  bool IsRequired() const;

private:
  friend ascc::ophost::DefinitionReader;

  /// Copies share this until one of them changes.
  ascc::ophost::Attribute &change();
  std::shared_ptr<ascc::ophost::Attribute> Facts;
};

/// What differs on one chip.
class OpAICoreConfig {
public:
  OpAICoreConfig();
  OpAICoreConfig(const char *soc);
  OpAICoreConfig(const OpAICoreConfig &aicore_config);
  OpAICoreConfig &operator=(const OpAICoreConfig &aicore_config);
  ~OpAICoreConfig();

  OpParamDef &Input(const char *name);
  OpParamDef &Output(const char *name);
  /// "opFile.value" and "opInterface.value" name the kernel's file and
  /// function.
  OpAICoreConfig &ExtendCfgInfo(const char *key, const char *value);

  ASCC_WITHOUT_EFFECT(OpAICoreConfig, DynamicCompileStaticFlag, bool)
  ASCC_WITHOUT_EFFECT(OpAICoreConfig, DynamicFormatFlag, bool)
  ASCC_WITHOUT_EFFECT(OpAICoreConfig, DynamicRankSupportFlag, bool)
  ASCC_WITHOUT_EFFECT(OpAICoreConfig, DynamicShapeSupportFlag, bool)
  ASCC_WITHOUT_EFFECT(OpAICoreConfig, NeedCheckSupportFlag, bool)
  ASCC_WITHOUT_EFFECT(OpAICoreConfig, PrecisionReduceFlag, bool)

private:
  friend ascc::ophost::DefinitionReader;
  friend class OpAICoreDef;

  std::string Chip, KernelFile, KernelFunction;
  std::list<OpParamDef> Inputs, Outputs;
};

class OpAICoreDef {
public:
  OpAICoreDef &SetTiling(gert::OpImplRegisterV2::TilingKernelFunc func);
  OpAICoreDef &LaunchWithZeroEleOutputTensors(bool launchFlag);
  OpAICoreDef &AddConfig(const char *soc);
  OpAICoreDef &AddConfig(const char *soc, const OpAICoreConfig &aicore_config);

  ASCC_WITHOUT_EFFECT(OpAICoreDef, SetCheckSupport, optiling::OP_CHECK_FUNC)
  ASCC_WITHOUT_EFFECT(OpAICoreDef, SetOpSelectFormat, optiling::OP_CHECK_FUNC)
  ASCC_WITHOUT_EFFECT(OpAICoreDef, SetOpSupportInfo, optiling::OP_CHECK_FUNC)
  ASCC_WITHOUT_EFFECT(OpAICoreDef, SetOpSpecInfo, optiling::OP_CHECK_FUNC)
  ASCC_WITHOUT_EFFECT(OpAICoreDef, SetParamGeneralize,
                      optiling::PARAM_GENERALIZE_FUNC)

private:
  friend ascc::ophost::DefinitionReader;

  gert::OpImplRegisterV2::TilingKernelFunc Tiling = nullptr;
  std::vector<OpAICoreConfig> Configs;
  bool LaunchesWithEmptyOutputs = false;
};

/// The operator's kernel for the AI CPU, or for the host's.
class OpAICPUDef {
public:
  ASCC_WITHOUT_EFFECT(OpAICPUDef, Engine, const char *)
  ASCC_WITHOUT_EFFECT(OpAICPUDef, FlagPartial, bool)
  ASCC_WITHOUT_EFFECT(OpAICPUDef, ComputeCost, const char *)
  ASCC_WITHOUT_EFFECT(OpAICPUDef, FlagAsync, bool)
  ASCC_WITHOUT_EFFECT(OpAICPUDef, OpkernelLib, const char *)
  ASCC_WITHOUT_EFFECT(OpAICPUDef, KernelSo, const char *)
  ASCC_WITHOUT_EFFECT(OpAICPUDef, FunctionName, const char *)
  ASCC_WITHOUT_EFFECT(OpAICPUDef, UserDefined, bool)
  ASCC_WITHOUT_EFFECT(OpAICPUDef, ExtendCfgInfo, const char *, const char *)
};
using OpHostCPUDef = OpAICPUDef;

class OpDef {
public:
  explicit OpDef(const char *type);
  OpDef(const OpDef &op_def);
  virtual ~OpDef();

  /// The order of the first calls is that of the kernel's parameters.
  OpParamDef &Input(const char *name);
  OpParamDef &Output(const char *name);
  OpAttrDef &Attr(const char *name);

  OpDef &SetInferShape(gert::OpImplRegisterV2::InferShapeKernelFunc func);
  OpAICoreDef &AICore() { return Core; }
  OpAICPUDef &AICPU() { return Cpu; }
  OpHostCPUDef &HostCPU() { return Cpu; }

  ASCC_WITHOUT_EFFECT(OpDef, SetInferShapeRange,
                      gert::OpImplRegisterV2::InferShapeRangeKernelFunc)
  ASCC_WITHOUT_EFFECT(OpDef, SetInferDataType,
                      gert::OpImplRegisterV2::InferDataTypeKernelFunc)
  ASCC_WITHOUT_EFFECT(OpDef, FormatMatchMode, FormatCheckOption)
  ASCC_WITHOUT_EFFECT(OpDef, EnableFallBack)
  ASCC_WITHOUT_EFFECT(OpDef, Comment, CommentSection, const char *)

private:
  friend ascc::ophost::DefinitionReader;

  std::string Type;
  std::list<OpParamDef> Inputs, Outputs;
  std::list<OpAttrDef> Attributes;
  gert::OpImplRegisterV2::InferShapeKernelFunc InferShape = nullptr;
  OpAICoreDef Core;
  OpAICPUDef Cpu;
};

} // namespace ops

#undef ASCC_WITHOUT_EFFECT

namespace ascc::ophost {

/// The functions run on first use, once the variables of all files have their
/// values.
bool addDefinition(const char *Type, ops::OpDef (*Create)(const char *));
bool addConfig(const char *Type, const char *Chip,
               ops::OpAICoreConfig (*Create)());

} // namespace ascc::ophost

#define OP_ADD(opType, ...)                                                    \
  __ASCC_REGISTRATION = ::ascc::ophost::addDefinition(                         \
      #opType, [](const char *name) -> ::ops::OpDef { return opType(name); })

#define REGISTER_OP_AICORE_CONFIG(opType, socVersion, ...)                     \
  __ASCC_REGISTRATION =                                                        \
      ::ascc::ophost::addConfig(#opType, #socVersion, __VA_ARGS__)

#endif // ASCC_ASCEND_ASCC_HOST_OP_DEF_H

//===- Operator.h - Calling an operator's host code -------------*- C++ -*-===//
//
// Host code registers its operators with libascc_ophost when it is loaded. The
// functions here run that code in the caller's process, so they crash or hang
// if it does.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_OPHOST_OPERATOR_H
#define ASCC_OPHOST_OPERATOR_H

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ascc::ophost {

/// These have the numbers of ge::DataType and ge::Format. A definition may also
/// name a type that no kernel can have, and that is not listed.
enum class DataType : int32_t {
#define DATA_TYPE(Name, Number, ...) Name = Number,
#include "ascc/ABI/DataTypes.def"
};
enum class Format : int32_t {
#define FORMAT(Name, Number) Name = Number,
#include "ascc/ABI/Formats.def"
};

/// Such as "DT_FLOAT16" and "FORMAT_ND".
std::string nameOf(DataType Type);
std::string nameOf(Format Layout);
/// The width of an element; 0 if it has no fixed one.
unsigned bitsOf(DataType Type);

//===----------------------------------------------------------------------===//
// Definitions
//===----------------------------------------------------------------------===//

enum class Presence { Required, Optional, Dynamic };

/// What an input or output is in one signature of its operator.
struct TensorType {
  DataType Type = DataType::DT_FLOAT;
  Format Layout = Format::FORMAT_ND;
  /// What an output is filled with, if tiling sets NeedsAtomic.
  std::optional<std::variant<int64_t, uint64_t, double>> InitValue;
};

/// An input or an output.
struct Parameter {
  std::string Name;
  Presence Is = Presence::Required;
  /// One for each signature.
  std::vector<TensorType> Types;
  /// Host code reads this input's elements, so a Call has to give its Bytes.
  bool IsReadByHost = false;
  /// Callers give a scalar, or a list of them, for this input.
  bool IsScalar = false, IsScalarList = false;
  /// The kernel reports this output's shape, in an argument after the outputs.
  bool ShapeDependsOnCompute = false;
};

/// In the order of AttributeValue's alternatives.
enum class AttributeKind {
  Bool,
  Int,
  Float,
  String,
  ListBool,
  ListInt,
  ListFloat,
  ListListInt
};
using AttributeValue =
    std::variant<bool, int64_t, float, std::string, std::vector<bool>,
                 std::vector<int64_t>, std::vector<float>,
                 std::vector<std::vector<int64_t>>>;

struct Attribute {
  std::string Name;
  AttributeKind Kind = AttributeKind::Int;
  bool IsRequired = true;
  std::optional<AttributeValue> Default;
};

/// An OpDef, as it is on one chip.
struct Operator {
  /// Such as "AddCustom".
  std::string Type;
  /// As AddConfig spells it, such as "ascend910b".
  std::string Chip;
  /// The kernel's file without its suffix, and its function. Each is empty
  /// unless the definition names it.
  std::string KernelFile, KernelFunction;
  std::vector<Parameter> Inputs, Outputs;
  std::vector<Attribute> Attributes;
  /// The length of each parameter's Types.
  size_t NumSignatures = 0;
  /// Also true if every output follows the shape of an input.
  bool HasInferShape = false;
  bool HasTiling = false;
  /// Whether the kernel is launched even if no output has an element.
  bool LaunchesWithEmptyOutputs = false;
  /// What is wrong with the definition. If anything is, it has no signature.
  std::string Problem;
};

/// One for each AddConfig of each OpDef that is loaded, by type and then in the
/// definition's order. An OpDef without any gives one with an empty Chip.
std::vector<Operator> registeredOperators();

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

struct Tensor {
  DataType Type = DataType::DT_FLOAT;
  Format Layout = Format::FORMAT_ND;
  /// Empty for a scalar.
  std::vector<int64_t> Shape;
  /// The elements, if host code may read them.
  std::optional<std::vector<unsigned char>> Bytes;
};

struct Call {
  /// Those of an Operator.
  std::string Type, Chip;
  /// In place of the chip's own numbers.
  std::optional<uint32_t> CubeCores, VectorCores;
  /// For each parameter: one tensor, none if it is optional and absent, or any
  /// number if it is dynamic.
  std::vector<std::vector<Tensor>> Inputs, Outputs;
  /// One for each attribute, of its kind.
  std::vector<AttributeValue> Attributes;
};

/// Why a call has no result.
struct Refusal {
  /// The first error that the host code logged, or else what it returned.
  std::string Message;
  /// Where it logged the error; empty and 0 if it logged none.
  std::string File;
  unsigned Line = 0;
};

struct TemplateArgument {
  std::string Name;
  /// A number that --kernel-template-input takes.
  uint64_t Value = 0;
};

struct Tiling {
  uint64_t Key = 0;
  /// What Key stands for, if the host code has an ASCENDC_TPL_SEL that lists
  /// it.
  std::vector<TemplateArgument> TemplateArguments;
  /// 0 if the tiling function set none.
  uint32_t BlockDim = 0;
  std::vector<unsigned char> Data;
  /// In bytes, with the part for the vendor's library if the host added it.
  std::vector<uint64_t> WorkspaceSizes;
  /// The dynamic UB of a SIMT kernel, in bytes.
  uint32_t LocalMemorySize = 0;
  /// The x, y and z of a pure SIMT kernel; all 0 unless they were set.
  std::array<uint32_t, 3> SimtGridDim = {}, SimtBlockDim = {};
  uint32_t ScheduleMode = 0;
  bool NeedsAtomic = false;
};

/// Sets the Shape of each tensor in Outputs. A dimension is negative if it
/// depends on what the kernel computes.
std::optional<Refusal> inferShape(Call &Operands);

/// Calls TilingParse, if there is one, and then the tiling function.
std::variant<Tiling, Refusal> runTiling(const Call &Operands);

} // namespace ascc::ophost

#endif // ASCC_OPHOST_OPERATOR_H

//===- types.h - Statuses, data types and formats ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_HOST_TYPES_H
#define ASCC_ASCEND_ASCC_HOST_TYPES_H

#include "../graph/c_types.h"
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace ge {

using char_t = char;
using float32_t = float;
using float64_t = double;

using graphStatus = uint32_t;
using Status = uint32_t;
inline constexpr Status SUCCESS = 0, FAILED = 0xFFFFFFFF;
inline constexpr graphStatus GRAPH_SUCCESS = 0;
inline constexpr graphStatus GRAPH_FAILED = 0xFFFFFFFF;
inline constexpr graphStatus GRAPH_NOT_CHANGED = 1343242304;
inline constexpr graphStatus GRAPH_PARAM_INVALID = 50331649;
inline constexpr graphStatus GRAPH_NODE_WITHOUT_CONST_INPUT = 50331648;
inline constexpr graphStatus GRAPH_NODE_NEED_REPASS = 50331647;
inline constexpr graphStatus GRAPH_INVALID_IR_DEF = 50331646;
inline constexpr graphStatus OP_WITHOUT_IR_DATATYPE_INFER_RULE = 50331645;
inline constexpr graphStatus GRAPH_PARAM_OUT_OF_RANGE = 50331644;
inline constexpr graphStatus GRAPH_MEM_OPERATE_FAILED = 50331539;
inline constexpr graphStatus GRAPH_NULL_PTR = 50331538;
inline constexpr graphStatus GRAPH_MEMCPY_FAILED = 50331537;
inline constexpr graphStatus GRAPH_MEMSET_FAILED = 50331536;
inline constexpr graphStatus GRAPH_MATH_CAL_FAILED = 50331429;
inline constexpr graphStatus GRAPH_ADD_OVERFLOW = 50331428;
inline constexpr graphStatus GRAPH_MUL_OVERFLOW = 50331427;
inline constexpr graphStatus GRAPH_RoundUp_Overflow = 50331426;

enum DataType : int32_t {
#define HOST_DATA_TYPE(Name, Number, Bits) Name = Number,
#include "data_types.def"
  DT_MAX
};

enum Format : int32_t {
#define FORMAT(Name, Number) Name = Number,
#include "../../ascc/ABI/Formats.def"
  FORMAT_END,
  FORMAT_MAX = 0xFF
};

/// A dimension, and the only dimension of a shape whose rank is unknown.
inline constexpr int64_t UNKNOWN_DIM = -1, UNKNOWN_DIM_NUM = -2;
extern const std::vector<int64_t> UNKNOWN_SHAPE, UNKNOWN_RANK;

inline constexpr int32_t kDataTypeSizeBitOffset = 1000;

/// The bytes of an element. For less than a byte, it is 1000 plus the bits; for
/// no fixed width, -1.
int GetSizeByDataType(DataType data_type);
/// Rounded up to whole bytes; -1 for a negative count or no fixed width.
int64_t GetSizeInBytes(int64_t element_count, DataType data_type);

/// Null if there is no such format.
const char_t *GetFormatName(Format format);
// From its lowest bit, a format has 8 bits of its own, 16 of a sub-format and 4
// for C0.
inline int32_t GetPrimaryFormat(int32_t format) { return format & 0xFF; }
inline int32_t GetSubFormat(int32_t format) { return format >> 8 & 0xFFFF; }
inline int32_t GetC0Format(int32_t format) { return format >> 24 & 0xF; }
inline bool HasSubFormat(int32_t format) { return GetSubFormat(format) != 0; }
inline bool HasC0Format(int32_t format) { return GetC0Format(format) != 0; }
inline int64_t GetC0Value(int32_t format) {
  return HasC0Format(format) ? 1 << (GetC0Format(format) - 1) : -1;
}

/// These return true if the result does not fit.
template <typename TLhs, typename TRhs, typename TRet>
bool AddOverflow(TLhs lhs, TRhs rhs, TRet &ret) {
  return __builtin_add_overflow(lhs, rhs, &ret);
}
template <typename TLhs, typename TRhs, typename TRet>
bool MulOverflow(TLhs lhs, TRhs rhs, TRet &ret) {
  return __builtin_mul_overflow(lhs, rhs, &ret);
}

class AscendString {
public:
  AscendString() = default;
  AscendString(const char_t *name) : Text(name ? name : "") {}
  AscendString(const char_t *name, size_t length)
      : Text(name ? name : "", name ? length : 0) {}

  const char_t *GetString() const { return Text.c_str(); }
  size_t GetLength() const { return Text.size(); }
  size_t Find(const AscendString &part) const { return Text.find(part.Text); }
  size_t Hash() const { return std::hash<std::string>()(Text); }

  bool operator==(const AscendString &d) const { return Text == d.Text; }
  bool operator!=(const AscendString &d) const { return Text != d.Text; }
  bool operator<(const AscendString &d) const { return Text < d.Text; }
  bool operator>(const AscendString &d) const { return Text > d.Text; }
  bool operator<=(const AscendString &d) const { return Text <= d.Text; }
  bool operator>=(const AscendString &d) const { return Text >= d.Text; }

private:
  std::string Text;
};

/// A data type is spelled as "DT_FLOAT", and a format as "ND".
class TypeUtils {
public:
  static std::string DataTypeToSerialString(DataType data_type);
  static std::string FormatToSerialString(Format format);
  static DataType SerialStringToDataType(const std::string &str);
  static Format SerialStringToFormat(const std::string &str);
  static AscendString DataTypeToAscendString(const DataType &data_type);
  static AscendString FormatToAscendString(const Format &format);
  static DataType AscendStringToDataType(const AscendString &str);
  static Format AscendStringToFormat(const AscendString &str);
  static bool GetDataTypeLength(DataType data_type, uint32_t &length);
};

} // namespace ge

#endif // ASCC_ASCEND_ASCC_HOST_TYPES_H

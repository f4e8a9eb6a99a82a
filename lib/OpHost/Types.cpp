//===- Types.cpp - The names and widths of data types and formats ---------===//

#include "ascc_host/types.h"
#include "ascc/OpHost/Operator.h"
#include <string_view>

using namespace ascc;
using namespace ge;

namespace {

struct TypeInfo {
  std::string_view Name;
  DataType Type;
  unsigned Bits;
};

struct FormatInfo {
  /// Without "FORMAT_".
  std::string_view Name;
  Format Layout;
};

} // namespace

static constexpr TypeInfo AllTypes[] = {
#define HOST_DATA_TYPE(Name, Number, Bits) {#Name, Name, Bits},
#include "ascc_host/data_types.def"
};

static constexpr std::string_view FormatPrefix = "FORMAT_";
static constexpr FormatInfo AllFormats[] = {
#define FORMAT(Name, Number)                                                   \
  {std::string_view(#Name).substr(FormatPrefix.size()), Name},
#include "ascc/ABI/Formats.def"
};

#define DATA_TYPE(Name, Number, ...) static_assert(Name == Number);
#include "ascc/ABI/DataTypes.def"

const std::vector<int64_t> ge::UNKNOWN_SHAPE = {UNKNOWN_DIM};
const std::vector<int64_t> ge::UNKNOWN_RANK = {UNKNOWN_DIM_NUM};

static TypeInfo infoOf(DataType Type) {
  for (const TypeInfo &Info : AllTypes)
    if (Info.Type == Type)
      return Info;
  return {"UNDEFINED", DT_UNDEFINED, 0};
}

int ge::GetSizeByDataType(DataType Type) {
  const int Bits = infoOf(Type).Bits;
  return Bits == 0 ? -1 : Bits < 8 ? kDataTypeSizeBitOffset + Bits : Bits / 8;
}

int64_t ge::GetSizeInBytes(int64_t Count, DataType Type) {
  const unsigned Bits = infoOf(Type).Bits;
  const __int128_t Bytes = (__int128_t{Count} * Bits + 7) / 8;
  return Count < 0 || Bits == 0 || Bytes > INT64_MAX ? -1 : int64_t(Bytes);
}

const char *ge::GetFormatName(Format Layout) {
  for (const FormatInfo &Info : AllFormats)
    if (Info.Layout == GetPrimaryFormat(Layout))
      return Info.Name.data();
  return nullptr;
}

std::string TypeUtils::DataTypeToSerialString(DataType Type) {
  return std::string(infoOf(Type).Name);
}

std::string TypeUtils::FormatToSerialString(Format Layout) {
  const char *Name = GetFormatName(Layout);
  return Name ? Name : "RESERVED";
}

DataType TypeUtils::SerialStringToDataType(const std::string &Name) {
  for (const TypeInfo &Info : AllTypes)
    if (Info.Name == Name)
      return Info.Type;
  return DT_UNDEFINED;
}

Format TypeUtils::SerialStringToFormat(const std::string &Name) {
  for (const FormatInfo &Info : AllFormats)
    if (Info.Name == Name)
      return Info.Layout;
  return FORMAT_RESERVED;
}

AscendString TypeUtils::DataTypeToAscendString(const DataType &Type) {
  return DataTypeToSerialString(Type).c_str();
}

AscendString TypeUtils::FormatToAscendString(const Format &Layout) {
  return FormatToSerialString(Layout).c_str();
}

DataType TypeUtils::AscendStringToDataType(const AscendString &Name) {
  return SerialStringToDataType(Name.GetString());
}

Format TypeUtils::AscendStringToFormat(const AscendString &Name) {
  return SerialStringToFormat(Name.GetString());
}

bool TypeUtils::GetDataTypeLength(DataType Type, uint32_t &Length) {
  const int Size = GetSizeByDataType(Type);
  if (Size > 0)
    Length = Size;
  return Size > 0;
}

std::string ophost::nameOf(ophost::DataType Type) {
  return TypeUtils::DataTypeToSerialString(ge::DataType(Type));
}

std::string ophost::nameOf(ophost::Format Layout) {
  return std::string(FormatPrefix) +
         TypeUtils::FormatToSerialString(ge::Format(Layout));
}

unsigned ophost::bitsOf(ophost::DataType Type) {
  return infoOf(ge::DataType(Type)).Bits;
}

//===- ApiTable.h - Which product has which API -----------------*- C++ -*-===//
//
// The table is generated from the records in lib/Api/Records.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_API_APITABLE_H
#define ASCC_API_APITABLE_H

#include "ascc/Target/Products.h"
#include <span>

namespace ascc {

/// What kind of code calls an API. Some C functions of different units share a
/// name, and each has a record of its own.
enum class ApiUnit : uint8_t { AiCore, Simt, Register };

/// A set of element types, as bits by their number.
using ElementSet = uint32_t;
constexpr ElementSet setOf(ElementType T) { return 1U << size_t(T); }
/// Has even the types that are no ElementType.
inline constexpr ElementSet AnyElement = ~ElementSet{0};

/// Picks the overloads of an API that share their element types.
struct OverloadGroup {
  /// Empty for the main ones.
  std::string_view Variant;
  bool ByRepeats;
};

/// Is no pointer, so loading the plugin need not relocate thousands of them.
using ApiName = char[48];

struct Api {
  /// "AscendC::TPipe", or nothing for a global name.
  std::string_view scope() const;
  /// None if the product lacks those overloads.
  ElementSet elementsOn(const Product &P, OverloadGroup Overloads) const;

  ApiName Name;
  uint8_t ScopeIndex;
  ApiUnit Unit;
  bool IsModelled;
  /// Whether it is declared only in files that name it.
  bool IsOptional;
  ProductSet Products;
  uint16_t FirstTypeRow, NumTypeRows;
};

/// The APIs of any scope that have an unqualified name, by their units. The
/// name of a function's '_sync' twin stands for that of the function.
std::span<const Api> apisNamed(std::string_view Name);

/// Finds "AscendC::Reg::Add". If several units have the name, it takes the
/// preferred one, or else the first.
const Api *findApi(std::string_view QualifiedName,
                   ApiUnit Preferred = ApiUnit::AiCore);

/// Whether the vendor documents this header and ascc does not have it.
bool isMissingHeader(std::string_view Path);

/// For an inner header of the toolkit, which the manual does not list: the one
/// below include/ascend that stands in for it. Empty for any other path.
std::string_view headerInPlaceOf(std::string_view Path);

} // namespace ascc

#endif // ASCC_API_APITABLE_H

//===- ApiTable.h - Which product has which API -----------------*- C++ -*-===//

#ifndef ASCC_MACHINE_APITABLE_H
#define ASCC_MACHINE_APITABLE_H

#include "ascc/Target/Target.h"

namespace ascc {

/// Where a name is found: a family of free names, or a class.
enum class ApiScope : uint8_t {
  Library,
  Simt,
  Register,
  Std,
  TPipe,
  TQueBind,
  TBuf,
  LocalMemAllocator,
  LocalTensor,
  GlobalTensor,
};

/// The scope of the members of an API class.
std::optional<ApiScope> scopeOfClass(std::string_view Name);

struct ApiInfo {
  ApiScope Scope;
  ProductSet Products;
  bool IsModelled;
};

std::optional<ApiInfo> findApi(ApiScope Scope, std::string_view Name);

/// Whether the vendor documents this header and ascc does not have it.
bool isMissingHeader(std::string_view Path);

/// A set of element types, as bits by their number.
using ElementSet = uint32_t;
constexpr ElementSet setOf(ElementType T) { return 1U << size_t(T); }

/// The types that a row of ElementSupport.def allows on a product.
ElementSet supportedElements(std::string_view Row, const Product &P);

} // namespace ascc

#endif // ASCC_MACHINE_APITABLE_H

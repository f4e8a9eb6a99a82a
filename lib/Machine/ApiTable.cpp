//===- ApiTable.cpp - Which product has which API -------------------------===//

#include "ascc/Machine/ApiTable.h"
#include <algorithm>

using namespace ascc;

namespace {

// In the order of AllProducts.
enum : ProductSet {
  P2201 = 1,
  P3510 = 2,
  P3002 = 4,
  P2002 = 8,
  P1001 = 16,
  Every = 31
};
enum : bool { Missing, Modelled };

enum : ElementSet {
#define ELEMENT_TYPE(Name, ...) Name = setOf(ElementType::Name),
#include "ascc/ABI/ElementTypes.def"
  Integers = I8 | U8 | I16 | U16 | I32 | U32 | I64 | U64,
  Floats = F16 | BF16 | F32,
  Float8 = HiF8 | F8E4M3 | F8E5M2 | F8E8M0,
  Float4 = F4E2M1 | F4E1M2,
  Common = I16 | U16 | F16 | I32 | U32 | F32,
  Factors = I8 | U8 | I32 | U32 | Floats,
};

/// Holds no pointer, so loading the plugin need not relocate thousands of them.
struct Row {
  char Name[48];
  ApiScope Scope;
  uint8_t Products;
  bool IsModelled;
};

} // namespace

static constexpr Row Rows[] = {
#define API(Scope, Name, Products, Status)                                     \
  {Name, ApiScope::Scope, Products, Status},
#include "Apis.def"
};

std::optional<ApiScope> ascc::scopeOfClass(std::string_view Name) {
  static constexpr std::pair<std::string_view, ApiScope> Classes[] = {
      {"TPipe", ApiScope::TPipe},
      {"TQue", ApiScope::TQueBind},
      {"TQueBind", ApiScope::TQueBind},
      {"TBuf", ApiScope::TBuf},
      {"LocalMemAllocator", ApiScope::LocalMemAllocator},
      {"LocalTensor", ApiScope::LocalTensor},
      {"GlobalTensor", ApiScope::GlobalTensor}};
  for (auto [Class, Scope] : Classes)
    if (Class == Name)
      return Scope;
  return std::nullopt;
}

std::optional<ApiInfo> ascc::findApi(ApiScope Scope, std::string_view Name) {
  const Row *R =
      std::partition_point(std::begin(Rows), std::end(Rows),
                           [&](const Row &R) { return R.Name < Name; });
  for (; R != std::end(Rows) && R->Name == Name; ++R)
    if (R->Scope == Scope)
      return ApiInfo{Scope, R->Products, R->IsModelled};
  return std::nullopt;
}

bool ascc::isMissingHeader(std::string_view Path) {
  static constexpr std::string_view Headers[] = {
#define HEADER(Name) Name,
#include "MissingHeaders.def"
  };
  // A name that ends in a slash stands for all in that folder.
  return std::any_of(std::begin(Headers), std::end(Headers), [&](auto Name) {
    return (Name.back() == '/' ? Path.substr(0, Name.size()) : Path) == Name;
  });
}

ElementSet ascc::supportedElements(std::string_view Row, const Product &P) {
  static constexpr struct {
    std::string_view Name;
    ElementSet ByProduct[NumProducts];
  } Support[] = {
#define ELEMENT_SUPPORT(Name, ...) {Name, {__VA_ARGS__}},
#include "ElementSupport.def"
  };
  for (const auto &S : Support)
    if (S.Name == Row)
      return S.ByProduct[&P - AllProducts.data()];
  constexpr std::string_view Suffix = "Repeats";
  if (Row.size() <= Suffix.size() ||
      Row.substr(Row.size() - Suffix.size()) != Suffix)
    return 0;
  Row.remove_suffix(Suffix.size());
  return supportedElements(Row, P) & (Common | BF16);
}

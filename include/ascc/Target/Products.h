//===- Products.h - The products and their features -------------*- C++ -*-===//

#ifndef ASCC_TARGET_PRODUCTS_H
#define ASCC_TARGET_PRODUCTS_H

#include "ascc/Target/Hardware.h"
#include <array>
#include <string>

namespace ascc {

enum class ProductId : uint8_t {
#define PRODUCT(Architecture, ...) Dav##Architecture,
#include "Products.def"
};

/// A set of products, as bits by ProductId.
using ProductSet = unsigned;

/// Each product as a set, for tables.
namespace products {
#define PRODUCT(Architecture, ...)                                             \
  inline constexpr ProductSet Dav##Architecture =                              \
      1U << unsigned(ProductId::Dav##Architecture);
#include "Products.def"

inline constexpr ProductSet ByFeature[] = {
#define FEATURE(Name, Products) Products,
#include "Products.def"
};
} // namespace products

enum class Feature : uint8_t {
#define FEATURE(Name, Products) Name,
#include "Products.def"
};

constexpr ProductSet productsWith(Feature F) {
  return products::ByFeature[size_t(F)];
}

struct Product {
  ProductId Id;
  /// Itself, or the product whose APIs it has.
  ProductId ApisOf;
  /// The value of __NPU_ARCH__.
  int Architecture;
  /// The value of --npu-arch.
  std::string_view Name;
  /// A name that --npu-soc takes and aclrtGetSocName gives.
  std::string_view Soc;
  /// The middle of __DAV_*_VEC__.
  std::string_view CoreName;
  int CubeCores, VectorCores;
  int EventIds;
  /// The period of the system counter.
  int CycleNanoseconds;
  /// In bytes, by Memory; 0 where the product has no such memory.
  std::array<int64_t, NumMemories> Capacity;

  constexpr bool has(Feature F) const {
    return productsWith(F) >> unsigned(Id) & 1;
  }
};

inline constexpr std::array AllProducts = [] {
  constexpr int64_t K = 1024;
  return std::array{
#define PRODUCT(Architecture, ApisOf, Soc, CoreName, CubeCores, VectorCores,   \
                EventIds, CycleNanoseconds, ...)                               \
  Product{ProductId::Dav##Architecture,                                        \
          ProductId::Dav##ApisOf,                                              \
          Architecture,                                                        \
          "dav-" #Architecture,                                                \
          Soc,                                                                 \
          CoreName,                                                            \
          CubeCores,                                                           \
          VectorCores,                                                         \
          EventIds,                                                            \
          CycleNanoseconds,                                                    \
          {/*Private=*/0, /*GM=*/0, __VA_ARGS__}},
#include "Products.def"
  };
}();
inline constexpr size_t NumProducts = AllProducts.size();

constexpr const Product &infoOf(ProductId Id) {
  return AllProducts[size_t(Id)];
}
constexpr ProductSet setOf(const Product &P) { return 1U << unsigned(P.Id); }
constexpr const Product &defaultProduct() { return AllProducts.front(); }

const Product *findProduct(int Architecture);
const Product *findProduct(std::string_view Name);
const Product &firstProductWith(Feature F);

/// "dav-2201 and dav-3510".
std::string listProducts(ProductSet Products = ~0U);

} // namespace ascc

#endif // ASCC_TARGET_PRODUCTS_H

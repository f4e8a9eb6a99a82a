//===- Products.cpp - The products and their features ---------------------===//

#include "ascc/Target/Products.h"

using namespace ascc;

const Product *ascc::findProduct(int Architecture) {
  for (const Product &P : AllProducts)
    if (P.Architecture == Architecture)
      return &P;
  return nullptr;
}

const Product *ascc::findProduct(std::string_view Name) {
  for (const Product &P : AllProducts)
    if (P.Name == Name)
      return &P;
  return nullptr;
}

const Product &ascc::firstProductWith(Feature F) {
  return AllProducts[__builtin_ctz(productsWith(F))];
}

std::string ascc::listProducts(ProductSet Products) {
  Products &= (1U << NumProducts) - 1;
  std::string Text;
  for (const Product &P : AllProducts) {
    if (!(Products & setOf(P)))
      continue;
    Products &= ~setOf(P);
    if (!Text.empty())
      Text += Products ? ", " : " and ";
    Text += P.Name;
  }
  return Text;
}

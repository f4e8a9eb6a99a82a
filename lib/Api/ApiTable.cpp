//===- ApiTable.cpp - Which product has which API -------------------------===//

#include "ascc/Api/ApiTable.h"
#include <algorithm>
#include <fnmatch.h>
#include <string>

using namespace ascc;

namespace {

struct TypeRow {
  char Variant[16];
  bool ByRepeats;
  ProductSet Products;
  ElementSet Elements;
};

struct InnerHeader {
  const char *Pattern, *Own;
};

} // namespace

#include "ApiTable.inc"

std::string_view Api::scope() const { return Scopes[ScopeIndex]; }

ElementSet Api::elementsOn(const Product &P, OverloadGroup Overloads) const {
  for (const TypeRow &Row : std::span(TypeRows + FirstTypeRow, NumTypeRows))
    if (Row.Variant == Overloads.Variant &&
        Row.ByRepeats == Overloads.ByRepeats && Row.Products & setOf(P))
      return Row.Elements;
  return 0;
}

std::span<const Api> ascc::apisNamed(std::string_view Name) {
  const std::span<const Api> Found = std::ranges::equal_range(
      Apis, Name, {}, [](const Api &A) { return std::string_view(A.Name); });
  constexpr std::string_view Twin = "_sync";
  if (Found.empty() && Name.ends_with(Twin))
    return apisNamed(Name.substr(0, Name.size() - Twin.size()));
  return Found;
}

const Api *ascc::findApi(std::string_view QualifiedName, ApiUnit Preferred) {
  std::string_view Scope;
  std::string_view Name = QualifiedName;
  if (const size_t Colons = Name.rfind("::"); Colons != Name.npos) {
    Scope = Name.substr(0, Colons);
    Name.remove_prefix(Colons + 2);
  }
  const Api *Found = nullptr;
  for (const Api &Namesake : apisNamed(Name))
    if (Namesake.scope() == Scope && (!Found || Namesake.Unit == Preferred))
      Found = &Namesake;
  return Found;
}

bool ascc::isMissingHeader(std::string_view Path) {
  return std::ranges::any_of(MissingHeaders, [&](std::string_view Missing) {
    return Missing.ends_with('/') ? Path.starts_with(Missing) : Path == Missing;
  });
}

std::string_view ascc::headerInPlaceOf(std::string_view Path) {
  const std::string Rooted = std::string("/").append(Path);
  const auto *Found = std::ranges::find_if(InnerHeaders, [&](InnerHeader H) {
    return fnmatch(H.Pattern, Rooted.c_str(), 0) == 0;
  });
  return Found == std::end(InnerHeaders) || isMissingHeader(Path) ? ""
                                                                  : Found->Own;
}

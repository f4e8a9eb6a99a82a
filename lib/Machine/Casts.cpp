//===- Casts.cpp - What Cast converts -------------------------------------===//

#include "ascc/Machine/Casts.h"

using namespace ascc;

namespace {

/// Bits by abi::Rounding.
enum ModeSet : uint16_t {
  None = 1,
  Even = 2,
  Away = 16,
  Trunc = 32,
  Odd = 64,
  Hybrid = 128,
  Directed = 62,
  Any = None | Directed,
  Scaled = 256,
};

struct Row {
  ElementType From, To;
  uint16_t ByProduct[NumProducts];
};

} // namespace

static constexpr Row Rows[] = {
#define CAST(From, To, ...) {ElementType::From, ElementType::To, {__VA_ARGS__}},
#include "Casts.def"
};

static constexpr std::string_view ModeNames[] = {
    "CAST_NONE",  "CAST_RINT",  "CAST_FLOOR", "CAST_CEIL",
    "CAST_ROUND", "CAST_TRUNC", "CAST_ODD",   "CAST_HYBRID"};

std::optional<Finding> ascc::findCastFault(const Product &Chip,
                                           ElementType From, ElementType To,
                                           std::optional<int64_t> Mode,
                                           const Site *Where) {
  unsigned Modes = 0;
  for (const Row &R : Rows)
    if (R.From == From && R.To == To)
      Modes = R.ByProduct[&Chip - AllProducts.data()];
  auto Fault = [&](Rule Broken, const auto &...Rest) {
    return Finding{Broken, Where,
                   concat(apiAt(Where), " from '", infoOf(From).Spelling,
                          "' to '", infoOf(To).Spelling, "' ", Rest...)};
  };
  if (!Modes)
    return Fault(Rule::ArchSupport, "does not exist on ", Chip.Name);
  if (Modes == Scaled)
    return Fault(Rule::NotModelled,
                 "needs SetDeqScale, which is not modelled by ascc yet");
  if (!Mode || (uint64_t(*Mode) < std::size(ModeNames) && (Modes >> *Mode & 1)))
    return std::nullopt;
  std::string List;
  for (size_t N = 0; N < std::size(ModeNames); ++N)
    if (Modes >> N & 1)
      List += concat(List.empty() ? "" : ", ", ModeNames[N]);
  return Fault(Rule::ArchSupport, "takes only ", List, " on ", Chip.Name);
}

//===- Casts.cpp - Which types convert to which ---------------------------===//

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
  /// The scale decides, whatever the mode.
  Scaled = 255,
};

struct Row {
  ElementType From, To;
  uint16_t ByProduct[NumProducts];
};

/// Which forms of a function a product has.
enum Forms : uint8_t { No, Counted, Both };

struct MixedRow {
  abi::ElementwiseOp Function;
  ElementType From, To;
  Forms ByProduct[NumProducts];
};

} // namespace

static constexpr MixedRow MixedRows[] = {
#define MIXED(Function, From, To, ...)                                         \
  {abi::ElementwiseOp::Function,                                               \
   ElementType::From,                                                          \
   ElementType::To,                                                            \
   {__VA_ARGS__}},
#include "MixedTypes.def"
};

static constexpr Row Rows[] = {
#define CAST(From, To, ...) {ElementType::From, ElementType::To, {__VA_ARGS__}},
#include "Casts.def"
};

static constexpr std::string_view ModeNames[] = {
    "CAST_NONE",  "CAST_RINT",  "CAST_FLOOR", "CAST_CEIL",
    "CAST_ROUND", "CAST_TRUNC", "CAST_ODD",   "CAST_HYBRID"};

std::optional<Finding> ascc::findCastFault(const Product &Chip,
                                           const MapTypes &Map,
                                           std::optional<int64_t> Mode,
                                           const Site *Where) {
  const ElementType From = Map.From;
  const ElementType To = Map.To;
  const bool IsCast = Map.Function == abi::ElementwiseOp::Cast;
  if (!IsCast && From == To)
    return std::nullopt;

  const size_t Column = &Chip - AllProducts.data();
  unsigned Modes = 0;
  Forms Has = No;
  if (IsCast) {
    for (const Row &R : Rows)
      if (R.From == From && R.To == To)
        Modes = R.ByProduct[Column];
    const bool IsWide = partOf(From) != From || From == ElementType::F64 ||
                        To == ElementType::F64;
    Has = !Modes ? No : IsWide ? Counted : Both;
  } else {
    for (const MixedRow &R : MixedRows)
      if (R.Function == Map.Function && R.From == From && R.To == To)
        Has = R.ByProduct[Column];
  }
  auto Fault = [&](const auto &...Rest) {
    return Finding{Rule::ArchSupport, Where,
                   concat(apiAt(Where), " from '", infoOf(From).Spelling,
                          "' to '", infoOf(To).Spelling, "' ", Rest...)};
  };
  if (Has == No)
    return Fault("does not exist on ", Chip.Name);
  if (Has == Counted && Map.HasRepeats)
    return Fault("takes only a count, not a mask and repeats");
  if (!IsCast || !Mode ||
      (uint64_t(*Mode) < std::size(ModeNames) && (Modes >> *Mode & 1)))
    return std::nullopt;
  std::string List;
  for (size_t N = 0; N < std::size(ModeNames); ++N)
    if (Modes >> N & 1)
      List += concat(List.empty() ? "" : ", ", ModeNames[N]);
  return Fault("takes only ", List, " on ", Chip.Name);
}

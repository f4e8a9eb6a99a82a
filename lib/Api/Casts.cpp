//===- Casts.cpp - Which types convert to which ---------------------------===//

#include "ascc/Api/Casts.h"
#include "ascc/Findings/Messages/ArchSupport.h"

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

struct CastRow {
  ElementType From, To;
  uint16_t ByProduct[NumProducts];
};

struct MixedRow {
  abi::ElementwiseOp Function;
  ElementType From, To;
  ProductSet Products;
  bool HasRepeats;
};

/// Which forms of a function a product has.
enum class Forms : uint8_t { None, Counted, Both };

} // namespace

#include "MixedTypes.inc"

static constexpr CastRow CastRows[] = {
#define CAST(From, To, ...) {ElementType::From, ElementType::To, {__VA_ARGS__}},
#include "Casts.def"
};

static constexpr std::string_view ModeNames[] = {
    "CAST_NONE",  "CAST_RINT",  "CAST_FLOOR", "CAST_CEIL",
    "CAST_ROUND", "CAST_TRUNC", "CAST_ODD",   "CAST_HYBRID"};

static unsigned modesOfCast(const Product &Chip, const MapTypes &Map) {
  for (const CastRow &Row : CastRows)
    if (Row.From == Map.From && Row.To == Map.To)
      return Row.ByProduct[size_t(Chip.ApisOf)];
  return 0;
}

static Forms formsOf(const Product &Chip, const MapTypes &Map) {
  if (Map.Function == abi::ElementwiseOp::Cast) {
    if (!modesOfCast(Chip, Map))
      return Forms::None;
    const bool IsWide = partOf(Map.From) != Map.From ||
                        Map.From == ElementType::F64 ||
                        Map.To == ElementType::F64;
    return IsWide ? Forms::Counted : Forms::Both;
  }
  if (Map.From == Map.To)
    return Forms::Both;
  for (const MixedRow &Row : MixedRows)
    if (Row.Function == Map.Function && Row.From == Map.From &&
        Row.To == Map.To && Row.Products & setOf(Chip))
      return Row.HasRepeats ? Forms::Both : Forms::Counted;
  return Forms::None;
}

std::optional<Finding> ascc::findCastFault(const Product &Chip,
                                           const MapTypes &Map,
                                           std::optional<int64_t> Mode,
                                           const Site *Where) {
  const Forms Has = formsOf(Chip, Map);
  if (Has == Forms::None)
    return Finding(Where, msg::NoSuchConversion(Map.From, Map.To, Chip));
  if (Has == Forms::Counted && Map.HasRepeats)
    return Finding(Where, msg::ConversionWithoutRepeats(Map.From, Map.To));
  if (Map.Function != abi::ElementwiseOp::Cast || !Mode)
    return std::nullopt;

  const unsigned Modes = modesOfCast(Chip, Map);
  if (uint64_t(*Mode) < std::size(ModeNames) && (Modes >> *Mode & 1))
    return std::nullopt;
  std::string List;
  for (size_t N = 0; N < std::size(ModeNames); ++N)
    if (Modes >> N & 1)
      List += concat(List.empty() ? "" : ", ", ModeNames[N]);
  return Finding(Where, msg::NoSuchRounding(Map.From, Map.To, List, Chip));
}

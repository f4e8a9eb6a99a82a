//===- CrossLane.cpp - Instructions that are not element-wise -------------===//

#include "ascc/Machine/CrossLane.h"

using namespace ascc;

static bool readsOwnResults(const Shape<int64_t> &To,
                            const Shape<int64_t> &From, int64_t Ahead) {
  const Shape<int64_t> OneRead{1, From.RunBytes, 0, From.Mask};
  for (int64_t Run = 1; Run < From.Runs; ++Run)
    if (overlap({std::min(Run, To.Runs), To.RunBytes, To.Stride, To.Mask},
                OneRead, Ahead + Run * From.Stride))
      return true;
  return false;
}

std::string ascc::describeOverlap(Sharing Allowed, const char *DstRole) {
  switch (Allowed) {
  case Sharing::Never:
    return concat(" overlaps '", DstRole, "'; they have to be apart");
  case Sharing::InPlace:
    return concat(" overlaps '", DstRole,
                  "' in part; they have to be the same or apart");
  default:
    return concat(" is overwritten through '", DstRole,
                  "' before all of it has been read");
  }
}

std::optional<std::string> ascc::findOverlap(Sharing Allowed,
                                             const Elements &Dst,
                                             const Elements &Src, int64_t Ahead,
                                             const char *DstRole) {
  if (Allowed == Sharing::Freely || Dst.Bytes.RunBytes <= 0 ||
      Src.Bytes.RunBytes <= 0 || !overlap(Dst.Bytes, Src.Bytes, Ahead))
    return std::nullopt;
  if (Allowed == Sharing::InPlace) {
    const Clash Found = findClash(Dst, Src, Ahead);
    if (Found == Clash::None)
      return std::nullopt;
    if (Found == Clash::AcrossRepeats)
      Allowed = Sharing::Trailing;
  } else if (Allowed == Sharing::Trailing &&
             !readsOwnResults(Dst.Bytes, Src.Bytes, Ahead)) {
    return std::nullopt;
  }
  return describeOverlap(Allowed, DstRole);
}

//===- CrossLane.cpp - Instructions that are not element-wise -------------===//

#include "ascc/Machine/CrossLane.h"
#include "ascc/Findings/Messages/Overlap.h"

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

Fault ascc::describeOverlap(Sharing Broken, const char *SrcName,
                            const char *DstName) {
  const auto &Row = Broken == Sharing::Never     ? msg::NotApart
                    : Broken == Sharing::InPlace ? msg::OverlapsInPart
                                                 : msg::OverwrittenEarly;
  return Row(ApiParameter{SrcName}, ApiParameter{DstName});
}

std::optional<Sharing> ascc::findOverlap(Sharing Allowed, const Elements &Dst,
                                         const Elements &Src, int64_t Ahead) {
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
  return Allowed;
}

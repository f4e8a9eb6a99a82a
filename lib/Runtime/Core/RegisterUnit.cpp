//===- RegisterUnit.cpp - Runs the register code of one core --------------===//

#include "Core/RegisterUnit.h"
#include "Memory/OnChipMemory.h"
#include "Process/Options.h"
#include "ascc/Findings/Messages/Bounds.h"

using namespace ascc;
using namespace ascc::runtime;

using abi::Contents;
using abi::RegisterFunction;

void RegisterUnit::enter(const VectorSettings &Own) {
  if (Depth++)
    return;

  Settings = Own;
  UB = reinterpret_cast<unsigned char *>(Core.hostAddress(Memory::UB, 0));
  Checks = Core.checksOperands() ? &AllChecks : nullptr;
  publishModes();
}

void RegisterUnit::leave() {
  // What the checks announce now is still part of the vector function.
  if (Depth == 1 && Checks)
    std::exchange(Checks, nullptr)->finish();
  --Depth;
}

abi::AccessSet RegisterUnit::read(abi::Register *Source, int64_t Parts,
                                  const Site *Where) {
  abi::AccessSet Follows = 0;
  for (abi::Register &Part : std::span(Source, Source ? Parts : 0)) {
    Follows |= Part.Follows;
    if (Part.Holds != Contents::Unwritten)
      continue;
    std::ranges::fill(Part.Bytes, 0);
    std::ranges::fill(Part.Origins,
                      Checks ? Checks->tagOf(Where, msg::UnwrittenRegister())
                             : 0);
    judgeOrigins(Part);
  }
  return Follows;
}

abi::AccessSet RegisterUnit::read(abi::MaskReg *Source, const Site *Where) {
  if (Source && Source->Holds == Contents::Unwritten) {
    *Source = {};
    Source->Origin =
        Checks ? Checks->tagOf(Where, msg::UnwrittenRegister()) : 0;
    std::ranges::fill(Source->Unwritten,
                      Source->Origin ? ~abi::MaskWord{0} : 0);
    judgeOrigins(*Source);
  }
  return Source ? Source->Follows : 0;
}

unsigned char *RegisterUnit::reach(Piece InUB, const abi::RegisterAccess &What,
                                   const Site *Where) {
  if (InUB.first >= -OnChipMemory::Spacing / 4 &&
      InUB.second <= OnChipMemory::Spacing / 2)
    return UB + InUB.first;
  Core.reportAccess(
      Finding{Where, msg::LeavesUB(ApiParameter{What.Name})}.leftOut(), {});
  return nullptr;
}

static bool readsDst(const abi::RegisterWork &W) {
  return W.Merges || infoOf(W.Op).Is == ElementwiseOpInfo::ReadsDst ||
         W.Function == RegisterFunction::Histogram ||
         W.Function == RegisterFunction::CumulativeHistogram;
}

int64_t RegisterUnit::compute(const abi::RegisterWork &W,
                              const abi::RegisterOperands &O,
                              const Site *Where) {
  const abi::AccessSet Follows =
      read(O.Src0, W.From.Parts, Where) | read(O.Src1, W.From.Parts, Where) |
      read(readsDst(W) ? O.Dst : nullptr, W.To.Parts, Where) |
      read(O.Mask, Where) | read(O.Carries, Where);
  int64_t Counted = 0;
  switch (W.Function) {
  case RegisterFunction::Map:
  case RegisterFunction::Xor:
  case RegisterFunction::Log2:
  case RegisterFunction::Log10:
    mapLanes(W, O, Settings);
    break;
  case RegisterFunction::MultiplyWide:
    multiplyWide(W, O);
    break;
  case RegisterFunction::Carry:
    addWithCarry(W, O);
    break;
  case RegisterFunction::Compare:
    compareLanes(W, O);
    break;
  case RegisterFunction::Select:
    selectLanes(W, O);
    break;
  case RegisterFunction::Broadcast:
    broadcastLane(W, O);
    break;
  case RegisterFunction::Arange:
    numberLanes(W, O);
    break;
  case RegisterFunction::Reduce:
    reduceLanes(W, O, Settings);
    break;
  case RegisterFunction::Pack:
    packLanes(W, O);
    break;
  case RegisterFunction::UnPack:
    unpackLanes(W, O);
    break;
  case RegisterFunction::Interleave:
  case RegisterFunction::DeInterleave:
    weaveLanes(W, O);
    break;
  case RegisterFunction::Gather:
    gatherLanes(W, O);
    break;
  case RegisterFunction::Squeeze:
    squeezeLanes(W, O);
    break;
  case RegisterFunction::SqueezeAndCount:
    Counted = SqueezedBytes = squeezeLanes(W, O);
    break;
  case RegisterFunction::Unsqueeze:
    countPicked(W, O);
    break;
  case RegisterFunction::Histogram:
  case RegisterFunction::CumulativeHistogram:
    countValues(W, O);
    break;
  }
  for (abi::Register *Result : {O.Dst, O.Dst1})
    for (abi::Register &Part : std::span(Result, Result ? W.To.Parts : 0))
      Part.Follows = Follows;
  if (O.Flags)
    O.Flags->Follows = Follows;
  return Counted;
}

void RegisterUnit::compute(const abi::MaskWork &W, const Site *Where) {
  const abi::AccessSet Follows = read(W.Src0, Where) | read(W.Src1, Where) |
                                 read(W.Mask, Where) | read(W.Bits, 1, Where);
  computeMask(W, Settings);
  for (abi::MaskReg *Result : {W.Dst, W.Dst1})
    if (Result)
      Result->Follows = Follows;
}

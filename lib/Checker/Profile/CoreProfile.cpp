//===- CoreProfile.cpp - What one core spends its time on -----------------===//

#include "ascc/Checker/Profile/CoreProfile.h"

using namespace ascc;
using namespace ascc::checker;

void CoreProfile::beginBlock(int64_t) {
  Free.fill(span());
  Raised.clear();
}

void CoreProfile::noteCopy(const Access &Global, int64_t Bytes, SiteUse &Use) {
  constexpr int64_t CopiesCompared = 4;
  constexpr uint64_t Mixer = 0x9E3779B97F4A7C15;
  // The device's allocations start on a line.
  const std::optional<Region> Owner =
      Core.locationOf(Global, Global.Address).Owner;
  const int64_t Offset = Global.Address - (Owner ? Owner->Begin : 0);
  const Shape<int64_t> &Runs = Global.Bytes;
  Use.UnalignedCopies += Bytes >= RequestBytes &&
                         (Offset % RequestBytes ||
                          (Runs.Runs > 1 && Runs.Stride != Runs.RunBytes &&
                           Runs.Stride % RequestBytes));
  if (++Use.Copies <= CopiesCompared)
    Use.FirstLines =
        (Use.FirstLines + uint64_t(Global.Address - Offset % RequestBytes)) *
        Mixer;
  Use.CopiedBytes += Bytes;

  forEachPiece(Runs, Global.Address, [&](int64_t Begin, int64_t End) {
    (Global.Writes ? Written : Read).assign(Begin, End, {});
  });
}

void CoreProfile::noteFetch(int64_t Start, SiteUse &Use) {
  const int64_t Waited = Start - Worked[size_t(Pipe::MTE2)];
  const int64_t Computed =
      std::max(Worked[size_t(Pipe::V)], Worked[size_t(Pipe::M)]);
  if (Waited > 0 && Computed > Worked[size_t(Pipe::MTE2)] &&
      Start >= Computed) {
    ++Use.LateFetches;
    Use.LateCycles += Waited;
  }
}

void CoreProfile::after(const Instruction &I) {
  const Cost Own = costOf(I, Chip);
  const bool IsScalar = I.Does == Opcode::Scalar;
  const int64_t Busy = IsScalar ? Own.Cycles : Own.cyclesAmong(Cores, Chip);
  PipeUse &OfPipe = Pipes[size_t(I.On)];
  ++OfPipe.Instructions;
  OfPipe.Bytes += std::max(Own.BytesRead, Own.BytesWritten);
  OfPipe.Cycles += Own.Cycles;
  OfPipe.BusyCycles += Busy;
  // The scalar unit hands every instruction to its pipe.
  const int64_t Start = std::max(Free[size_t(I.On)], Free[size_t(Pipe::S)]);
  SiteUse &Use = Sites[I.Where];
  if (I.On == Pipe::MTE2) {
    noteFetch(Start, Use);
    // Other functions take their hints in ways that are not followed.
    if (!HasL2Hint && apiAt(I.Where).starts_with("DataCopy"))
      Use.CachedBytes += Own.GlobalBytes;
  }
  Free[size_t(I.On)] = Worked[size_t(I.On)] = Start + Busy;
  Barriers.work(I);

  if (IsScalar && I.On == Pipe::S)
    Use.ScalarBytes += Own.BytesRead + Own.BytesWritten;
  if (I.Does == Opcode::Vector) {
    Use.VectorCycles += Own.Cycles;
    Use.BankCycles += std::max(
        Own.Cycles, bankCyclesOf(I, Chip) * (Own.BytesWritten / RepeatBytes));
  }
  for (const Access &A : I.operands()) {
    if (isOnChip(A.Where))
      PeakBytes[size_t(A.Where)] =
          std::max(PeakBytes[size_t(A.Where)], A.Address + A.Bytes.span());
    else if (A.Where == Memory::GM && !IsScalar)
      noteCopy(A, Own.GlobalBytes, Use);
  }
  GlobalBytes += IsScalar ? 0 : Own.GlobalBytes;
}

void CoreProfile::synchronise(const Instruction &I) {
  if (I.Does == Opcode::Barrier)
    Barriers.barrier(I);
  if (I.On == Pipe::All) {
    Free.fill(span());
    return;
  }
  int64_t &Now = Free[size_t(I.On)] =
      std::max(Free[size_t(I.On)], Free[size_t(Pipe::S)]);
  if (I.Does == Opcode::Set)
    Raised.emplace_back(I.Signal, Now);
  if (I.Does != Opcode::Wait && I.Does != Opcode::Lower)
    return;
  if (const auto Set =
          std::ranges::find(Raised, I.Signal, &std::pair<Flag, int64_t>::first);
      Set != Raised.end()) {
    Now = std::max(Now, I.Does == Opcode::Wait ? Set->second : 0);
    Raised.erase(Set);
  }
}

//===- StaleCache.cpp - The 'stale-cache' check ---------------------------===//

#include "ascc/Checker/Cores/StaleCache.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Findings/Messages/StaleCache.h"

using namespace ascc;
using namespace ascc::checker;

static constexpr Piece Everything = {0, INT64_MAX & -CacheLineBytes};
/// A longer shape that touches every line of its span is taken as all of that.
static constexpr int64_t ManyRuns = 1024;

Piece DataCache::linesOf(const Instruction &Control) const {
  const bool IsOfOneLine = Control.Cache == abi::CacheAction::CleanLine ||
                           Control.Cache == abi::CacheAction::LoadLine;
  return IsOfOneLine ? Grid.around(Control.Scalar, Control.Scalar + 1)
                     : Everything;
}

Footprint DataCache::footprintOf(const MemoryUse &Bytes, const Site *Where,
                                 Stamp When, uint32_t Heard) const {
  const bool MayRaiseFlag = Bytes.Does == MemoryUse::Write;
  return {Bytes,
          ScalarPath::Cached,
          /*IsScalar=*/true,
          MayRaiseFlag,
          Where,
          {},
          When,
          Heard,
          Block};
}

void DataCache::report(Finding F, int64_t Address) {
  Access Global;
  Global.Where = Memory::GM;
  Core.reportAccess(std::move(F),
                    msg::At(Core.locationOf(Global, Address).describe()));
}

void DataCache::fill(int64_t Begin, int64_t End, const Site *Where) {
  const Piece Whole = Grid.around(Begin, End);
  std::vector<Piece> Missing;
  int64_t Next = Whole.first;
  Lines.forEachIn(Next, Whole.second, [&](int64_t Low, int64_t High, auto &) {
    if (Next < Low)
      Missing.emplace_back(Next, Low);
    Next = High;
  });
  if (Next < Whole.second)
    Missing.emplace_back(Next, Whole.second);
  for (auto [Low, High] : Missing)
    Lines.assign(Low, High, {heardNow(), Where});
}

void DataCache::load(int64_t Begin, int64_t End, const Site *Where) {
  Stale.forEachIn(Begin, End, [&](int64_t At, int64_t, const Site *Writer) {
    report(Finding{Where, msg::ReadsOldLine()}
               .note(Lines.findIn(At, At + 1)->LoadedAt, msg::LineLoadedHere())
               .note(Writer, msg::WrittenPastCache()),
           At);
  });
  const uint32_t Heard = heardNow();
  if (Heard)
    Lines.forEachIn(Begin, End, [&](int64_t Low, int64_t High, const Line &L) {
      if (L.Heard != Heard)
        Stretched.add(footprintOf(MemoryUse::range(Low, High, MemoryUse::Read),
                                  Where, Core.earliestAlike(Pipe::S), L.Heard));
    });
  fill(Begin, End, Where);
}

void DataCache::store(int64_t Begin, int64_t End, const Site *Where) {
  fill(Begin, End, Where);
  Stale.erase(Begin, End);
  Dirty.assign(Begin, End, {Where, heardNow()});
}

void DataCache::bypass(const Instruction &I, const Access &A) {
  if (!Lines.findIn(A.Address, A.Address + A.Bytes.span()))
    return;
  forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
    if (A.Writes)
      Lines.forEachIn(Begin, End, [&](int64_t Low, int64_t High, auto &) {
        Stale.assign(Low, High, I.Where);
      });
    if (const Store *S = Dirty.findIn(Begin, End);
        S && (!A.Writes || isAtomic(I, A)))
      report(Finding{I.Where, msg::ReadsBeforeWriteBack()}.note(
                 S->Where, msg::LeftInCache()),
             Begin);
  });
}

void DataCache::forEachWriteBack(
    const Instruction &I,
    const std::function<void(int64_t, int64_t)> &Each) const {
  if (I.Cache == abi::CacheAction::CleanLine ||
      I.Cache == abi::CacheAction::CleanAll)
    Dirty.forEachIn(
        linesOf(I).first, linesOf(I).second,
        [&](int64_t Low, int64_t High, auto &) { Each(Low, High); });
}

void DataCache::writeBack(Piece Range, Stamp When) {
  Dirty.forEachIn(
      Range.first, Range.second,
      [&](int64_t Begin, int64_t End, const Store &S) {
        const auto [First, Last] = Grid.around(Begin, End);
        if (const Site *const *Writer = Stale.findIn(First, Last))
          report(Finding{S.Where, msg::WriteBackUndoes()}.note(
                     *Writer, msg::WrittenPastCache()),
                 Begin);
        auto Stored = [&](int64_t Low, int64_t High, uint32_t Heard) {
          return footprintOf(MemoryUse::range(Low, High, MemoryUse::Write),
                             S.Where, When, Heard);
        };
        Stretched.add(Stored(Begin, End, S.Heard));
        Lines.forEachIn(Begin, End,
                        [&](int64_t Low, int64_t High, const Line &L) {
                          DirtyLines.add(Stored(Low, High, L.Heard));
                        });
      });
}

void DataCache::drop(Piece Range) {
  Lines.erase(Range.first, Range.second);
  Dirty.erase(Range.first, Range.second);
  Stale.erase(Range.first, Range.second);
}

void DataCache::control(const Instruction &I) {
  const Piece Range = linesOf(I);
  if (I.Cache == abi::CacheAction::LoadLine)
    return fill(Range.first, Range.second, I.Where);
  if (I.Cache != abi::CacheAction::InvalidateAll)
    writeBack(Range, Core.earliestAlike(Pipe::S));
  else if (const Store *S = Dirty.findIn(Range.first, Range.second))
    Core.reportAccess(
        Finding{I.Where, msg::DropsStore()}.note(S->Where, msg::LeftInCache()),
        {});
  drop(Range);
}

void DataCache::before(const Instruction &I) {
  if (I.Does == Opcode::CacheControl)
    return control(I);
  const bool IsOfScalarUnit = I.Does == Opcode::Scalar && I.On == Pipe::S;
  if (IsOfScalarUnit ? I.Path == ScalarPath::Volatile : Lines.empty())
    return;
  for (const Access &A : I.operands()) {
    if (A.Where != Memory::GM)
      continue;
    if (!IsOfScalarUnit || I.Path == ScalarPath::Uncached) {
      bypass(I, A);
      continue;
    }
    const bool IsDense = A.Bytes.Runs > ManyRuns && Stale.empty() &&
                         A.Bytes.Stride <= CacheLineBytes;
    forEachPiece(IsDense ? Shape<int64_t>::contiguous(A.Bytes.span()) : A.Bytes,
                 A.Address, [&](int64_t Begin, int64_t End) {
                   if (A.Writes)
                     store(Begin, End, I.Where);
                   else
                     load(Begin, End, I.Where);
                 });
  }
}

void DataCache::synchronise(const Instruction &I) {
  if (I.Does == Opcode::Send)
    close();
}

// The vendor's compiler ends each kernel with a write-back, which nothing that
// the kernel has sent can vouch for.
void DataCache::endBlock() {
  writeBack(Everything, {Pipe::S, UINT64_MAX});
  drop(Everything);
  close();
}

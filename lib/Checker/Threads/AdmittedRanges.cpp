//===- AdmittedRanges.cpp - Whether a batch needs no checks ---------------===//

#include "ascc/Checker/Threads/AdmittedRanges.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Checker/WideVectors.h"
#include "ascc/Machine/Layout.h"
#include "ascc/Support/Address.h"
#include <cstring>

using namespace ascc;
using namespace ascc::checker;

auto AdmittedRanges::rangeAround(Memory Space, int64_t Address) const
    -> std::optional<Range> {
  const std::optional<Operand> O = Core.operandAt(Space, Address);
  if (!O)
    return std::nullopt;
  const Access A =
      Core.accessOf(*O, {Role::Src, Shape<int64_t>::contiguous(1)});
  std::optional<Region> Owner = Core.locationOf(A, A.Address).Owner;
  if (!Owner && A.Where == Memory::UB)
    Owner = {0, Reach.UB.Bytes};
  if (!Owner || (A.Where != Memory::GM && A.Where != Memory::UB))
    return std::nullopt;
  int64_t End = std::min(Owner->Begin + Owner->Bytes, A.Address + A.Extent);
  if (A.Where == Memory::UB)
    End = std::min(End, Reach.UB.Bytes);
  const int64_t Shift = Address - A.Address;
  return Range{Space, Owner->Begin + Shift, End + Shift,
               A.Where == Memory::UB || Core.unwrittenAround(Owner->Begin)};
}

auto AdmittedRanges::find(Memory Space, int64_t Address) -> const Range * {
  auto Contains = [&](const Range &R) {
    return R.Begin <= Address && Address < R.End && R.Space == Space;
  };
  for (size_t N = 0; N < std::min(NumFound, Recent.size()); ++N)
    if (Contains(Recent[N]))
      return &Recent[N];
  const std::optional<Range> Found = rangeAround(Space, Address);
  return Found && Contains(*Found)
             ? &(Recent[NumFound++ % Recent.size()] = *Found)
             : nullptr;
}

namespace {
/// One direction of a batch, from the lowest address on.
struct Axis {
  int64_t Count, Stride;

  Axis(int64_t Times, int64_t Step)
      : Count(Step ? Times : 1), Stride(std::abs(Step)) {}
  int64_t reach() const { return Stride * (Count - 1); }
};
} // namespace

static constexpr int64_t WordBytes = sizeof(uint32_t);

/// Eight words. Rows are often too short for the compiler's own vector loop.
using Words = int32_t __attribute__((vector_size(8 * WordBytes)));

/// Each row has at least eight words.
static bool findsPoisonInRows(int64_t Host, Axis Down, int64_t RowBytes) {
  return runOnWideVectors([=] {
    Words Found = {};
    auto Look = [&](int64_t At) {
      Words Own;
      std::memcpy(&Own, pointerTo(At), sizeof Own);
      Found |= Own == int32_t(Poison);
    };
    for (int64_t Row = 0; Row < Down.Count; ++Row) {
      const int64_t First = Host + Row * Down.Stride;
      const int64_t Last = First + RowBytes - int64_t{sizeof(Words)};
      for (int64_t At = First; At < Last; At += sizeof(Words))
        Look(At);
      Look(Last);
    }
    int32_t Any = 0;
    for (size_t Lane = 0; Lane < sizeof(Words) / WordBytes; ++Lane)
      Any |= Found[Lane];
    return Any != 0;
  });
}

/// Looks at the whole words around some accesses, from the lowest on.
static bool findsPoison(int64_t Host, Axis Across, Axis Down, int64_t Bytes) {
  if (Down.Count > 1 && Down.Stride < Across.Stride)
    std::swap(Across, Down);
  const bool IsDense = Across.Stride <= std::max(Bytes, WordBytes);
  if (const int64_t Begin = Host & -WordBytes,
      RowBytes = alignUp(Host + Across.reach() + Bytes, WordBytes) - Begin;
      IsDense && RowBytes >= int64_t{sizeof(Words)} &&
      Down.Stride % WordBytes == 0)
    return findsPoisonInRows(Begin, Down, RowBytes);

  uint32_t Found = 0;
  auto Look = [&](int64_t At) {
    uint32_t Word = 0;
    std::memcpy(&Word, pointerTo(At), sizeof Word);
    Found += Word == uint32_t(Poison);
  };
  auto LookBetween = [&](int64_t Begin, int64_t End) {
    for (int64_t At = Begin & -WordBytes; At < End; At += WordBytes)
      Look(At);
  };
  for (int64_t Row = 0; Row < Down.Count; ++Row) {
    const int64_t First = Host + Row * Down.Stride;
    const int64_t Last = First + Across.reach();
    if (IsDense)
      LookBetween(First, Last + Bytes);
    else if (Bytes == WordBytes && (First | Across.Stride) % WordBytes == 0)
      for (int64_t At = First; At <= Last; At += Across.Stride)
        Look(At);
    else
      for (int64_t At = First; At <= Last; At += Across.Stride)
        LookBetween(At, At + Bytes);
  }
  return Found;
}

bool AdmittedRanges::admits(const abi::Batch &Loop,
                            const abi::BatchedAccess &Own) {
  const abi::PlainAccess &What = *Own.What;
  const auto [First, Step, RowStep] = Own.Address;
  if (std::max(Step, RowStep) > INT32_MAX ||
      std::min(Step, RowStep) < -INT32_MAX ||
      (First | Step | RowStep) & (What.Alignment - 1))
    return false;
  const Axis Across(Loop.Iterations, Step), Down(Loop.Rows, RowStep);
  const int64_t Low = First - (Step < 0 ? Across.reach() : 0) -
                      (RowStep < 0 ? Down.reach() : 0);
  const int64_t High = Low + Across.reach() + Down.reach();
  if (Reach.isPrivate(First))
    return Reach.isPrivate(Low) && Reach.isPrivate(High);
  const Range *Around = find(What.Space, First);
  if (!Around || Low < Around->Begin || High + Own.Bytes > Around->End)
    return false;
  return What.Writes || !Around->MayBeUnwritten ||
         !findsPoison(Reach.locate(What.Space, Low), Across, Down, Own.Bytes);
}

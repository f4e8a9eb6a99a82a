//===- AdmittedRanges.cpp - Whether a batch needs no checks ---------------===//

#include "ascc/Checker/Threads/AdmittedRanges.h"
#include "ascc/Checker/Poison.h"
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

/// Looks at the whole words around some accesses, from the lowest on.
static bool findsPoison(int64_t Host, int64_t Stride, int64_t Count,
                        int64_t Bytes) {
  constexpr int64_t WordBytes = sizeof(uint32_t);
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
  if (Stride <= std::max(Bytes, WordBytes))
    LookBetween(Host, Host + Stride * (Count - 1) + Bytes);
  else if (Bytes == WordBytes && (Host | Stride) % WordBytes == 0)
    for (; Count--; Host += Stride)
      Look(Host);
  else
    for (; Count--; Host += Stride)
      LookBetween(Host, Host + Bytes);
  return Found;
}

bool AdmittedRanges::admits(const abi::BatchedAccess &Batch, int64_t Count) {
  const abi::PlainAccess &What = *Batch.What;
  if (Count < 1 || Count > INT32_MAX || Batch.Stride > INT32_MAX ||
      Batch.Stride < -INT32_MAX ||
      (Batch.First | Batch.Stride) & (What.Alignment - 1))
    return false;
  const int64_t Span = Batch.Stride * (Count - 1);
  if (Reach.isPrivate(Batch.First))
    return Reach.isPrivate(Batch.First + Span);
  const Range *Around = find(What.Space, Batch.First);
  if (!Around)
    return false;
  const int64_t Low = Batch.First + std::min<int64_t>(Span, 0);
  if (Low < Around->Begin || Low + std::abs(Span) + Batch.Bytes > Around->End)
    return false;
  return What.Writes || !Around->MayBeUnwritten ||
         !findsPoison(Reach.locate(What.Space, Low), std::abs(Batch.Stride),
                      Count, Batch.Bytes);
}

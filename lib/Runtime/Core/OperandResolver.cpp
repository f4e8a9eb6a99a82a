//===- OperandResolver.cpp - Operands whose bytes data chooses ------------===//

#include "OperandResolver.h"
#include "ascc/Findings/Messages/Bounds.h"
#include "ascc/Findings/Messages/Overlap.h"

using namespace ascc;
using namespace ascc::runtime;

template <typename Function>
void OperandResolver::forEachUse(const Instruction<int64_t> &I, Role Is,
                                 Function Each) const {
  for (const Flow &F : Unit.flowsOf(I)) {
    if (Is == Role::Dst)
      Each(F.To, F.To + F.ToBytes);
    else if (F.Source == Is)
      Each(F.From, F.From + F.FromBytes);
  }
}

bool OperandResolver::resolve(Instruction<int64_t> &I, size_t Position) {
  Access<int64_t> &A = I.Operands[Position];
  Piece Lowest{INT64_MAX, 0};
  Piece Highest{0, INT64_MIN};
  forEachUse(I, A.Is, [&](int64_t Begin, int64_t End) {
    if (Begin < Lowest.first)
      Lowest = {Begin, End};
    if (End > Highest.second)
      Highest = {Begin, End};
  });
  const Piece Hull{Lowest.first, Highest.second};
  if (Hull.first > Hull.second)
    return true;

  auto Fits = [&](Piece P) {
    abi::Operand<int64_t> O = I.Work->Operands[Position].Operand;
    O.Address += P.first - A.Address;
    O.Extent -= P.first - A.Address;
    return Core
        .admit(O, {A.Is, Shape<int64_t>::contiguous(P.second - P.first), 1},
               I.Where)
        .has_value();
  };
  // A report on a gather names the element that is out of bounds.
  if (std::holds_alternative<abi::Gather<int64_t>>(I.Work->Op)
          ? !Fits(Lowest) || !Fits(Highest)
          : !Fits(Hull))
    return false;
  // Even without checks, data must not choose any address of the host.
  if (Hull.first < 0 ||
      Hull.second > Core.Traits.Target.physicalCapacity(Memory::UB)) {
    report(Finding{I.Where, msg::LeavesUB(ApiParameter{A.Name})}.leftOut());
    return false;
  }

  A.Address = Hull.first;
  A.Bytes = Shape<int64_t>::contiguous(Hull.second - Hull.first);
  if (!Core.checksOperands())
    return true;
  std::vector<char> IsUsed(A.Bytes.RunBytes);
  forEachUse(I, A.Is, [&](int64_t Begin, int64_t End) {
    std::fill_n(IsUsed.begin() + (Begin - A.Address), End - Begin, 1);
  });
  std::vector<Piece> &Found = Pieces[Position];
  Found.clear();
  for (auto Begin = IsUsed.begin(); Begin != IsUsed.end();) {
    const auto End = std::find(Begin, IsUsed.end(), 0);
    Found.emplace_back(Begin - IsUsed.begin(), End - IsUsed.begin());
    Begin = std::find(End, IsUsed.end(), 1);
  }
  A.Bytes.Pieces = &Found;
  return true;
}

/// Resolved has a bit for each operand that Core could not compare with others.
void OperandResolver::checkSharing(const Instruction<int64_t> &I,
                                   unsigned Resolved) {
  const Access<int64_t> &Dst = I.dst();
  const auto *Gather = std::get_if<abi::Gather<int64_t>>(&I.Work->Op);
  const bool Scatters = Gather && Gather->Kind == abi::GatherKind::Scatter;
  std::array<Sharing, NumRoles> Allowed;
  Allowed.fill(Sharing::Freely);
  bool MayClash = Scatters;
  for (size_t N = 1; N < I.NumOperands; ++N) {
    if ((Resolved & (1 | 1U << N)) && intersect(Dst, I.Operands[N])) {
      Allowed[size_t(I.Operands[N].Is)] = I.Work->Operands[N].WithDst;
      MayClash = true;
    }
  }
  if (!MayClash)
    return;

  constexpr uint32_t Never = UINT32_MAX;
  std::vector<uint32_t> FirstWriter(Dst.Bytes.span(), Never);
  for (const Flow &F : Unit.flowsOf(I)) {
    const auto To = FirstWriter.begin() + (F.To - Dst.Address);
    if (Scatters && *To != Never)
      return report(
          {I.Where, msg::RepeatedOffset(ApiParameter{I[Role::Indices].Name})});
    std::replace(To, To + F.ToBytes, Never, F.Repeat);
  }
  for (const Flow &F : Unit.flowsOf(I)) {
    const Sharing Own = Allowed[size_t(F.Source)];
    const int64_t End = std::min<int64_t>(F.From + F.FromBytes - Dst.Address,
                                          FirstWriter.size());
    for (int64_t At = std::max<int64_t>(F.From - Dst.Address, 0);
         Own != Sharing::Freely && At < End; ++At)
      if (FirstWriter[At] < (Own == Sharing::Never ? Never : F.Repeat))
        return report(
            {I.Where, describeOverlap(Own, I[F.Source].Name, Dst.Name)});
  }
}

bool OperandResolver::prepare(Instruction<int64_t> &I) {

  unsigned Resolved = 0;
  for (size_t N = 0; N < I.NumOperands; ++N) {
    const Access<int64_t> &A = I.Operands[N];
    if (A.Bytes.Mask.isUnknown() && (N == 0 || !A.Writes))
      Resolved |= 1U << N;
  }
  if (!Resolved)
    return true;

  Unit.flowsOf(I);
  if (std::optional<Finding> Fault = Unit.takeFault();
      Fault && (Core.checksOperands() || Fault->Broken == Rule::Bounds)) {
    const bool IsLeftOut = Fault->IsLeftOut = Fault->Broken == Rule::Bounds;
    report(std::move(*Fault));
    if (IsLeftOut)
      return false;
  }
  for (size_t N = 0; N < I.NumOperands; ++N)
    if (Resolved >> N & 1 && !resolve(I, N))
      return false;
  if (!Core.waives(Rule::Overlap))
    checkSharing(I, Resolved);
  return true;
}

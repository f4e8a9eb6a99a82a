//===- CrossLaneUnit.cpp - Running cross-lane instructions ----------------===//

#include "CrossLaneUnit.h"
#include "RunningCore.h"
#include "Units.h"
#include "ascc/Findings/Messages/Bounds.h"
#include "ascc/Findings/Messages/Overlap.h"

using namespace ascc;
using namespace ascc::runtime;

namespace {
enum CrossLaneKind { Computes, Moves };
} // namespace

template <typename Operation> static constexpr CrossLaneKind KindOf = Moves;
#define OPERATION(...)
#define CROSS_LANE_OPERATION(Name, Symbol, Does)                               \
  template <> constexpr CrossLaneKind KindOf<abi::Name<int64_t>> = Does;
#include "ascc/ABI/Operations.def"

/// Calls Use with the operation of an instruction.
template <typename Function>
static void withOperation(const Instruction<int64_t> &I, Function Use) {
  std::visit(
      [&]<typename Operation>(const Operation &Op) {
        if constexpr (!std::is_same_v<Operation, std::monostate>)
          Use(Op);
      },
      I.Work->Op);
}

static bool intersect(const Access<int64_t> &A, const Access<int64_t> &B) {
  return A.Address < B.Address + B.Bytes.span() &&
         B.Address < A.Address + A.Bytes.span();
}

CrossLaneTask CrossLaneUnit::taskOf(const Instruction<int64_t> &I) {
  const NpuTarget &Target = Core.Owner.Target;
  return {I,
          Core.base(Memory::UB),
          Target.physicalCapacity(Memory::UB),
          *Target.Chip,
          Registers,
          Flows,
          std::nullopt};
}

const std::vector<Flow> &CrossLaneUnit::flowsOf(const Instruction<int64_t> &I) {
  if (!std::exchange(IsTraced, true)) {
    Flows.clear();
    CrossLaneTask T = taskOf(I);
    withOperation(I, [&](const auto &Op) { trace(Op, T); });
    Fault = std::move(T.Fault);
  }
  return Flows;
}

template <typename Function>
void CrossLaneUnit::forEachUse(Role Is, Function Each) const {
  for (const Flow &F : Flows) {
    if (Is == Role::Dst)
      Each(F.To, F.To + F.ToBytes);
    else if (F.Source == Is)
      Each(F.From, F.From + F.FromBytes);
  }
}

bool CrossLaneUnit::resolve(Instruction<int64_t> &I, size_t Position) {
  Access<int64_t> &A = I.Operands[Position];
  Piece Lowest{INT64_MAX, 0};
  Piece Highest{0, INT64_MIN};
  forEachUse(A.Is, [&](int64_t Begin, int64_t End) {
    if (Begin < Lowest.first)
      Lowest = {Begin, End};
    if (End > Highest.second)
      Highest = {Begin, End};
  });
  const Piece Hull{Lowest.first, Highest.second};
  if (Hull.first > Hull.second)
    return true;

  const NpuTarget &Target = Core.Owner.Target;
  const OperandChecker<RunningCore> Check(Core, Target, Core.machine().kind(),
                                          Core.machine().buffers(), I.Where);
  auto Fits = [&](Piece P) {
    abi::Operand<int64_t> O = I.Work->Operands[Position].Operand;
    O.Address += P.first - A.Address;
    O.Extent -= P.first - A.Address;
    return Check
        .admit(O, {A.Is, Shape<int64_t>::contiguous(P.second - P.first), 1})
        .has_value();
  };
  // A report on a gather names the element that is out of bounds.
  if (std::holds_alternative<abi::Gather<int64_t>>(I.Work->Op)
          ? !Fits(Lowest) || !Fits(Highest)
          : !Fits(Hull))
    return false;
  // Even without checks, data must not choose any address of the host.
  if (Hull.first < 0 || Hull.second > Target.physicalCapacity(Memory::UB)) {
    Core.report(
        Finding{I.Where, msg::LeavesUB(ApiParameter{A.Name})}.leftOut());
    return false;
  }

  A.Address = Hull.first;
  A.Bytes = Shape<int64_t>::contiguous(Hull.second - Hull.first);
  if (!Core.checksOperands())
    return true;
  std::vector<char> IsUsed(A.Bytes.RunBytes);
  forEachUse(A.Is, [&](int64_t Begin, int64_t End) {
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
void CrossLaneUnit::checkSharing(const Instruction<int64_t> &I,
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
  for (const Flow &F : Flows) {
    const auto To = FirstWriter.begin() + (F.To - Dst.Address);
    if (Scatters && *To != Never)
      return Core.report(
          {I.Where, msg::RepeatedOffset(ApiParameter{I[Role::Indices].Name})});
    std::replace(To, To + F.ToBytes, Never, F.Repeat);
  }
  for (const Flow &F : Flows) {
    const Sharing Own = Allowed[size_t(F.Source)];
    const int64_t End = std::min<int64_t>(F.From + F.FromBytes - Dst.Address,
                                          FirstWriter.size());
    for (int64_t At = std::max<int64_t>(F.From - Dst.Address, 0);
         Own != Sharing::Freely && At < End; ++At)
      if (FirstWriter[At] < (Own == Sharing::Never ? Never : F.Repeat))
        return Core.report(
            {I.Where, describeOverlap(Own, I[F.Source].Name, Dst.Name)});
  }
}

bool CrossLaneUnit::prepare(Instruction<int64_t> &I) {
  IsTraced = false;
  unsigned Resolved = 0;
  for (size_t N = 0; N < I.NumOperands; ++N) {
    const Access<int64_t> &A = I.Operands[N];
    if (A.Bytes.Mask.isUnknown() && (N == 0 || !A.Writes))
      Resolved |= 1U << N;
  }
  if (!Resolved)
    return true;

  flowsOf(I);
  if (Fault && (Core.checksOperands() || Fault->Broken == Rule::Bounds)) {
    const bool IsLeftOut = Fault->IsLeftOut = Fault->Broken == Rule::Bounds;
    Core.report(std::move(*Fault));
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

void CrossLaneUnit::moveBytes(const Instruction<int64_t> &I) {
  char *UB = Core.base(Memory::UB);
  // A source that is also written is read from a copy.
  std::array<std::vector<char>, NumRoles> Copies;
  std::array<int64_t, NumRoles> Bases;
  Bases.fill(addressOf(UB));
  for (const Access<int64_t> &A : I.operands().subspan(1)) {
    if (const auto N = size_t(A.Is); !A.Writes && intersect(A, I.dst())) {
      Copies[N].assign(UB + A.Address, UB + A.Address + A.Bytes.span());
      Bases[N] = addressOf(Copies[N].data()) - A.Address;
    }
  }
  for (const Flow &F : flowsOf(I)) {
    if (F.Is != Flow::Copies)
      continue;
    const char *From = pointerTo(Bases[size_t(F.Source)] + F.From);
    if (F.FromBytes != F.ToBytes) {
      uint64_t Pattern = 0;
      std::memcpy(&Pattern, From, F.FromBytes);
      fillBytes(UB + F.To, F.ToBytes, Pattern, std::max(F.FromBytes, 1));
    } else if (F.ToBytes == 4) { // A constant size needs no call.
      std::memcpy(UB + F.To, From, 4);
    } else if (F.ToBytes == 2) {
      std::memcpy(UB + F.To, From, 2);
    } else {
      std::memcpy(UB + F.To, From, F.ToBytes);
    }
  }
}

void CrossLaneUnit::run(const Instruction<int64_t> &I) {
  CrossLaneTask T = taskOf(I);
  withOperation(I, [&]<typename Operation>(const Operation &Op) {
    if constexpr (KindOf<Operation> == Computes)
      compute(Op, T);
    else
      moveBytes(I);
  });
}

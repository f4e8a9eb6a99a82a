//===- Operands.h - The rules that every operand obeys ----------*- C++ -*-===//
//
// Memory, core kind, alignment and bounds. See Core.h for what a Domain is.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_OPERANDS_H
#define ASCC_MACHINE_OPERANDS_H

#include "ascc/Findings/Messages/AddressSpace.h"
#include "ascc/Findings/Messages/Alignment.h"
#include "ascc/Findings/Messages/Bounds.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Findings/Messages/QueueState.h"
#include "ascc/Findings/Messages/WrongCore.h"
#include "ascc/Machine/Buffers.h"
#include <initializer_list>

namespace ascc {

/// What an operation asks of one operand.
template <typename Word> struct OperandUse {
  Role Is;
  Shape<Word> Bytes;
  /// 0 for what the memory requires.
  int64_t Alignment = 0;
};

/// The operand, moved on by some bytes.
template <typename Word>
abi::Operand<Word> advance(abi::Operand<Word> O, Word Bytes) {
  O.Address = O.Address + Bytes;
  O.Extent = O.Extent - Bytes;
  return O;
}

/// "'weights'", "its buffer".
template <typename Word>
Message describeRegion(const Region<Word> &R, Memory Where) {
  if (R.Name)
    return msg::Named(R.Name);
  return Where == Memory::GM ? msg::ItsAllocation() : msg::ItsBuffer();
}

/// The note that goes with describeRegion.
template <typename Word> Message describeOrigin(const Region<Word> &R) {
  const char *Name = R.Name ? R.Name : "";
  return R.Origin->Api ? msg::AllocatedBy(R.Name != nullptr, Name)
                       : msg::DeclaredHere(R.Name != nullptr, Name);
}

/// The bytes that a shape has for certain. What these overlap, it overlaps too.
template <typename Domain>
Shape<int64_t> smallestOf(const Domain &D,
                          const Shape<typename Domain::Word> &S) {
  const std::optional<int64_t> Stride = D.known(S.Stride);
  return {Stride ? std::max<int64_t>(D.least(S.Runs), 1) : 1,
          D.least(S.RunBytes), Stride.value_or(0), S.Mask};
}

/// What an operation may touch.
enum class Reach : uint8_t {
  /// The memories of its kind of core.
  Own,
  /// L1 too, which a client of Matmul fills through its cube core.
  WithL1,
  /// Its own, unchecked: it is part of an operation that has been checked.
  Trusted,
};

/// Checks the operands of one operation and adds them to its instruction.
template <typename Domain> class OperandChecker {
public:
  using Word = typename Domain::Word;
  using Operand = abi::Operand<Word>;

  OperandChecker(Domain &D, const NpuTarget &Target, CoreKind Kind,
                 const Buffers<Domain> &OnChip, const Site *Where,
                 Reach Within = Reach::Own)
      : D(D), Target(Target), Kind(Kind), Within(Within), OnChip(OnChip),
        Where(Where) {}

  Memory memoryOf(const Operand &O) const { return Target.memoryOf(O.Where); }

  bool hasAddress(const Operand &O) const {
    if (O.Where == Place::None)
      reportNoAddress(O);
    return O.Where != Place::None;
  }

  bool isIn(const Operand &O, std::initializer_list<Memory> Allowed,
            const FaultKind<3> &Misplaced = msg::WrongMemory) const {
    const bool IsAllowed = std::ranges::count(Allowed, memoryOf(O));
    if (!IsAllowed && hasAddress(O))
      reportMisplaced(O, Allowed, Misplaced);
    return IsAllowed;
  }

  bool reaches(Memory M) const {
    return hasMemory(Kind, M) || (Within == Reach::WithL1 && M == Memory::L1);
  }

  bool isOnThisCore(Memory M) const {
    if (reaches(M))
      return true;
    reportOtherCore(M);
    return false;
  }

  /// The access of an operand, unchecked. This and add() are inlined and build
  /// it in place, since a copy of what was just written makes the CPU wait.
  [[gnu::always_inline]] Access<Word>
  accessOf(const Operand &O, const OperandUse<Word> &Use) const {
    const Memory In = memoryOf(O);
    const bool IsOnChip = isOnChip(In);
    Word Address = O.Address, Extent = O.Extent;
    if constexpr (!Domain::IsStatic)
      if (Address < 0 && In == Memory::UB)
        std::tie(Address, Extent) = placeInTensor(O);
    return {.Where = In,
            .Type = O.Type,
            .Is = Use.Is,
            .Writes = isWritten(Use.Is),
            .IsTensor = O.Where >= Place::FirstPosition,
            .RegionId = IsOnChip ? OnChip.idOf(Address) : 0,
            .Name = O.Name ? O.Name : "",
            .Address = IsOnChip ? OnChip.offsetOf(Address) : Address,
            .Bytes = Use.Bytes,
            .Extent = Extent};
  }

  /// The same if it may be made; nothing after a report that forbids it.
  std::optional<Access<Word>> admit(const Operand &O,
                                    const OperandUse<Word> &Use) const {
    const Access<Word> A = accessOf(O, Use);
    return allows(A, Use.Alignment) ? std::optional(A) : std::nullopt;
  }

  /// Returns false if the instruction must not run.
  [[gnu::always_inline]] bool add(Instruction<Word> &I, const Operand &O,
                                  const OperandUse<Word> &Use) const {
    return allows(*new (&I.Operands[I.NumOperands++]) auto(accessOf(O, Use)),
                  Use.Alignment);
  }

private:
  static ApiParameter parameterOf(const Operand &O) {
    return {O.Name ? O.Name : ""};
  }

  [[gnu::cold]] void reportNoAddress(const Operand &O) const {
    D.report({Where, msg::NoMemory(parameterOf(O))});
  }
  [[gnu::cold]] void reportOtherCore(Memory M) const {
    D.report(Finding{Where, msg::MemoryOfOtherCore(M, Kind)});
  }
  [[gnu::cold]] void reportMisplaced(const Operand &O,
                                     std::initializer_list<Memory> Allowed,
                                     const FaultKind<3> &Misplaced) const {
    std::string List;
    for (const Memory &A : Allowed)
      List += concat(List.empty()              ? ""
                     : &A + 1 == Allowed.end() ? " or "
                                               : ", ",
                     infoOf(A).Name);
    D.report({Where, Misplaced(parameterOf(O), memoryOf(O), List)});
  }

  [[gnu::cold]] std::pair<Word, Word> placeInTensor(const Operand &O) const {
    const Operand Own = D.withTensor(O);
    return {Own.Address, Own.Extent};
  }

  bool allows(const Access<Word> &A, int64_t Alignment) const {
    return isOnThisCore(A.Where) &&
           (!D.checksOperands() || Within == Reach::Trusted ||
            check(A, Alignment));
  }

  /// Whether a run has nothing to report, as it nearly always has.
  bool isPlainlyValid(const Access<Word> &A, int64_t Alignment) const {
    auto IsValidIn = [&](const Region<Word> &Owner) {
      const int64_t Span = A.Bytes.span();
      return !(A.Address & (alignmentOf(A, Alignment) - 1)) &&
             A.Address >= Owner.Begin && Span <= A.Extent &&
             A.Address + Span <= Owner.Begin + Owner.Bytes;
    };
    if (A.RegionId)
      return !OnChip[A.RegionId].FreedAt && IsValidIn(OnChip[A.RegionId]);
    const auto Owner =
        A.Where == Memory::GM ? D.findAllocation(A.Address) : std::nullopt;
    return Owner && IsValidIn(*Owner);
  }

  static int64_t alignmentOf(const Access<Word> &A, int64_t Stated) {
    return Stated                  ? Stated
           : A.Where == Memory::GM ? infoOf(A.Type).Bytes
                                   : infoOf(A.Where).Alignment;
  }

  bool check(const Access<Word> &A, int64_t Alignment) const {
    if constexpr (!Domain::IsStatic)
      if (isPlainlyValid(A, Alignment))
        return true;
    return checkClosely(A, Alignment);
  }

  bool checkClosely(const Access<Word> &A, int64_t Alignment) const {
    std::optional<Region<Word>> Owner;
    if (A.RegionId) {
      Owner = OnChip[A.RegionId];
      if (const Site *FreedAt = OnChip[A.RegionId].FreedAt)
        D.report(Finding{Where, msg::UsedAfterFree(ApiParameter{A.Name})}.note(
            FreedAt, msg::FreedHere()));
    } else if (A.Where == Memory::GM) {
      Owner = D.findAllocation(A.Address);
      if constexpr (!Domain::IsStatic)
        if (!Owner)
          return D.checkHostMemory(A, Where);
    }
    const bool IsAligned =
        isWaived(D, Rule::Alignment) || checkAlignment(A, Owner, Alignment);
    return checkBounds(A, Owner) && (IsAligned || !Domain::IsStatic);
  }

  bool checkAlignment(const Access<Word> &A,
                      const std::optional<Region<Word>> &Owner,
                      int64_t Alignment) const {
    bool IsGlobal = A.Where == Memory::GM;
    Alignment = alignmentOf(A, Alignment);
    const std::optional<int64_t> Remainder = D.remainder(A.Address, Alignment);
    if constexpr (Domain::IsStatic)
      if (!Remainder && !IsGlobal)
        D.checkOpenAlignment(A, Alignment, Where);
    const int64_t Past = Remainder.value_or(0);
    if (Past == 0)
      return true;
    Finding F{Where, msg::Misaligned(ApiParameter{A.Name}, Past, Alignment,
                                     Owner && Owner->Name
                                         ? describeRegion(*Owner, A.Where)
                                         : msg::MemoryName(A.Where))};
    // The compiler can only assume that the host passes an aligned pointer.
    if (IsGlobal && Domain::IsStatic)
      F.Level = Severity::Warning;
    reportIn(std::move(F), Owner);
    return false;
  }

  bool checkBounds(const Access<Word> &A,
                   const std::optional<Region<Word>> &Owner) const {
    const Word Span = A.Bytes.span(), Extent = A.Extent;
    auto Leaves = [&](Word Offset, Word Size) {
      return D.greatest(Offset) < 0 || D.least(Offset + Span - Size) > 0;
    };
    auto Report = [&](Word Offset, Word Size, const Message &Container) {
      Finding F{Where,
                msg::Overrun(ApiParameter{A.Name}, A.Writes, D.show(Span),
                             D.show(Offset), Container, D.show(Size))};
      if (A.RegionId && apiAt(Owner->Origin) == "InitBuffer")
        F.Advice = adviseOnUnit(A.Type, Offset + Span, Size);
      bool IsDone = false;
      if constexpr (!Domain::IsStatic) {
        IsDone = D.isHarmless(A);
        F.IsLeftOut = !IsDone;
      }
      reportIn(std::move(F), Owner);
      return IsDone;
    };

    if (Owner && Leaves(A.Address - Owner->Begin, Owner->Bytes)) {
      if (const Word Past = A.Address + Span - Owner->Begin - Owner->Bytes;
          Owner->Padding && D.least(Past) > 0 &&
          D.greatest(Past) <= Owner->Padding) {
        D.report({Where, msg::EndsInPadding(ApiParameter{A.Name}, A.Writes,
                                            D.show(Past),
                                            describeRegion(*Owner, A.Where))});
        return true;
      }
      // With one unknown on both sides, their least values would show nothing.
      if constexpr (Domain::IsStatic)
        if (D.outgrows(A.Address - Owner->Begin + Span, Owner->Bytes)) {
          checkGrowth(A, Owner, Extent);
          return false;
        }
      return Report(A.Address - Owner->Begin, Owner->Bytes,
                    describeRegion(*Owner, A.Where));
    }
    // The analysis may know only that it has the tag of one of several buffers.
    const bool HasSomeTag =
        Domain::IsStatic && D.least(A.Address) >> abi::RegionShift > 0;
    if (!Owner && isOnChip(A.Where) && !HasSomeTag &&
        Leaves(A.Address, Word(Target.physicalCapacity(A.Where))))
      return Report(A.Address, Word(Target.capacity(A.Where)),
                    msg::MemoryName(A.Where));
    if (isWaived(D, Rule::Bounds) || !Leaves(Word(0), Extent))
      return checkGrowth(A, Owner, Extent);

    // The size that is left to pass is one that the kernel has stated itself.
    const bool IsBefore = D.greatest(Extent) < 0;
    const auto &Overrun =
        !Owner && isOnChip(A.Where) && reachesPlacedTensor(A, Extent)
            ? msg::ReachesNextTensor
            : msg::LeavesTensor;
    Finding F{Where,
              Overrun(ApiParameter{A.Name}, A.Writes, D.show(Span), IsBefore,
                      D.show(IsBefore ? Word(0) - Extent : Extent))};
    reportIn(std::move(F), Owner);
    return true;
  }

  bool reachesPlacedTensor(const Access<Word> &A, Word Extent) const {
    const std::optional<int64_t> Address = D.known(A.Address);
    const std::optional<int64_t> End = D.known(A.Address + Extent);
    if (!Address || !End)
      return false;
    bool Reaches = false;
    forEachPiece(
        smallestOf(D, A.Bytes), *Address, [&](int64_t Low, int64_t High) {
          Reaches |= OnChip.isPlaced(A.Where, std::max(Low, *End), High);
        });
    return Reaches;
  }

  /// A buffer that has a byte for each element was given a count for a size.
  Message adviseOnUnit(ElementType Type, Word Needed, Word Size) const {
    const int64_t Width = infoOf(Type).Bytes;
    const std::optional<int64_t> Bytes = D.known(Needed);
    if (Width < 2 || !Bytes ||
        D.known(Size) != alignUp(*Bytes / Width, BlockBytes))
      return {};
    return msg::CountIsNotSize(Type);
  }

  /// For the analysis, where an access and its container share an unknown.
  bool checkGrowth(const Access<Word> &A,
                   const std::optional<Region<Word>> &Owner,
                   Word Extent) const {
    if constexpr (Domain::IsStatic) {
      const Word Span = A.Bytes.span();
      const std::optional<Severity> OfOwner =
          Owner ? D.outgrows(A.Address - Owner->Begin + Span, Owner->Bytes)
                : std::nullopt;
      if (!OfOwner && !D.outgrows(Span, Extent))
        return true;
      Finding F{Where, msg::Outgrows(ApiParameter{A.Name}, A.Writes,
                                     OfOwner ? describeRegion(*Owner, A.Where)
                                             : msg::ItsTensor(),
                                     OfOwner == Severity::Error)};
      F.Level = OfOwner.value_or(Severity::Warning);
      reportIn(std::move(F), Owner);
    }
    return true;
  }

  void reportIn(Finding &&F, const std::optional<Region<Word>> &Owner) const {
    if (Owner && Owner->Origin)
      F.Notes.push_back({Owner->Origin, describeOrigin(*Owner)});
    D.report(std::move(F));
  }

  Domain &D;
  const NpuTarget &Target;
  CoreKind Kind;
  Reach Within;
  const Buffers<Domain> &OnChip;
  const Site *Where;
};

} // namespace ascc

#endif // ASCC_MACHINE_OPERANDS_H

//===- CrossLaneBuilder.h - From operands to one instruction ----*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_VECTOR_CROSSLANEBUILDER_H
#define ASCC_MACHINE_OPS_VECTOR_CROSSLANEBUILDER_H

#include "ascc/Findings/Messages/PipeHazard.h"
#include "ascc/Machine/CrossLane.h"
#include "ascc/Machine/Hazards.h"
#include "ascc/Machine/Ops/Vector/Masks.h"

namespace ascc {

/// The bytes that data will choose, once the instruction runs.
template <typename Word> Shape<Word> unknownShape() {
  return {Word(1), Word(0), Word(0), LaneMask{{}, 1, 0}};
}

/// Checks each operand and adds it to the instruction, unless it is Unused.
/// After a report, the rest does nothing.
template <typename Domain> class CrossLaneBuilder {
public:
  using Word = typename Domain::Word;
  using Operand = abi::Operand<Word>;
  using Use = OperandUse<Word>;

  CrossLaneBuilder(Domain &D, OperandChecker<Domain> Check,
                   PipeSet<Domain> &Pipes, const Site *Where)
      : D(D), Check(Check), Pipes(Pipes) {
    I.Does = Opcode::CrossLane;
    I.On = Pipe::V;
    I.Where = Where;
  }

  CrossLaneBuilder &write(const Operand &O, const Use &U) {
    add(O, U, Sharing::Trailing);
    return *this;
  }

  CrossLaneBuilder &read(const Operand &O, const Use &U, Sharing WithDst) {
    if (add(O, U, WithDst) && I.dst().Writes)
      checkOverlap(I.dst(), last(), WithDst);
    return *this;
  }

  /// Makes the last operand touch other bytes than it needs room for.
  CrossLaneBuilder &touching(const Operand &O, Word Bytes) {
    if (IsSound && isUsed(O))
      last().Bytes = Shape<Word>::contiguous(Bytes);
    return *this;
  }

  CrossLaneBuilder &saturating(Saturation Limits) {
    I.Map.Limits = Limits;
    return *this;
  }

  /// Returns false if an operand was at fault.
  template <typename Operation>
  bool issue(const Operation &Op, Word First = {},
             const std::vector<Word> &Rows = {}) {
    if (!IsSound)
      return false;
    if constexpr (!Domain::IsStatic)
      I.Work = std::make_shared<CrossLaneWork>(
          CrossLaneWork{Op, First, Given, Rows});
    Pipes.issue(I);
    return true;
  }

private:
  Access<Word> &last() { return I.Operands[I.NumOperands - 1]; }

  bool add(const Operand &O, const Use &U, Sharing WithDst) {
    if (!IsSound || !isUsed(O))
      return false;
    if constexpr (!Domain::IsStatic)
      Given[I.NumOperands] = {O, WithDst};
    IsSound = Check.isIn(O, {Memory::UB}) && Check.add(I, O, U);
    if (IsSound)
      last().Width = U.Bytes.Mask.isDense() ? infoOf(O.Type).Bytes
                                            : U.Bytes.Mask.ElementBytes;
    return IsSound;
  }

  void checkOverlap(const Access<Word> &Dst, const Access<Word> &Src,
                    Sharing Allowed) {
    if (!D.checksOperands() || isWaived(D, Rule::Overlap))
      return;
    auto Smallest = [&](const Access<Word> &A) {
      return Elements{smallestOf(D, A.Bytes), A.Width};
    };
    std::optional<int64_t> Ahead = D.known(Src.Address - Dst.Address);
    if (!Ahead)
      return;
    if (std::optional<Sharing> Broken =
            findOverlap(Allowed, Smallest(Dst), Smallest(Src), *Ahead)) {
      D.report({I.Where, describeOverlap(*Broken, Src.Name, Dst.Name)});
      IsSound = !Domain::IsStatic;
    }
  }

  Domain &D;
  OperandChecker<Domain> Check;
  PipeSet<Domain> &Pipes;
  Instruction<Word> I;
  decltype(CrossLaneWork::Operands) Given;
  bool IsSound = true;
};

/// The operand, moved on to the first repeat of a pass.
template <typename Word>
abi::Operand<Word> advance(const abi::Operand<Word> &O, const Pass<Word> &P,
                           const abi::Strides<Word> &Apart) {
  return P.advance(O, Apart.Repeat * Word(BlockBytes));
}

/// The alignment of an operand that advances by less than a block: only its
/// start has to be aligned, and not that of a second pass.
template <typename Word>
int64_t alignmentIn(const Pass<Word> &P, int64_t OfStart) {
  return P.First == Word(0) ? OfStart : 1;
}

template <typename Domain>
CrossLaneBuilder<Domain> crossLane(OpContext<Domain> &C) {
  return {C.D, C.Check, C.Pipes, C.Where};
}

/// A count becomes one repeat of any length.
template <typename Domain, typename Word = WordOf<Domain>>
Passes<Word> passesOf(OpContext<Domain> &C, const abi::Sweep<Word> &Over,
                      int64_t NumLanes) {
  if (!Over.IsCount)
    return passesOf(C, Over.Lanes, Over.Amount, NumLanes);
  resetMask(C);
  Passes<Word> All;
  if (C.checkRange(Over.Amount, 0, INT32_MAX, "'count'") &&
      C.D.greatest(Over.Amount) != 0)
    All.add({{}, Word(1), {}, Over.Amount});
  return All;
}

/// The last vector instruction has written a result register.
template <typename Domain>
void produce(OpContext<Domain> &C, abi::Result Which) {
  C.Spr.Producers[size_t(Which)] = {C.Pipes.lastIssued(Pipe::V), C.Where};
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::ReadResult<Word> &Op) {
  const auto [When, Producer] = C.Spr.Producers[size_t(Op.Which)];
  if (!C.Pipes.knownTo(Pipe::S).covers(When)) {
    const bool IsSeen = Op.IsTensorApi != 0;
    if (C.D.checksOperands() &&
        dependenceOf(C.Target, C.Kind, {Pipe::V, /*Writes=*/true, IsSeen},
                     {Pipe::S, /*Writes=*/false, IsSeen}) ==
            Dependence::Explicit)
      C.D.report(describeHazard(C.Kind, {Pipe::V, true, Producer, ""},
                                {Pipe::S, false, C.Where, ""}, Memory::UB,
                                msg::ResultRegister()));
    C.Pipes.order(Pipe::V, Pipe::S, C.Where);
  }
  return C.D.result(Op.Which);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_VECTOR_CROSSLANEBUILDER_H

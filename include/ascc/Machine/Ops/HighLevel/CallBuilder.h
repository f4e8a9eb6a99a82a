//===- CallBuilder.h - From matrices to one instruction ---------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_HIGHLEVEL_CALLBUILDER_H
#define ASCC_MACHINE_OPS_HIGHLEVEL_CALLBUILDER_H

#include "ascc/Machine/HighLevel.h"
#include "ascc/Machine/Ops/Vector/Elementwise.h"

namespace ascc {

/// No memory has this many elements, and no product of two such overflows.
inline constexpr int64_t MaxExtent = int64_t{1} << 28;

/// The product of some extents, or in a run something that is out of range.
template <typename Domain, typename Word = WordOf<Domain>>
Word volumeOf(const Domain &, std::span<const Word> Extents) {
  Word Volume(1);
  for (const Word &Extent : Extents) {
    if constexpr (Domain::IsStatic)
      Volume = Volume * Extent;
    else
      Volume = std::min(Volume * std::min(Extent, MaxExtent), MaxExtent + 1);
  }
  return Volume;
}

/// Checks each operand of a high-level call and adds it to the instruction,
/// unless it is Unused. Destinations come first. After a report, or if one of
/// the matrices is empty, the rest does nothing.
template <typename Domain> class CallBuilder {
public:
  using Word = WordOf<Domain>;
  using Operand = abi::Operand<Word>;

  /// The operands have to be fields of Op.
  CallBuilder(OpContext<Domain> &C, const void *Op)
      : C(C), Op(Op), I(C.instruction(Opcode::HighLevel, Pipe::V)) {
    resetMask(C);
  }

  CallBuilder &write(const Operand &O, const Matrix<Word> &Elements) {
    if (add(O, Role::Dst, Elements, Influence::Element, 0))
      checkOverlap(abi::Overlap::Forbidden);
    return *this;
  }

  CallBuilder &read(const Operand &O, const Matrix<Word> &Elements,
                    Influence Reaches,
                    abi::Overlap WithDst = abi::Overlap::Forbidden,
                    int64_t Alignment = 0) {
    if (add(O, Role::Src, Elements, Reaches, Alignment))
      checkOverlap(WithDst);
    return *this;
  }

  /// Makes the last source scratch as well, if When is positive.
  CallBuilder &reusing(Word When) {
    if (IsSound && C.D.least(When) > 0 && !last().Writes) {
      Reused.push_back(last());
      Reused.back().Is = Role::Scratch;
      Reused.back().Writes = true;
    }
    return *this;
  }

  /// Adds at most Bytes of scratch, after all other operands.
  CallBuilder &scratch(const Operand &Given,
                       int64_t Bytes = abi::MinScratchBytes,
                       abi::Overlap WithSources = abi::Overlap::Forbidden);

  CallBuilder &counting(Word Columns) {
    if constexpr (!Domain::IsStatic)
      Work->Counted = Columns;
    return *this;
  }

  /// In a run, returns what the instruction leaves its result in.
  template <typename Operation>
  std::shared_ptr<const HighLevelWork> issue(const Operation &Whole) {
    if constexpr (!Domain::IsStatic)
      Work->Op = Whole;
    issueInstruction();
    return Work;
  }

private:
  Access<Word> &last() { return I.ManyOperands.back(); }

  std::optional<Shape<Word>> shapeOf(const Operand &O, const Matrix<Word> &M);
  bool add(const Operand &O, Role Is, const Matrix<Word> &Elements,
           Influence Reaches, int64_t Alignment);
  /// Of the last operand with the earlier ones.
  void checkOverlap(abi::Overlap WithDst,
                    abi::Overlap WithSources = abi::Overlap::Free);
  void issueInstruction();

  OpContext<Domain> &C;
  const void *Op;
  Instruction<Word> I;
  std::vector<Access<Word>> Reused;
  std::shared_ptr<HighLevelWork> Work =
      Domain::IsStatic ? nullptr : std::make_shared<HighLevelWork>();
  bool IsSound = true;
};

template <typename Domain>
auto CallBuilder<Domain>::shapeOf(const Operand &O, const Matrix<Word> &M)
    -> std::optional<Shape<Word>> {
  for (Word Extent : {M.Rows, M.Columns, M.Pitch}) {
    if (C.D.greatest(Extent) >= 0 && C.D.least(Extent) <= MaxExtent)
      continue;
    C.checkRange(Extent, 0, MaxExtent, concat("an extent of '", O.Name, "'"));
    return std::nullopt;
  }
  if (C.D.greatest(M.Rows) == 0 || C.D.greatest(M.Columns) == 0)
    return std::nullopt;
  auto BytesOf = [&](Word Count) {
    return bitsOf(O.Type) < 8 ? C.D.divide(Count + Word(1), 2)
                              : Count * Word(infoOf(O.Type).Bytes);
  };
  if (M.Columns == M.Pitch || M.Rows == Word(1))
    return Shape<Word>::contiguous(M.Rows * BytesOf(M.Columns));
  return Shape<Word>{M.Rows, BytesOf(M.Columns), BytesOf(M.Pitch)};
}

template <typename Domain>
bool CallBuilder<Domain>::add(const Operand &O, Role Is,
                              const Matrix<Word> &Elements, Influence Reaches,
                              int64_t Alignment) {
  if (!IsSound || !isUsed(O))
    return false;
  const std::optional<Shape<Word>> Bytes = shapeOf(O, Elements);
  const std::optional<Access<Word>> Admitted =
      Bytes && C.Check.isIn(O, {Memory::UB})
          ? C.Check.admit(O, {Is, *Bytes, Alignment})
          : std::nullopt;
  IsSound = Admitted.has_value();
  if (!IsSound)
    return false;
  I.ManyOperands.push_back(*Admitted);
  if constexpr (!Domain::IsStatic)
    Work->Operands.push_back({offsetIn(Op, &O), Elements, Reaches});
  return true;
}

template <typename Domain>
CallBuilder<Domain> &CallBuilder<Domain>::scratch(const Operand &Given,
                                                  int64_t Bytes,
                                                  abi::Overlap WithSources) {
  // Where the host says that none is needed, kernels pass a tensor that has no
  // memory. The analyser does not know what the host says.
  if (!IsSound || !isUsed(Given) ||
      (Given.Where == Place::None &&
       (Domain::IsStatic || C.has(Feature::HighLevelOnRegisters))))
    return *this;
  Operand O = Given;
  if (O.Type == ElementType::None) {
    // Only a TPipe knows which bytes are free.
    if (!C.State.TPipe.Origin)
      return *this;
    O.Address = C.D.roundUp(C.OnChip.top(Memory::UB), BlockBytes);
    O.Extent = Word(C.Target.unreservedCapacity(Memory::UB)) - O.Address;
    if (C.D.least(O.Extent) <= 0)
      return *this;
  }
  IsSound = C.Check.isIn(O, {Memory::UB});
  if (!IsSound || C.D.greatest(O.Extent) <= 0)
    return *this;
  // The device's need is not known, so no tensor counts as too small.
  Bytes = std::clamp<int64_t>(C.D.least(O.Extent), 0, Bytes);
  const std::optional<Access<Word>> Admitted =
      C.Check.admit(O, {Role::Scratch, Shape<Word>::contiguous(Word(Bytes))});
  IsSound = Admitted.has_value();
  if (IsSound) {
    I.ManyOperands.push_back(*Admitted);
    checkOverlap(abi::Overlap::Forbidden, WithSources);
  }
  return *this;
}

template <typename Domain>
void CallBuilder<Domain>::checkOverlap(abi::Overlap WithDst,
                                       abi::Overlap WithSources) {
  if (!C.D.checksOperands() || isWaived(C.D, Rule::Overlap))
    return;
  const Access<Word> &New = last();
  for (const Access<Word> &Old : I.operands().first(I.operands().size() - 1)) {
    const abi::Overlap Allowed = Old.Writes ? WithDst : WithSources;
    if (Allowed == abi::Overlap::Free || !shareBytes(C.D, Old, New))
      continue;
    const ApiParameter Later{New.Name}, Earlier{Old.Name};
    const bool IsInPlace = C.D.known(New.Address - Old.Address) == 0;
    if (IsInPlace && Allowed == abi::Overlap::InPlace)
      continue;
    if (IsInPlace && Allowed == abi::Overlap::Doubtful)
      return C.report(msg::InPlaceUnsupported(Later, Earlier));
    IsSound = !Domain::IsStatic;
    return C.report(Later.Name.empty() ? msg::InBorrowedScratch(Earlier)
                    : Allowed == abi::Overlap::InPlace
                        ? msg::OverlapsInPart(Later, Earlier)
                        : msg::NotApart(Later, Earlier));
  }
}

template <typename Domain> void CallBuilder<Domain>::issueInstruction() {
  if (!IsSound)
    return;
  I.ManyOperands.insert(I.ManyOperands.end(), Reused.begin(), Reused.end());
  I.add(I.ManyOperands.front());
  I.HighLevel = Work;
  if constexpr (!Domain::IsStatic)
    for (const Access<Word> &A : I.operands())
      if (A.Is == Role::Dst)
        C.D.reserve(Memory::UB,
                    std::min(A.Address + A.Bytes.span(),
                             C.Target.physicalCapacity(Memory::UB)));
  C.Pipes.issue(I);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_HIGHLEVEL_CALLBUILDER_H

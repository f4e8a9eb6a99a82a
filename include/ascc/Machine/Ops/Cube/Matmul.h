//===- Matmul.h - Whole products --------------------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_CUBE_MATMUL_H
#define ASCC_MACHINE_OPS_CUBE_MATMUL_H

#include "ascc/Machine/MatmulLimits.h"
#include "ascc/Machine/Ops/Cube/MatmulService.h"
#include "ascc/Machine/Ops/Scalar/Constraints.h"

namespace ascc {

template <typename Word> abi::MmadForm formOf(const abi::Matmul<Word> &Op) {
  return Op.BesideLeft.Data.Where != Place::Unused    ? abi::MmadForm::Scaled
         : Op.BesideRight.Data.Where != Place::Unused ? abi::MmadForm::Sparse
                                                      : abi::MmadForm::Plain;
}

/// The pipe that reads an input.
template <typename Domain>
Pipe loadPipeOf(const OpContext<Domain> &C, Memory From) {
  return From == Memory::GM && !isServed(C) ? Pipe::MTE2 : Pipe::MTE1;
}

/// Checks the operands of a Matmul as wholes. For the analysis, one access to
/// each stands for all the moves of a run.
template <typename Domain> class MatmulSummary {
  using Word = WordOf<Domain>;
  using Operand = abi::Operand<Word>;
  using Input = abi::MatmulInput<Word>;

public:
  MatmulSummary(OpContext<Domain> &C, const abi::Matmul<Word> &Op)
      : C(C), Op(Op),
        Check(C.D, C.Target, CoreKind::Coupled, C.OnChip, C.Where) {}

  /// Returns false if the operation must not run.
  bool check() {
    return (Op.Steps == abi::MatmulSteps::Store || checkInputs()) &&
           checkResult();
  }

  /// What a request of a vector core comes after.
  void request() const {
    sendRequest(C);
    for (const Access<Word> &A : Accesses) {
      if (A.Where == Memory::GM)
        continue;
      C.Pipes.order(Pipe::MTE2, Pipe::MTE1, C.Where);
      if (!A.Writes)
        C.Pipes.order(Pipe::V, Pipe::MTE1, C.Where);
    }
  }

  void issue() const {
    issueEach(/*Writes=*/false);
    if (!isServed(C)) {
      C.Pipes.order(Pipe::MTE1, Pipe::MTE2, C.Where);
      C.Pipes.order(Pipe::MTE2, Pipe::MTE1, C.Where);
    }
    C.Pipes.order(Pipe::MTE1, Pipe::M, C.Where);
    C.Pipes.order(Pipe::FIX, Pipe::M, C.Where);
    C.Pipes.order(Pipe::M, Pipe::FIX, C.Where);
    issueEach(/*Writes=*/true);
    // Where one core does it all, the vector pipe itself stores the result.
    if (!C.Target.Chip->has(Feature::SplitCores))
      C.Pipes.order(Pipe::FIX, Pipe::V, C.Where);
  }

private:
  void issueEach(bool Writes) const {
    for (const Access<Word> &A : Accesses) {
      if (A.Writes != Writes)
        continue;
      Instruction<Word> I =
          C.instruction(Opcode::Cube, !Writes ? loadPipeOf(C, A.Where)
                                      : A.Where == Memory::L0C ? Pipe::M
                                                               : Pipe::FIX);
      if (Writes &&
          (C.D.greatest(Op.Result.Atomic) > 0 ||
           (!isServed(C) && C.Spr.Atomic != abi::AtomicFunction::None)))
        I.Atomic = abi::AtomicFunction::Add;
      I.add(A);
      // The UB of another core is not in sight.
      if (isServed(C) || hasMemory(C.Kind, A.Where))
        C.Pipes.issue(I);
    }
  }

  bool admit(const Operand &O, Role Is, const Shape<Word> &Bytes) {
    const std::optional<Access<Word>> A = Check.admit(O, {Is, Bytes});
    if (A)
      Accesses.push_back(*A);
    return A.has_value();
  }

  Word unitsOf(Word Count, int64_t Each) const {
    return C.D.divide(C.D.roundUp(Count, Each), Each);
  }

  bool isReadable(const Operand &O) const {
    return Check.isIn(O, {Memory::GM, Memory::UB, Memory::L1}) &&
           (isServed(C) || C.Check.isOnThisCore(Check.memoryOf(O)));
  }

  bool admitMatrix(const Input &In, Word Lines, Word K) {
    if (In.Format == abi::InputFormat::Scalar)
      return true;
    const std::optional<int64_t> IsAlongK = C.D.known(In.IsAlongK);
    if (!isReadable(In.Data) ||
        !C.checkRange(In.Pitch, 0, MaxElementCount, "the original shape"))
      return false;
    if (!IsAlongK)
      return true;
    const Word Inner = *IsAlongK ? K : Lines, Outer = *IsAlongK ? Lines : K;
    if (In.Format == abi::InputFormat::Nz)
      return admit(In.Data, Role::Src,
                   {unitsOf(Inner, depthOf(In.Data.Type)),
                    Outer * Word(BlockBytes), In.Pitch});
    const bool IsPacked = bitsOf(In.Data.Type) < 8;
    if (IsPacked && C.D.remainder(Inner, 2) == 1) {
      C.leaveOut(msg::UnpairedElements("the length of a row", C.D.show(Inner)));
      return false;
    }
    return admit(In.Data, Role::Src,
                 {Outer,
                  IsPacked ? C.D.divide(Inner, 2)
                           : Inner * Word(infoOf(In.Data.Type).Bytes),
                  In.Pitch});
  }

  /// Two scales lie side by side, whatever the format.
  bool admitScales(const Input &In, Word Lines) {
    const Word Pairs = unitsOf(Op.K, ScaleFractalDepth);
    if (!isReadable(In.Data))
      return false;
    if (In.Format == abi::InputFormat::Nz)
      return admit(
          In.Data, Role::Src,
          {unitsOf(Lines, FractalRows), Pairs * Word(BlockBytes), In.Pitch});
    const std::optional<int64_t> IsAlongK = C.D.known(In.IsAlongK);
    return !IsAlongK ||
           admit(In.Data, Role::Src,
                 {*IsAlongK ? Lines : Pairs,
                  (*IsAlongK ? Pairs : Lines) * Word(2), In.Pitch});
  }

  bool admitIndices(const Input &In) {
    return isReadable(In.Data) && admit(In.Data, Role::Src,
                                        {unitsOf(Op.K, 2 * BlockBytes),
                                         Op.N * Word(IndexRowBytes), In.Pitch});
  }

  /// One element for each column.
  bool admitRow(const Operand &O) {
    return O.Where == Place::Unused ||
           (isReadable(O) &&
            admit(O, Role::Src,
                  Shape<Word>::contiguous(Op.N * Word(infoOf(O.Type).Bytes))));
  }

  bool checkInputs() {
    using abi::MmadForm;
    const MmadForm Form = formOf(Op);
    const ElementType Sums = sumTypeOf(Op.Left.Data.Type);
    if (std::optional<Fault> Found =
            findMmadFault(*C.Target.Chip, Form, Op.Left.Data.Type,
                          Op.Right.Data.Type, Sums)) {
      C.leaveOut(*Found);
      return false;
    }
    if (const ElementType Bias = Op.Bias.Type;
        Op.Bias.Where != Place::Unused && Bias != Sums &&
        (isInteger(Sums) ||
         (Bias != ElementType::F16 &&
          (Bias != ElementType::BF16 || !C.has(Feature::BiasFromBFloat16))))) {
      C.D.report(Finding{C.Where, msg::WrongBiasType(Bias, Sums)}
                     .advise(msg::ChangeMatmulType())
                     .leftOut());
      return false;
    }
    return admitMatrix(Op.Left, Op.M, Op.K) &&
           admitMatrix(Op.Right, Op.N,
                       Form == MmadForm::Sparse ? unitsOf(Op.K, 2) : Op.K) &&
           admitRow(Op.Bias) &&
           (Form != MmadForm::Sparse || admitIndices(Op.BesideRight)) &&
           (Form != MmadForm::Scaled || (admitScales(Op.BesideLeft, Op.M) &&
                                         admitScales(Op.BesideRight, Op.N)));
  }

  bool checkQuantisation() const {
    const abi::MatmulOutput<Word> &Out = Op.Result;
    if (!C.D.known(Out.HasScale))
      return true;
    const QuantisationInfo::Scaling Scales =
        scalingOf(Out.Scales.Where, C.D.least(Out.HasScale));
    const ElementType From = sumTypeOf(Op.Left.Data.Type), To = Out.Dst.Type;
    const std::optional<abi::Quantisation> Mode =
        findQuantisation(From, To, Scales);
    std::optional<Finding> Found =
        Mode ? findQuantisationFault(*C.Target.Chip, *Mode, From, To, C.Where)
             : Finding{C.Where, msg::NoSuchMatmulResult(From, To, int(Scales))}
                   .advise(msg::ChangeMatmulType());
    if (Found)
      C.D.report(std::move(*Found).leftOut());
    return !Found;
  }

  bool checkResult() {
    const abi::MatmulOutput<Word> &Out = Op.Result;
    const Memory To = Check.memoryOf(Out.Dst);
    if (Op.Steps == abi::MatmulSteps::Multiply)
      return Out.Dst.Where == Place::Unused ||
             (Check.isIn(Out.Dst, {Memory::L0C}) &&
              admit(Out.Dst, Role::Dst,
                    Shape<Word>::contiguous(unitsOf(Op.M, FractalRows) *
                                            unitsOf(Op.N, FractalRows) *
                                            Word(SumFractalBytes))));
    if (!Check.isIn(Out.Dst, {Memory::GM, Memory::UB, Memory::L1}) ||
        !C.checkSupport(To != Memory::UB || isServed(C) ||
                            C.has(Feature::FixpipeToUB),
                        "a destination in UB") ||
        !C.checkSupport(Out.Layout != abi::MatrixLayout::Columns ||
                            C.has(Feature::FixpipeColumnMajor),
                        "a column-major layout") ||
        !C.checkRange(Out.Atomic, 0, int64_t(abi::AtomicFunction::Min),
                      "'enAtomic'") ||
        !C.checkRange(Out.Pitch, 0, MaxElementCount, "the original shape") ||
        !checkQuantisation() || !admitRow(Out.Scales))
      return false;
    if (To != Memory::GM)
      run(C,
          abi::Decline<Word>{"'enAtomic' outside global memory", Out.Atomic});
    const Word Element(infoOf(Out.Dst.Type).Bytes),
        Columns = C.D.roundUp(Op.N, Out.Multiple);
    using abi::MatrixLayout;
    return admit(Out.Dst, Role::Dst,
                 Out.Layout == MatrixLayout::Rows
                     ? Shape<Word>{Op.M, Columns * Element, Out.Pitch}
                 : Out.Layout == MatrixLayout::Fractals
                     ? Shape<Word>{unitsOf(Op.N, Out.Multiple),
                                   Op.M * Word(Out.Multiple) * Element,
                                   Out.Pitch}
                     : Shape<Word>{Op.N, Op.M * Element, Out.Pitch});
  }

  OpContext<Domain> &C;
  const abi::Matmul<Word> &Op;
  const OperandChecker<Domain> Check;
  std::vector<Access<Word>> Accesses;
};

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Matmul<Word> &Op) {
  if ((!isServed(C) && !C.Check.isOnThisCore(Memory::L0C)) ||
      !C.checkRange(Op.M, 0, INT32_MAX, "the share along M") ||
      !C.checkRange(Op.N, 0, INT32_MAX, "the share along N") ||
      !C.checkRange(Op.K, 0, INT32_MAX, "the share along K") ||
      C.D.greatest(Op.M) == 0 || C.D.greatest(Op.N) == 0 ||
      C.D.greatest(Op.K) == 0)
    return;
  MatmulSummary<Domain> Summary(C, Op);
  if (!Summary.check())
    return;
  if (isServed(C))
    Summary.request();
  if constexpr (Domain::IsStatic)
    Summary.issue();
  else
    C.D.multiply(C, Op);
}

/// The analysis checks only a tiling that is all constants.
template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::CheckTiling<Word> &Op) {
  abi::CheckTiling<int64_t> Known{};
#define COPY(Name) Known.Name = Op.Name
  COPY(Left), COPY(Right), COPY(Bias), COPY(IsScaled), COPY(IsSparse);
  COPY(IsMdl), COPY(CopiesLongRows), COPY(IsStatic);
#undef COPY
#define LIMITED_FIELD(Name)                                                    \
  if (!C.D.known(Op.Name))                                                     \
    return;                                                                    \
  Known.Name = C.D.least(Op.Name);
#include "ascc/ABI/CubeTiling.def"
  for (Fault &Found : findTilingFaults(C.Target, Known))
    C.D.report(Finding{C.Where, std::move(Found)}.advise(msg::SearchTiling()));
  // With such a block, no Iterate could be made or would ever end.
  if (std::min({Known.baseM, Known.baseN, Known.baseK}) < 1 ||
      Known.baseM * Known.baseN > MaxSums)
    C.D.stop();
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::TakeL1<Word> &Op) {
  using enum abi::L1Use;
  const int64_t Bytes = std::max<int64_t>(C.D.least(Op.Bytes), 0),
                Room = C.Target.physicalCapacity(Memory::L1);
  if (Op.For == Tile)
    return C.OnChip.lendToMatmul(Bytes);
  if (Bytes <= Room)
    return C.OnChip.reserveForMatmul(Bytes, C.Where);
  // CheckTiling reports those.
  if (Op.For == BaseBlocks)
    return;
  const bool IsOne = Op.For == OneOfBatch;
  C.D.report(Finding{C.Where, msg::BatchTooLarge(IsOne, C.D.show(Op.Bytes),
                                                 *C.Target.Chip, Room)}
                 .advise(Op.For == BatchOfLayout
                             ? msg::ShrinkBatch()
                             : msg::ChangeBatchMode(IsOne)));
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &, const abi::CountRounds<Word> &Op) {
  return Domain::IsStatic ? Word(1) : Op.Count;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::RejectMisuse<Word> &Op) {
  using enum abi::MatmulMisuse;
  if (C.D.least(Op.IsSo) <= 0)
    return;
  C.D.report(describeMisuse(Op.What, C.Where));
  if (Op.What != BiasNotEnabled && Op.What != TransposeNotEnabled)
    C.D.stop();
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_CUBE_MATMUL_H

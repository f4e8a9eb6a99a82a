//===- DataOperations.h - Operations that touch memory ----------*- C++ -*-===//
//
// Each is described here once: its pipe, the memory and alignment of its
// operands, and the bytes that it reads and writes.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_DATAOPERATIONS_H
#define ASCC_MACHINE_DATAOPERATIONS_H

#include "ascc/Machine/Core.h"

namespace ascc {

/// The most of UB that Fill takes to stage its value.
inline constexpr int64_t FillStagingBytes = 16 * 1024;
/// No count is this large, and products of smaller ones do not overflow.
inline constexpr int64_t MaxElementCount = int64_t{1} << 48;

/// The message of a 'fill-value' report, if these bits deserve one.
std::optional<std::string> checkFillBits(std::string_view Api, uint64_t Bits,
                                         ElementType From, ElementType Into);

template <typename Domain>
bool Core<Domain>::checkRange(Word Value, int64_t Min, int64_t Max,
                              std::string_view Name, const Site *Where) {
  if (D->greatest(Value) >= Min && D->least(Value) <= Max)
    return true;
  D->report({Rule::FieldRange, Where,
             concat(Name, " of ", apiAt(Where), " is ", D->show(Value),
                    "; its range is ", Min, " to ", Max)});
  return false;
}

/// A source may be the destination itself, or lie whole repeats ahead of it, so
/// that every repeat reads what no earlier one has written.
template <typename Domain>
bool Core<Domain>::checkOverlap(const Instruction<Word> &I) {
  const Access<Word> &Dst = I.Operands[0];
  for (size_t N = 1; N < I.NumOperands && D->checksOperands(); ++N) {
    const Access<Word> &Src = I.Operands[N];
    std::optional<int64_t> Ahead = D->known(Src.Address - Dst.Address);
    if (Src.Where != Dst.Where || !Ahead || D->known(Dst.Bytes.Runs) != 1)
      continue;
    int64_t Length = D->least((*Ahead < 0 ? Src : Dst).Bytes.span());
    if (Length <= std::abs(*Ahead) || *Ahead == 0 ||
        (*Ahead > 0 && *Ahead % RepeatBytes == 0))
      continue;
    D->report({Rule::Overlap, I.Where,
               concat(checker(I.Where).subject(Src.Role), " starts ",
                      std::abs(*Ahead), " bytes ",
                      *Ahead < 0 ? "before" : "after", " '", Dst.Role,
                      "' and overlaps it in part; they have to "
                      "be the same or apart")});
    return false;
  }
  return true;
}

template <typename Domain>
auto Core<Domain>::run(const abi::Copy<Word> &Op, const Site *Where) -> Word {
  OperandChecker<Domain> Check = checker(Where);
  if (!Check.hasAddress(Op.Dst, "dst") || !Check.hasAddress(Op.Src, "src"))
    return {};
  Memory From = Check.memoryOf(Op.Src);
  Memory To = Check.memoryOf(Op.Dst);
  std::optional<Pipe> On = findCopyPipe(From, To);
  if (!On) {
    bool IsDocumented = From == Memory::UB ? To == Memory::L1
                        : From == Memory::L1
                            ? To == Memory::BT || To == Memory::FB
                            : false;
    D->report(
        {IsDocumented ? Rule::NotModelled : Rule::AddressSpace, Where,
         concat(apiAt(Where), " cannot copy from ", infoOf(From).Name, " to ",
                infoOf(To).Name, IsDocumented ? " in ascc yet" : "")});
    return {};
  }
  if (From == Memory::L1 && Machine->Chip->Architecture != 2201) {
    D->report(
        {Rule::ArchSupport, Where,
         concat(Machine->Chip->Name, " cannot copy from L1 to global memory")});
    return {};
  }
  if (!checkRange(Op.Runs, 0, 4095, "the number of runs", Where))
    return {};

  Word RunBytes = D->roundDown(Op.RunBytes, Op.Granule);
  if (int64_t Lost = D->remainder(Op.RunBytes, Op.Granule).value_or(0))
    D->report({Rule::CopyLength, Where,
               concat(apiAt(Where), " is asked for ", D->show(Op.RunBytes),
                      " bytes, but moves whole ", Op.Granule,
                      "-byte blocks and leaves out the last ",
                      counted(Lost, "byte"))});
  if (D->greatest(Op.Runs) == 0 || D->greatest(RunBytes) == 0)
    return {};

  Instruction<Word> I = instruction(Opcode::Copy, *On, Where);
  if (To == Memory::GM) {
    I.Atomic = State.Atomic;
    I.AtomicType = State.AtomicType;
  }
  // On its way to L1 a copy may start at any byte.
  int64_t SrcAlignment = To == Memory::L1 ? 1 : 0;
  if (Check.add(I, Op.Dst, {"dst", true, {Op.Runs, RunBytes, Op.DstStride}}) &&
      Check.add(
          I, Op.Src,
          {"src", false, {Op.Runs, RunBytes, Op.SrcStride}, SrcAlignment}) &&
      checkOverlap(I))
    Lanes.issue(I);
  return {};
}

template <typename Domain>
void Core<Domain>::checkFillValue(const abi::FillLocal<Word> &Op,
                                  const Site *Where) {
  std::optional<int64_t> Bits = D->known(Op.Value);
  if (!Bits)
    return;
  if (auto Message =
          checkFillBits(apiAt(Where), *Bits, Op.ValueType, Op.Dst.Type))
    D->report(Finding{Rule::FillValue, Where, *Message}.asWarning());
}

template <typename Domain>
auto Core<Domain>::run(const abi::FillLocal<Word> &Op, const Site *Where)
    -> Word {
  OperandChecker<Domain> Check = checker(Where);
  if (!Check.isIn(Op.Dst, "dst", {Memory::L1, Memory::L0A, Memory::L0B}))
    return {};
  Memory Into = Check.memoryOf(Op.Dst);
  int Architecture = Machine->Chip->Architecture;
  if (Into != Memory::L1 && Architecture == 3510) {
    D->report({Rule::ArchSupport, Where,
               concat(Machine->Chip->Name, " cannot fill ", infoOf(Into).Name,
                      "; only L1")});
    return {};
  }

  constexpr int64_t Max = 32767;
  Word Block(infoOf(Into).Alignment);
  Shape<Word> Bytes{Op.Runs, Op.Blocks * Block, (Op.Blocks + Op.Gap) * Block};
  if (!checkRange(Op.Runs, 0, Max, "the repeat count", Where))
    return {};
  if (Architecture == 2002 || Architecture == 1001)
    Bytes = {Op.Runs, Word(512), Word(512)};
  else if (!checkRange(Op.Blocks, 0, Max, "the block count", Where) ||
           !checkRange(Op.Gap, 0, Max, "the gap", Where))
    return {};

  bool HasNoRuns = D->greatest(Bytes.Runs) == 0;
  if (HasNoRuns || D->greatest(Bytes.RunBytes) == 0) {
    if constexpr (Domain::IsStatic)
      D->report(Finding{Rule::FillEmpty, Where,
                        concat(apiAt(Where), " writes nothing, because its ",
                               HasNoRuns ? "repeat" : "block", " count is 0")}
                    .asWarning());
    return {};
  }
  if constexpr (Domain::IsStatic)
    checkFillValue(Op, Where);

  Instruction<Word> I = instruction(
      Opcode::Fill, Into == Memory::L1 ? Pipe::MTE2 : Pipe::MTE1, Where);
  I.Scalar = Op.Value;
  I.ScalarBytes = infoOf(Op.ValueType).Bytes;
  if (Check.add(I, Op.Dst, {"dst", true, Bytes}))
    Lanes.issue(I);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::FillGlobal<Word> &Op, const Site *Where)
    -> Word {
  OperandChecker<Domain> Check = checker(Where);
  const char *Role = "gmWorkspaceAddr";
  if (!Check.isIn(Op.Dst, Role, {Memory::GM}) ||
      !Check.isOnThisCore(Memory::UB) ||
      !checkRange(Op.Count, 0, MaxElementCount, "'size'", Where))
    return {};
  if (const Site *First = OnChip.firstAllocation()) {
    D->report(
        Finding{Rule::FillOrder, Where,
                concat(apiAt(Where),
                       " on global memory comes after "
                       "InitBuffer, and overwrites the first buffer in UB")}
            .note(First, "InitBuffer was called here"));
    return {};
  }
  if (D->greatest(Op.Count) == 0)
    return {};

  int64_t Offset = OnChip.firstFree(Memory::UB);
  int64_t Room =
      std::min(FillStagingBytes, Machine->capacity(Memory::UB) - Offset);
  if (Room < BlockBytes) {
    D->report({Rule::Capacity, Where,
               concat("the kernel's variables leave ", apiAt(Where),
                      " no room in UB to stage its value")});
    return {};
  }

  int64_t ElementBytes = infoOf(Op.Dst.Type).Bytes;
  Word Bytes = Op.Count * Word(ElementBytes);
  Instruction<Word> Out = instruction(Opcode::Copy, Pipe::MTE3, Where);
  Out.Atomic = State.Atomic;
  Out.AtomicType = State.AtomicType;
  if (!Check.add(Out, Op.Dst, {Role, true, Shape<Word>::contiguous(Bytes)}))
    return {};

  Access<Word> Staging{Memory::UB,
                       Op.Dst.Type,
                       true,
                       true,
                       0,
                       nullptr,
                       Word(Offset),
                       Shape<Word>::contiguous(D->min(Bytes, Room))};
  Instruction<Word> Stage = instruction(Opcode::Fill, Pipe::V, Where);
  Stage.Scalar = Out.Scalar = Op.Value;
  Stage.ScalarBytes = Out.ScalarBytes = ElementBytes;
  Stage.add(Staging);
  Lanes.issue(Stage);
  Lanes.order(Pipe::V, Pipe::MTE3, Where);

  // A source that is shorter than its destination is sent over and over.
  Staging.Writes = false;
  Out.add(Staging);
  Lanes.issue(Out);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::VectorMap<Word> &Op, const Site *Where)
    -> Word {
  OperandChecker<Domain> Check = checker(Where);
  if (!checkRange(Op.Count, 0, INT32_MAX, "'count'", Where) ||
      D->greatest(Op.Count) == 0)
    return {};
  Instruction<Word> I = instruction(
      Op.Function == abi::VectorFunction::Duplicate ? Opcode::Fill
                                                    : Opcode::Vector,
      Pipe::V, Where);
  I.Function = Op.Function;
  I.Scalar = Op.Scalar;
  I.ScalarBytes = infoOf(Op.Dst.Type).Bytes;

  auto Add = [&](const abi::Operand<Word> &O, const char *Role, bool Writes) {
    Word Bytes = Op.Count * Word(infoOf(O.Type).Bytes);
    return Check.isIn(O, Role, {Memory::UB}) &&
           Check.add(I, O, {Role, Writes, Shape<Word>::contiguous(Bytes)});
  };
  if (!Add(Op.Dst, "dst", true))
    return {};
  if (I.Does == Opcode::Vector &&
      !(Add(Op.Src0, "src0", false) && Add(Op.Src1, "src1", false)))
    return {};
  if (checkOverlap(I))
    Lanes.issue(I);
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::ScalarAccess<Word> &Op, const Site *Where)
    -> Word {
  OperandChecker<Domain> Check = checker(Where);
  Instruction<Word> I = instruction(Opcode::Scalar, Pipe::S, Where);
  int64_t Bytes = infoOf(Op.Element.Type).Bytes;
  if (Check.isIn(Op.Element, "index", {Memory::UB, Memory::GM},
                 Rule::ScalarAccess) &&
      Check.add(I, Op.Element,
                {"index", Op.Writes != 0, Shape<Word>::contiguous(Word(Bytes)),
                 Bytes}))
    Lanes.issue(I);
  else if (hasMemory(Kind, Check.memoryOf(Op.Element)))
    D->stop(); // the kernel is about to make the access itself
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Peek<Word> &Op, const Site *Where) -> Word {
  OperandChecker<Domain> Check = checker(Where);
  Lanes.drain();
  if (!checkRange(Op.Bytes, 0, MaxElementCount, "'bytes'", Where) ||
      D->greatest(Op.Bytes) == 0 || !Check.hasAddress(Op.Src, "onChip"))
    return {};
  Instruction<Word> I = instruction(Opcode::Copy, Pipe::S, Where);
  Shape<Word> Bytes = Shape<Word>::contiguous(Op.Bytes);
  if (Check.add(I, Op.Dst, {"gm", true, Bytes, 1}) &&
      Check.add(I, Op.Src, {"onChip", false, Bytes, 1}))
    Lanes.issue(I);
  Lanes.drain();
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::SetAtomic<Word> &Op, const Site *) -> Word {
  if (Op.Function != abi::AtomicFunction::Unchanged)
    State.Atomic = Op.Function;
  if (Op.Type != ElementType::None)
    State.AtomicType = Op.Type;
  return {};
}

template <typename Domain>
auto Core<Domain>::run(const abi::Narrow<Word> &Op, const Site *Where) -> Word {
  if (D->checksOperands() &&
      (D->greatest(Op.Value) < Op.Min || D->least(Op.Value) > Op.Max)) {
    D->report({Rule::FieldRange, Where,
               concat(Op.Name, " is given ", D->show(Op.Value),
                      ", but holds only ", Op.Min, " to ", Op.Max)});
    D->stop(); // what follows would run on the truncated value
  }
  return Op.Value;
}

} // namespace ascc

#endif // ASCC_MACHINE_DATAOPERATIONS_H

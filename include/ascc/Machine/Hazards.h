//===- Hazards.h - When two accesses of a core conflict ---------*- C++ -*-===//

#ifndef ASCC_MACHINE_HAZARDS_H
#define ASCC_MACHINE_HAZARDS_H

#include "ascc/Machine/Instruction.h"

namespace ascc {

/// The low Bytes bytes of a value, repeated over a word.
uint64_t tile(uint64_t Value, int64_t Bytes);

/// Whether an operand is written without regard to what it held.
template <typename Word>
bool replacesBytes(const Instruction<Word> &I, const Access<Word> &A) {
  const bool IsOnPipeM = I.On == Pipe::M; // a product may add to its sums
  return A.Writes && !IsOnPipeM && I.Atomic == abi::AtomicFunction::None &&
         (I.Does != Opcode::Vector ||
          infoOf(I.Function).Is != ElementwiseOpInfo::ReadsDst);
}

template <typename Word>
bool isAtomic(const Instruction<Word> &I, const Access<Word> &A) {
  return A.Writes && I.Atomic != abi::AtomicFunction::None;
}

/// What decides whether an access has to wait for another, bytes aside.
struct AccessClass {
  Pipe On;
  bool Writes;
  /// Whether it came through a tensor API that automatic synchronisation sees.
  bool IsTensor;
  bool IsAtomic = false;

  bool operator==(const AccessClass &) const = default;
};

template <typename Word>
AccessClass classOf(const Instruction<Word> &I, const Access<Word> &A) {
  return {I.On, A.Writes, A.IsTensor, isAtomic(I, A)};
}

enum class Dependence : uint8_t {
  None,
  /// The hardware or the vendor's compiler orders the two.
  Implicit,
  /// Only a flag or a barrier of the kernel's does.
  Explicit,
};

/// How two accesses depend on each other if they touch the same bytes.
inline Dependence dependenceOf(const NpuTarget &Target, CoreKind Kind,
                               AccessClass Earlier, AccessClass Later) {
  if ((!Earlier.Writes && !Later.Writes) ||
      (Earlier.IsAtomic && Later.IsAtomic))
    return Dependence::None;
  const bool IsOneScalar = Earlier.On == Pipe::S || Later.On == Pipe::S;
  const bool AreVector = Earlier.On == Pipe::V && Later.On == Pipe::V;
  if (!IsOneScalar && !AreVector)
    return Dependence::Explicit;
  const bool AreScalar = Earlier.On == Pipe::S && Later.On == Pipe::S;
  if (AreScalar || (AreVector && Target.Chip->has(Feature::OrderedVectorPipe)))
    return Dependence::Implicit;
  const bool IsSeenByCompiler = !Target.has(abi::NoAutoSync) &&
                                Kind != CoreKind::Cube && Earlier.IsTensor &&
                                Later.IsTensor && hasPipe(Kind, Earlier.On);
  return IsSeenByCompiler ? Dependence::Implicit : Dependence::Explicit;
}

/// Decides 'pipe-hazard' for one instruction, at compile time and in a run.
/// They differ only in how they keep the earlier accesses. A History has:
///
///   forEachPending(I, A, Each)   calls Each(AccessClass, Old) for each access
///                                to A's memory that I's pipe has not awaited
///   sharesBuffer(Old, I, A)      whether Old is in A's variable or buffer
///   mayOverlap(Old, I, A)        whether Old may have a byte of A
///   reportOverlap(Old, I, A)     reports it if Old surely has; false if not
///   assumeOrder(Earlier, Later)  as in Pipes.h
template <typename Word, typename History>
void checkHazards(const NpuTarget &Target, CoreKind Kind,
                  const Instruction<Word> &I, History &Past) {
  // What the vendor's compiler inserts for one operand serves the others too.
  for (Dependence Sought : {Dependence::Implicit, Dependence::Explicit}) {
    for (const Access<Word> &A : I.operands()) {
      Past.forEachPending(I, A, [&](AccessClass Earlier, auto &Old) {
        if (dependenceOf(Target, Kind, Earlier, classOf(I, A)) != Sought)
          return;
        // That compiler does not know which elements an index will pick. After
        // a report the two are ordered as well, or it would come over and over.
        if (Sought == Dependence::Explicit ? Past.reportOverlap(Old, I, A)
            : A.RegionId                   ? Past.sharesBuffer(Old, I, A)
                                           : Past.mayOverlap(Old, I, A))
          Past.assumeOrder(Earlier.On, I.On);
      });
    }
  }
}

/// One of the two accesses of a 'pipe-hazard' report.
struct Accessor {
  Pipe On;
  bool Writes;
  const Site *Where;
  /// The name of the API's parameter; null for the staging area of Fill.
  const char *Name;
};

/// Subject names what both touch, as in "'weights'"; it may be empty. Route is
/// that of the queue which those bytes belong to.
Finding describeHazard(CoreKind Kind, const Accessor &Earlier,
                       const Accessor &Later, Memory Where, Message Subject,
                       const std::optional<QueueRoute> &Route = {});

} // namespace ascc

#endif // ASCC_MACHINE_HAZARDS_H

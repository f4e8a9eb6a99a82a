//===- OpContext.h - What one operation works with --------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPCONTEXT_H
#define ASCC_MACHINE_OPCONTEXT_H

#include "ascc/Findings/Messages/ArchSupport.h"
#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/CoreState.h"
#include "ascc/Machine/Operands.h"

namespace ascc {

/// A core, for the length of one operation.
template <typename Domain> struct OpContext {
  using Word = WordOf<Domain>;

  OpContext(Domain &D, const NpuTarget &Target, CoreKind Kind,
            CoreState<Domain> &State, const Site *Where, Reach Within)
      : D(D), Target(Target), Kind(Kind), State(State), Pipes(State.Pipes),
        OnChip(State.OnChip), Spr(State.Spr), Where(Where),
        Check(D, Target, Kind, State.OnChip, Where, Within) {}

  bool has(Feature F) const { return Target.Chip->has(F); }

  Instruction<Word> instruction(Opcode Does, Pipe On) const {
    Instruction<Word> I;
    I.Does = Does;
    I.On = On;
    I.Where = Where;
    return I;
  }

  void report(Fault Found) const { D.report({Where, std::move(Found)}); }

  /// Reports a fault that keeps the operation from running.
  void leaveOut(Fault Found) const {
    D.report(Finding{Where, std::move(Found)}.leftOut());
  }

  bool checkRange(Word Value, int64_t Min, int64_t Max,
                  std::string_view Field) const {
    if (D.greatest(Value) >= Min && D.least(Value) <= Max)
      return true;
    reportRange(Value, Min, Max, Field);
    return false;
  }
  [[gnu::cold]] void reportRange(Word Value, int64_t Min, int64_t Max,
                                 std::string_view Field) const {
    leaveOut(msg::OutOfRange(Field, D.show(Value), Min, Max));
  }

  /// Reports that the product lacks What, unless it HasIt.
  bool checkSupport(bool HasIt, std::string_view What) const {
    if (!HasIt)
      report(msg::NotTaken(What, *Target.Chip));
    return HasIt;
  }

  /// The operation depends on a mode that an earlier kernel may have left.
  void relyOn(CoreMode Mode) const {
    if constexpr (!Domain::IsStatic)
      if (!State.Modes[Mode].IsSet)
        D.relyOn(Mode, Where);
  }

  typename Queues<Domain>::Context forQueues() const {
    return {D, Target, OnChip, Pipes, State.TPipe.Events, Where};
  }

  Domain &D;
  const NpuTarget &Target;
  const CoreKind Kind;
  CoreState<Domain> &State;
  // The parts of the state that most operations use.
  PipeSet<Domain> &Pipes;
  Buffers<Domain> &OnChip;
  SprState<Word> &Spr;
  /// The user's call.
  const Site *const Where;
  const OperandChecker<Domain> Check;
};

} // namespace ascc

#endif // ASCC_MACHINE_OPCONTEXT_H

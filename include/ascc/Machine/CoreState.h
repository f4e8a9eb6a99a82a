//===- CoreState.h - All that operations change in a core -------*- C++ -*-===//

#ifndef ASCC_MACHINE_CORESTATE_H
#define ASCC_MACHINE_CORESTATE_H

#include "ascc/Machine/ControlRegister.h"
#include "ascc/Machine/CoreModes.h"
#include "ascc/Machine/Mutexes.h"
#include "ascc/Machine/Queues.h"
#include "ascc/Machine/Repeats.h"
#include "ascc/Machine/Settings.h"

namespace ascc {

template <typename Domain> using WordOf = typename Domain::Word;

/// The special-purpose registers that a new TPipe resets.
template <typename Word> struct SprState {
  /// Whether later operations would touch the same bytes in the same order.
  /// The value of the mask is left out, as the analysis can do without it.
  bool isAlike(const SprState &Other) const {
    return Atomic == Other.Atomic && Mask.IsCounter == Other.Mask.IsCounter &&
           scaleTable() == Other.scaleTable();
  }

  std::optional<Word> scaleTable() const {
    return Scale.Is == abi::ScaleKind::Table ? std::optional(Scale.Value)
                                             : std::nullopt;
  }

  abi::AtomicFunction Atomic = abi::AtomicFunction::None;
  ElementType AtomicType = ElementType::F32;
  MaskRegister<Word> Mask;
  abi::SetScale<Word> Scale = {};
  /// The instruction that last wrote each abi::Result.
  std::array<std::pair<Stamp, const Site *>, 4> Producers = {};
  /// The addresses in the row registers, up to the last that was set.
  std::vector<std::optional<Word>> Rows;
};

template <typename Word> struct TPipeState {
  bool isAlike(const TPipeState &Other) const {
    return Events == Other.Events && Address == Other.Address;
  }

  /// Where the live TPipe was made, and its address.
  const Site *Origin = nullptr;
  Word Address{};
  EventPool Events;
  /// The ids that were still taken when their TPipe ended.
  EventPool EarlierEvents;
};

/// Of a vector core whose cube core serves its Matmul objects.
struct ServiceState {
  bool operator==(const ServiceState &) const = default;

  /// 0 on any other core.
  int64_t Objects = 0;
  const Site *RegisteredAt = nullptr;
  /// Whether it is running code that belongs to the cube core.
  bool IsInCallback = false;
};

template <typename Domain> struct CoreState {
  using Word = WordOf<Domain>;

  CoreState(Domain &D, const NpuTarget &Target, const Layout &Variables)
      : Pipes(D), OnChip(D, Target, Variables), Control(*Target.Chip) {}

  /// Whether the same flags, queues, locks and settings steer what follows.
  bool isSynchronisedLike(const CoreState &Other) const {
    return Pipes.hasSameFlags(Other.Pipes) &&
           AllQueues.isAlike(Other.AllQueues) && Locks == Other.Locks &&
           Settings == Other.Settings && Spr.isAlike(Other.Spr) &&
           TPipe.isAlike(Other.TPipe) && Service == Other.Service;
  }

  PipeSet<Domain> Pipes;
  Buffers<Domain> OnChip;
  Queues<Domain> AllQueues;
  Mutexes Locks;
  TPipeState<Word> TPipe;
  SprState<Word> Spr;
  // These outlive a TPipe.
  ControlRegister Control;
  CoreModes Modes;
  int64_t AddressRegister = 0;
  SettingValues<Word> Settings;
  ServiceState Service;
};

} // namespace ascc

#endif // ASCC_MACHINE_CORESTATE_H

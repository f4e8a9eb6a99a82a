//===- LeftModes.h - The 'core-state' check ---------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_CORE_LEFTMODES_H
#define ASCC_LIB_RUNTIME_CORE_LEFTMODES_H

#include "ascc/Machine/CoreModes.h"

namespace ascc::runtime {

/// The modes that kernels have left on one core at other than their default.
class LeftModes {
public:
  /// As earlier launches have left the core with this number. Any block may
  /// start on any core, so a mode that one of them has counts for all.
  LeftModes(bool IsCube, size_t Number);

  /// What is wrong with using a mode that the running block has not set.
  std::optional<Finding> checkUse(CoreMode Mode, const Site *Where) const;
  void endBlock(const CoreModes &Modes, const char *Kernel);
  /// Keeps them for later launches.
  void save() const;

  struct Leftover {
    const char *Kernel;
    const Site *ChangedAt;
  };

private:
  bool IsCube;
  size_t Number;
  std::array<std::optional<Leftover>, NumCoreModes> Left;
  std::array<bool, NumCoreModes> IsChanged = {};
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_LEFTMODES_H

//===- LaunchGeometry.h - The blocks and cores of a launch ------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_SYNC_LAUNCHGEOMETRY_H
#define ASCC_LIB_RUNTIME_SYNC_LAUNCHGEOMETRY_H

#include "ascc/Findings/Messages/Places.h"
#include "ascc/Target/Target.h"

namespace ascc::runtime {

/// One core of a launch.
struct CoreIndex {
  /// The cores that run a block together are a group.
  int64_t Group;
  /// Scope the cores of its kind in that group.
  int64_t SubIndex;
  bool IsCube;
};

struct LaunchGeometry {
  int64_t coresPerBlock() const { return CubeCores + VectorCores; }
  int64_t usedGroups() const { return std::min(Blocks, Groups); }
  size_t numCores() const { return usedGroups() * coresPerBlock(); }

  /// How many cores of the same kind a block has.
  int64_t countLike(CoreIndex C) const {
    return C.IsCube ? CubeCores : VectorCores;
  }
  /// The number of a core among all of its kind.
  int64_t numberOf(CoreIndex C) const {
    return C.Group * countLike(C) + C.SubIndex;
  }

  /// Where a core stands among all. In each group the cube core comes first.
  size_t positionOf(CoreIndex C) const {
    return C.Group * coresPerBlock() + (C.IsCube ? 0 : CubeCores) + C.SubIndex;
  }
  CoreIndex coreAt(size_t Position) const {
    const int64_t InGroup = int64_t(Position) % coresPerBlock();
    const bool IsCube = InGroup < CubeCores;
    return {int64_t(Position) / coresPerBlock(),
            IsCube ? InGroup : InGroup - CubeCores, IsCube};
  }

  Message nameOf(CoreIndex C, int64_t Block) const {
    const CoreKind Kind = Target.coreKind(C.IsCube);
    return !C.IsCube && VectorCores > 1
               ? msg::SubCoreName(Kind, C.SubIndex, Block)
               : msg::CoreName(Kind, Block);
  }

  const NpuTarget Target;
  const int64_t Blocks;
  /// How many cores of each kind a block takes.
  const int64_t CubeCores, VectorCores;
  /// How many blocks can run at once.
  const int64_t Groups;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SYNC_LAUNCHGEOMETRY_H

//===- LaunchState.cpp - What the cores of a launch share -----------------===//

#include "LaunchState.h"
#include "Process/Options.h"
#include "ascc/Machine/LaunchLimits.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

/// Follows the calls into other files.
static std::vector<const abi::Variable *> variablesOf(const abi::Frame *Root) {
  auto AddNew = [](auto &List, const auto *Item) {
    if (Item && std::find(List.begin(), List.end(), Item) == List.end())
      List.push_back(Item);
  };
  std::vector<const abi::Variable *> Variables;
  std::vector<const abi::Frame *> Frames;
  AddNew(Frames, Root);
  for (size_t Next = 0; Next < Frames.size(); ++Next) {
    const abi::Frame &F = *Frames[Next];
    for (int64_t I = 0; I < F.NumVariables; ++I)
      AddNew(Variables, F.Variables[I]);
    for (int64_t I = 0; I < F.NumCallees; ++I)
      AddNew(Frames, F.Callees[I]);
  }
  return Variables;
}

static int64_t groupsOf(const Product &Chip, int64_t CubeCores,
                        int64_t VectorCores) {
  int64_t Groups = INT64_MAX;
  if (CubeCores)
    Groups = options().cubeCores(Chip);
  if (VectorCores)
    Groups = std::min(Groups, options().vectorCores(Chip) / VectorCores);
  return Groups;
}

static abi::KeyedCores coresOf(const abi::Kernel &Kernel,
                               const LaunchConfig &Config) {
  if (!findProduct(int(Kernel.Architecture))->has(Feature::SplitCores))
    return {abi::AnyKey, 0, 1};
  for (int64_t N = 0; N < Kernel.NumKeys; ++N)
    if (Kernel.ByKey[N].TilingKey == Config.TilingKey)
      return Kernel.ByKey[N];
  if (Kernel.IsKindOpen && Config.Mode == CoreKind::Cube &&
      Kernel.Unchecked.OnCubeCore)
    return {abi::AnyKey, 1, 0};
  if (Kernel.IsKindOpen && Config.Mode == CoreKind::Vector &&
      Kernel.Unchecked.OnVectorCore)
    return {abi::AnyKey, 0, 1};
  return {abi::AnyKey, Kernel.CubeCores, Kernel.VectorCores};
}

static LaunchGeometry geometryOf(const abi::Kernel &Kernel,
                                 const LaunchConfig &Config) {
  const Product *Chip = findProduct(int(Kernel.Architecture));
  const abi::KeyedCores Each = coresOf(Kernel, Config);
  return {.Target = {Chip, Kernel.TargetFlags},
          .Blocks = volume(Config.Grid),
          .CubeCores = Each.CubeCores,
          .VectorCores = Each.VectorCores,
          .Groups = groupsOf(*Chip, Each.CubeCores, Each.VectorCores)};
}

LaunchState::LaunchState(const abi::Kernel &Kernel, const LaunchConfig &Config,
                         const void *Arguments)
    : LaunchGeometry(geometryOf(Kernel, Config)), Kernel(Kernel),
      Config(Config), Arguments(Arguments),
      Variables(variablesOf(Kernel.Variables), Config.DynamicBytes),
      FollowsFlags(Kernel.MayPoll && !Kernel.ThreadBound && options().Checks) {}

std::vector<int64_t> LaunchState::pointers() const {
  std::vector<int64_t> All(Kernel.NumPointers);
  for (int64_t N = 0; N < Kernel.NumPointers; ++N)
    std::memcpy(&All[N],
                static_cast<const char *>(Arguments) + Kernel.PointerOffsets[N],
                sizeof All[N]);
  return All;
}

char *LaunchState::sharedBuffer(int64_t Group) {
  return SharedBuffers.data() + Group * Target.capacity(Memory::SS);
}

void LaunchState::addCounters(int64_t Begin, int64_t End) {
  std::lock_guard Guard(CountersLock);
  Shared.Counters.assign(Begin, End, {});
}

//===- LaunchLimits.cpp - How much a launch may ask for -------------------===//

#include "ascc/Machine/LaunchLimits.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Findings/Messages/Launch.h"

using namespace ascc;

int64_t ascc::threadBoundForRegisters(int64_t Registers) {
  int64_t Bound = MaxThreads;
  for (int64_t Granted = 16; Granted < Registers && Granted < MaxRegisters;
       Granted *= 2)
    Bound /= 2;
  return Bound;
}

int64_t ascc::volume(const abi::Extent3 &Extent) {
  int64_t Area = 0;
  int64_t Volume = 0;
  if (__builtin_mul_overflow(Extent.X, Extent.Y, &Area) ||
      __builtin_mul_overflow(Area, Extent.Z, &Volume))
    return INT64_MAX;
  return Volume;
}

std::optional<Fault> ascc::checkBlockCount(std::string_view Kernel,
                                           const abi::Extent3 &Grid) {
  int64_t Blocks = volume(Grid);
  if (Blocks >= 1 && Blocks <= MaxBlocks)
    return std::nullopt;
  return msg::BlockCount(Kernel, Blocks, MaxBlocks);
}

std::optional<Fault> ascc::checkThreadCount(std::string_view Function,
                                            const abi::Extent3 &Threads,
                                            int64_t Bound) {
  int64_t Count = volume(Threads);
  if (Count >= 1 && Count <= Bound)
    return std::nullopt;
  return msg::ThreadCount(Function, Count, Bound);
}

std::optional<Fault> ascc::checkDynamicUB(std::string_view Kernel,
                                          const NpuTarget &Target,
                                          bool UsesSimt, int64_t StaticBytes,
                                          int64_t DynamicBytes) {
  int64_t Limit =
      UsesSimt ? Target.simtCapacity() : Target.capacity(Memory::UB);
  if (DynamicBytes == 0 ||
      (DynamicBytes > 0 && DynamicBytes <= Limit - StaticBytes))
    return std::nullopt;
  return msg::DynamicUBSize(Kernel, concat(uint64_t(DynamicBytes)),
                            *Target.Chip, Limit - StaticBytes, StaticBytes != 0,
                            StaticBytes, UsesSimt);
}

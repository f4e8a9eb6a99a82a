//===- LaunchLimits.h - How much a launch may ask for -----------*- C++ -*-===//

#ifndef ASCC_MACHINE_LAUNCHLIMITS_H
#define ASCC_MACHINE_LAUNCHLIMITS_H

#include "ascc/Findings/Message.h"
#include "ascc/Target/Target.h"

namespace ascc {

inline constexpr int64_t MaxBlocks = 65535;
inline constexpr int64_t MaxThreads = 2048;
inline constexpr int64_t DefaultThreadBound = 1024;
inline constexpr int64_t MaxRegisters = 128;

/// The thread bound that __maxnreg__(Registers) implies.
int64_t threadBoundForRegisters(int64_t Registers);

/// X * Y * Z, saturating.
int64_t volume(const abi::Extent3 &Extent);

std::optional<Fault> checkBlockCount(std::string_view Kernel,
                                     const abi::Extent3 &Grid);
std::optional<Fault> checkThreadCount(std::string_view Function,
                                      const abi::Extent3 &Threads,
                                      int64_t Bound);
std::optional<Fault> checkDynamicUB(std::string_view Kernel,
                                    const NpuTarget &Target, bool UsesSimt,
                                    int64_t StaticBytes, int64_t DynamicBytes);

} // namespace ascc

#endif // ASCC_MACHINE_LAUNCHLIMITS_H

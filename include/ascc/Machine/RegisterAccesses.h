//===- RegisterAccesses.h - Loads and stores of registers -------*- C++ -*-===//
//
// The analysis and the runtime both go by this description.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_MACHINE_REGISTERACCESSES_H
#define ASCC_MACHINE_REGISTERACCESSES_H

#include "ascc/ABI/Registers.h"
#include "ascc/Findings/Messages/PipeHazard.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Findings/Messages/Registers.h"
#include "ascc/Machine/Instruction.h"
#include <bit>

namespace ascc {

using abi::AccessKind;
using abi::Distribution;
using abi::RegisterBytes;

/// What a load or store touches in UB if its mask picks every lane.
struct RegisterFootprint {
  /// For an access in several places, the bytes of each.
  int64_t Bytes;
  int64_t Alignment;
};

constexpr RegisterFootprint footprintOf(Distribution Is, int64_t Width,
                                        int64_t Parts) {
  constexpr int64_t MaskBytes = RegisterBytes / 8;
  switch (Is) {
  case Distribution::Normal:
    return {Parts * RegisterBytes, BlockBytes};
  case Distribution::Unaligned:
    return {Parts * RegisterBytes, std::min<int64_t>(Width, 4)};
  case Distribution::Element:
    return {Width, Width};
  case Distribution::Upsampled:
  case Distribution::Packed:
    return {RegisterBytes / 2, BlockBytes};
  case Distribution::PackedQuarter:
    return {RegisterBytes / 4, BlockBytes};
  case Distribution::Downsampled:
  case Distribution::Interleaved:
    return {2 * RegisterBytes, BlockBytes};
  case Distribution::ElementPerBlock:
    return {RegisterBytes / BlockBytes * Width,
            RegisterBytes / BlockBytes * Width};
  case Distribution::Indexed:
    return {Width, BlockBytes};
  case Distribution::Block:
  case Distribution::Strided:
  case Distribution::IndexedBlocks:
  case Distribution::MaskBits:
    return {BlockBytes, BlockBytes};
  case Distribution::PackedMaskBits:
    return {MaskBytes / 2, MaskBytes / 2};
  case Distribution::SpreadMaskBits:
    return {2 * MaskBytes, BlockBytes};
  case Distribution::UnalignedMaskBits:
    return {MaskBytes / Width, MaskBytes / Width};
  }
  return {};
}

/// Whether a stride or indices choose several places.
constexpr bool isScattered(Distribution Is) {
  return Is == Distribution::Strided || Is == Distribution::Indexed ||
         Is == Distribution::IndexedBlocks;
}

constexpr bool movesMask(Distribution Is) {
  return Is >= Distribution::MaskBits;
}

constexpr bool isStore(AccessKind Kind) {
  return Kind & (abi::VectorStores | abi::ScalarStores);
}

/// Whether a vector function has to order two accesses of the same bytes. The
/// value of a scalar load is taken to flow into whatever is stored later.
constexpr bool needsMemBar(AccessKind Earlier, AccessKind Later) {
  return (isStore(Earlier) || isStore(Later)) && Earlier != abi::ScalarLoads &&
         (Earlier | Later) & (abi::VectorStores | abi::VectorLoads);
}

constexpr std::string_view memTypeOf(AccessKind Kind) {
  constexpr std::string_view Names[] = {"VEC_STORE", "VEC_LOAD", "SCALAR_STORE",
                                        "SCALAR_LOAD"};
  return Names[std::countr_zero(uint64_t(Kind))];
}

/// One of the two accesses that lack a LocalMemBar.
struct UnorderedAccess {
  AccessKind Kind;
  const Site *Where;
};

/// Buffer is the name of what both touch, if it has one.
inline Finding describeMissingMemBar(UnorderedAccess Earlier,
                                     UnorderedAccess Later,
                                     const char *Buffer) {
  return Finding{Later.Where,
                 msg::MissingMemBar(
                     isStore(Later.Kind),
                     Buffer ? msg::Named(Buffer) : msg::MemoryName(Memory::UB),
                     isStore(Earlier.Kind), memTypeOf(Earlier.Kind),
                     memTypeOf(Later.Kind))}
      .advise(msg::AddMemBar())
      .note(Earlier.Where, msg::EarlierAccess(isStore(Earlier.Kind), false,
                                              Earlier.Where == Later.Where));
}

} // namespace ascc

#endif // ASCC_MACHINE_REGISTERACCESSES_H

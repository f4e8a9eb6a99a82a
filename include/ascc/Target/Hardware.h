//===- Hardware.h - Memories, pipes and element types -----------*- C++ -*-===//
//
// The facts that hold on every product.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_TARGET_HARDWARE_H
#define ASCC_TARGET_HARDWARE_H

#include "ascc/ABI/Operations.h"
#include <cstdint>
#include <iterator>
#include <string_view>

namespace ascc {

using abi::ElementType;
using abi::Memory;
using abi::Pipe;
using abi::Place;

/// The unit in which the vector unit and the copy engines count.
inline constexpr int64_t BlockBytes = 32;
/// What one repeat of a vector instruction covers.
inline constexpr int64_t RepeatBytes = 256;

struct MemoryInfo {
  std::string_view Keyword;
  int64_t Alignment;
  bool HasScalarAccess;
  std::string_view Name;
};

inline constexpr MemoryInfo AllMemories[] = {
#define MEMORY(Name, ...) {__VA_ARGS__},
#include "ascc/ABI/Memories.def"
};
inline constexpr size_t NumMemories = std::size(AllMemories);

constexpr const MemoryInfo &infoOf(Memory M) { return AllMemories[size_t(M)]; }
constexpr bool isOnChip(Memory M) { return M > Memory::GM; }

/// The address space of 'const __gm__ char': global memory that a string
/// literal also converts to.
inline constexpr unsigned TextAddressSpace = NumMemories;

/// Address spaces that are not ours count as private memory.
constexpr Memory memoryOfAddressSpace(unsigned Number) {
  if (Number == TextAddressSpace)
    return Memory::GM;
  return Number < NumMemories ? Memory(Number) : Memory::Private;
}

inline constexpr size_t NumPipes = size_t(Pipe::All);

constexpr bool isSinglePipe(Pipe P) { return size_t(P) < NumPipes; }

/// "MTE2", as in PIPE_MTE2 and HardEvent::MTE2_V.
constexpr std::string_view nameOf(Pipe P) {
  constexpr std::string_view Names[] = {"S",    "V",    "M",   "MTE1",
                                        "MTE2", "MTE3", "FIX", "ALL"};
  return size_t(P) < std::size(Names) ? Names[size_t(P)] : "?";
}

struct ElementTypeInfo {
  std::string_view Spelling;
  int Bits;
  /// 1 for a type that has two elements in a byte.
  int64_t Bytes = (Bits + 7) / 8;
};

inline constexpr ElementTypeInfo AllElementTypes[] = {
    {"void", 8},
#define ELEMENT_TYPE(Name, Spelling, Bits) {#Spelling, Bits},
#include "ascc/ABI/ElementTypes.def"
};

constexpr const ElementTypeInfo &infoOf(ElementType T) {
  return AllElementTypes[size_t(T)];
}

constexpr int bitsOf(ElementType T) { return infoOf(T).Bits; }

/// Whether an integer type has a sign.
constexpr bool isSigned(ElementType T) {
  return T == ElementType::I4 || T == ElementType::I8 ||
         T == ElementType::I16 || T == ElementType::I32 ||
         T == ElementType::I64;
}

constexpr bool isInteger(ElementType T) {
  return (T >= ElementType::Bool && T <= ElementType::U64) ||
         T == ElementType::I4;
}

/// The type of each half of a complex number; any other type is its own part.
constexpr ElementType partOf(ElementType T) {
  return T == ElementType::C32   ? ElementType::F16
         : T == ElementType::C64 ? ElementType::F32
                                 : T;
}

/// A coupled core has the units and memories of both other kinds.
enum class CoreKind : uint8_t { Vector, Cube, Coupled };

constexpr std::string_view nameOf(CoreKind Kind) {
  constexpr std::string_view Names[] = {"vector core", "cube core", "core"};
  return Names[size_t(Kind)];
}

constexpr bool hasMemory(CoreKind Kind, Memory M) {
  if (Kind == CoreKind::Coupled || !isOnChip(M) || M == Memory::SS)
    return true;
  return (M == Memory::UB) == (Kind == CoreKind::Vector);
}

constexpr bool hasPipe(CoreKind Kind, Pipe P) {
  if (Kind == CoreKind::Vector)
    return P != Pipe::M && P != Pipe::MTE1 && P != Pipe::FIX;
  return Kind == CoreKind::Coupled || P != Pipe::V;
}

} // namespace ascc

#endif // ASCC_TARGET_HARDWARE_H

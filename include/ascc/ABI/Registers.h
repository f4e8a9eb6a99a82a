//===- Registers.h - Vector registers, and the work on them -----*- C++ -*-===//
//
// A register is a variable of the kernel's. The commonest arithmetic on it is
// inline in the API's headers, and the runtime does the rest.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ABI_REGISTERS_H
#define ASCC_ABI_REGISTERS_H

#include "Operations.h"

namespace ascc::abi {

inline constexpr Int RegisterBytes = 256;

/// A mask has one bit for each byte of a register. A lane's lowest bit counts.
using MaskWord = __UINT64_TYPE__;
inline constexpr Int MaskWords = RegisterBytes / 64;

/// The lowest bit of each lane, for lanes of 1, 2, 4 or 8 bits.
constexpr MaskWord lowestBits(Int Step) {
  return 0x0101010101010101 * MaskWord(Step == 1   ? 0xFF
                                       : Step == 2 ? 0x55
                                       : Step == 4 ? 0x11
                                                   : 1);
}

enum class Contents : unsigned char {
  Written,
  /// Some lanes come from never-written data. Only a checked run has such.
  PartlyWritten,
  /// The register has only been declared.
  Unwritten,
};

/// Tells the checks where a never-written byte came from; 0 for any other.
using OriginTag = unsigned char;

/// A bit for each load and store of the running vector function.
using AccessSet = __UINT64_TYPE__;

struct alignas(32) Register {
  unsigned char Bytes[RegisterBytes];
  /// Valid if it is PartlyWritten.
  OriginTag Origins[RegisterBytes];
  /// The accesses that have ended when its value is there.
  AccessSet Follows;
  Contents Holds;
};

struct MaskReg {
  MaskWord Bits[MaskWords];
  /// These two are valid if it is PartlyWritten.
  MaskWord Unwritten[MaskWords];
  OriginTag Origin;
  Contents Holds;
  AccessSet Follows;
  /// For the analysis, which computes no bits: unless Step is 0, the mask picks
  /// the first Prefix bytes, in lanes of Step bytes.
  Int Prefix, Step;
};

/// Carries a part of a block from one unaligned access to the next.
struct UnalignReg {
  unsigned char Bytes[32];
  OriginTag Origins[32];
  /// A store holds bytes First to Last of a block.
  Int First, Last;
  /// A load holds the block at this offset, if it is not negative.
  Int Block;
  AccessSet Follows;
};

/// How the bytes in UB relate to the lanes of a register.
enum class Distribution : Int {
  Normal,
  Unaligned,
  /// One element: a load repeats it, and a store takes the first lane.
  Element,
  Upsampled,
  Downsampled,
  /// UB has the low half, or the low quarter, of each lane.
  Packed,
  PackedQuarter,
  /// One block, which is repeated.
  Block,
  /// One element for each block, which is repeated there.
  ElementPerBlock,
  /// Two registers, whose lanes take turns.
  Interleaved,
  /// Blocks that lie BlockStride blocks apart.
  Strided,
  /// Elements at the indices in Second.
  Indexed,
  /// Blocks at the offsets in Second.
  IndexedBlocks,
  // The rest move the bits of Mask.
  MaskBits,
  /// UB has one bit for every two of the mask.
  PackedMaskBits,
  /// UB has two bits for each of the mask.
  SpreadMaskBits,
  /// UB has one bit for each lane.
  UnalignedMaskBits,
};

/// A load or a store. Every field is eight bytes wide, as in an operation.
struct RegisterAccess {
  Distribution Is;
  /// The bytes of a lane, and the number of registers that hold its parts.
  Int Width, Parts;
  /// An offset in UB with its region tag, and the API's name for it.
  Int Address;
  const char *Name;
  Register *Data;
  /// Null for all lanes.
  MaskReg *Mask = nullptr;
  /// The second of two interleaved registers, or the indices.
  Register *Second = nullptr;
  /// Width and Parts for the indices.
  Int IndexWidth = 0, IndexParts = 0;
  Int BlockStride = 0;
  /// The bytes by which an Unaligned access goes on. A store writes as many.
  Int Advance = 0;
  /// Null for an Unaligned access that is whole in itself. A store that has no
  /// Data and no Mask empties it.
  UnalignReg *Buffer = nullptr;
};

/// The kinds of accesses that LocalMemBar orders, as bits.
enum AccessKind : Int {
  VectorStores = 1 << 0,
  VectorLoads = 1 << 1,
  ScalarStores = 1 << 2,
  ScalarLoads = 1 << 3,
};

/// An element type, and the number of registers that hold its parts.
struct LaneFormat {
  ElementType Type;
  Int Parts;
};

enum class RegisterFunction : Int {
  /// Computes Op in each lane.
  Map,
  Xor,
  Log2,
  Log10,
  /// The low halves of products go to Dst, and the high ones to Dst1.
  MultiplyWide,
  /// Op is Add or Sub. The carries come from Carries and go to Flags.
  Carry,
  Compare,
  Select,
  /// Repeats the first lane, or the last if IsHigh.
  Broadcast,
  /// Counts up from Scalar, towards the last lane or else the first if IsHigh.
  Arange,
  Reduce,
  /// Into or from the low half of a register, or the high one if IsHigh.
  Pack,
  UnPack,
  Interleave,
  DeInterleave,
  /// The lanes of Src0 at the indices in Src1.
  Gather,
  Squeeze,
  /// The same, and adds the bytes that it has kept to AR.
  SqueezeAndCount,
  Unsqueeze,
  /// Of the values 0 to 127, or of the others if IsHigh.
  Histogram,
  CumulativeHistogram,
};

/// Work on registers. All of it is known when the kernel is compiled.
struct RegisterWork {
  RegisterFunction Function;
  LaneFormat To, From;
  ElementwiseOp Op = ElementwiseOp::Copy;
  /// Bits of MapOption.
  Int Options = 0;
  /// Whether the lanes that the mask leaves out keep their values.
  bool Merges = false;
  /// Which of the narrower elements goes with each wider one.
  Int Position = 0;
  /// What the instruction itself asks for. CTRL may overrule it.
  bool Saturates = false;
  bool IsHigh = false;
  Relation Holds = Relation::Equal;
  Reduction Reduces = Reduction::Sum;
  ReduceScope Scope = ReduceScope::Repeat;
};

struct RegisterOperands {
  Register *Dst;
  /// The bits of Scalar stand in for a source that is null.
  Register *Src0, *Src1;
  /// Null for all lanes.
  MaskReg *Mask;
  Int Scalar = 0;
  Register *Dst1 = nullptr;
  /// The results of a comparison, or the carries of a sum.
  MaskReg *Flags = nullptr;
  MaskReg *Carries = nullptr;
};

enum class MaskFunction : Int {
  And,
  Or,
  Xor,
  Not,
  Move,
  Select,
  /// Into or from the half that Part names.
  Pack,
  UnPack,
  Interleave,
  DeInterleave,
  /// Repeats each bit of one Part of Bits for a whole lane.
  FromRegister,
  /// The same for the bits that SetVectorMask has set.
  FromSpr,
};

struct MaskWork {
  MaskFunction Function;
  MaskReg *Dst, *Src0, *Src1;
  /// Null for all bits.
  MaskReg *Mask;
  /// The bits of a lane.
  Int Step = 1;
  Int Part = 0;
  MaskReg *Dst1 = nullptr;
  Register *Bits = nullptr;
};

/// What inline code has to know of the running vector function.
struct RegisterModes {
  bool IsChecked, SaturatesIntegers;
};

} // namespace ascc::abi

extern "C" {

extern __thread ascc::abi::RegisterModes __ascc_register_modes
    __attribute__((tls_model("initial-exec")));

/// Whether the copies of vector code for AVX2 may run.
extern bool __ascc_has_avx2;

/// The two ends of a __VEC_SCOPE__. It runs only if the first returns true.
bool __ascc_enter_vector_scope() noexcept;
void __ascc_leave_vector_scope() noexcept;

void __ascc_load_register(const ascc::abi::RegisterAccess &) noexcept;
void __ascc_store_register(const ascc::abi::RegisterAccess &) noexcept;
/// Each argument has bits of AccessKind.
void __ascc_order_registers(ascc::abi::Int Earlier,
                            ascc::abi::Int Later) noexcept;

void __ascc_compute_registers(const ascc::abi::RegisterWork &,
                              const ascc::abi::RegisterOperands &) noexcept;
void __ascc_compute_masks(const ascc::abi::MaskWork &) noexcept;

/// The bytes that the last SqueezeAndCount has added to AR.
ascc::abi::Int __ascc_squeezed_bytes() noexcept;

/// Prints the first Count lanes.
void __ascc_dump_register(ascc::abi::Register *, ascc::abi::ElementType,
                          ascc::abi::Int Label, ascc::abi::Int Count) noexcept;
}

#endif // ASCC_ABI_REGISTERS_H

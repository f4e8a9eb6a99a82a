//===- accesses.h - The loads and stores of both APIs -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_REGISTERS_ACCESSES_H
#define ASCC_ASCEND_ASCC_DETAIL_REGISTERS_ACCESSES_H

#include "inline_lanes.h"

/// The address that is some bytes behind a parameter. A cast to an integer
/// would drop the tag that says which variable the pointer came from.
#define ASCC_ADDRESS(pointer, bytes)                                           \
  ::ascc::detail::Address {                                                    \
    __builtin_bit_cast(::ascc::abi::Int, pointer) + (bytes), #pointer          \
  }

namespace ascc::detail {

using abi::Distribution;

struct Address {
  Int Bits;
  const char *Name;
};

template <typename T>
ASCC_API void advanceBytes(__ubuf__ T *&Pointer, Int Bytes) {
  Pointer = __builtin_bit_cast(
      __ubuf__ T *, __builtin_bit_cast(__ubuf__ char *, Pointer) + Bytes);
}

/// These two return false, and do nothing, if the runtime has to see the
/// access.
ASCC_LANES bool tryLoad(abi::Register &Dst, Int At) {
  if (__ascc_register_modes.IsChecked)
    return false;
  __builtin_memcpy(Dst.Bytes, __builtin_bit_cast(__ubuf__ char *, At),
                   RegisterBytes);
  Dst.Holds = abi::Contents::Written;
  return true;
}

template <Int Width>
ASCC_LANES bool tryStore(Int At, const abi::Register &Src,
                         const abi::MaskReg *Mask) {
  if (__ascc_register_modes.IsChecked || !picksAll<Width>(Mask) ||
      Src.Holds != abi::Contents::Written)
    return false;
  __builtin_memcpy(__builtin_bit_cast(__ubuf__ char *, At), Src.Bytes,
                   RegisterBytes);
  return true;
}

/// Width is that of the lanes as the distribution sees them.
template <Distribution Is, Int Width, typename U>
ASCC_API void loadRegister(U &Dst, Address From, U *Second = nullptr) {
  if constexpr (Is == Distribution::Normal && U::REG_NUM == 1)
    if (tryLoad(*partsOf(&Dst), From.Bits))
      return;
  __ascc_load_register({Is, Width, U::REG_NUM, From.Bits, From.Name,
                        partsOf(&Dst), nullptr, partsOf(Second)});
}

template <Distribution Is, Int Width, typename U>
ASCC_API void storeRegister(Address To, const U &Src, const vector_bool *Mask,
                            const U *Second = nullptr) {
  constexpr bool HeedsMask =
      Is != Distribution::Element && Is != Distribution::Interleaved;
  if constexpr (Is == Distribution::Normal && U::REG_NUM == 1)
    if (tryStore<Width>(To.Bits, *partsOf(&Src), Mask))
      return;
  __ascc_store_register({Is, Width, U::REG_NUM, To.Bits, To.Name, partsOf(&Src),
                         HeedsMask ? bitsIn(Mask) : nullptr, partsOf(Second)});
}

template <typename U>
ASCC_API abi::RegisterAccess accessTo(Distribution Is, Address At,
                                      const U &Data,
                                      const vector_bool *Mask = nullptr) {
  return {Is,      LaneBytes<U>,   U::REG_NUM,  At.Bits,
          At.Name, partsOf(&Data), bitsIn(Mask)};
}

template <typename U>
ASCC_API abi::RegisterAccess stridedAccess(Address At, const U &Data,
                                           Int BlockStride,
                                           const vector_bool &Mask) {
  abi::RegisterAccess Access = accessTo(Distribution::Strided, At, Data, &Mask);
  Access.BlockStride = BlockStride;
  return Access;
}

/// Width is that of the elements in UB.
template <typename U, typename Indices>
ASCC_API abi::RegisterAccess
indexedAccess(Distribution Is, Int Width, Address At, const U &Data,
              const Indices &Index, const vector_bool *Mask) {
  abi::RegisterAccess Access = accessTo(Is, At, Data, Mask);
  Access.Width = Width;
  Access.Second = partsOf(&Index);
  Access.IndexWidth = LaneBytes<Indices>;
  Access.IndexParts = Indices::REG_NUM;
  return Access;
}

template <typename U>
ASCC_API abi::RegisterAccess unalignedAccess(Address At, const U &Data,
                                             Int Advance,
                                             abi::UnalignReg *Buffer) {
  abi::RegisterAccess Access = accessTo(Distribution::Unaligned, At, Data);
  Access.Advance = Advance;
  Access.Buffer = Buffer;
  return Access;
}

ASCC_API abi::RegisterAccess maskAccess(Distribution Is, Address At,
                                        const vector_bool &Mask, Int Width = 1,
                                        abi::UnalignReg *Buffer = nullptr) {
  abi::RegisterAccess Access = {Is,      Width,        1, At.Bits, At.Name,
                                nullptr, bitsIn(&Mask)};
  Access.Buffer = Buffer;
  return Access;
}

ASCC_API void loadMask(Distribution Is, vector_bool &Dst, Address From) {
  __ascc_load_register(maskAccess(Is, From, Dst));
  Dst.Step = 0; // for the analysis
}

ASCC_API void prepareLoad(vector_load_unalign &Buffer, Address From) {
  Buffer.Block = int32_t(From.Bits) & -32;
}

/// The next load will start Advance bytes further on.
template <typename U>
ASCC_API void loadUnaligned(U &Dst, vector_load_unalign &Buffer, Address From,
                            Int Advance = RegisterBytes) {
  __ascc_load_register(unalignedAccess(From, Dst, Advance, &Buffer));
}

template <typename U>
ASCC_API void storeUnaligned(Address To, const U &Src,
                             vector_store_unalign &Buffer, Int Bytes) {
  __ascc_store_register(unalignedAccess(To, Src, Bytes, &Buffer));
}

ASCC_API void storeMaskUnaligned(Address To, const vector_bool &Src,
                                 vector_store_unalign &Buffer, Int Width) {
  __ascc_store_register(
      maskAccess(Distribution::UnalignedMaskBits, To, Src, Width, &Buffer));
}

/// Writes what the stores that have ended at an address have left in a buffer.
ASCC_API void finishStores(Address End, vector_store_unalign &Buffer) {
  abi::RegisterAccess Access = {
      Distribution::Unaligned, 1, 1, End.Bits, End.Name, nullptr};
  Access.Buffer = &Buffer;
  __ascc_store_register(Access);
}

/// Stores what the last squeeze has kept: at an address, or behind all that the
/// squeezes before it have kept, which AR counts.
template <typename U>
ASCC_API void storeSqueezed(Address To, const U &Src,
                            vector_store_unalign &Buffer, bool Appends) {
  const Int Bytes = __ascc_squeezed_bytes();
  if (Appends)
    To.Bits += __ascc_read_spr({abi::Spr::Address}) - Bytes;
  Buffer.End = To.Bits + Bytes;
  storeUnaligned(To, Src, Buffer, Bytes);
}

/// Whether a gather or a scatter of a T takes indices of this type.
template <typename T, typename Index>
inline constexpr bool IsIndexOf =
    __is_unsigned(Index) &&
    (sizeof(T) == 8 ? sizeof(Index) >= 4
                    : sizeof(Index) == (sizeof(T) + 1) / 2 * 2);

/// Whether a gather of T fills a register U.
template <typename U, typename T>
inline constexpr bool IsGathered =
    LaneTypeOf<typename U::ActualT> == LaneTypeOf<T> ||
    (__is_integral(T) && sizeof(T) == 1 && __is_integral(typename U::ActualT) &&
     LaneBytes<U> == 2);

} // namespace ascc::detail

#define ASCC_INDICES(type, index)                                              \
  ASCC_REQUIRES((::ascc::detail::IsIndexOf<type, index>), "arch-support",      \
                "takes uint16_t indices for elements of up to 16 bits, "       \
                "uint32_t for wider ones, and uint64_t for those of 64 bits")

#endif // ASCC_ASCEND_ASCC_DETAIL_REGISTERS_ACCESSES_H

//===- elementwise_pointers.h - Element-wise work in C ----------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_VECTOR_ELEMENTWISE_POINTERS_H
#define ASCC_ASCEND_ASCC_DETAIL_VECTOR_ELEMENTWISE_POINTERS_H

#include "masks.h"

namespace ascc::detail {

using UBPointer = __ubuf__ void *;

/// What an overload of the C API does. The first Pointers sources are in UB.
struct PointerMap {
  abi::ElementwiseOp Function;
  ElementType To, From;
  Int Pointers, Options;
  const char *FirstSource;
};

ASCC_API Operand inUB(const char *Parameter, ElementType Type,
                      UBPointer Pointer, bool IsUsed = true) {
  return {IsUsed ? abi::Place(abi::Memory::UB) : abi::Place::Unused, Type,
          __builtin_bit_cast(Int, Pointer), abi::Unbounded, Parameter};
}

// Every file parses hundreds of calls of these two, so they are no templates.
ASCC_API void mapCounted(const PointerMap &M, UBPointer Dst, UBPointer Src0,
                         UBPointer Src1, Int Scalar, Int Count) {
  __ascc_vector_map({M.Function, inUB("dst", M.To, Dst),
                     inUB(M.FirstSource, M.From, Src0, M.Pointers > 0),
                     inUB("src1", M.From, Src1, M.Pointers > 1), Scalar, Count,
                     M.Options});
}

ASCC_API void mapRepeated(const PointerMap &M, UBPointer Dst, UBPointer Src0,
                          UBPointer Src1, Int Scalar, Int Repeats, Int DstBlock,
                          Int Src0Block, Int Src1Block, Int DstRepeat,
                          Int Src0Repeat, Int Src1Repeat) {
  __ascc_vector_repeat({M.Function,
                        inUB("dst", M.To, Dst),
                        inUB(M.FirstSource, M.From, Src0, M.Pointers > 0),
                        inUB("src1", M.From, Src1, M.Pointers > 1),
                        Scalar,
                        {},
                        Repeats,
                        {DstBlock, DstRepeat},
                        {Src0Block, Src0Repeat},
                        {Src1Block, Src1Repeat},
                        M.Options});
}

template <abi::ElementwiseOp Function, typename To, typename From, Int Pointers,
          Int Options = 0>
inline constexpr PointerMap MapOf = {
    Function, TypeOf<To>, TypeOf<From>,
    Pointers, Options,    Pointers == 2 ? "src0" : "src"};

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_VECTOR_ELEMENTWISE_POINTERS_H

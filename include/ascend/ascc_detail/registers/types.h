//===- types.h - The types of vector registers ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_REGISTERS_TYPES_H
#define ASCC_ASCEND_ASCC_DETAIL_REGISTERS_TYPES_H

#include "../../../ascc/ABI/Registers.h"
#include "../operands.h"

/// For vector functions.
#define ASCC_REGISTER_API __attribute__((annotate("ascc.simd_callee"))) ASCC_API
/// Only computes lanes. The analysis passes over it, with 0 for its result.
#define ASCC_LANES __attribute__((annotate("ascc.lanes"))) ASCC_API

namespace ascc {

/// A vector register of 256 bytes.
template <typename T> struct VectorRegister : abi::Register {
  using ActualT = T;
  static constexpr int REG_NUM = 1;

  ASCC_DEVICE_API VectorRegister() {
    Follows = 0;
    Holds = abi::Contents::Unwritten;
  }
  /// The same bytes as lanes of another type.
  template <typename U>
  ASCC_DEVICE_API explicit VectorRegister(const VectorRegister<U> &Other)
      : abi::Register(Other) {}
};

} // namespace ascc

/// A mask register. It has a bit for each byte of a vector register, and the
/// lowest bit of each lane says whether that lane takes part.
struct vector_bool : ascc::abi::MaskReg {
  ASCC_DEVICE_API vector_bool() {
    Holds = ascc::abi::Contents::Unwritten;
    Step = 0;
  }
};

/// Holds the last bytes of an unaligned store, until the next one writes them.
struct vector_store_unalign : ascc::abi::UnalignReg {
  ASCC_DEVICE_API vector_store_unalign() {
    First = Last = 0;
    Block = -1;
    Follows = 0;
  }
  /// The address at which the last store of squeezed lanes has ended.
  ascc::abi::Int End = 0;
};

/// Holds a block between one unaligned load and the next. Published kernels
/// use either name for both.
using vector_load_unalign = vector_store_unalign;

/// An offset that loads and stores add to their address.
struct addr_reg {
  ascc::abi::Int Bytes;
};
/// The former name of addr_reg.
using iter_reg = addr_reg;

#define ASCC_VECTOR_OF(type) using vector_##type = ascc::VectorRegister<type>;
ASCC_VECTOR_OF(int8_t)
ASCC_VECTOR_OF(uint8_t)
ASCC_VECTOR_OF(int4x2_t)
ASCC_VECTOR_OF(fp4x2_e2m1_t)
ASCC_VECTOR_OF(fp4x2_e1m2_t)
ASCC_VECTOR_OF(hifloat8_t)
ASCC_VECTOR_OF(fp8_e4m3fn_t)
ASCC_VECTOR_OF(fp8_e5m2_t)
ASCC_VECTOR_OF(fp8_e8m0_t)
ASCC_VECTOR_OF(int16_t)
ASCC_VECTOR_OF(uint16_t)
ASCC_VECTOR_OF(half)
ASCC_VECTOR_OF(bfloat16_t)
ASCC_VECTOR_OF(int32_t)
ASCC_VECTOR_OF(uint32_t)
ASCC_VECTOR_OF(float)
ASCC_VECTOR_OF(int64_t)
ASCC_VECTOR_OF(uint64_t)
#undef ASCC_VECTOR_OF

namespace ascc::detail {

using abi::ElementwiseOp;
using abi::RegisterBytes;
using abi::RegisterFunction;

template <typename T> struct MemoryElement {
  using Type = T;
};
template <> struct MemoryElement<int4x2_t> {
  using Type = int4b_t;
};
/// What a pointer to the elements of a register points to.
template <typename T> using InMemory = typename MemoryElement<T>::Type;

template <typename U> using PointeeOf = InMemory<typename U::ActualT>;

template <typename T> constexpr ElementType laneTypeOf() {
  // 'long long' and 'char' are none of the fixed-width types.
  if constexpr (__is_integral(T) && !__is_same(T, bool))
    return ElementType(Int(TypeOf<typename UnsignedOfSize<sizeof(T)>::Type>) -
                       __is_signed(T));
  else
    return TypeOf<InMemory<T>>;
}
template <typename T>
inline constexpr ElementType LaneTypeOf = laneTypeOf<__remove_cv(T)>();

template <typename U, typename = void> inline constexpr bool IsRegister = false;
template <typename U>
inline constexpr bool IsRegister<U, decltype(void(U::REG_NUM))> = true;

template <typename U>
inline constexpr abi::LaneFormat LaneFormatOf = {
    LaneTypeOf<typename U::ActualT>, U::REG_NUM};

/// The bytes of an element, and the bits that a mask has for it.
template <typename U>
inline constexpr Int LaneBytes = sizeof(typename U::ActualT);
template <typename U> inline constexpr Int MaskStep = LaneBytes<U> / U::REG_NUM;

/// The runtime gives a value even to a source, if that has only been declared.
template <typename U> ASCC_API abi::Register *partsOf(const U *Whole) {
  return reinterpret_cast<abi::Register *>(const_cast<U *>(Whole));
}
ASCC_API abi::MaskReg *bitsIn(const vector_bool *Mask) {
  return const_cast<vector_bool *>(Mask);
}

/// The bits of a scalar as an element of a register.
template <typename U, typename Scalar> ASCC_API Int laneBitsOf(Scalar Value) {
  using T = typename U::ActualT;
  // The small floating types convert from nothing; kernels give their bits.
  if constexpr (__is_constructible(T, Scalar))
    return bitsOf(T(Value));
  else
    return Int(Value);
}

/// Runs a __VEC_SCOPE__ as a vector function.
struct __attribute__((annotate("ascc.vector_scope"))) VectorScope {
  ASCC_API VectorScope() : Runs(__ascc_enter_vector_scope()) {}
  VectorScope(const VectorScope &) = delete;
  VectorScope &operator=(const VectorScope &) = delete;
  ASCC_API ~VectorScope() {
    if (Runs)
      __ascc_leave_vector_scope();
  }

  bool Runs;
};

} // namespace ascc::detail

/// Makes the block behind it a vector function, which runs on PIPE_V.
#define __VEC_SCOPE__                                                          \
  if (::ascc::detail::VectorScope __ascc_scope; !__ascc_scope.Runs) {          \
  } else

#endif // ASCC_ASCEND_ASCC_DETAIL_REGISTERS_TYPES_H

//===- kernel_operator_utils_intf.h - Small helpers -------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_UTILS_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_UTILS_INTF_H

#include "../utils/std/type_traits.h"
#include "kernel_tensor.h"

namespace AscendC {

constexpr uint16_t ONE_BLK_SIZE = 32;
#if ASCC_HAS(VectorRegisters)
constexpr uint16_t ONE_BLOCK_SIZE = ONE_BLK_SIZE;
#endif
constexpr uint16_t ONE_REPEAT_BYTE_SIZE = 256;
constexpr int32_t DEFAULT_C0_SIZE = 32;
constexpr int32_t BLOCK_CUBE = 16;
constexpr uint8_t MAX_REPEAT_TIMES = 255;
constexpr uint32_t VECTOR_REG_WIDTH = 256;
constexpr uint32_t VECTOR_REG_WIDTH_2XVL = 2 * VECTOR_REG_WIDTH;
/// Both count the 256 bytes that dav-2201 keeps for itself.
constexpr uint32_t TOTAL_UB_SIZE = (ASC_UB_SIZE + 1023) / 1024 * 1024;
constexpr uint32_t TOTAL_L1_SIZE = (ASC_L1_SIZE + 1023) / 1024 * 1024;

/// The quotient of two positive numbers, rounded up; 0 if 'num2' is 0.
ASCC_COMMON_API constexpr int32_t CeilDivision(int32_t num1, int32_t num2) {
  return num2 ? int32_t((int64_t{num1} + num2 - 1) / num2) : 0;
}
/// As CeilDivision, without a sign.
ASCC_COMMON_API constexpr uint32_t DivCeil(uint32_t a, uint32_t b) {
  return b ? uint32_t((uint64_t{a} + b - 1) / b) : 0;
}
/// As CeilDivision, without a sign.
ASCC_COMMON_API constexpr uint32_t Ceil(uint32_t a, uint32_t b) {
  return DivCeil(a, b);
}
/// The first multiple of 'b' that is not below 'a'.
ASCC_COMMON_API constexpr uint32_t AlignUp(uint32_t a, uint32_t b) {
  return DivCeil(a, b) * b;
}

/// The former name of Std::is_same.
template <typename T, typename U> struct IsSameType : Std::is_same<T, U> {};
/// The former name of Std::conditional.
template <bool condition, typename T, typename U>
struct Conditional : Std::conditional<condition, T, U> {};

/// Idles for 'count' cycles; it changes no result.
template <int count = 1> ASCC_API void Nop() {}

enum class EngineType : int32_t { AIC = AscendC::AIC, AIV = AscendC::AIV };

/// Calls a function on one kind of core only.
template <EngineType engine, auto funPtr, class... Args>
ASCC_API void Async(Args... args) {
  if constexpr (__ascc_runs_on<int32_t(engine)>)
    funPtr(args...);
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_UTILS_INTF_H

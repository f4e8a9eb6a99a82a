//===- cross_lane.h - What the cross-lane wrappers share --------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_VECTOR_CROSS_LANE_H
#define ASCC_ASCEND_ASCC_DETAIL_VECTOR_CROSS_LANE_H

#include "repeats.h"

namespace ascc::detail {

using Sweep = abi::Sweep<Int>;
using Sources = abi::Sources<Int>;

ASCC_API Sweep firstElements(Int Count) { return {true, {}, Count}; }
/// Repeats under the mask register.
ASCC_API Sweep maskedRepeats(Int Repeats) { return {false, {}, Repeats}; }

/// A 'mask' parameter: a number of lanes, or an array with a bit for each.
class LaneChoice {
public:
  ASCC_API LaneChoice(uint64_t Count) : Count(Count) {}
  template <typename Word>
  ASCC_API LaneChoice(Word *Bits) : IsArray(true), Bits(Bits) {}

  template <typename T, bool SetsMask = true>
  ASCC_API Sweep over(Int Repeats) const {
    return {false,
            IsArray ? maskOf<SetsMask, bytesOf<T>(1)>(Bits)
                    : maskOf<SetsMask, bytesOf<T>(1)>(Count),
            Repeats};
  }

private:
  bool IsArray = false;
  uint64_t Count = 0;
  const uint64_t *Bits = nullptr;
};

ASCC_API Sources twoSources(const Operand &Src0, const Operand &Src1,
                            Strides OfSrc0 = Contiguous,
                            Strides OfSrc1 = Contiguous) {
  return {Src0, Src1, OfSrc0, OfSrc1, abi::Uniform::None, abi::Uniform::None,
          0};
}

ASCC_API Sources oneSource(const Operand &Src, Int Scalar,
                           Strides OfSrc = Contiguous,
                           abi::Uniform Is = abi::Uniform::Scalar) {
  return {Src, {}, OfSrc, {}, abi::Uniform::None, Is, Scalar};
}

template <typename T> ASCC_API T fromBits(Int Bits) {
  return __builtin_bit_cast(T, typename UnsignedOfSize<sizeof(T)>::Type(Bits));
}

/// Stores the four counts of the last merge.
ASCC_API void readMerged(bool IsTensorApi, uint16_t &First, uint16_t &Second,
                         uint16_t &Third, uint16_t &Fourth) {
  const Int Counts = __ascc_read_result({abi::Result::Merged, IsTensorApi});
  First = uint16_t(Counts);
  Second = uint16_t(Counts >> 16);
  Third = uint16_t(Counts >> 32);
  Fourth = uint16_t(Counts >> 48);
}

/// The address of a tensor, or one that is a pointer or an integer.
template <typename Row> ASCC_API Int addressOfRow(const Row &Own) {
  if constexpr (__is_class(Row))
    return Own.Raw.Address;
  else
    return __builtin_bit_cast(Int, Own);
}

template <typename Row> ASCC_API void setRows(Int Register, const Row *Rows) {
  __ascc_set_rows(
      {Register,
       {addressOfRow(Rows[0]), addressOfRow(Rows[1]), addressOfRow(Rows[2]),
        addressOfRow(Rows[3]), addressOfRow(Rows[4]), addressOfRow(Rows[5]),
        addressOfRow(Rows[6]), addressOfRow(Rows[7])}});
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_VECTOR_CROSS_LANE_H

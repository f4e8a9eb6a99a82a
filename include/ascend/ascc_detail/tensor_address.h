//===- tensor_address.h - The fields of a tensor's address_ -----*- C++ -*-===//
//
// The manual hardly mentions them, but published kernels place tensors by
// writing to them.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_TENSOR_ADDRESS_H
#define ASCC_ASCEND_ASCC_DETAIL_TENSOR_ADDRESS_H

#include "operands.h"

namespace ascc::detail {

/// A Place that reads and is written as the number of a TPosition.
struct PositionField {
  ASCC_API void operator=(uint8_t Position) {
    Where = abi::Place(Int(abi::Place::FirstPosition) + Position);
  }
  ASCC_API operator uint8_t() const {
    return uint8_t(Int(Where) - Int(abi::Place::FirstPosition));
  }
  abi::Place Where;
};

/// An address that reads as an offset, without the tag of its buffer.
struct OffsetField {
  ASCC_API void operator=(uint32_t Offset) { Address = Offset; }
  ASCC_API void operator+=(uint32_t Bytes) { Address += Bytes; }
  ASCC_API operator uint32_t() const {
    return uint32_t(uint64_t(__builtin_bit_cast(__ubuf__ char *, Address)));
  }
  Int Address;
};

} // namespace ascc::detail

namespace AscendC {

/// Where a tensor lies. A length that is not set limits nothing.
struct TBuffAddr {
  ascc::detail::PositionField logicPos = {ascc::abi::Place::None};
  ascc::detail::OffsetField bufferAddr = {0};
  int64_t dataLen = ascc::abi::Unbounded;
  uint8_t *bufferHandle = nullptr;
};

} // namespace AscendC

namespace ascc::detail {

/// A tensor's Operand, under the names of TBuffAddr. A copy of it takes the
/// element type along, so that only tensors of one type share this one.
template <typename T> struct AddressFields {
  ASCC_API void operator=(const AscendC::TBuffAddr &From) {
    logicPos = From.logicPos;
    bufferAddr = From.bufferAddr;
    dataLen = From.dataLen;
  }
  ASCC_API operator AscendC::TBuffAddr() const {
    return {logicPos, bufferAddr, dataLen};
  }

  PositionField logicPos;
  ElementType Type;
  OffsetField bufferAddr;
  Int dataLen;
};

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_TENSOR_ADDRESS_H

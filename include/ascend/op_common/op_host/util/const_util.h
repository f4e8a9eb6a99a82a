//===- const_util.h - Inputs that the host reads ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_CONST_UTIL_H
#define ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_CONST_UTIL_H

#include "../../log/log.h"

namespace ascc::ophost {
/// False, after an error in the log, unless this is a tensor of 32- or 64-bit
/// integers whose elements the host has.
bool readIntegers(const gert::Tensor *From, std::vector<int64_t> &Values);
} // namespace ascc::ophost

namespace Ops::Base {

template <typename T1, typename T2>
void GetValueToInteger(const gert::Tensor *constTensor, T2 &value) {
  value = T2(*constTensor->GetData<T1>());
}

template <typename T>
void GetValueToShape(const gert::Tensor *constTensor, gert::Shape &shape) {
  shape.SetDimNum(0);
  for (int64_t At = 0; At < constTensor->GetShapeSize(); ++At)
    shape.AppendDim(int64_t(constTensor->GetData<T>()[At]));
}

/// The first element of an input.
template <typename ContextType, typename T>
bool GetConstInt(const ContextType *context, int64_t inputIdx, T &value) {
  std::vector<int64_t> Values;
  if (!ascc::ophost::readIntegers(context->GetInputTensor(inputIdx), Values) ||
      Values.empty())
    return false;
  value = T(Values.front());
  return true;
}

/// The elements of an input, as the dimensions of a shape.
template <typename ContextType>
bool GetConstIntToShape(const ContextType *context, int64_t inputIdx,
                        gert::Shape &shape) {
  std::vector<int64_t> Values;
  if (!ascc::ophost::readIntegers(context->GetInputTensor(inputIdx), Values) ||
      Values.size() > gert::Shape::kMaxDimNum)
    return false;
  shape.SetDimNum(0);
  for (int64_t Value : Values)
    shape.AppendDim(Value);
  return true;
}

} // namespace Ops::Base

#endif // ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_CONST_UTIL_H

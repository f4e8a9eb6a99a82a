//===- kernel_operator_list_tensor_intf.h - Lists of tensors ----*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_OPERATOR_LIST_TENSOR_INTF_H
#define ASCC_ASCEND_KERNEL_OPERATOR_LIST_TENSOR_INTF_H

#include "ascc_detail/settings.h"
#include "basic_api/kernel_tensor.h"

namespace AscendC {

/// One tensor of a list.
template <class T> class TensorDesc {
public:
  /// Says where ListTensorDesc::GetDesc is to put the extents.
  ASCC_API void SetShapeAddr(uint64_t *shapePtr) { Extents = shapePtr; }
  /// The number of dimensions.
  ASCC_API uint64_t GetDim() const { return Rank; }
  /// The position in the list.
  ASCC_API uint64_t GetIndex() const { return Index; }
  /// The extent of one dimension.
  ASCC_API uint64_t GetShape(uint32_t offset) const { return Extents[offset]; }
  /// The address of the elements.
  ASCC_API __gm__ T *GetDataPtr() const { return Data; }
  /// The elements, as a tensor.
  ASCC_API GlobalTensor<T> GetDataObj() const {
    GlobalTensor<T> Tensor;
    Tensor.SetGlobalBuffer(Data);
    return Tensor;
  }

private:
  friend class ListTensorDesc;
  uint64_t Rank = 0, Index = 0;
  uint64_t *Extents = nullptr;
  __gm__ T *Data = nullptr;
};

/// Reads a list of tensors from global memory, on PIPE_S. In 64-bit words, that
/// holds the byte offset of the pointers; each tensor's rank and index in one
/// word, and its extents; and the pointers. All tensors have one rank.
class ListTensorDesc {
  static constexpr uint32_t Unstated = 0xffffffff;

public:
  ASCC_API ListTensorDesc() {}
  ASCC_API ListTensorDesc(__gm__ void *data, uint32_t length = Unstated,
                          uint32_t shapeSize = Unstated) {
    Init(data, length, shapeSize);
  }
  /// 'length' and 'shapeSize', the list's bytes and tensors, are only checked.
  ASCC_API void Init(__gm__ void *data, uint32_t length = Unstated,
                     uint32_t shapeSize = Unstated) {
    Words.SetGlobalBuffer(static_cast<__gm__ uint64_t *>(data));
    if (length != Unstated)
      Words.Raw.Extent = length;
    if (shapeSize != Unstated)
      ascc::detail::require("'shapeSize'", shapeSize, GetSize(), GetSize());
  }

  /// The number of tensors.
  ASCC_API uint32_t GetSize() const {
    return uint32_t((Words.GetValue(0) / 8 - 1) / wordsEach());
  }
  /// The address of one tensor's elements.
  template <class T> ASCC_API __gm__ T *GetDataPtr(uint32_t index) const {
    return reinterpret_cast<__gm__ T *>(
        Words.GetValue(Words.GetValue(0) / 8 + index));
  }
  /// Describes one tensor. 'desc' needs SetShapeAddr first.
  template <class T>
  ASCC_API void GetDesc(TensorDesc<T> &desc, uint32_t index) const {
    ascc::detail::require("'index'", index, 0, int64_t{GetSize()} - 1);
    const uint64_t First = 1 + index * wordsEach();
    desc.Rank = uint32_t(Words.GetValue(First));
    desc.Index = Words.GetValue(First) >> 32;
    for (uint64_t N = 0; N < desc.Rank; ++N)
      desc.Extents[N] = Words.GetValue(First + 1 + N);
    desc.Data = GetDataPtr<T>(index);
  }

private:
  /// A scalar has room for one extent too.
  ASCC_API uint64_t wordsEach() const {
    const auto Rank = uint32_t(Words.GetValue(1));
    return 1 + (Rank ? Rank : 1);
  }

  GlobalTensor<uint64_t> Words;
};

} // namespace AscendC

#endif // ASCC_ASCEND_KERNEL_OPERATOR_LIST_TENSOR_INTF_H

//===- kernel_operator_tensor_trait.h - TensorTrait -------------*- C++ -*-===//

#ifndef ASCC_ASCEND_KERNEL_OPERATOR_TENSOR_TRAIT_H
#define ASCC_ASCEND_KERNEL_OPERATOR_TENSOR_TRAIT_H

#include "basic_api/kernel_tensor.h"

namespace AscendC {

/// Stands for the element type T of a tensor, and adds its place and layout.
template <typename T, TPosition pos = TPosition::GM,
          typename LayoutType = Layout<Shape<>, Stride<>>>
struct TensorTrait {
  using LiteType = T;
  using LiteLayoutType = LayoutType;
  static constexpr TPosition tPos = pos;

  ASCC_COMMON_API constexpr TensorTrait(const LayoutType &t = {}) : Held(t) {}

  ASCC_COMMON_API constexpr LayoutType &GetLayout() { return Held; }
  ASCC_COMMON_API constexpr const LayoutType &GetLayout() const { return Held; }
  ASCC_COMMON_API constexpr void SetLayout(const LayoutType &t) { Held = t; }
  ASCC_COMMON_API constexpr const auto &GetShape() const {
    return Held.GetShape();
  }
  ASCC_COMMON_API constexpr const auto &GetStride() const {
    return Held.GetStride();
  }

private:
  LayoutType Held;
};

/// The trait of a tensor of T at 'pos', with this layout.
template <typename T, TPosition pos, typename LayoutType>
ASCC_COMMON_API constexpr auto MakeTensorTrait(const LayoutType &t) {
  return TensorTrait<T, pos, LayoutType>(t);
}

template <typename T> struct is_tensorTrait : Std::false_type {};
template <typename T, TPosition pos, typename LayoutType>
struct is_tensorTrait<TensorTrait<T, pos, LayoutType>> : Std::true_type {};

} // namespace AscendC

#endif // ASCC_ASCEND_KERNEL_OPERATOR_TENSOR_TRAIT_H

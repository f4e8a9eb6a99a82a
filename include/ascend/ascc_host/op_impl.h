//===- op_impl.h - Registering host functions -------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_HOST_OP_IMPL_H
#define ASCC_ASCEND_ASCC_HOST_OP_IMPL_H

#include "contexts.h"

namespace ascc::ophost {
struct Functions;
} // namespace ascc::ophost

namespace gert {

enum TilingPlacement { TILING_ON_HOST, TILING_ON_AICPU };

/// Each call adds to what is registered for a type of operator. If two files
/// register the same kind of function, the one that is loaded first counts.
class OpImplRegisterV2 {
public:
  using InferShapeKernelFunc = uint32_t (*)(InferShapeContext *);
  using InferShapeRangeKernelFunc = uint32_t (*)(InferShapeRangeContext *);
  using InferDataTypeKernelFunc = uint32_t (*)(InferDataTypeContext *);
  using TilingKernelFunc = uint32_t (*)(TilingContext *);
  using TilingParseFunc = uint32_t (*)(TilingParseContext *);
  using KernelFunc = uint32_t (*)(KernelContext *);
  using GenSimplifiedKeyKernelFunc = uint32_t (*)(TilingContext *,
                                                  ge::char_t *);
  using Indices = std::initializer_list<int32_t>;

  explicit OpImplRegisterV2(const ge::char_t *op_type);

  OpImplRegisterV2 &InferShape(InferShapeKernelFunc infer_shape_func);
  OpImplRegisterV2 &Tiling(TilingKernelFunc tiling_func,
                           size_t max_tiling_data_size = 2048);
  /// The function fills in a T, which the tiling function can then read.
  template <typename T> OpImplRegisterV2 &TilingParse(TilingParseFunc func) {
    return setTilingParse(func, nullptr, create<T>, destroy<T>);
  }
  template <typename T> OpImplRegisterV2 &TilingParse(KernelFunc func) {
    return setTilingParse(nullptr, func, create<T>, destroy<T>);
  }

  /// These name the inputs whose elements the host reads.
  OpImplRegisterV2 &InputsDataDependency(Indices inputs);
  OpImplRegisterV2 &
  TilingInputsDataDependency(Indices inputs,
                             std::initializer_list<TilingPlacement> = {}) {
    return InputsDataDependency(inputs);
  }
  OpImplRegisterV2 &OutputShapeDependOnCompute(Indices outputs);

  // These serve the compiler of graphs. A call of one operator has its types
  // and its binary already, and all of its memory is the host's.
  OpImplRegisterV2 &InferShapeRange(InferShapeRangeKernelFunc) { return *this; }
  OpImplRegisterV2 &InferDataType(InferDataTypeKernelFunc) { return *this; }
  OpImplRegisterV2 &InferOutDataTypeSameWithFirstInput() { return *this; }
  OpImplRegisterV2 &GenSimplifiedKey(GenSimplifiedKeyKernelFunc) {
    return *this;
  }
  OpImplRegisterV2 &HostInputs(Indices) { return *this; }
  OpImplRegisterV2 &NullableOutputs(Indices) { return *this; }

private:
  template <typename T> static void *create() { return new T(); }
  template <typename T> static void destroy(void *Info) {
    delete static_cast<T *>(Info);
  }
  OpImplRegisterV2 &setTilingParse(TilingParseFunc Typed, KernelFunc Untyped,
                                   void *(*Create)(), void (*Destroy)(void *));

  ascc::ophost::Functions *Entry;
};

} // namespace gert

#define __ASCC_PASTE(a, b) a##b
#define __ASCC_NUMBERED(name, number) __ASCC_PASTE(name, number)
/// Starts the definition of a variable whose initialiser registers something.
#define __ASCC_REGISTRATION                                                    \
  [[maybe_unused]] static const auto __ASCC_NUMBERED(__ascc_registration,      \
                                                     __COUNTER__)

#define IMPL_OP(op_type)                                                       \
  __ASCC_REGISTRATION = ::gert::OpImplRegisterV2(#op_type)
#define IMPL_OP_INFERSHAPE(op_type) IMPL_OP(op_type)
#define IMPL_OP_OPTILING(op_type) IMPL_OP(op_type)
/// On the device, this tiling function could also run on the AI CPU.
#define DEVICE_IMPL_OP_OPTILING(op_type) IMPL_OP(op_type)

#endif // ASCC_ASCEND_ASCC_HOST_OP_IMPL_H

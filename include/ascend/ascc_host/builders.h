//===- builders.h - Contexts for unit tests ---------------------*- C++ -*-===//
//
// A builder makes one context. What it is given by pointer has to outlive that.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_HOST_BUILDERS_H
#define ASCC_ASCEND_ASCC_HOST_BUILDERS_H

#include "context_storage.h"
#include "op_host.h"

namespace gert {

template <typename Context> class ContextHolder {
public:
  ContextHolder() = default;
  explicit ContextHolder(std::shared_ptr<ascc::ophost::ContextStorage> Storage)
      : Storage(std::move(Storage)) {}

  Context *GetContext() {
    return Storage ? Storage->context<Context>() : nullptr;
  }

private:
  std::shared_ptr<ascc::ophost::ContextStorage> Storage;
};

template <typename Builder, typename Context> class OpContextBuilderBase {
public:
  Builder &OpType(const ge::AscendString &op_type) {
    return set(Storage->Type, op_type.GetString());
  }
  Builder &OpName(const ge::AscendString &op_name) {
    return set(Storage->Name, op_name.GetString());
  }
  /// For an operator with one tensor for each input and output.
  Builder &IONum(size_t input_ir_num, size_t output_ir_num) {
    return IOInstanceNum(std::vector<uint32_t>(input_ir_num, 1),
                         std::vector<uint32_t>(output_ir_num, 1));
  }
  Builder &IOInstanceNum(const std::vector<uint32_t> &input_instance_num,
                         const std::vector<uint32_t> &output_instance_num) {
    Storage->Inputs.setCounts(input_instance_num);
    Storage->Outputs.setCounts(output_instance_num);
    return self();
  }

  template <typename T> Builder &AppendAttr(const T &attr) {
    Storage->addAttribute(attr);
    return self();
  }
  Builder &AppendAttr(const ge::AscendString &attr) {
    return AppendAttr(std::string(attr.GetString()));
  }
  Builder &AppendAttr(const char *attr) {
    return AppendAttr(std::string(attr));
  }

  Builder &InputTensors(const std::vector<Tensor *> &inputs) {
    Storage->Inputs.borrow(inputs);
    return self();
  }
  Builder &InputTensorDesc(size_t index, ge::DataType dtype,
                           ge::Format origin_format, ge::Format storage_format,
                           const ExpandDimsType &expand_dims_type = {}) {
    return set(
        Storage->Inputs[index],
        Tensor({}, {origin_format, storage_format, expand_dims_type}, dtype));
  }
  Builder &OutputTensorDesc(size_t index, ge::DataType dtype,
                            ge::Format origin_format, ge::Format storage_format,
                            const ExpandDimsType &expand_dims_type = {}) {
    return set(
        Storage->Outputs[index],
        Tensor({}, {origin_format, storage_format, expand_dims_type}, dtype));
  }

  ContextHolder<Context> Build() {
    return ContextHolder<Context>(std::exchange(
        Storage, std::make_shared<ascc::ophost::ContextStorage>()));
  }

protected:
  Builder &self() { return static_cast<Builder &>(*this); }
  template <typename Field, typename Value>
  Builder &set(Field &To, const Value &From) {
    To = From;
    return self();
  }
  template <typename Field> Builder &point(Field *&To, const void *From) {
    return set(To, static_cast<Field *>(const_cast<void *>(From)));
  }

  std::shared_ptr<ascc::ophost::ContextStorage> Storage =
      std::make_shared<ascc::ophost::ContextStorage>();
};

class OpInferShapeContextBuilder
    : public OpContextBuilderBase<OpInferShapeContextBuilder,
                                  InferShapeContext> {};

class OpInferShapeRangeContextBuilder
    : public OpContextBuilderBase<OpInferShapeRangeContextBuilder,
                                  InferShapeRangeContext> {
public:
  auto &InputTensorsRange(const std::vector<TensorRange *> &inputs) {
    Storage->Inputs.borrowRanges(inputs);
    return *this;
  }
};

class OpInferDataTypeContextBuilder
    : public OpContextBuilderBase<OpInferDataTypeContextBuilder,
                                  InferDataTypeContext> {
public:
  auto &OutputTensorDesc(size_t index, ge::Format origin_format,
                         ge::Format storage_format,
                         const ExpandDimsType &expand_dims_type = {}) {
    return OpContextBuilderBase::OutputTensorDesc(index, ge::DT_UNDEFINED,
                                                  origin_format, storage_format,
                                                  expand_dims_type);
  }
};

class OpTilingParseContextBuilder
    : public OpContextBuilderBase<OpTilingParseContextBuilder,
                                  TilingParseContext> {
public:
  auto &CompiledJson(const ge::char_t *compiled_json) {
    return set(Storage->State.CompiledJson, compiled_json);
  }
  auto &CompiledInfo(const void *compile_info) {
    return point(Storage->State.CompileInfo, compile_info);
  }
  auto &PlatformInfo(const void *platform_info) {
    return point(Storage->State.Platform, platform_info);
  }
};

class OpTilingContextBuilder
    : public OpContextBuilderBase<OpTilingContextBuilder, TilingContext> {
public:
  auto &OutputTensors(const std::vector<Tensor *> &outputs) {
    Storage->Outputs.borrow(outputs);
    return *this;
  }
  auto &CompileInfo(const void *compile_info) {
    return point(Storage->State.CompileInfo, compile_info);
  }
  auto &PlatformInfo(const void *platform_info) {
    return point(Storage->State.Platform, platform_info);
  }
  auto &Deterministic(int32_t deterministic) {
    return set(Storage->State.Deterministic, deterministic);
  }
  auto &DeterministicLevel(int32_t deterministic_level) {
    return set(Storage->State.DeterministicLevel, deterministic_level);
  }
  auto &TilingData(const gert::TilingData *tiling_data) {
    return point(Storage->State.Data, tiling_data);
  }
  auto &TilingDataSize(size_t tiling_data_size) {
    Storage->makeTilingData(tiling_data_size);
    return *this;
  }
  auto &Workspace(const ContinuousVector *workspace) {
    return point(Storage->State.WorkspaceSizes, workspace);
  }
};

} // namespace gert

#endif // ASCC_ASCEND_ASCC_HOST_BUILDERS_H

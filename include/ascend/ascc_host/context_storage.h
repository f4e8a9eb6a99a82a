//===- context_storage.h - What a context refers to -------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_HOST_CONTEXT_STORAGE_H
#define ASCC_ASCEND_ASCC_HOST_CONTEXT_STORAGE_H

#include "contexts.h"
#include <deque>

namespace ascc::ophost {

/// Collects the parts of a call, and keeps them for the call's contexts.
class ContextStorage {
public:
  /// The inputs, or the outputs.
  class Side {
  public:
    /// Says how many tensors each parameter of the definition has.
    void setCounts(const std::vector<uint32_t> &Counts);
    /// A tensor of the storage's own, unless 'borrow' has named another.
    gert::Tensor &operator[](size_t Index);
    void borrow(const std::vector<gert::Tensor *> &Others);
    void borrowRanges(const std::vector<gert::TensorRange *> &Others);
    Operands view();

  private:
    std::vector<gert::AnchorInstanceInfo> Parameters;
    std::vector<gert::Tensor *> Tensors;
    std::vector<gert::TensorRange> TensorRanges;
    std::vector<gert::Range<gert::Shape>> ShapeRanges;
    std::deque<gert::Tensor> Own;
  };

  ContextStorage() = default;
  ContextStorage(const ContextStorage &) = delete;
  ContextStorage &operator=(const ContextStorage &) = delete;

  void addAttribute(bool Value);
  void addAttribute(int64_t Value);
  void addAttribute(float Value);
  void addAttribute(const std::string &Value);
  void addAttribute(const std::vector<bool> &Values);
  void addAttribute(const std::vector<int64_t> &Values);
  void addAttribute(const std::vector<float> &Values);
  void addAttribute(const std::vector<std::vector<int64_t>> &Values);

  /// Gives the state tiling data, or sizes of workspaces, of the storage's own.
  void makeTilingData(size_t Capacity);
  void makeWorkspaceSizes();
  /// A copy that lasts as long as the storage, followed by eight zeros.
  void *keep(const void *Data, size_t Bytes);

  /// A context of any kind, for what has been collected so far.
  template <typename Context> Context *context() {
    static_assert(sizeof(Context) == sizeof(Any));
    refresh();
    return static_cast<Context *>(static_cast<gert::KernelContext *>(&Any));
  }

  std::string Name, Type;
  Side Inputs, Outputs;
  CallState State;

private:
  void refresh();
  template <typename Range> const void *keepList(const Range &Values);

  std::vector<const void *> Attributes;
  std::vector<std::unique_ptr<uint8_t[]>> Blocks;
  gert::KernelContext Any{&State};
};

} // namespace ascc::ophost

#endif // ASCC_ASCEND_ASCC_HOST_CONTEXT_STORAGE_H
